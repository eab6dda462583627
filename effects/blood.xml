<!-- A wound: a fan of streaks and a puff of mist, then a liquid that splashes, runs down the wall and pools. -->
<Effect Width="420" Height="300" Background="#B8B0A4" CameraTarget="10,-5">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#C00818"/>
  <Parameter Name="Amount" Default="1" Min="0.2" Max="2"/>

  <ParticleSystem Gravity="0,700">
    <PointEmitter Name="room" Burst="2" LifeSpan="6" Gravity="0" Layer="1" Sprite="Square"
                  Size="600" Color="#605850"
                  PositionOffset="{Expr index eq 0 ? vec(0, 410) : vec(470, 0)}"/>
  </ParticleSystem>

  <ParticleSystem Position="-110,-10" Gravity="0,700">
    <PointEmitter Name="mist" Style="{StaticResource Dust}" Burst="6" LifeSpan="0.3..0.6"
                  Gravity="0" Speed="100..700" Angle="-20" Spread="50" Color="{Binding Tint}"
                  Opacity="0.7"/>
    <PointEmitter Name="streaks" Burst="{Expr 9 * Amount}" LifeSpan="0.14..0.26" Gravity="0"
                  Sprite="Drop" Pivot="-0.5,0" Rotation="-65..20"
                  ParticleWidth="{Curve 30, 70..170, Ease=QuarticOut}"
                  ParticleHeight="{Curve 14..26, 0}" Color="{Binding Tint}"/>
    <PointEmitter Name="spray" Burst="{Expr 50 * Amount}" LifeSpan="0.3..0.6" Speed="300..1100"
                  Angle="-22" Spread="75" Drag="3" Sprite="Drop" Align="Velocity" Stretch="0.025"
                  Size="{Curve 3..8 60%, 0}" Color="{Binding Tint}"/>
    <CircleEmitter Name="liquid" Radius="9" Rate="{Expr 2200 * Amount}" Duration="0.1"
                   LifeSpan="5..6" Speed="500..1050" Angle="-22" Spread="40" Size="11..17"
                   Align="Velocity" Stretch="0.03" Merge="0.4"
                   Color="{Curve Tint, {Expr Tint * 0.7}}" Lighting="0.6"
                   Opacity="{Curve 1 85%, 0}">
      <Fluid Spacing="4" Viscosity="0.3" Cohesion="0.5"/>
      <Force Value="{Expr position.x gt 160 ? vec(900, 0) - rand(8, 30) * velocity : vec(0, 0)}"/>
      <PlaneCollider Position="0,110" Friction="0.4"/>
      <PlaneCollider Position="170,0" Normal="-1,0" Friction="0.4"/>
    </CircleEmitter>
  </ParticleSystem>
</Effect>
