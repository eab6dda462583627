<ParticleSystem>
    <ParticleSystem.Resources><Number x:Key="Big">9</Number></ParticleSystem.Resources>
    <PointEmitter Rate="{Expr 2 * Big}"/>
<!--                              ^^^ unknown-name: write {StaticResource Big} -->
    <PointEmitter Rate="Big"/>
<!--                    ^^^ bad-value: write {StaticResource Big} -->
    <PointEmitter Rate="{Binding Big}"/>
<!--                             ^^^ unknown-name: write {StaticResource Big} -->
    <PointEmitter Rate="{Expr 2 * {StaticResource Big}}"/>
</ParticleSystem>
