<ParticleSystem>
    <PointEmitter Rate="{Expr 10 * age}"/>
<!--                               ^^^ stage: not known until the live stage -->
    <PointEmitter Rate="1" LifeSpan="{Expr 1 - t}"/>
<!--                                           ^ stage: at a particle's birth -->
    <PointEmitter Rate="{Expr id}"/>
<!--                          ^^ stage: not known until the birth stage -->
    <PointEmitter Rate="{Curve 0, 9}"/>
<!--                           ^^^^ stage: Duration -->
    <PointEmitter Rate="1" Delay="1..2"/>
<!--                              ^^^^ stage: fixed -->
    <PointEmitter Rate="1" Blend="{Choice Add, Alpha}"/>
<!--                              ^^^^^^^^^^^^^^^^^^^ stage: fixed -->
</ParticleSystem>
