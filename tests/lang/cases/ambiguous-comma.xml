<ParticleSystem Drag="0,5">
<!--                  ^^^ ambiguous-comma: a vector with x = 0 and y = 5, and not the number 0.5 -->
    <Parameter Name="Air" Default="1,5"/>
<!--                               ^^^ ambiguous-comma: write 1.5 for the number, or '1, 5' -->
    <Parameter Name="Goal" Type="Vector" Default="1,5"/>
    <PointEmitter Rate="1" ShapeScale="1,2"/>
<!--                                   ^^^ ambiguous-comma: 1.2 -->
    <PointEmitter Rate="1" PositionOffset="-0,5..0,5"/>
<!--                                       ^^^^ ambiguous-comma: -0.5 -->
    <PointEmitter Rate="1" Drag="1..2,5"/>
<!--                                ^^^ ambiguous-comma: 2.5 -->
    <PointEmitter Rate="1" Drag="{Curve '0,25', '3'}"/>
<!--                                     ^^^^ ambiguous-comma: 0.25 -->
    <BoxEmitter Rate="1" Extent="2,5"/>
<!--                             ^^^ ambiguous-comma: 2.5 -->
    <!-- These are clearly vectors. -->
    <PointEmitter Rate="1" Drag="0, 5" ShapeScale="2,1" PositionOffset="-2,-5..2,5" Gravity="0,5"/>
    <PointEmitter Rate="1" Drag="0.5,2" ShapeScale="-1,1" PositionOffset="0,40" Velocity="{Binding Goal}"/>
    <PointEmitter Rate="1" Drag="{Binding Air}" ShapeScale="3,3"/>
    <BoxEmitter Rate="1" Extent="120,35" Drag="4,0"/>
    <PointEmitter Rate="1"><PointEmitter.Drag><Vector>0,5</Vector></PointEmitter.Drag></PointEmitter>
</ParticleSystem>
