<ParticleSystem>
    <PointEmitter Rate="100" LifeSpan="1..3" MaxParticles="150"/>
<!--                                                       ^^^ capped: about 200 -->
    <PointEmitter Burst="30" MaxParticles="20"/>
<!--                                       ^^ capped: about 30 -->
    <PointEmitter Rate="100" MaxParticles="100"/>
    <PointEmitter Rate="100" MaxParticles="50"><Kill When="{Expr age gt 0.1}"/></PointEmitter>
</ParticleSystem>
