<ParticleSystem Dimensions="3" Gravity="0,-9.8">
<!--                                    ^^^^^^ bad-value: write it as x,y,z -->
    <PointEmitter Rate="1" Mesh="Boulder"/>
<!--                             ^^^^^^^ bad-mesh: no built-in mesh -->
    <PointEmitter Rate="1" Axis="0,1,0"/>
<!--                       ^^^^ conflict: Axis needs a Mesh -->
</ParticleSystem>
