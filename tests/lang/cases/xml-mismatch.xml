<ParticleSystem>
    <PointEmitter Rate="1"></PointEmiter>
<!--                         ^^^^^^^^^^^ xml: write </PointEmitter> -->
</ParticleSystem>
