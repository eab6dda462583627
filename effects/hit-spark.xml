<!-- A blow lands: a star for a few frames, then spikes and sparks that fly on towards +x. -->
<Effect Width="320" Height="280" Background="#14131C" CameraTarget="20,0">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#FF8A18"/>
  <Parameter Name="Power" Default="1" Min="0.3" Max="2"/>

  <ParticleSystem>
    <PointEmitter Name="ring" Style="{StaticResource Wave}" Burst="1" LifeSpan="0.3"
                  Rotation="0..360" ParticleWidth="{Expr 110 * Power}"
                  ParticleHeight="{Expr 170 * Power}" Color="{Binding Tint}"/>
    <PointEmitter Name="spikes" Style="{StaticResource Bright}" Burst="8" LifeSpan="0.16..0.26"
                  Sprite="Shard" Pivot="-0.5,0" Rotation="{Expr index * 45 + rand(-18, 18)}"
                  ParticleHeight="{Curve 16..22, 0}"
                  ParticleWidth="{Expr Power * rand(60, 125) * (1 - 0.7 * pow(1 - t, 4))}"
                  Color="{Curve #FFF0C0, Tint 40%}"/>
    <PointEmitter Name="sparks" Style="{StaticResource Streaks}" Burst="{Expr 20 * Power}" Angle="0"
                  Spread="150" Speed="{Expr Power * rand(250, 950)}" Gravity="0,500"
                  Color="{Binding Tint}"/>
    <PointEmitter Name="star" Burst="1" LifeSpan="0.13" Sprite="Hit" Rotation="0..360"
                  Scale="{Binding Power}" Size="{Curve 90, 150 25%, 20}"
                  Ramp="{Curve White, Tint 50%}" Intensity="5"/>
  </ParticleSystem>
</Effect>
