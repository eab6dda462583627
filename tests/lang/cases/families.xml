<ParticleSystem>
    <PointEmitter Name="rocket" Burst="1">
        <Variable Name="hue" Value="0..1"/>
        <OnDeath Emit="star"/>
<!--                   ^^^^ unknown-name: did you mean 'stars'? -->
        <OnDeath Emit="stars"/>
        <OnBirth/>
<!--     ^^^^^^^ missing-property: needs an Emit or an Event -->
        <WhileAlive Emit="stars"/>
<!--     ^^^^^^^^^^ missing-property: needs a Rate -->
        <OnCollide Event="thud" Collider="flor"/>
<!--                                      ^^^^ unknown-name: did you mean 'floor'? -->
    </PointEmitter>
    <PointEmitter Name="stars" Rate="5" Size="{Expr parent.heu}"/>
<!--                           ^^^^ conflict: is a child, so it cannot have its own Rate -->
<!--                                                       ^^^ unknown-name: did you mean 'hue'? -->
    <PlaneCollider Name="floor" Restitution="parent.size"/>
<!--                                         ^^^^^^ unknown-name: only a child emitter has a parent -->
    <Trail/>
<!-- ^^^^^ misplaced: it belongs in an emitter -->
</ParticleSystem>
