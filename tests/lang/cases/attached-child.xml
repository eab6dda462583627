<ParticleSystem>
    <PointEmitter Rate="1"><OnBirth Emit="halo"/><OnDeath Emit="ring"/></PointEmitter>
    <CircleEmitter Name="halo" Attach="True"/>
<!--                           ^^^^^^ no-effect: does not make a child follow its parent -->
    <CircleEmitter Name="ring" Attach="True" Radius="{Expr 10 * time}"/>
</ParticleSystem>
