<!-- Bubbles wobble up through shafts of light, and pop. The big ones rise faster. -->
<Effect Width="340" Height="400" Background="#06283C" CameraTarget="0,-190" Prewarm="6">
  <Parameter Name="Rate" Default="7" Min="0" Max="60"/>
  <Parameter Name="Largest" Default="62" Min="12" Max="120"/>

  <ParticleSystem>
    <LineEmitter Name="light" From="-180,-370" To="180,-370" Rate="2.5" LifeSpan="4" Sprite="Glow"
                 Blend="Add" ParticleWidth="30..90" ParticleHeight="600..850" Rotation="12"
                 Color="#4AB8D8" Opacity="{Curve 0, 0.1, 0}"/>
    <LineEmitter Name="bubbles" From="-135,35" To="135,35" Along="{Expr fract(id * 0.618)}"
                 Rate="{Binding Rate}" LifeSpan="2.5..4.2"
                 Velocity="{Expr vec(0, -45 - 1.1 * size)}"
                 Offset="{Expr vec(10 * sin(age * rand(2, 4)), 0)}" Sprite="Bubble" Color="#D8F6FF"
                 Rim="#8060C0FF" Distort="{Expr size / 14}"
                 ParticleWidth="{Expr size * (1 + 0.1 * sin(age * 9))}"
                 ParticleHeight="{Expr size * (1 - 0.1 * sin(age * 9))}">
      <Variable Name="size" Value="{Expr mix(8, Largest, pow(rand(), 3))}"/>
      <Draw Name="edge" Sprite="Shock" Offset="0,1.5" Scale="1.08" Color="#1868A8" Rim="Transparent"
            Distort="0" Layer="-1"/>
      <OnDeath Emit="fizz" Count="{Expr size / 3}"/>
    </LineEmitter>
    <PointEmitter Name="fizz" LifeSpan="0.3..0.7" Speed="{Expr parent.size * rand(2.5, 4)}" Drag="5"
                  Gravity="0,-120" Size="{Curve 3..5, 0}" Color="#C8F2FF"/>
  </ParticleSystem>
</Effect>
