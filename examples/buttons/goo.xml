<!-- Under a button of 160 by 56. Some of the goo is anchored along its lower edge; the rest clings to that, and drips. -->
<ParticleSystem Gravity="0,200">
  <LineEmitter From="-72,24" To="72,24" Along="{Expr fract(id * 0.618)}" IsAnchor="{Expr id % 8 eq 0}" Rate="65" LifeSpan="7"
               Size="20" Merge="0.4" Opacity="{Curve 0, 1 3%, 1 90%, 0}" Color="#5CC830" Lighting="0.5" Stroke="#2C7018">
    <Fluid Viscosity="0.7" Cohesion="0.9"/>
    <PlaneCollider Position="0,262" Friction="1"/>
  </LineEmitter>
</ParticleSystem>
