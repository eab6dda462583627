<ParticleSystem>
  <PointEmitter Name="wake" Rate="20" LifeSpan="8" Size="3" Color="Aqua"><Ribbon/></PointEmitter>
  <PointEmitter Name="spray" Rate="5" LifeSpan="8" Speed="20..30" Sprite="Square" Color="White"/>
</ParticleSystem>
