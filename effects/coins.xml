<!-- Coins spill, bounce and fly to the score counter. Each sends the event "coin" as it arrives. -->
<Effect Width="440" Height="340" Background="#1A1730" CameraTarget="20,-130">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Target" Default="180,-245" Space="World"/>
  <Parameter Name="Coins" Default="16" Min="1" Max="200"/>

  <ParticleSystem>
    <PointEmitter Name="pop" Sprite="Glow" Additive="0.4" Y="-10" Burst="1" Duration="2.5"
                  Loop="True" LifeSpan="0.5" Size="220" Color="#FFB830"
                  Opacity="{StaticResource Flash}">
      <OnBirth Emit="coins" Count="{Binding Coins}"/>
      <OnBirth Emit="glitter" Count="20"/>
    </PointEmitter>

    <!-- Offset closes the whole gap as the life ends, so no coin can miss, however the target moves. -->
    <PointEmitter Name="coins" LifeSpan="{Expr 1.6 + 0.7 * index / count}"
                  Velocity="-170,-680..150,-380" Gravity="0,1300"
                  Offset="{Expr (Target - position) * pow(max(1 - (life - age) / 0.55, 0), 3)}"
                  ParticleWidth="{Expr 6 + 22 * abs(cos(age * turn))}" ParticleHeight="28"
                  Rotation="-20..20"
                  Color="{Expr mix(#FFB818, #FFF2A0, pow(cos(age * turn + 0.5), 4))}"
                  Stroke="#B86E0A" StrokeThickness="3">
      <Variable Name="turn" Value="6..10"/>
      <PlaneCollider Restitution="0.45" Friction="0.4"/>
      <WhileAlive Emit="glitter" Rate="{Expr life - age lt 0.3 ? 40 : 2}"/>
      <OnDeath Event="coin" Emit="ping"/>
    </PointEmitter>

    <PointEmitter Name="glitter" LifeSpan="0.3..0.6" Speed="10..90" Drag="3" Sprite="Star"
                  Intensity="2" Spin="-200..200" Size="{Curve 0, 6..11 20%, 0}" Color="#FFD040"/>
    <PointEmitter Name="ping" LifeSpan="0.35" Sprite="Ring" Color="#FFC840"
                  Size="{Curve 24, 70, Ease=CubicOut}" Opacity="{Curve 0.6, 0}"/>
    <PointEmitter Name="counter" Position="{Binding Target}" Attach="True" Burst="1"
                  LifeSpan="Forever" Size="34" Color="#FFD040" Stroke="#B86E0A"
                  StrokeThickness="4"/>
  </ParticleSystem>
</Effect>
