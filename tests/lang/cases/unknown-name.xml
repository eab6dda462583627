<ParticleSystem>
    <Parameter Name="Heat" Default="1"/>
    <PointEmitter Rate="{Expr 2 * Haet + 1}"/>
<!--                              ^^^^ unknown-name: 'Heat' -->
    <PointEmitter Rate="{Binding Het}"/>
<!--                             ^^^ unknown-name: 'Heat' -->
    <PointEmitter Rate="{Expr sine(time)}"/>
<!--                          ^^^^ unknown-name: 'sin' -->
    <PointEmitter Rate="{Exp 1}"/>
<!--                     ^^^ unknown-name: 'Expr' -->
</ParticleSystem>
