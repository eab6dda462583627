<ParticleSystem>
    <PointEmitter Rate="0,5"/>
<!--                    ^^^ decimal-comma: 0.5 -->
    <PointEmitter Rate="1" LifeSpan="0,5..2"/>
<!--                                 ^^^ decimal-comma: decimal comma -->
    <PointEmitter Rate="{Expr 2 * 0,5}"/>
<!--                               ^ decimal-comma: decimal point -->
</ParticleSystem>
