<!-- Blood splashes against a wall, runs down it, and pools. -->
<ParticleSystem Gravity="0,700" Width="480" Height="320" Background="#B8B0A4" CameraTarget="0,0">
  <CircleEmitter Position="-110,-10" Radius="7" Rate="{Curve 1600, 500 12%, 0 20%, 0}" Duration="2.5" Loop="True"
                 LifeSpan="7..8"
                 Speed="{Expr 380 + 420 * rand() * rand() + 200 * rand()}" Angle="-24" Spread="34"
                 Size="11..17" Align="Velocity" Stretch="0.02" Merge="0.4" Color="#8C0610" Lighting="0.6"
                 Opacity="{Curve 1 85%, 0}">
    <Fluid Spacing="4" Viscosity="0.4" Cohesion="0.6"/>
    <Force Value="{Expr position.x gt 162 ? vec(900, 0) - 9 * velocity : vec(0, 0)}"/>
    <PlaneCollider Position="0,110" Friction="0.4"/>
    <PlaneCollider Position="170,0" Normal="-1,0" Friction="0.4"/>
  </CircleEmitter>
  <PointEmitter Name="room" Burst="2" LifeSpan="Forever" Gravity="0" Sprite="Square" Size="600" Color="#605850"
                PositionOffset="{Expr index eq 0 ? vec(0, 410) : vec(470, 0)}"/>
</ParticleSystem>
