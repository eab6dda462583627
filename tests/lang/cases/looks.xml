<ParticleSystem>
     <PointEmitter Rate="1" Ramp="White, Red"/>
<!--                              ^^^^^^^^^^ bad-value: {Curve White, Orange, Red} -->
     <PointEmitter Rate="1" Pixel="texel * color"/>
<!--                               ^^^^^^^^^^^^^ bad-value: write {Expr texel * color} -->
     <PointEmitter Rate="1" Size="{Expr uv.x}"/>
<!--                                    ^^ stage: use it in Pixel or Ramp -->
</ParticleSystem>
