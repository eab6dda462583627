<ParticleSystem>
    <PointEmiter Rate="1"/>
<!-- ^^^^^^^^^^^ unknown-element: 'PointEmitter' -->
    <Paramter Name="Heat"/>
<!-- ^^^^^^^^ unknown-element: 'Parameter' -->
    <Gravity X="0" Y="9"/>
<!-- ^^^^^^^ unknown-element: is a property -->
    <PointEmitter Rate="{Binding Heat}"/>
</ParticleSystem>
