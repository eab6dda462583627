<ParticleSystem>
  <PointEmitter Name="shot" Velocity="100,0" LifeSpan="9">
    <Burst Count="1" Trigger="fire"/>
    <HostCollider Mask="6"/>
  </PointEmitter>
  <HostEmitter Name="skin" Rate="1" LifeSpan="9"/>
  <Cue Trigger="fire" Event="kick" Value="0.75"/>
</ParticleSystem>
