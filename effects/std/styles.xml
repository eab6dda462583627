<!-- Starting points for any emitter. Add a rate or a burst, and override what you like. -->
<ResourceDictionary>
  <ResourceDictionary Source="std:palettes"/>
  <ResourceDictionary Source="std:fades"/>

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

  <!-- Those above add light, and burn to white by day. These keep their colour on any background. -->
  <Style Key="Bright" TargetType="Emitter">
    <Setter Property="Intensity" Value="3"/>
    <Setter Property="Additive" Value="0.15"/>
  </Style>

  <Style Key="Streaks" TargetType="Emitter" BasedOn="{StaticResource Bright}">
    <Setter Property="Sprite" Value="Spark"/>
    <Setter Property="Align" Value="Velocity"/>
    <Setter Property="Stretch" Value="0.06"/>
    <Setter Property="LifeSpan" Value="0.25..0.6"/>
    <Setter Property="Speed" Value="200..700"/>
    <Setter Property="Drag" Value="6"/>
    <Setter Property="Size" Value="{Curve 6..10 40%, 0}"/>
    <Setter Property="Color" Value="#FF8A20"/>
  </Style>

  <Style Key="Glints" TargetType="Emitter" BasedOn="{StaticResource Bright}">
    <Setter Property="Sprite" Value="Flare"/>
    <Setter Property="LifeSpan" Value="0.4..0.9"/>
    <Setter Property="Size" Value="{Curve 0, 16..34 20%, 0}"/>
    <Setter Property="Color" Value="#FFC030"/>
  </Style>

  <Style Key="Wave" TargetType="Emitter" BasedOn="{StaticResource Bright}">
    <Setter Property="Sprite" Value="Shock"/>
    <Setter Property="LifeSpan" Value="0.45"/>
    <Setter Property="Size" Value="200"/>
    <Setter Property="Scale" Value="{Curve 0.15, 1, Ease=QuarticOut}"/>
    <Setter Property="Dissolve" Value="{Curve 0 15%, 1}"/>
    <Setter Property="DissolveSoftness" Value="0.4"/>
  </Style>

  <Style Key="Dust" TargetType="Emitter">
    <Setter Property="Sprite" Value="Smoke"/>
    <Setter Property="LifeSpan" Value="0.6..1.1"/>
    <Setter Property="Drag" Value="6"/>
    <Setter Property="Size" Value="{Curve 14..22, 50..80, Ease=CubicOut}"/>
    <Setter Property="Rotation" Value="-60..60"/>
    <Setter Property="Spin" Value="-40..40"/>
    <Setter Property="Color" Value="#C8B498"/>
    <Setter Property="Lighting" Value="0.3"/>
    <Setter Property="Dissolve" Value="{Curve 0 15%, 1}"/>
    <Setter Property="DissolveSoftness" Value="0.6"/>
  </Style>

  <!-- Fire that cools into smoke. -->
  <Style Key="Blast" TargetType="Emitter" BasedOn="{StaticResource Dust}">
    <Setter Property="Color" Value="White"/>
    <Setter Property="Sort" Value="Newest"/>
    <Setter Property="Intensity" Value="{Curve 8, 1 30%, Ease=SineInOut}"/>
    <Setter Property="Additive" Value="{Curve 0.3, 0 35%}"/>
    <Setter Property="Lighting" Value="{Curve 0 20%, 0.8 50%}"/>
    <Setter Property="Dissolve" Value="{Curve 0 25%, 1}"/>
    <Setter Property="Ramp" Value="{Curve #FFF2B0, #FFB428 20%, #F0500C 42%, #701C0C 62%, #4C4446 80%, #8C8890,
                                   Over='(1 - texel.r * texel.a) * 0.6 + t * 1.7 - 0.12'}"/>
  </Style>

  <!-- Tongues of flame, each a flipbook that stands on its particle. -->
  <Style Key="Tongues" TargetType="Emitter">
    <Setter Property="Sprite" Value="Flame"/>
    <Setter Property="FrameRate" Value="18..26"/>
    <Setter Property="Frame" Value="0..16"/>
    <Setter Property="FlipX" Value="{Choice True, False}"/>
    <Setter Property="Pivot" Value="0,0.3"/>
    <Setter Property="Intensity" Value="{Curve 2.2, 1.2}"/>
    <Setter Property="Additive" Value="0.25"/>
    <Setter Property="Opacity" Value="{Curve 0, 1 15%}"/>
    <Setter Property="Dissolve" Value="{Curve 0 35%, 1}"/>
    <Setter Property="DissolveSoftness" Value="0.35"/>
    <Setter Property="Ramp" Value="{Curve #FFE890, #FFA818 30%, #F0500C 60%, #A01808,
                                   Over='(1 - texel.r * texel.a) * 0.7 + t * 0.6 - 0.05'}"/>
  </Style>
</ResourceDictionary>
