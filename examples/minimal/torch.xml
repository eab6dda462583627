<ParticleSystem Gravity="0,-260">
  <CircleEmitter Name="flame" Radius="11" Rate="220" LifeSpan="0.5..0.9" Speed="10..40"
                 Angle="-90" Spread="40" Sprite="Glow" Blend="Add"
                 Size="{Curve 36, 46 25%, 8}" Opacity="{Curve 0, 0.55 10%, 0}"
                 Color="{Curve #FFD070, DarkOrange 25%, #D02000 60%, #401010}">
    <Turbulence Strength="260" Scale="50"/>
  </CircleEmitter>
</ParticleSystem>
