<!-- Snow in gusting wind. Each flake has a nearness, which sets its size, weight and brightness. -->
<Effect Width="640" Height="400" Background="#101A2C" Prewarm="12">
  <Parameter Name="Wind" Default="25,0" Scope="World"/>
  <Parameter Name="Gusts" Default="90" Min="0" Max="300"/>

  <ParticleSystem Gravity="0,110" Drag="2"
                  Wind="{Expr Wind + vec(Gusts * noise(time * 0.45 - position.x / 500), 0)}">
    <Turbulence Strength="45" Scale="70" Evolution="0.3"/>
    <Kill When="{Expr position.y gt 200}"/>

    <!-- The line is far wider than the scene, since the wind carries flakes in from the sides. -->
    <LineEmitter Name="flakes" From="-800,-205" To="500,-205" Rate="330" LifeSpan="16"
                 Velocity="0,40" Mass="{Expr 0.6 + 1.3 * near}" Sprite="Glow" Color="#F2F7FF"
                 Size="{Expr 4 + 13 * near}"
                 Opacity="{Expr (0.45 + 0.55 * near) * smoothstep(325, 300, abs(position.x))}">
      <Variable Name="near" Value="{Expr pow(rand(), 4)}"/>
    </LineEmitter>
  </ParticleSystem>
</Effect>
