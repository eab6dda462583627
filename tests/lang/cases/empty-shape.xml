<ParticleSystem>
    <PolygonEmitter Rate="1" Points="0,0 5,5 9,9"/>
<!--                                 ^^^^^^^^^^^ empty-shape: no area -->
    <PathEmitter Rate="1" Data="M1,1"/>
<!--                            ^^^^ empty-shape: no length -->
</ParticleSystem>
