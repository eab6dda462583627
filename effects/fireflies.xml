<!-- Fireflies wander over swaying grass, each blinking at its own pace. -->
<Effect Width="480" Height="300" Background="#07121A" CameraTarget="0,-150" Prewarm="6">
  <Parameter Name="Rate" Default="8" Min="0" Max="60"/>
  <Parameter Name="Tint" Default="#C8FF50"/>
  <ParticleSystem>
    <LineEmitter Name="mist" From="-240,-30" To="240,-30" Rate="2" LifeSpan="6" Velocity="6,0"
                 Sprite="Smoke" ParticleWidth="340" ParticleHeight="150..240" Color="#2A6468"
                 Opacity="{Curve 0, 0.22, 0}"/>

    <BoxEmitter Name="flies" Y="-120" Extent="480,190" Rate="{Binding Rate}" LifeSpan="4..6"
                Drag="1.5" Sprite="Glow" Blend="Add" Size="{Expr 12 + 50 * pow(rand(), 5)}"
                Intensity="4" Color="{Expr mix(Tint, #FFE060, rand(0, 0.7))}"
                Opacity="{Expr sin(pi * t) * smoothstep(-0.5, 0.1, sin(age * rand(2, 4)))}">
      <Flock Radius="70" Speed="35" Cohesion="0.7" Alignment="0"/>
      <Turbulence Strength="45" Scale="70"/>
      <Force Value="{Expr polar(30, rand(0, 360) + age * rand(-140, 140))}"/>
      <Trail Time="1" Width="{Curve 4, 0}" Opacity="0.5" Sprite="Beam"/>
    </BoxEmitter>

    <!-- Half of each blade is below the picture, so it bends from its root. -->
    <LineEmitter Name="grass" From="-250,5" To="250,5" Burst="190" LifeSpan="Forever"
                 ParticleWidth="3..6" ParticleHeight="50..170" Color="#030A0A..#0A2018"
                 Rotation="{Expr rand(-16, 16) + 12 * noise(position.x / 160 - time * 0.6)}"/>
  </ParticleSystem>
</Effect>
