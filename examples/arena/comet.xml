<ParticleSystem Dimensions="3">
  <PointEmitter Name="head" Burst="1" LifeSpan="Forever" Space="Local" Sprite="Glow" Blend="Add" Size="0.9" Color="#70D0FF">
    <Trail Time="1.6" Width="{Curve 0.5, 0}" Opacity="{Curve 1, 0}" Sprite="Beam"/>
  </PointEmitter>
  <SphereEmitter Name="dust" Radius="0.12" Rate="90" LifeSpan="1..2" Speed="0..0.3" Gravity="0,-0.4,0" Sprite="Star"
                 Blend="Add" Size="{Curve 0.16, 0}" Color="White..DeepSkyBlue"/>
  <PointEmitter Name="ripples" Rate="3" LifeSpan="1.5" Offset="{Expr vec(0, 0.02 - position.y, 0)}" Align="Ground"
                Sprite="Ring" Blend="Add" Color="#3070A0" Size="{Curve 0.2, 1.6}" Opacity="{Curve 0.8, 0}"/>
</ParticleSystem>
