<ParticleSystem Simulation="Gpu">
     <PointEmitter Rate="1"><Turbulence/><PlaneCollider Response="Kill"/></PointEmitter>
     <PointEmitter Rate="1" Simulation="Cpu"><Trail/></PointEmitter>
     <PointEmitter Rate="1" Sort="Oldest" MaxParticles="5"/>
     <PointEmitter Rate="1"><OnDeath Emit="child"/></PointEmitter>
<!--  ^^^^^^^^^^^^ not-on-gpu: because it has events -->
     <PointEmitter Name="child"/>
<!--  ^^^^^^^^^^^^ not-on-gpu: it is a child -->
     <PointEmitter Rate="1"><Trail/></PointEmitter>
<!--  ^^^^^^^^^^^^ not-on-gpu: a Trail or a Ribbon -->
     <PointEmitter Rate="1"><Flock/></PointEmitter>
<!--  ^^^^^^^^^^^^ not-on-gpu: a Flock -->
     <PointEmitter Rate="1"><HostCollider/></PointEmitter>
<!--  ^^^^^^^^^^^^ not-on-gpu: a HostCollider -->
     <PointEmitter Rate="1" Sort="Newest"/>
<!--  ^^^^^^^^^^^^ not-on-gpu: a Sort other than Oldest -->
     <PointEmitter MaxParticles="9"><Kill When="{Expr age gt 0.5}"/></PointEmitter>
<!--  ^^^^^^^^^^^^ not-on-gpu: it has MaxParticles -->
     <PointEmitter Rate="1" LifeSpan="Forever"><PlaneCollider Response="Kill"/></PointEmitter>
<!--  ^^^^^^^^^^^^ not-on-gpu: no LifeSpan that ends -->
     <PointEmitter Rate="1"><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/><PlaneCollider/></PointEmitter>
<!--  ^^^^^^^^^^^^ not-on-gpu: more than 16 colliders -->
     <BranchEmitter Rate="1"/>
<!--  ^^^^^^^^^^^^^ not-on-gpu: it has springs -->
</ParticleSystem>
