<ParticleSystem>
     <Cue Value="1"/>
<!--  ^^^ missing-property: add Event="..." -->
     <PointEmitter Rate="1" Follow="True"/>
<!--                        ^^^^^^ conflict: this emitter has no parent -->
     <TextEmitter Rate="1"/>
<!--  ^^^^^^^^^^^ missing-property: add Text="..." -->
     <HostEmitter Rate="1"/>
<!--  ^^^^^^^^^^^ missing-property: add Name="..." -->
</ParticleSystem>
