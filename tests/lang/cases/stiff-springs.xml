<ParticleSystem>
    <MeatballEmitter Burst="3" SpringConstant="5400"/>
<!--                                           ^^^^ too-stiff: write StepRate="120" -->
    <MeatballEmitter Burst="3" DampeningConstant="1..30"/>
<!--                                              ^^^^^ too-stiff: above 7.5 acts as 7.5 -->
</ParticleSystem>
