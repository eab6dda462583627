<ParticleSystem>
    <PointEmitter Name="a"><OnDeath Emit="b"/></PointEmitter>
    <PointEmitter Name="b"><OnDeath Emit="a"/></PointEmitter>
<!--                                      ^ cycle: 'a' emits 'b' emits 'a' -->
    <PointEmitter Rate="1" Color="parent.color"/>
<!--                              ^^^^^^^^^^^^ unknown-name: this emitter has no parent -->
</ParticleSystem>
