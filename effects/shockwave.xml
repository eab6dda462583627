<!-- A shock wave that bends what is behind it. -->
<Effect Width="400" Height="400" Background="#0C1220" CameraTarget="0,0">
  <Effect.Resources>
    <Style TargetType="PointEmitter">
      <Setter Property="Duration" Value="1.2"/>
      <Setter Property="Loop" Value="True"/>
      <Setter Property="Color" Value="{Binding Tint}"/>
    </Style>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#2C8CFF"/>
  <Parameter Name="Force" Default="14" Min="0" Max="40"/>

  <ParticleSystem>
    <PointEmitter Name="wave" Burst="1" LifeSpan="0.9" Sprite="Ring" Color="Transparent"
                  Size="{Curve 10, 380, Ease=QuarticOut}" Distort="{Expr Force * (1 - t)}">
      <Draw Name="front" Sprite="Shock" Scale="0.95" Rotation="0..360" Distort="0"
            Intensity="{Curve 6, 1 50%}"
            Pixel="{Expr rgba(mix(Tint, White, pow(texel.a, 8) * (1 - t)), texel.a)}"
            Dissolve="{Curve 0 15%, 1}" DissolveSoftness="0.4"/>
    </PointEmitter>
    <PointEmitter Name="streaks" Burst="28" LifeSpan="0.3..0.6" Speed="400..1000" Drag="6"
                  Sprite="Spark" Align="Velocity" Stretch="0.1" Size="{Curve 7, 0}" Intensity="4"/>
    <PointEmitter Name="flash" Burst="1" LifeSpan="0.22" Sprite="Hit" Rotation="0..360"
                  Size="{Curve 90, 170 20%, 0}" Color="White" Ramp="{Curve White, Tint 50%}"
                  Intensity="6"/>
  </ParticleSystem>
</Effect>
