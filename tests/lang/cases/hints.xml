<ParticleSystem>
    <PointEmitter Rate="1" Size="30,12"/>
<!--                             ^^^^^ bad-value: ParticleWidth="30" ParticleHeight="12" -->
    <PointEmitter Rate="1" Size="30x12"/>
<!--                             ^^^^^ bad-value: ParticleWidth="30" ParticleHeight="12" -->
    <PointEmitter Rate="1" Size="2,5"/>
<!--                             ^^^ decimal-comma: 2.5; or for a width and a height -->
    <PointEmitter Rate="1" Speed="40, 90"/>
<!--                              ^^^^^^ bad-value: for a range, write 40..90 -->
    <PointEmitter Rate="1" Burst="2,000"/>
<!--                              ^^^^^ decimal-comma: for thousands, write 2000 -->
    <PointEmitter Rate="1" Width="4"/>
<!--                       ^^^^^ unknown-property: 'ParticleWidth' -->
    <BoxEmitter Rate="1" Height="4"/>
<!--                     ^^^^^^ unknown-property: 'Extent' or 'ParticleHeight' -->
    <PointEmitter Rate="1" Spin="{Curve 90, 0}"/>
<!--                                    ^^^^^ stage: Rotation="{Curve -->
    <PointEmitter Rate="1" Speed="{Expr 9 * age}"/>
<!--                                        ^^^ stage: use Drag, Gravity or a Force -->
    <PointEmitter Rate="1" Texture="glow"/>
<!--                                ^^^^ bad-image: write Sprite="Glow" -->
    <PointEmitter Rate="1" Texture="Rock"/>
<!--                                ^^^^ bad-image: write Mesh="Rock" -->
    <PointEmitter Rate="1" Mesh="Star"/>
<!--                             ^^^^ bad-mesh: write Sprite="Star" -->
    <Noise/>
<!-- ^^^^^ unknown-element: 'Turbulence' -->
</ParticleSystem>
