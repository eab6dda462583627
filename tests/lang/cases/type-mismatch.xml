<ParticleSystem>
    <PointEmitter Rate="1" Size="{Expr velocity * 2}"/>
<!--                                   ^^^^^^^^^^^^ type-mismatch: this is a vector -->
    <PointEmitter Rate="1" Size="{Expr length(velocity + Red) * 2}"/>
<!--                                                   ^ type-mismatch: cannot take (vector, colour) -->
    <PointEmitter Rate="1" Size="{Expr clamp(1, 2)}"/>
<!--                                   ^^^^^ type-mismatch: (value, value, value) -->
    <PointEmitter Rate="1" Size="{Expr position.z}"/>
<!--                                            ^ type-mismatch: no part -->
    <PointEmitter Rate="1" Size="{Expr t gt 0.5}"/>
<!--                                   ^^^^^^^^ type-mismatch: condition ? a : b -->
    <PointEmitter Rate="1" Gravity="{Expr 98}"/>
<!--                                      ^^ type-mismatch: vec(x, y) -->
</ParticleSystem>
