<ParticleSystem>
    <PointEmitter Rate="1 Size="2"/>
<!--                   ^ xml: no closing quote -->
</ParticleSystem>
