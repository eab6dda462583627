<!-- One shot towards +x: a flash that lasts four frames, a wisp of smoke and a spent case. -->
<Effect Width="380" Height="240" Background="#14161C" CameraTarget="80,0">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#FF8418"/>
  <Parameter Name="Length" Default="190" Min="60" Max="320"/>

  <ParticleSystem>
    <PointEmitter Name="smoke" Style="{StaticResource Dust}" Delay="0.03" Burst="7" X="10" Angle="0"
                  Spread="16" Speed="{Expr Length * (0.4 + 0.7 * index)}" Gravity="0,-130"
                  Color="#B4B4BC" Opacity="0.45"/>
    <PointEmitter Name="case" Burst="1" X="-50" LifeSpan="0.7" Velocity="-90,-330..-50,-260"
                  Gravity="0,1200" Mesh="Cylinder" Size="6" ParticleHeight="16" Rotation="90"
                  Spin="700..1100" Color="#F0B840" Opacity="{Curve 1 80%, 0}"/>
    <PointEmitter Name="sparks" Style="{StaticResource Streaks}" Burst="9" LifeSpan="0.12..0.35"
                  Angle="0" Spread="30" Speed="{Expr Length * rand(3, 8)}"
                  Size="{Curve 4..7 40%, 0}" Color="{Binding Tint}"/>

    <!-- A long jet and two short ones. They are local, so they stay on a moving gun. -->
    <PointEmitter Name="jets" Space="Local" Burst="3" LifeSpan="0.08" Sprite="Flame" Frame="0..16"
                  Pivot="0,0.42" Rotation="{Expr 90 + 62 * (index - 1)}"
                  ParticleWidth="{Expr Length * (index eq 1 ? 0.55 : 0.26)}"
                  ParticleHeight="{Expr Length * (index eq 1 ? 1.3 : 0.5)}"
                  Scale="{Curve 0.8, 1 30%}" Ramp="{Curve White, #FFE070 20%, Tint 55%}"
                  Intensity="4" Dissolve="{Curve 0 40%, 0.8}"/>
    <PointEmitter Name="star" Space="Local" Burst="1" X="12" LifeSpan="0.05" Sprite="Hit"
                  Rotation="0..360" Size="{Expr Length * 0.4}" Ramp="{Curve White, Tint 70%}"
                  Intensity="6"/>
  </ParticleSystem>
</Effect>
