<ParticleSystem>
    <ParticleSystem.Resources>
        <Number x:Key="a">{StaticResource b}</Number>
        <Number x:Key="b">{StaticResource a}</Number>
<!--                                      ^ cycle: depends on itself -->
        <Style x:Key="s" BasedOn="{StaticResource s}"/>
<!--                                              ^ cycle: depends on itself -->
    </ParticleSystem.Resources>
    <PointEmitter Rate="{StaticResource a}" Style="{StaticResource s}"/>
    <PointEmitter Rate="1" Speed="{Expr speed + 1}"/>
<!--                              ^^^^^^^^^^^^^^^^ cycle: Speed depends on itself -->
    <Include Source="cycle.xml"/>
<!--                 ^^^^^^^^^ cycle: includes itself -->
</ParticleSystem>
