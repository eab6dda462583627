<ParticleSystem>
    <Parameter Name="Heat"/>
    <Parameter Name="Heat"/>
<!--                 ^^^^ duplicate-name: already taken -->
    <PointEmitter Name="a" Rate="{Binding Heat}"/>
    <PointEmitter Name="a" Rate="1"/>
<!--                    ^ duplicate-name: already taken -->
</ParticleSystem>
