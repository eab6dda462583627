<ParticleSystem>
    <PointEmitter Rate="1" Name="café"/>
<!--                                ^ encoding: UTF-8 -->
</ParticleSystem>
