<ParticleSystem>
    <PointEmitter Rate="1">
        <PointEmitter.SizeKeyFrames>
            <LinearDoubleKeyFrame Value="1" KeyTime="1"/>
<!--                                                 ^ bad-value: write 100% or 1s -->
            <LinearDoubleKeyFrame Value="1" KeyTime="120%"/>
<!--                                                 ^^^^ out-of-range: 0% to 100% -->
            <LinearColorKeyFrame Value="Red"/>
<!--         ^^^^^^^^^^^^^^^^^^^ misplaced: LinearDoubleKeyFrame -->
        </PointEmitter.SizeKeyFrames>
    </PointEmitter>
</ParticleSystem>
