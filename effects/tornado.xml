<!-- A tornado. Dust climbs a funnel by formula, while real forces whirl the rubble round its foot. -->
<Effect Dimensions="3" Width="400" Height="420" Background="#252B33" Camera="0,3,12.5"
        CameraTarget="0,3.8,0" Prewarm="5">
  <Parameter Name="Breadth" Default="2.2" Min="0.5" Max="4"/>
  <Parameter Name="Tint" Default="#B8B4AC"/>
  <ParticleSystem>
    <PointEmitter Name="funnel" Rate="130" LifeSpan="3" Sprite="Smoke" Rotation="-25..5"
                  Offset="{Expr polar(0.15 + Breadth * t * t * t, start + 520 * age)
                          + vec(1.3 * t * noise(2 * t - 0.6 * time), 7.5 * t, 0)}"
                  ParticleWidth="1.6" ParticleHeight="0.8" Scale="{Curve 0.45, 0.8 50%, 1.9}"
                  Color="{Expr mix(Tint * 0.3, Tint, 0.5 - 0.5 * cos(radians(start + 520 * age)))}"
                  Opacity="{Curve 0, 0.7 5%, 0.6 75%, 0}">
      <Variable Name="start" Value="0..360"/>
    </PointEmitter>

    <CircleEmitter Name="dust" Radius="0.6" Rate="40" LifeSpan="1..1.8" Velocity="0,0.2,0..0,0.9,0"
                   Drag="2" Sprite="Smoke" Rotation="0..360" Spin="60..140" Size="{Curve 0.5, 1.8}"
                   Color="#7A6E60" Opacity="{Curve 0, 0.4 20%, 0}">
      <Vortex Strength="5"/>
    </CircleEmitter>
    <CircleEmitter Name="rubble" Radius="1" Rate="22" LifeSpan="2..3" Gravity="0,2.5,0" Drag="2"
                   Mass="0.6..1.3" Mesh="Rock" Spin="200..600"
                   Size="{Curve 0, 0.08..0.24 10%, 0.08..0.24 80%, 0}" Color="#6A5644">
      <Vortex Strength="9"/>
      <Force Value="{Expr -14 * vec(position.x, 0, position.z)}"/>
    </CircleEmitter>
  </ParticleSystem>
</Effect>
