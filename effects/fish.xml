<!-- A school of fish, which keeps away from Pointer. A formula draws each: a body, and a forked tail that beats. -->
<Effect Width="520" Height="340" Background="#0A3450" CameraTarget="0,0" Prewarm="3">
  <Parameter Name="Pointer" Default="170,60" Space="World"/>
  <Parameter Name="Fish" Default="28" Min="5" Max="1000"/>
  <Parameter Name="Fear" Default="1400" Min="0" Max="4000"/>

  <ParticleSystem>
    <BoxEmitter Extent="440,260" Burst="{Binding Fish}" LifeSpan="Forever" Speed="90"
                Align="Velocity" Sprite="Square" ParticleWidth="72" ParticleHeight="36"
                Scale="0.65..1.1" Color="{Choice #FF8428 *3, #FFC040, #F0F0F0}"
                Pixel="{Expr rgba(mix(color * 0.55, color, smoothstep(0, 0.2, abs(uv.y - 0.5))),
                                  color.a * smoothstep(0, 0.05, max(0.3 * sin(pi * pow(max(uv.x - 0.2, 0) / 0.8, 1.3)),
                                                          min(0.42 - 1.4 * uv.x, 3 * uv.x + abs(uv.y - 0.5) - 0.15))
                                                      - abs(uv.y - 0.5 - 0.2 * pow(1 - uv.x, 2) * sin(13 * age + id + 4 * uv.x))))}">
      <Draw Name="shadow" Offset="5,9" Color="Black" Opacity="0.3" Layer="-1"/>
      <Flock Radius="105" Speed="70..110" Separation="4.5" Cohesion="0.5" Alignment="1.2"/>
      <Attractor Position="{Binding Pointer}" Strength="{Expr -Fear}" Falloff="Linear" Radius="95"/>
      <Force Value="{Expr -position * 6 * max(length(position / vec(190, 110)) - 1, 0)}"/>
      <Turbulence Strength="90" Scale="120"/>
    </BoxEmitter>
  </ParticleSystem>
</Effect>
