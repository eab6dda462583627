<!-- Something falls into water: a crown of spray, a jet that follows it, and ripples. -->
<Effect Width="380" Height="340" Background="#12344C" CameraTarget="0,-100">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#2C9CF0"/>
  <Parameter Name="Force" Default="1" Min="0.4" Max="1.6"/>

  <ParticleSystem>
    <PointEmitter Name="ripples" LifeSpan="1.5" Sprite="Shock" ParticleWidth="340"
                  ParticleHeight="84" Scale="{Curve 0.12, 1, Ease=QuadraticOut}" Color="#E0F4FF"
                  Opacity="{Curve 1, 0}">
      <Burst Count="1" Repeat="3" Interval="0.38"/>
    </PointEmitter>

    <!-- The first drops make the crown, and the later ones the jet. Merge fuses them all. -->
    <LineEmitter Name="splash" From="-10,0" To="10,0" LifeSpan="1.2" Gravity="0,1100"
                 Velocity="{Expr Force * reach * (time lt 0.1 ? vec(170 * side, -440 - 170 * abs(side))
                                                              : vec(-1.5 * position.x, -680))}"
                 PositionOffset="{Expr vec(time lt 0.1 ? 26 * side : 0, -1)}"
                 Size="{Expr 36 - 23 * reach}" Align="Velocity" Stretch="0.03" Merge="0.45"
                 Lighting="0.3" Color="{Curve Tint 40%, #D8F2FF, Over='reach'}"
                 Stroke="{Expr Tint * 0.7}" StrokeThickness="1.5">
      <Variable Name="side" Value="{Expr round(rand(-3.5, 3.5)) / 3 + rand(-0.05, 0.05)}"/>
      <Variable Name="reach" Value="0.15..1"/>
      <Burst Count="150"/>
      <Burst Count="45" Time="0.4"/>
      <PlaneCollider Response="Kill"/>
      <OnCollide Emit="drips" Probability="{Expr reach gt 0.7 ? 0.4 : 0}"/>
    </LineEmitter>
    <PointEmitter Name="spray" Burst="40" LifeSpan="0.5..0.9" Speed="{Expr Force * rand(250, 620)}"
                  Angle="-90" Spread="80" Gravity="0,1100" Sprite="Drop" Align="Velocity"
                  Size="{Curve 5..9 60%, 0}" Color="#E0F4FF"/>
    <PointEmitter Name="foam" Style="{StaticResource Dust}" Burst="12" LifeSpan="0.9..1.4"
                  Velocity="-380,-16..380,16" Size="90" ParticleHeight="30" Rotation="0" Spin="0"
                  Color="White" Lighting="0" Opacity="0.7"/>
    <PointEmitter Name="drips" LifeSpan="0.6" PositionOffset="0,-8..0,12" Layer="-1" Sprite="Ring"
                  ParticleWidth="46" ParticleHeight="12" Scale="{Curve 0.2, 1, Ease=QuadraticOut}"
                  Color="#E0F4FF" Opacity="{Curve 0.8, 0}"/>
  </ParticleSystem>
</Effect>
