<!-- Around a button of 160 by 56. Layer 0 is drawn behind it, and layer 1 in front. -->
<ParticleSystem Gravity="0,-170" Drag="1.5,0.3">
  <Turbulence Strength="240" Scale="36" Evolution="1.5"/>

  <BoxEmitter Name="flames" Extent="164,50" Rate="800" LifeSpan="0.5..1.1" Velocity="0,-50..0,-10"
              Sprite="Glow" Blend="Add" Size="{Curve 34, 40 25%, 8}" Opacity="{Curve 0, 0.6 12%, 0}"
              Color="{Curve Gold, DarkOrange 20%, #E02800 55%, #501008}"/>

  <LineEmitter Name="tongues" Layer="1" From="-78,27" To="78,27" Rate="260" LifeSpan="0.25..0.55"
               Sprite="Glow" Blend="Add" Size="{Curve 16, 20 25%, 4}" Opacity="{Curve 0, 0.6 15%, 0}"
               Color="{Curve Gold, DarkOrange 30%, #E02800}"/>

  <BoxEmitter Name="embers" Layer="1" Extent="160,50" Rate="20" LifeSpan="0.8..1.5"
              Velocity="-30,-80..30,-30" Blend="Add" Size="2..3" Color="{Curve Gold, OrangeRed}"
              Opacity="{Curve 1 60%, 0}"/>
</ParticleSystem>
