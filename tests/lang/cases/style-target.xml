<ParticleSystem>
    <ParticleSystem.Resources>
        <Style x:Key="line" TargetType="LineEmitter"/>
        <Style x:Key="typo" TargetType="PointEmiter"/>
<!--                                    ^^^^^^^^^^^ style-target: 'PointEmitter' -->
        <Style x:Key="idle"><Setter Property="Sise" Value="1"/></Style>
<!--                                          ^^^^ unknown-property: 'Size' -->
    </ParticleSystem.Resources>
    <PointEmitter Rate="1" Style="{StaticResource line}"/>
<!--                                              ^^^^ style-target: for LineEmitter -->
</ParticleSystem>
