<ParticleSystem>
     <PointEmitter Rate="1" Size="{Expr other.mass}"/>
<!--                                    ^^^^^ unknown-name: only the Force of a Neighbors element -->
     <PointEmitter Rate="1"><Neighbors Force="{Expr vec(other.pi)}"/></PointEmitter>
<!--                                                    ^^^^^^^^ unknown-name: is not a particle's own value -->
     <PointEmitter Rate="1"><Neighbors Force="{Expr vec(other.color.r)}"/></PointEmitter>
<!--                                                    ^^^^^^^^^^^ unknown-name: is not a particle's own value -->
     <PointEmitter Rate="1"><Fluid/><Fluid/></PointEmitter>
<!--                                 ^^^^^ conflict: only one Fluid -->
     <PointEmitter Rate="1" Mesh="Cube" Merge="0.5"/>
<!--                                    ^^^^^ conflict: needs sprites -->
</ParticleSystem>
