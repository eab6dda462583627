<!-- A volcano. Lava runs down a cone by a formula for each pixel, under bombs and a plume of ash. -->
<Effect Dimensions="3" Width="460" Height="440" Background="#241622" Camera="0,4,19"
        CameraTarget="0,4.6,0" Prewarm="6">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Fury" Default="1" Min="0" Max="3"/>
  <Parameter Name="Wind" Default="0.9,0,-0.6"/>

  <ParticleSystem>
    <PointEmitter Name="mountain" Burst="1" LifeSpan="Forever" Mesh="Cone" Size="12"
                  ParticleHeight="5" Pivot="0,0.5" Lighting="0" Intensity="1.6" Sprite="Square"
                  Pixel="{Expr mix(mix(#1C1418, #54403C, sample(rock, uv * vec(6, 1.5)).r * (0.6 - 0.6 * normal.x)),
                                   mix(#E02808, #FFC030, sample(rock, uv * vec(8, 2) - vec(0, time / 5)).r * (1 - uv.y)),
                                   smoothstep(0.03, 0, abs(sample(rock, uv * vec(3, 0.35)).r - 0.5) - 0.22 * pow(1 - uv.y, 2) + 0.02))}">
      <Image Name="rock" Source="Noise" Wrap="Repeat"/>
    </PointEmitter>
    <CircleEmitter Name="foothills" Burst="34" Radius="5.6" Along="Even" LifeSpan="Forever"
                   Mesh="Rock" Rotation="0..360" Size="0.9..2.1" Color="#40343A..#5A4644"/>

    <CircleEmitter Name="plume" Style="{StaticResource Blast}" Y="4.1" Radius="0.4"
                   Rate="{Expr 16 * Fury}" LifeSpan="3..4.5" Speed="2.4..4.2" Elevation="90"
                   Spread="30" Drag="0.8" Wind="{Expr Wind + vec(0, 1, 0)}" Spin="-15..15"
                   Size="{Curve 1.5, 4..5.2, Ease=QuadraticOut}" Opacity="{Curve 0, 1 3%}"
                   Soft="0.5"/>
    <PointEmitter Name="bombs" Style="{StaticResource Bright}" Y="4.3" LifeSpan="2.6..3.2"
                  Speed="5.5..9" Elevation="90" Spread="65" Gravity="0,-7,0" Mesh="Rock"
                  Spin="120..400" Size="{Curve 0.18..0.4 85%, 0}"
                  Color="{Curve #FFD060, #FF5A10 45%, #802814 85%}">
      <Burst Count="{Expr rand(3, 9) * Fury}" Repeat="Forever" Interval="0.3..0.8"/>
      <PlaneCollider Restitution="0.3" Friction="0.8"/>
      <Trail Time="0.4" Width="{Curve 0.3, 0}" Color="#FF9050" Opacity="{Curve 0.9, 0}"
             Sprite="Beam"/>
    </PointEmitter>
  </ParticleSystem>
</Effect>
