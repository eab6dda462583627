<ParticleSystem>
     <PointEmitter Rate="1" Text="Sol€"/>
<!--                              ^^^^ bad-value: U+20AC -->
     <PointEmitter Rate="1" Text="a" Font="fonts-and-volumes.xml"/>
<!--                                       ^^^^^^^^^^^^^^^^^^^^^ bad-image: it is not a TTF or OTF file -->
     <MeshEmitter Rate="1" Source="Quad" Region="Volume"/>
<!--                               ^^^^ empty-shape: this mesh is not closed -->
</ParticleSystem>
