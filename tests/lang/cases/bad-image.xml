<ParticleSystem>
    <PointEmitter Rate="1" Texture="missing.png"/>
<!--                                ^^^^^^^^^^^ bad-image: no such file -->
    <PointEmitter Rate="1" Texture="Bad-Image.xml"/>
<!--                                ^^^^^^^^^^^^^ bad-image: Letter case matters -->
    <PointEmitter Rate="1" Texture="bad-image.xml"/>
<!--                                ^^^^^^^^^^^^^ bad-image: not a PNG, JPEG, BMP, GIF, TGA, TIFF or WebP -->
    <PointEmitter Rate="1" Sise="2"/>
<!--                       ^^^^ unknown-property: 'Size' -->
</ParticleSystem>
