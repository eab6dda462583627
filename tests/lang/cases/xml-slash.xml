<ParticleSystem>
    <PointEmitter Rate="1" /v
<!--                       ^^ xml: write '/>' -->
</ParticleSystem>
