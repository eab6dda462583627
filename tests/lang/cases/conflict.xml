<ParticleSystem>
    <PointEmitter Rate="1" Loop="True"/>
<!--                       ^^^^ conflict: Duration -->
    <PointEmitter Rate="1" MaxParticles="5" Population="2"/>
<!--                                        ^^^^^^^^^^ conflict: no rate or burst -->
    <PointEmitter Rate="1" Sprite="Glow" Stroke="Red"/>
<!--                                     ^^^^^^ conflict: Ellipse or Square -->
    <PointEmitter Rate="1" FrameRate="12"/>
<!--                       ^^^^^^^^^ conflict: Frames -->
    <Attractor Falloff="Linear"/>
<!--                    ^^^^^^ conflict: Radius -->
</ParticleSystem>
