<!-- Bubbles wobble up through shafts of light, and pop. The big ones rise faster. -->
<Effect Width="340" Height="400" Background="#06283C" CameraTarget="0,-190" Prewarm="6">
  <Effect.Resources>
    <!-- A bubble and its shine are children of one unseen seed, so they agree on how to move. -->
    <Style Key="Rising" TargetType="PointEmitter">
      <Setter Property="LifeSpan" Value="{Expr 2.5 + 2 * parent.luck}"/>
      <Setter Property="Velocity" Value="{Expr vec(0, -45 - 1.4 * parent.size)}"/>
      <Setter Property="Offset" Value="{Expr vec(10 * sin(age * (2 + 2 * parent.luck)), 0)}"/>
    </Style>
  </Effect.Resources>

  <ParticleSystem>
    <LineEmitter Name="light" From="-180,-370" To="180,-370" Rate="2.5" LifeSpan="4" Sprite="Glow" Blend="Add"
                 ParticleWidth="30..90" ParticleHeight="600..850" Rotation="12" Color="#4AB8D8"
                 Opacity="{Curve 0, 0.2, 0}"/>

    <LineEmitter Name="seeds" From="-120,35" To="120,35" Rate="14" LifeSpan="0.1" Sprite="None"
                 Size="{Expr 6 + 38 * pow(rand(), 3)}">
      <Variable Name="luck" Value="0..1"/>
      <OnBirth Emit="bubbles"/>
      <OnBirth Emit="shines"/>
    </LineEmitter>
    <PointEmitter Name="bubbles" Style="{StaticResource Rising}" Color="#22A0E4FF" Stroke="#90B0ECFF"
                  ParticleWidth="{Expr parent.size * (1 + 0.06 * sin(age * 9))}"
                  ParticleHeight="{Expr parent.size * (1 - 0.06 * sin(age * 9))}" StrokeThickness="1.3">
      <OnDeath Emit="fizz" Count="{Expr parent.size / 2}"/>
    </PointEmitter>
    <PointEmitter Name="shines" Style="{StaticResource Rising}" PositionOffset="{Expr -0.22 * parent.size}"
                  ParticleWidth="{Expr 0.3 * parent.size}" ParticleHeight="{Expr 0.15 * parent.size}"
                  Rotation="-45" Opacity="0.85"/>
    <PointEmitter Name="fizz" LifeSpan="0.3..0.7" Speed="60..140" Drag="5" Gravity="0,-120"
                  Sprite="Glow" Size="{Curve 5..8, 0}" Color="#C8F2FF"/>
  </ParticleSystem>
</Effect>
