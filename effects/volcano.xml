<!-- A volcano. The mountain is a heap of rock meshes, and it throws more of them, red hot. -->
<Effect Dimensions="3" Width="460" Height="440" Background="#1A1218" Camera="0,4,17" CameraTarget="0,4.2,0"
        Prewarm="6">
  <Parameter Name="Fury" Default="1" Min="0" Max="3"/>

  <ParticleSystem>
    <!-- Turning by the golden angle covers the cone without gaps. -->
    <PointEmitter Name="mountain" Burst="170" LifeSpan="Forever" Mesh="Rock" Rotation="0..360"
                  PositionOffset="{Expr polar(0.7 + 4.2 * down, index * 137.5) + vec(0, 3.4 * pow(1 - down, 1.5), 0)}"
                  Size="{Expr rand(1, 1.4) * (1 + down)}" Color="{Curve #B0482A, #54403E 35%, #362E36, Over='down'}">
      <Variable Name="down" Value="{Expr pow(index / count, 0.7)}"/>
    </PointEmitter>

    <PointEmitter Name="glow" Y="4" Rate="4" LifeSpan="1" Layer="-1" Sprite="Glow" Blend="Add" Size="12..17"
                  Color="#FF4810" Opacity="{Curve 0, 0.16, 0}"/>
    <CircleEmitter Name="smoke" Y="3.8" Radius="0.4" Rate="{Expr 20 * Fury}" LifeSpan="3.5..5" Speed="2..3.6"
                   Elevation="90" Spread="28" Drag="0.6" Wind="0.9,1.1,-0.6" Sprite="Smoke" Rotation="-40..40"
                   Spin="-15..15" Size="{Curve 1, 3.6..5}" ColorInterpolation="SRgb"
                   Color="{Curve #FF8A2A, #94381C 14%, #2C2428..#605054 36%, #38343C..#686470}"
                   Opacity="{Curve 0, 0.9 6%, 0.7 55%, 0}">
      <Turbulence Strength="0.4" Scale="2.5"/>
    </CircleEmitter>
    <CircleEmitter Name="lava" Y="3.7" Radius="0.4" Rate="{Expr 60 * Fury}" LifeSpan="0.5..0.9" Speed="2..5.5"
                   Elevation="90" Spread="35" Gravity="0,-5,0" Sprite="Smoke" Blend="Add" Rotation="0..360"
                   Size="{Curve 1.3, 0.4}" Color="{Curve #FFC050, #F03C08}" Opacity="{Curve 0.6, 0}"/>

    <PointEmitter Name="bombs" Y="3.8" LifeSpan="3..3.6" Speed="5.5..9" Elevation="90" Spread="50"
                  Gravity="0,-7,0" Mesh="Rock" Spin="120..400" Size="{Curve 0.2..0.45 85%, 0}"
                  Color="{Curve #FFF0A0, #FF8020 45%, #802814 85%}">
      <Burst Count="{Expr rand(3, 9) * Fury}" Repeat="Forever" Interval="0.3..0.8"/>
      <PlaneCollider Restitution="0.3" Friction="0.8"/>
      <Trail Time="0.35" Width="{Curve 0.3, 0}" Opacity="{Curve 0.9, 0}" Sprite="Beam" Blend="Add"/>
    </PointEmitter>
  </ParticleSystem>
</Effect>
