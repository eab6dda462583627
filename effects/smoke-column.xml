<!-- Smoke that the world's light falls on. It fades where it meets a floor or a wall. -->
<Effect Dimensions="3" Width="400" Height="440" Background="#1C2028" Camera="0,2.5,9"
        CameraTarget="0.3,2.4,0" Prewarm="6">
  <Effect.Resources>
    <Style TargetType="CircleEmitter">
      <Setter Property="Sprite" Value="Smoke"/>
      <Setter Property="Color" Value="{Binding Tint}"/>
      <Setter Property="Rotation" Value="-40..40"/>
      <Setter Property="Spin" Value="-12..12"/>
      <Setter Property="Lighting" Value="0.9"/>
      <Setter Property="Soft" Value="0.6"/>
      <Setter Property="NearFade" Value="2"/>
      <Setter Property="Dissolve" Value="{Curve 0 30%, 1}"/>
      <Setter Property="DissolveSoftness" Value="0.7"/>
    </Style>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#D8D2CC"/>
  <Parameter Name="Breeze" Default="0.25,0,0"/>

  <ParticleSystem Drag="0.7">
    <CircleEmitter Name="column" Radius="0.25" Rate="16" LifeSpan="4..5.5" Speed="1..1.8"
                   Elevation="90" Spread="30" Wind="{Expr Breeze + vec(0, 0.9, 0)}"
                   Size="{Curve 0.7, 2.4..3.2}" Opacity="{Curve 0, 1 6%}">
      <Turbulence Strength="0.3" Scale="2"/>
    </CircleEmitter>
    <CircleEmitter Name="skirt" Y="0.15" Radius="0.4" Rate="10" LifeSpan="3..4" Speed="0.9..1.7"
                   Elevation="2" Angle="0..360" Size="{Curve 0.7, 1.6..2}"
                   Opacity="{Curve 0, 0.8 15%}"/>
  </ParticleSystem>
</Effect>
