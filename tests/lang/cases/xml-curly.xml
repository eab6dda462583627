<ParticleSystem>
    <PointEmitter Rate=“1”/>
<!--                   ^ xml: straight quotes -->
</ParticleSystem>
