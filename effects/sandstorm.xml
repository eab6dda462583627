<!-- A million grains of sand blow round a boulder, on the graphics card. The wind is the flow round a cylinder. -->
<ParticleSystem Width="640" Height="360" Background="#2A180E" CameraTarget="90,0" Prewarm="3">
  <Parameter Name="Millions" Default="1" Min="0" Max="10"/>
  <Parameter Name="Gale" Default="300" Min="270" Max="600"/>
  <LineEmitter Name="sand" Simulation="Gpu" From="-330,-230" To="-330,230"
               Rate="{Expr Millions * 1000000 / 3}" LifeSpan="3" Velocity="{Expr vec(Gale, 0)}"
               Drag="7" Mass="0.8..1.2"
               Wind="{Expr Gale * (vec(1, 0) - vec(pow(position.x, 2) - pow(position.y, 2), 2 * position.x * position.y)
                                               * 2400 / pow(length(position), 4))}"
               Sprite="Square" Size="0.6..1" Opacity="{Curve 0.2, 0.2 90%, 0}"
               Color="{Curve #C07838, #FFE8B8, Over='length(velocity) / Gale - 0.5'}">
    <Turbulence Strength="{Expr 700 + 900 * smoothstep(0, 200, position.x)}" Scale="100"/>
    <CircleCollider Radius="50" Restitution="0.3"/>
  </LineEmitter>
  <PointEmitter Name="boulder" Burst="1" LifeSpan="Forever" Mesh="Sphere" Size="100"
                Color="#8A5C3C"/>
</ParticleSystem>
