<ParticleSystem Dimensions="3" Position="0,0.3,0" Prewarm="2">
  <CircleEmitter Name="flames" Radius="0.3" Rate="160" LifeSpan="0.6..1" Gravity="0,2.6,0" Sprite="Glow" Blend="Add"
                 Size="{Curve 0.5, 0.7 30%, 0.1}" Opacity="{Curve 0, 0.55 15%, 0}"
                 Color="{Curve #FFD070, #FF7020 35%, #A01800}">
    <Turbulence Strength="2.5" Scale="0.7"/>
  </CircleEmitter>
  <CircleEmitter Name="smoke" Y="1" Radius="0.2" Rate="12" LifeSpan="3" Velocity="0.15,0.8,0" Sprite="Smoke" Color="#55555C"
                 Size="{Curve 0.5, 1.8}" Rotation="0..360" Opacity="{Curve 0, 0.35 25%, 0}"/>
  <PointEmitter Name="cinders" Rate="5" LifeSpan="4" Speed="3..5" Elevation="90" Spread="70" Gravity="0,-9.8,0"
                Mesh="Rock" Size="0.1..0.2" Spin="100..400" Color="{Curve #FFB040, #E04010 25%, #302828 70%}">
    <PlaneCollider Position="0,-0.26,0" Restitution="0.3" Friction="0.6"/>
  </PointEmitter>
</ParticleSystem>
