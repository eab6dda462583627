<Effect>
    <PointEmitter Rate="1"/>
<!-- ^^^^^^^^^^^^ misplaced: belongs in a ParticleSystem -->
    <ParticleSystem>
        <PointEmitter Burst="1">Rate="1"</PointEmitter>
<!--                            ^^^^^^^^ misplaced: attributes go before -->
        <LineEmitter><PointEmitter.Rate>1</PointEmitter.Rate></LineEmitter>
<!--                  ^^^^^^^^^^^^ misplaced: write LineEmitter.Rate -->
    </ParticleSystem>
</Effect>
