<Effect>
  <Parameter Name="Tint" Default="Orange"/>
  <ParticleSystem Drag="1.5">
    <PointEmitter Name="exhaust" Rate="40" LifeSpan="0.5..1" Speed="0..20" Sprite="Smoke" Color="Gray"
                  Size="{Curve 6, 22}" Rotation="0..360" Opacity="{Curve 0.5, 0}"/>
    <PointEmitter Name="embers" Rate="15" LifeSpan="0.4..0.8" Speed="30..90" Size="2" Blend="Add"
                  Color="{Expr Tint}">
      <Turbulence Strength="200" Scale="30"/>
      <Trail Time="0.15" Opacity="{Curve 1, 0}"/>
    </PointEmitter>
    <PointEmitter Name="wake" Rate="30" LifeSpan="0.5" Sprite="None" Size="{Curve 6, 0}" Blend="Add"
                  Color="{Expr Tint}">
      <Ribbon/>
    </PointEmitter>
  </ParticleSystem>
</Effect>
