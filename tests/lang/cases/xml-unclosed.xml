<ParticleSystem>
    <PointEmitter Rate="1"/>
     <LineEmitter Rate="1">
<!--  ^^^^^^^^^^^ xml: never closed -->
</ParticleSystem>
