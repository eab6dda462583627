<ParticleSystem>
  <PointEmitter Burst="3"/>
</ParticleSystem>
