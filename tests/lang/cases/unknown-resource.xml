<ParticleSystem>
    <ParticleSystem.Resources>
        <Color x:Key="Fire">Red</Color>
    </ParticleSystem.Resources>
    <PointEmitter Rate="1" Color="{StaticResource Fier}"/>
<!--                                              ^^^^ unknown-resource: 'Fire' -->
</ParticleSystem>
