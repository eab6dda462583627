<ParticleSystem>
     <PointEmitter/>
<!--  ^^^^^^^^^^^^ never-emits: give it a Rate -->
     <PointEmitter Rate="{Expr 2 - 2}"/>
<!--  ^^^^^^^^^^^^ never-emits: is 0 -->
     <PointEmitter Rate="5" Duration="0"/>
<!--  ^^^^^^^^^^^^ never-emits: Duration is 0 -->
     <PointEmitter Duration="1"><Burst Count="1" Time="1"/></PointEmitter>
<!--                                                   ^ never-emits: never fires -->
</ParticleSystem>
