<!-- Honey runs over a ball, and heaps up below it. -->
<ParticleSystem Gravity="0,400" Width="400" Height="400" Background="#2A1C14" CameraTarget="0,0">
  <LineEmitter From="-11,-210" To="11,-210" Along="{Expr fract(id * 0.618)}" X="{Expr 6 * sin(time)}"
               Rate="200" LifeSpan="14" Velocity="0,100"
               Size="15" Merge="0.45" Color="#F0E89A10" Lighting="0.5" Rim="#C0FFD860" Distort="4"
               Opacity="{Curve 1 90%, 0}">
    <Fluid Spacing="3" Viscosity="1" Cohesion="0.4"/>
    <CircleCollider Position="0,-40" Radius="42" Friction="1"/>
    <PlaneCollider Position="0,150" Friction="1"/>
  </LineEmitter>
  <PointEmitter Name="ball" Burst="1" LifeSpan="Forever" Gravity="0" Y="-40" Size="84" Color="#B08860" Lighting="1"
                Layer="-1"/>
  <PointEmitter Name="table" Burst="1" LifeSpan="Forever" Gravity="0" Y="175" Sprite="Square" ParticleWidth="900"
                ParticleHeight="54" Color="#584030"/>
</ParticleSystem>
