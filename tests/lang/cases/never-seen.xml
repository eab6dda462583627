<ParticleSystem>
     <PointEmitter Rate="1" Opacity="{Curve 0, 0}"/>
<!--  ^^^^^^^^^^^^ never-seen: transparent -->
     <PointEmitter Rate="1" Color="Transparent"/>
<!--  ^^^^^^^^^^^^ never-seen: transparent -->
     <PointEmitter Rate="1" ParticleWidth="0"/>
<!--  ^^^^^^^^^^^^ never-seen: size is 0 -->
     <PointEmitter Rate="1" Age="2"/>
<!--  ^^^^^^^^^^^^ never-seen: die as they are born -->
     <PointEmitter Rate="1" Color="Black" Blend="Add"/>
<!--  ^^^^^^^^^^^^ never-seen: black -->
     <PointEmitter Rate="1" Sprite="None" Opacity="0"/>
</ParticleSystem>
