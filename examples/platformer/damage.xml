<ParticleSystem Gravity="0,220">
  <Parameter Name="Damage" Default="27"/>
  <PointEmitter Burst="1" LifeSpan="0.9" Speed="170" Angle="-90" Spread="40" Text="{Expr Damage}"
                Size="{Curve 10, 26 12%, 20 30%}" Stroke="#401010" StrokeThickness="2" Opacity="{Curve 1, 1 70%, 0}"/>
</ParticleSystem>
