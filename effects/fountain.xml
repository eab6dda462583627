<!-- A fountain: a jet that breaks into drops, a ring of arcs round it, and ripples where they fall. -->
<Effect Width="400" Height="340" Background="#0C1C30" CameraTarget="0,-105" Prewarm="2">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Rate" Default="340" Min="0" Max="2000"/>
  <Parameter Name="Pressure" Default="1" Min="0.4" Max="1.3"/>
  <Parameter Name="Tint" Default="#2890E8"/>

  <ParticleSystem>
    <PointEmitter Name="basin" Burst="1" LifeSpan="Forever" Layer="-2" ParticleWidth="360"
                  ParticleHeight="96" Color="{Expr Tint * 0.62}" Stroke="#B8B4A8"
                  StrokeThickness="9"/>
    <PointEmitter Name="ripples" Layer="-1" LifeSpan="0.8" Sprite="Shock" ParticleWidth="70"
                  ParticleHeight="19" Scale="{Curve 0.15, 1, Ease=QuadraticOut}" Color="#D8F0FF"
                  Opacity="{Curve 1, 0}"/>

    <!-- Half of the drops go up the middle, and the rest take turns among eight arcs. -->
    <PointEmitter Name="water" Y="-2" Rate="{Expr 3 * Rate}" LifeSpan="2" Gravity="0,700"
                  Velocity="{Expr Pressure * (id % 2 eq 0 ? vec(30 * pow(rand(-1, 1), 3), -rand(520, 590))
                                                          : vec(150 * cos(turn), -330) + 6 * inSphere())}"
                  Offset="{Expr vec(0, (id % 2) * 34 * age * sin(turn))}"
                  Size="{Curve 17, 12 25%, 5..9 45%}" Align="Velocity" Stretch="0.07" Merge="0.45"
                  Lighting="0.3" Color="{Curve Tint, #E8F8FF 45%}" Stroke="{Expr Tint * 0.85}"
                  StrokeThickness="1">
      <Variable Name="turn" Value="{Expr id % 16 * pi / 8}"/>
      <PlaneCollider Response="Kill"/>
      <OnCollide Emit="ripples" Probability="0.03"/>
      <OnCollide Emit="foam" Probability="0.06"/>
      <OnCollide Emit="spray" Probability="0.3"/>
    </PointEmitter>
    <PointEmitter Name="foam" Style="{StaticResource Dust}" Speed="30..90" Scale="0.45"
                  Color="White" Lighting="0" Opacity="0.8"/>
    <PointEmitter Name="spray" LifeSpan="0.2..0.4" Speed="60..150" Angle="-90" Spread="90"
                  Gravity="0,700" Size="{Curve 3..5, 1}" Color="#E8F8FF"/>
  </ParticleSystem>
</Effect>
