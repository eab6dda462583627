<!-- A campfire, in layers from the back to the front. -->
<Effect Width="360" Height="440" Background="#07060A" CameraTarget="0,-140" Prewarm="3">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Heat" Default="1" Min="0" Max="2"/>
  <Parameter Name="Breeze" Default="0" Min="-100" Max="100"/>

  <ParticleSystem Wind="{Expr vec(Breeze, 0)}">
    <PointEmitter Name="light" Y="-35" Burst="1" LifeSpan="Forever" Sprite="Glow" Blend="Add"
                  Size="320" Color="#FF5A14"
                  Opacity="{Expr Heat * (0.2 + 0.06 * noise(time * 6))}">
      <Draw Name="ground" Offset="0,65" ParticleWidth="330" ParticleHeight="70"/>
    </PointEmitter>
    <LineEmitter Name="smoke" Style="{StaticResource Dust}" From="-10,-95" To="10,-95" Rate="7"
                 LifeSpan="2.2..3.2" Drag="1" Velocity="-6,-75..12,-55" Gravity="0,-70" Scale="1.9"
                 Color="{Curve #6B4630, #606068 45%}" Opacity="{Curve 0, 0.4 25%}"/>

    <PointEmitter Name="logs" Burst="3" LifeSpan="Forever" Y="14" Mesh="Cylinder" Sprite="Streaks"
                  Size="22" ParticleHeight="135" Orientation="20,0"
                  Rotation="{Expr 90 + 17 * (index - 1)}"
                  Pixel="{Expr rgba(mix(#2A140A, #7A4420, texel.a), 1)}"/>

    <!-- Flames rise faster as they go, and are drawn to the middle, so they end in tongues. -->
    <CircleEmitter Name="flames" Style="{StaticResource Tongues}" Radius="34" ShapeScale="1,0.2"
                   Rate="{Expr 26 * Heat}" Sort="Newest" LifeSpan="0.6..1.15" Velocity="0,-30..0,-5"
                   Gravity="0,-230" Drag="1.2" Rotation="{Expr Breeze / 5}"
                   ParticleWidth="{Curve 50..70, 55..80 30%, 30}"
                   ParticleHeight="{Curve 50..80, 80..170 45%, 70}">
      <Force Value="{Expr vec(-4 * position.x, 0)}"/>
      <Turbulence Strength="90" Scale="55" Evolution="1.6"/>
    </CircleEmitter>
    <CircleEmitter Name="coals" Style="{StaticResource Bright}" Y="14" Radius="40"
                   ShapeScale="1,0.25" Rate="24" LifeSpan="1..2" Sprite="Glow"
                   Size="{Curve 0, 8..16, 0}" Color="#FF3C08"/>
    <LineEmitter Name="sparks" Style="{StaticResource Streaks}" From="-22,-15" To="22,-15"
                 Rate="{Expr 14 * Heat}" LifeSpan="1..2.2" Speed="90..190" Angle="-90" Spread="35"
                 Gravity="0,-70" Drag="0.9" Size="{Curve 3..6 60%, 0}">
      <Turbulence Strength="170" Scale="45"/>
    </LineEmitter>
  </ParticleSystem>
</Effect>
