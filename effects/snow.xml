<!-- Snow in gusting wind. Each flake has a nearness, which sets its size, weight and blur. -->
<Effect Width="560" Height="380" Background="#1C2C48" CameraTarget="0,0" Prewarm="9">
  <Parameter Name="Wind" Default="45,0" Scope="World"/>
  <Parameter Name="Gusts" Default="130" Min="0" Max="300"/>
  <Parameter Name="Snowfall" Default="1" Min="0" Max="4"/>

  <ParticleSystem Gravity="0,130" Drag="2"
                  Wind="{Expr Wind + vec(Gusts * noise(time * 0.45 - position.x / 500), 0)}">
    <Turbulence Strength="45" Scale="70" Evolution="0.3"/>
    <Kill When="{Expr position.y gt 220}"/>

    <!-- The lines are far wider than the scene, since the wind carries flakes in from the sides. -->
    <LineEmitter Name="flakes" From="-800,-205" To="450,-205"
                 Rate="{Expr Snowfall * (110 + 70 * noise(time * 0.5))}" LifeSpan="12"
                 Velocity="0,40" Mass="{Expr 0.6 + 1.2 * near}" Sprite="Blob" Align="Velocity"
                 Stretch="0.03" Size="{Expr 5 + 13 * near}" Opacity="{Expr 0.4 + 0.6 * near}">
      <Variable Name="near" Value="{Expr pow(rand(), 3)}"/>
    </LineEmitter>
    <LineEmitter Name="blurred" From="-600,-230" To="350,-230" Rate="{Expr 6 * Snowfall}"
                 LifeSpan="5" Velocity="0,140" Mass="2.4..3" Sprite="Blob" Size="36..64"
                 Opacity="0.45"/>
    <LineEmitter Name="crystals" From="-600,-220" To="350,-220" Rate="{Expr 3 * Snowfall}"
                 LifeSpan="7" Velocity="0,90" Mass="1.6..2.2" Sprite="Snowflake" Size="18..38"
                 Rotation="0..60" Spin="-70..70">
      <Draw Name="shade" Offset="1,1.5" Color="#5070A8" Opacity="0.7" Layer="-1"/>
    </LineEmitter>
  </ParticleSystem>
</Effect>
