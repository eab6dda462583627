<!-- A shield dome with a bright rim. Bands of light climb its cells. -->
<Effect Dimensions="3" Width="440" Height="340" Background="#0A0E18" Camera="0,2.4,6"
        CameraTarget="0,0.7,0" Prewarm="2">
  <Parameter Name="Tint" Default="#1C8CFF"/>
  <Parameter Name="Strength" Default="1" Min="0" Max="1"/>

  <ParticleSystem>
    <Image Name="clouds" Source="Noise" Wrap="Repeat"/>
    <PointEmitter Name="ring" Burst="1" LifeSpan="Forever" Y="0.01" Align="Ground" Sprite="Shock"
                  Size="4.1" Color="{Binding Tint}" Intensity="2" Layer="-1"/>
    <PointEmitter Name="dome" Burst="1" LifeSpan="Forever" Mesh="Dome" Size="4" Sprite="Hexagons"
                  UvScale="5,1.5" UvOffset="{Expr vec(time / 8, 0)}" Lighting="0"
                  Rim="{Binding Tint}" Intensity="3" Additive="0.2" Dissolve="{Expr 1 - Strength}"
                  EdgeColor="White" EdgeWidth="0.04"
                  Pixel="{Expr rgba(Tint, 0.12 + texel.a * (0.08 + 0.9 * pow(fract(uv.y + time / 2), 5)
                                                          + 0.4 * pow(sample(clouds, uv * vec(3, 1) + time / 9).r, 4)))}"/>
    <CircleEmitter Name="motes" Radius="2" InnerRadius="2" Rate="20" LifeSpan="1..2"
                   Speed="0.2..0.6" Elevation="90" Sprite="Flare" Size="{Curve 0, 0.15..0.3 30%, 0}"
                   Color="{Binding Tint}" Intensity="4"/>
  </ParticleSystem>
</Effect>
