<!-- A campfire in layers, back to front. Try: mote view campfire.xml, and edit it as it plays. -->
<Effect Width="360" Height="440" Background="#07060A" CameraTarget="0,-140" Prewarm="3">
  <Parameter Name="Heat" Default="1" Min="0" Max="2"/>

  <ParticleSystem>
    <!-- The light that the fire throws: a few large glows that overlap as they come and go. -->
    <PointEmitter Name="light" Y="-35" Rate="{Expr 9 * Heat}" LifeSpan="0.5..0.9"
                  Sprite="Glow" Blend="Add" Size="260..340" Color="#FF5A14"
                  Opacity="{Curve 0, 0.07, 0, Ease=SineInOut}"/>

    <PointEmitter Name="ground" Y="30" Burst="1" LifeSpan="Forever" Sprite="Glow" Blend="Add"
                  ParticleWidth="330" ParticleHeight="70" Color="#FF6A1E"
                  Opacity="{Expr Heat * (0.55 + 0.12 * noise(time * 6))}"/>

    <LineEmitter Name="smoke" From="-10,-95" To="10,-95" Rate="9" LifeSpan="2.2..3.2"
                 Velocity="-6,-75..12,-55" Sprite="Smoke" Rotation="0..360" Spin="-30..30"
                 Size="{Curve 36..48, 100..130}" Color="{Curve #6B4630, #3E3E46 45%}"
                 Opacity="{Curve 0, 0.28 25%, 0}">
      <Turbulence Strength="14" Scale="90"/>
    </LineEmitter>

    <!-- Two crossed logs, each a row of dark discs that never die. -->
    <LineEmitter Name="back-log" From="-62,20" To="50,-4" Along="Even" Burst="60"
                 LifeSpan="Forever" Size="17..20" Color="#140904..#221008"/>
    <LineEmitter Name="front-log" From="64,22" To="-48,-2" Along="Even" Burst="60"
                 LifeSpan="Forever" Size="17..20" Color="#1C0D06..#2C150A"/>

    <CircleEmitter Name="coals" Y="6" Radius="38" ShapeScale="1,0.28" Rate="40" LifeSpan="1..2"
                   Sprite="Glow" Blend="Add" Size="8..18" Color="#FF2E00..#FF8A1E"
                   Opacity="{Curve 0, 0.6, 0}"/>

    <!-- Flames rise faster as they go, and are drawn to the middle, so they end in tongues. -->
    <CircleEmitter Name="flames" Radius="36" ShapeScale="1,0.2" Rate="{Expr 220 * Heat}"
                   LifeSpan="0.5..1.1" Velocity="0,-70..0,-25" Gravity="0,-400" Drag="1.2"
                   Sprite="Smoke" Blend="Add" Align="Velocity" Stretch="0.13"
                   Size="{Curve 20..28, 26..36 25%, 4}" Opacity="{Curve 0, 0.3 14%, 0.3 60%, 0}"
                   Color="{Curve #FF9A3A, #FF7016 35%, #E8380A 70%, #801404}">
      <Force Value="{Expr vec(-5 * position.x, 0)}"/>
      <Turbulence Strength="190" Scale="55" Evolution="1.6"/>
    </CircleEmitter>

    <LineEmitter Name="core" From="-16,-2" To="16,-2" Rate="{Expr 45 * Heat}" LifeSpan="0.3..0.55"
                 Velocity="-8,-110..8,-50" Sprite="Glow" Blend="Add" Size="{Curve 44, 16}"
                 Color="#FFD98A" Opacity="{Curve 0, 0.2 25%, 0}"/>

    <LineEmitter Name="sparks" From="-22,-15" To="22,-15" Rate="{Expr 14 * Heat}" LifeSpan="1..2.2"
                 Speed="90..190" Angle="-90" Spread="35" Gravity="0,-70" Drag="0.9"
                 Sprite="Spark" Blend="Add" Align="Velocity" Stretch="0.05" Size="3..6"
                 Color="{Curve #FFE9B0, #FF9A2E 40%, #D8340A}" Opacity="{Curve 1 60%, 0}">
      <Turbulence Strength="170" Scale="45"/>
    </LineEmitter>
  </ParticleSystem>
</Effect>
