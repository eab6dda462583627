<ParticleSystem>
    <ParticleSystem.Resources>
        <ResourceDictionary Source="std:palette"/>
<!--                                ^^^^^^^^^^^ unreadable: std:palettes -->
    </ParticleSystem.Resources>
    <Include Source="unreadible.xml"/>
<!--                 ^^^^^^^^^^^^^^ unreadable: 'unreadable.xml' -->
    <PointEmitter Rate="1" Color="{StaticResource Fire}"/>
</ParticleSystem>
