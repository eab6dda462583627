<ParticleSystem Dimensions="3">
  <PointEmitter Burst="1" LifeSpan="5" Velocity="10,0,0" Size="1" Mesh="rock.obj">
    <HostCollider Restitution="1"/>
    <OnCollide Event="thud"/>
    <Trail Time="0.1"/>
  </PointEmitter>
</ParticleSystem>
