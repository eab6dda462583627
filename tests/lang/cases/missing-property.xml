<ParticleSystem>
    <Force/>
<!-- ^^^^^ missing-property: 'Value' -->
    <PathEmitter Rate="1"/>
<!-- ^^^^^^^^^^^ missing-property: 'Data' -->
</ParticleSystem>
