<ParticleSystem>
    <PointEmitter Rate="1" Wind="5,0"/>
<!--                       ^^^^ no-effect: without Drag -->
    <PointEmitter><Burst Count="1" Interval="2"/></PointEmitter>
<!--                               ^^^^^^^^ no-effect: without Repeat -->
    <Vortex Radius="5"/>
<!--        ^^^^^^ no-effect: without a Falloff -->
    <PointEmitter Rate="1" Color="{Expr rgb(255, 128, 0)}"/>
<!--                                        ^^^ no-effect: divide a byte by 255 -->
</ParticleSystem>
