<ParticleSystem Dimensions="3D" Gravity="0,-9.8,0">
<!--                        ^^ bad-value: 3D -->
    <ConeEmitter Rate="1"/>
<!-- ^^^^^^^^^^^ unknown-element: Spread -->
    <Spring/>
<!-- ^^^^^^ unknown-element: BranchEmitter -->
    <PlaneCollider Y="0"/>
<!--               ^ unknown-property: 'Position' -->
    <SphereCollider Center="0,0,0"/>
<!--                ^^^^^^ unknown-property: 'Position' -->
    <PointEmitter Rate="1" LifeSpan="Infinite"/>
<!--                                 ^^^^^^^^ bad-value: 'Forever' -->
    <PointEmitter Rate="1" Blend="Additive"/>
<!--                              ^^^^^^^^ bad-value: 'Add' -->
    <PointEmitter Rate="1" Size="{Expr if(t, 1, 2)}"/>
<!--                                   ^^ unknown-name: ? a : b -->
    <PointEmitter Rate="1">
        <OnCollision Event="hit"/>
<!--     ^^^^^^^^^^^ unknown-element: 'OnCollide' -->
        <Ribbon Width="3"/>
<!--            ^^^^^ unknown-property: emitter's Size -->
        <OnDeath><PointEmitter/></OnDeath>
<!--              ^^^^^^^^^^^^ misplaced: name that in Emit -->
    </PointEmitter>
</ParticleSystem>
