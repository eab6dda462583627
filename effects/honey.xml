<!-- Honey runs over a ball, and heaps up below it. -->
<ParticleSystem Gravity="0,400" Width="400" Height="400" Background="#2A1C14" CameraTarget="0,0">
  <Parameter Name="Tint" Default="#D0F08000"/>
  <Parameter Name="Thickness" Default="1" Min="0" Max="1"/>
  <LineEmitter From="-11,-210" To="11,-210" Along="{Expr fract(id * 0.618)}"
               X="{Expr 6 * sin(time)}" Rate="200" LifeSpan="14" Velocity="0,100" Size="24"
               Align="Velocity" Stretch="0.08" Merge="1.3"
               Color="{Curve #B0FFD040, Tint, Over='neighbors / 16'}" Lighting="0.35"
               Rim="#FFFFE070" Intensity="1.3" Distort="9" Opacity="{Curve 1 90%, 0}">
    <Draw Name="shine" Sprite="Glow" Scale="0.3" Offset="-3,-2" Lighting="0" Rim="Transparent"
          Distort="0" Layer="1" Pixel="{Expr rgba(#FFF8D0, texel.a * color.a)}"
          Opacity="{Expr 0.5 * smoothstep(0.16, 0.08, abs(fract(id * 0.618) - 0.3))}"/>
    <Fluid Spacing="3" Viscosity="{Binding Thickness}" Cohesion="0.4"/>
    <CircleCollider Position="0,-40" Radius="42" Friction="1"/>
    <PlaneCollider Position="0,150" Friction="1"/>
  </LineEmitter>
  <PointEmitter Name="ball" Burst="1" LifeSpan="Forever" Gravity="0" Y="-40" Size="84"
                Color="#D8D0C4" Lighting="1" Layer="-1"/>
  <PointEmitter Name="table" Burst="1" LifeSpan="Forever" Gravity="0" Y="175" Sprite="Square"
                ParticleWidth="900" ParticleHeight="54" Color="#584030"/>
</ParticleSystem>
