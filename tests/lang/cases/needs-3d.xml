<ParticleSystem>
    <PointEmitter Rate="1" Z="2"/>
<!--                       ^ conflict: add Dimensions="3" -->
    <PointEmitter Rate="1" Align="Ground"/>
<!--                       ^^^^^ conflict: in 3D -->
    <PointEmitter Rate="1" Velocity="{Expr vec(1, 2, 3)}"/>
<!--                                       ^^^ type-mismatch: (number, number, number) in 3D -->
    <BranchEmitter Burst="1" Depth="20"/>
<!--                                ^^ limit: at most 65536 particles -->
</ParticleSystem>
