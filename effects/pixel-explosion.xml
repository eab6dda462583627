<!-- An explosion in pixel art: every particle lands on the grid, in one of eight colours. -->
<Effect Width="320" Height="320" Background="#1D2B53" CameraTarget="0,-20" PixelSize="4"
        Palette="#FFF8E8, #FFE030, #FF9A10, #F03C20, #8A1C38, #34283C, #605868, #A8A0A8">
  <Parameter Name="Power" Default="1" Min="0.4" Max="2"/>
  <Parameter Name="Embers" Default="12" Min="0" Max="40"/>

  <ParticleSystem>
    <PointEmitter Name="ring" Burst="1" LifeSpan="0.18" Color="Transparent" Stroke="#FFF8E8"
                  StrokeThickness="4" Scale="{Binding Power}"
                  Size="{Curve 60, 250, Ease=CubicOut}"/>
    <PointEmitter Name="smoke" Delay="0.08" Burst="14" LifeSpan="0.9..1.3"
                  Speed="{Expr Power * rand(150, 520)}" Drag="7" Gravity="0,-420"
                  Scale="{Binding Power}" Size="{Curve 20, 48..68 20%, 40 55%, 0}"
                  Color="{Curve #8A1C38, #605868 25%, #A8A0A8 55%}" Lighting="0.7"/>
    <PointEmitter Name="embers" Burst="{Binding Embers}" LifeSpan="0.5..0.9"
                  Speed="{Expr Power * rand(350, 620)}" Drag="3" Gravity="0,520" Sprite="Square"
                  Size="{Curve 8, 4}" Color="{Curve #FFF8E8, #FFE030, #F03C20}">
      <Trail Time="0.1" Width="4" Color="#FF9060"/>
    </PointEmitter>

    <!-- Each ball is drawn twice: a rim, and a hotter core that shrinks sooner. -->
    <PointEmitter Name="fire" Burst="13" LifeSpan="0.45..0.75" Speed="{Expr Power * rand(100, 600)}"
                  Drag="8" Gravity="0,-300" Scale="{Binding Power}"
                  Size="{Curve 36, 52..74 20%, 0, Ease=QuadraticOut}"
                  Color="{Curve #FFE030, #F03C20 35%, #8A1C38}">
      <Draw Scale="{Curve 0.85, 0.7 30%, 0 80%}" Offset="-3,-4" Layer="1"
            Pixel="{Expr rgba(t lt 0.12 ? #FFF8E8 : t lt 0.3 ? #FFE030 : #FF9A10, texel.a)}"/>
    </PointEmitter>
    <PointEmitter Name="flash" Burst="1" LifeSpan="0.06" Layer="2" Size="{Expr 120 * Power}"
                  Color="#FFF8E8"/>
  </ParticleSystem>
</Effect>
