<ParticleSystem>
    <PointEmitter Rate="-1"/>
<!--                    ^^ out-of-range: from 0 to -->
    <PointEmitter Rate="1" Mass="0"/>
<!--                             ^ out-of-range: above 0 -->
    <PointEmitter Rate="1" Opacity="{Curve 0, 0.5..2}"/>
<!--                                               ^ out-of-range: from 0 to 1 -->
    <PointEmitter Rate="1" Size="{Curve 0 50%, 1 20%}"/>
<!--                                             ^^^ out-of-range: must not go back -->
    <PointEmitter Rate="1" X="1e999"/>
<!--                          ^^^^^ out-of-range: too large -->
</ParticleSystem>
