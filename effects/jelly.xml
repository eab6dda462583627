<!-- A jelly lands on a plate, and wobbles. -->
<ParticleSystem Gravity="0,500" Width="400" Height="400" Background="#201828" CameraTarget="0,0">
  <PointEmitter Burst="440" Duration="5" Loop="True" LifeSpan="5" Y="-130"
                PositionOffset="{Expr rotate(vec(index % 22 - 10.5, floor(index / 22)) * 5, 9)}"
                Size="22" Merge="0.6" Color="#E0F0306A" Lighting="0.5" Rim="#C0FFB0C8" Distort="6"
                Opacity="{Curve 0, 1 3%, 1 93%, 0}">
    <Fluid Elasticity="1"/>
    <PlaneCollider Position="0,130" Friction="2"/>
  </PointEmitter>
  <PointEmitter Name="plate" Burst="1" LifeSpan="Forever" Gravity="0" Y="136" Sprite="Square" ParticleWidth="300"
                ParticleHeight="12" Color="#D8D4E0"/>
</ParticleSystem>
