<!-- A candle: slow, narrow flames whose life varies a little, and a draught that bends them. -->
<Effect Width="200" Height="300" Background="#060508" Prewarm="1">
  <Parameter Name="Draught" Default="1" Min="0" Max="5"/>
  <Parameter Name="Height" Default="1" Min="0.4" Max="1.5"/>

  <ParticleSystem>
    <PointEmitter Name="halo" Y="-28" Burst="1" LifeSpan="Forever" Sprite="Glow" Blend="Add"
                  Size="{Expr 190 + 12 * noise(time * 5)}" Color="#FF8A2A" Opacity="0.2"/>

    <!-- The wax is a stack of thin discs, lit from the top. -->
    <LineEmitter Name="wax" From="0,125" To="0,20" Along="Even" Burst="70" LifeSpan="Forever"
                 ParticleWidth="38" ParticleHeight="12"
                 Color="{Curve #1E140E, #8A5E38 65%, #E0AA68 98%, #FFD79A, Over='index / (count - 1)'}"/>
    <PointEmitter Name="wick" Y="10" Burst="1" LifeSpan="Forever" Sprite="Square"
                  ParticleWidth="2.5" ParticleHeight="20" Color="#1A0D06"/>

    <CircleEmitter Name="flame" Y="6" Radius="3" Rate="240"
                   LifeSpan="{Expr Height * rand(0.5, 0.7)}" Speed="35..50" Angle="-90" Spread="14"
                   Gravity="0,-250" Sprite="Glow" Additive="0.3" Intensity="1.5" Sort="Newest"
                   Size="{Curve 16, 34 40%, 22 70%, 4}"
                   Color="{Curve #2038FF, #FF9020 22%, #FFA020 55%, #FF4A0A}"
                   Opacity="{Curve 0.05, 0.2 30%, 0.4 75%, 0}">
      <Draw Name="core" Scale="0.55"
            Pixel="{Expr rgba(#FFF4C8, texel.a * 0.5 * smoothstep(0.15, 0.4, t) * (1 - t))}"/>
      <Force Value="{Expr vec(Draught * 150 * t * noise(time * 2.5) - 12 * position.x, 0)}"/>
    </CircleEmitter>
  </ParticleSystem>
</Effect>
