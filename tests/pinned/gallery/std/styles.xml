<!-- Starting points for any emitter. Add a rate or a burst, and override what you like. -->
<ResourceDictionary>
  <ResourceDictionary Source="palettes.xml"/>
  <ResourceDictionary Source="fades.xml"/>

  <Style Key="Light" TargetType="Emitter">
    <Setter Property="Sprite" Value="Glow"/>
    <Setter Property="Blend" Value="Add"/>
    <Setter Property="Size" Value="24"/>
    <Setter Property="Opacity" Value="{StaticResource FadeInOut}"/>
  </Style>

  <Style Key="Flames" TargetType="Emitter" BasedOn="{StaticResource Light}">
    <Setter Property="LifeSpan" Value="0.5..0.9"/>
    <Setter Property="Speed" Value="50..110"/>
    <Setter Property="Angle" Value="-90"/>
    <Setter Property="Spread" Value="20"/>
    <Setter Property="Size" Value="{Curve 22..30, 30..42 25%, 6}"/>
    <Setter Property="Color" Value="{StaticResource Fire}"/>
    <Setter Property="Opacity" Value="{Curve 0, 0.6 12%, 0}"/>
  </Style>

  <Style Key="Sparks" TargetType="Emitter" BasedOn="{StaticResource Light}">
    <Setter Property="Sprite" Value="Spark"/>
    <Setter Property="Align" Value="Velocity"/>
    <Setter Property="Stretch" Value="0.06"/>
    <Setter Property="LifeSpan" Value="0.4..1"/>
    <Setter Property="Speed" Value="80..320"/>
    <Setter Property="Drag" Value="2.5"/>
    <Setter Property="Size" Value="5..8"/>
    <Setter Property="Color" Value="{StaticResource Ember}"/>
    <Setter Property="Opacity" Value="{StaticResource FadeOut}"/>
  </Style>

  <Style Key="Puffs" TargetType="Emitter">
    <Setter Property="Sprite" Value="Smoke"/>
    <Setter Property="LifeSpan" Value="2..3.5"/>
    <Setter Property="Speed" Value="25..45"/>
    <Setter Property="Angle" Value="-90"/>
    <Setter Property="Spread" Value="25"/>
    <Setter Property="Size" Value="{Curve 24..36, 80..120, Ease=QuadraticOut}"/>
    <Setter Property="Rotation" Value="0..360"/>
    <Setter Property="Spin" Value="-25..25"/>
    <Setter Property="Color" Value="{StaticResource Smoke}"/>
    <Setter Property="Opacity" Value="{Curve 0, 0.35 20%, 0}"/>
  </Style>
</ResourceDictionary>
