<!-- A blast on the ground. The flash sets off all the rest: take away its Loop for a single one. -->
<Effect Width="480" Height="380" Background="#14161D" CameraTarget="0,-135">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>

  <ParticleSystem>
    <PointEmitter Name="flash" Style="{StaticResource Light}" Y="-25" Burst="1" Duration="3" Loop="True"
                  LifeSpan="0.7" Size="480" Color="{Curve #FFD8A0, #FF6A10 12%}"
                  Opacity="{Curve 0.9, 0, Ease=QuinticOut}">
      <OnBirth Emit="shock"/>
      <OnBirth Emit="dust" Count="24"/>
      <OnBirth Emit="smoke" Count="34"/>
      <OnBirth Emit="fire" Count="30"/>
      <OnBirth Emit="sparks" Count="70"/>
      <OnBirth Emit="debris" Count="12"/>
    </PointEmitter>

    <PointEmitter Name="shock" Y="25" LifeSpan="0.5" Sprite="Ring" Blend="Add" Color="#FFC890"
                  ParticleWidth="470" ParticleHeight="70" Scale="{Curve 0.1, 1, Ease=CubicOut}"
                  Opacity="{StaticResource Flash}"/>
    <PointEmitter Name="dust" Style="{StaticResource Puffs}" Y="18" LifeSpan="1.2..2.2" Speed="0"
                  Velocity="-640,-25..640,0" Drag="4" Size="{Curve 20, 60..80, Ease=CubicOut}"
                  Color="{Curve #E09A58, #5E5650 20%}" Opacity="{Curve 0.5, 0}"/>

    <!-- A fast start against strong drag gives the punch; then the hot air rises. -->
    <PointEmitter Name="smoke" LifeSpan="1.6..2.8" Speed="80..680" Angle="-90" Spread="170" Drag="6"
                  Gravity="{Expr vec(0, -rand(60, 420))}" Sprite="Smoke" Rotation="-40..40" Spin="-20..20"
                  Size="{Curve 30, 75..100 12%, 100..140, Ease=QuadraticOut}" ColorInterpolation="SRgb"
                  Color="{Curve #FFB040, #601808..#F06010 10%, #1C1818..#584038 26%, #303034..#77726E 60%}"
                  Opacity="{Curve 1 30%, 0}"/>
    <PointEmitter Name="fire" LifeSpan="0.4..1.15" Speed="40..600" Angle="-90" Spread="190" Drag="6"
                  Gravity="0,-300" Sprite="Smoke" Blend="Add" Rotation="0..360" Spin="-70..70"
                  Size="{Curve 35, 75..110 25%, 50, Ease=QuadraticOut}"
                  Color="{StaticResource Fire}" Opacity="{Curve 0.6 30%, 0}"/>
    <PointEmitter Name="sparks" Style="{StaticResource Sparks}" Speed="200..850" Angle="-90" Spread="200"
                  Gravity="0,260" Drag="3" Size="4..8"/>

    <PointEmitter Name="debris" ColorInterpolation="SRgb" LifeSpan="2.3..2.9" Speed="360..660" Angle="-90"
                  Spread="80" Drag="0.9" Gravity="0,760" Spin="-700..700"
                  Sprite="Square" ParticleWidth="5..11" ParticleHeight="4..7"
                  Color="{Curve #FFE0A0, #F0601A 25%, #6A5850 50%}" Opacity="{Curve 1 85%, 0}">
      <PlaneCollider Position="0,0" Restitution="0.42" Friction="0.7"/>
      <WhileAlive Emit="wisps" RatePerDistance="{Curve 0.14, 0.08}"/>
    </PointEmitter>
    <PointEmitter Name="wisps" Layer="-1" LifeSpan="0.5..0.9" Velocity="-6,-22..6,-6" Sprite="Smoke"
                  Rotation="0..360" Size="{Curve 12, 22..32}" Color="{Curve parent.color, #66625F 22%}"
                  Opacity="{Curve 0.7, 0}"/>
  </ParticleSystem>
</Effect>
