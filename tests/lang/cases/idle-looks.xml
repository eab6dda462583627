<ParticleSystem>
     <PointEmitter Rate="1" Mesh="Cube"><Ribbon/></PointEmitter>
<!--                        ^^^^ no-effect: in place of the sprites -->
     <PointEmitter Rate="1" Pivot="32,32" Soft="1"/>
<!--                        ^^^^^ no-effect: in shares of the image -->
<!--                                      ^^^^ no-effect: in 2D -->
</ParticleSystem>
