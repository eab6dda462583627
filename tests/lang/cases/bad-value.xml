<ParticleSystem>
    <PointEmitter Rate="fast"/>
<!--                    ^^^^ bad-value: not a number -->
    <PointEmitter Rate="120 * Heat"/>
<!--                    ^^^^^^^^^^ bad-value: {Expr 120 * Heat} -->
    <PointEmitter Rate="1" Gravity="98"/>
<!--                                ^^ bad-value: 0,98 -->
    <PointEmitter Rate="1" Gravity="1,2,3"/>
<!--                                ^^^^^ bad-value: a vector in 2D has 2 -->
    <PointEmitter Rate="1" Color="Oragne"/>
<!--                              ^^^^^^ bad-value: 'Orange' -->
    <PointEmitter Rate="1" Color="{Curve Red, #12345 50%}"/>
<!--                                          ^^^^^^ bad-value: #AARRGGBB -->
    <PointEmitter Rate="1" Blend="Ad"/>
<!--                              ^^ bad-value: 'Add' -->
    <PointEmitter Rate="1" Sprite="a.png"/>
<!--                               ^^^^^ bad-value: Texture= -->
    <PointEmitter Rate="1" Opacity="50%"/>
<!--                                ^^^ bad-value: write 0.5 -->
    <PointEmitter Rate="1" X="−5"/>
<!--                          ^^ bad-value: Unicode minus -->
    <PointEmitter Rate="1" Size="10px"/>
<!--                             ^^^^ bad-value: no unit -->
    <PointEmitter Rate="nan"/>
<!--                    ^^^ bad-value: not a number -->
    <PointEmitter Rate="1" Loop="yes"/>
<!--                             ^^^ bad-value: True or False -->
    <PointEmitter Burst="2.5"/>
<!--                     ^^^ bad-value: whole number -->
    <PointEmitter Rate="1" Frames="4"/>
<!--                               ^ bad-value: 4x2 -->
    <PointEmitter Rate="1" Size="{Curve 1, 2, Ease=CubicOt}"/>
<!--                                               ^^^^^^^ bad-value: 'CubicOut' -->
    <PointEmitter Rate="1" LifeSpan="1..Forever"/>
<!--                                    ^^^^^^^ bad-value: the whole value -->
</ParticleSystem>
