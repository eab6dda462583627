<!-- A bullet hits the ground: a spike of dust, chips that bounce, and a mark that stays a while. -->
<Effect Width="320" Height="300" Background="#20232A" CameraTarget="0,-95">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Surface" Default="#C4B49C"/>
  <Parameter Name="Sparks" Default="10" Min="0" Max="40"/>

  <ParticleSystem>
    <PointEmitter Name="mark" Burst="1" LifeSpan="2" Sprite="Scorch" ParticleWidth="70"
                  ParticleHeight="20" Color="#0C0A08" Opacity="{Curve 0.85 60%, 0}"/>
    <PointEmitter Name="spike" Style="{StaticResource Dust}" Burst="14" Angle="-90" Spread="14"
                  Speed="{Expr 100 + 85 * index}" Drag="7" Gravity="0,120"
                  Scale="{Expr 1 - 0.04 * index}" Color="{Binding Surface}"/>
    <PointEmitter Name="skirt" Style="{StaticResource Dust}" Burst="10" Y="-6" LifeSpan="0.8..1.3"
                  Velocity="-440,-70..440,-10" Scale="0.75" Color="{Expr Surface * 0.85}"
                  Opacity="0.8"/>
    <PointEmitter Name="chips" Burst="14" Y="-2" LifeSpan="1.1..1.6" Speed="220..560" Angle="-90"
                  Spread="70" Gravity="0,1300" Drag="1" Mesh="Rock" Spin="300..900"
                  Size="{Curve 4..11 80%, 0}" Color="{Expr Surface * rand(0.5, 0.9)}">
      <PlaneCollider Position="0,0..0,14" Restitution="0.4" Friction="0.7"/>
    </PointEmitter>
    <PointEmitter Name="sparks" Style="{StaticResource Streaks}" Burst="{Binding Sparks}"
                  LifeSpan="0.15..0.4" Angle="-90" Spread="130" Speed="400..1000"
                  Size="{Curve 4..7 40%, 0}"/>
    <PointEmitter Name="star" Burst="1" Y="-8" LifeSpan="0.08" Sprite="Hit" Rotation="0..360"
                  Size="{Curve 85, 40}" Ramp="{Curve White, #FF9A28 60%}" Intensity="5"/>
  </ParticleSystem>
</Effect>
