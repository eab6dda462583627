<ParticleSystem>
    <PointEmitter Rate="1" Rate="2"/>
<!--                       ^^^^ set-twice: duplicate -->
    <PointEmitter Rate="1" Color="Red" colour="Blue"/>
<!--                                   ^^^^^^ set-twice: Color is set twice -->
    <PointEmitter Rate="1" LifeSpan="1" MaxLifeSpan="2"/>
<!--                                    ^^^^^^^^^^^ set-twice: two ways -->
    <PointEmitter Rate="1" X="1" Position="2,2"/>
<!--                             ^^^^^^^^ set-twice: two ways -->
    <PointEmitter Rate="1" ParticleWidth="1" MinParticleWidth="2"/>
<!--                                         ^^^^^^^^^^^^^^^^ set-twice: two ways -->
    <PointEmitter Rate="1" Size="1" MinParticleWidth="2"/>
    <PointEmitter Rate="1" Angle="1" Direction="0,1"/>
<!--                                 ^^^^^^^^^ set-twice: two ways -->
    <PointEmitter Rate="1" Color="Red">
        <PointEmitter.ColorKeyFrames>
<!--                  ^^^^^^^^^^^^^^ set-twice: two ways -->
            <LinearColorKeyFrame Value="Blue" KeyTime="0%"/>
        </PointEmitter.ColorKeyFrames>
    </PointEmitter>
</ParticleSystem>
