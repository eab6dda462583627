<ParticleSystem Prewarm="601">
<!--                     ^^^ limit: 36060 steps of this prewarm -->
    <PointEmitter MaxParticles="9"/>
</ParticleSystem>
