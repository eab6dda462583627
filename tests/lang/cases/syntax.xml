<ParticleSystem>
    <PointEmitter Rate="1...4"/>
<!--                     ^^^ syntax: two dots -->
    <PointEmitter Rate="1..2..3"/>
<!--                        ^^ syntax: two ends -->
    <PointEmitter Rate="{Expr 1"/>
<!--                    ^ syntax: never closed -->
    <PointEmitter Rate="{Expr 1} * 2"/>
<!--                             ^^^ syntax: inside {Expr -->
    <PointEmitter Rate="{Expr 2 * (1 + )}"/>
<!--                                   ^ syntax: expected a value -->
    <PointEmitter Rate="{Expr 2 &gt; 1 ? 2 ^ 3 : 1}"/>
<!--                                       ^ syntax: pow(a, b) -->
    <PointEmitter Rate="1" Offset="{Curve 0,0, 5,5}"/>
<!--                                      ^ syntax: must be quoted -->
    <PointEmitter Rate="1" Size="{Curve 0, 1 Ease=Cubic}"/>
<!--                                       ^^^^^^ syntax: follow a comma -->
    <PathEmitter Rate="1" Data="M0,0 L5 X"/>
<!--                                    ^ syntax: expected a number -->
    <PointEmitter Rate="1" Size="{Curve 0, 1 0.5, 0}"/>
<!--                                       ^^^^^ syntax: percentage -->
</ParticleSystem>
