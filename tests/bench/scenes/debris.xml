<ParticleSystem Dimensions="3" Gravity="0,-9.8,0">
  <SphereEmitter Name="dust" Radius="0.2" Burst="8" LifeSpan="0.8..1.4" Gravity="0" Speed="0.5..1.5" Drag="2"
                 Sprite="Smoke" Color="Tan" Size="{Curve 0.3, 1}" Opacity="{Curve 0.6, 0}"/>
  <PointEmitter Name="stones" Burst="6" LifeSpan="1..1.5" Speed="2..5" Elevation="90" Spread="90" Mesh="Rock"
                Size="0.05..0.15" Spin="90..400" Color="Peru">
    <PlaneCollider Friction="0.5"/>
  </PointEmitter>
  <PointEmitter Name="sparks" Burst="20" LifeSpan="0.3..0.8" Speed="3..8" Elevation="90" Spread="120" Size="0.02"
                Blend="Add" Color="{Curve White, Gold, Red}">
    <Trail Time="0.08" Opacity="{Curve 1, 0}"/>
  </PointEmitter>
</ParticleSystem>
