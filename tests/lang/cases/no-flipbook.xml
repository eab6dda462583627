<ParticleSystem>
    <PointEmitter Rate="1" Sprite="Smoke" Frames="4x4"/>
<!--                                      ^^^^^^ no-flipbook: Smoke is a single picture -->
    <PointEmitter Rate="1" Texture="../../fixtures/cells.png" Frames="2x2"/>
</ParticleSystem>
