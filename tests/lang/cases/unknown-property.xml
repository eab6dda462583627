<ParticleSystem>
    <PointEmitter Rat="10"/>
<!--              ^^^ unknown-property: did you mean 'Rate'? -->
    <PointEmitter Rate="1" Lifetime="2"/>
<!--                       ^^^^^^^^ unknown-property: 'LifeSpan' -->
    <PointEmitter Rate="1" Radius="2"/>
<!--                       ^^^^^^ unknown-property: it belongs to CircleEmitter -->
    <PointEmitter Rate="{Curve 1, 9}" Duraton="2"/>
<!--                                  ^^^^^^^ unknown-property: 'Duration' -->
    <PointEmitter Rate="1" Size="{Curve 1, 9, Eas=Cubic}"/>
<!--                                          ^^^ unknown-property: 'Ease' -->
</ParticleSystem>
