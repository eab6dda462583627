<ParticleSystem>
    <PointEmitter Rate="1" Size="{Expr t < 1 ? 2 : 3}"/>
<!--                                     ^ xml: 'lt' -->
    <PointEmitter Rate="1" Name="a & b"/>
<!--                               ^ xml: &amp; -->
</ParticleSystem>
     <ParticleSystem/>
<!--  ^^^^^^^^^^^^^^ xml: second root -->
