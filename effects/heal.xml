<!-- A healing circle, to put under a character: rings on the ground, shafts of light, rising stars. -->
<Effect Width="320" Height="360" Background="#070E10" CameraTarget="0,-105" Prewarm="3">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#08C850"/>
  <Parameter Name="Strength" Default="1" Min="0" Max="3"/>

  <ParticleSystem>
    <PointEmitter Name="pool" Sprite="Glow" Rate="2" LifeSpan="2" Color="{Expr Tint * 0.45}"
                  ParticleWidth="300" ParticleHeight="105" Opacity="{Curve 0, 0.55, 0}"/>
    <PointEmitter Name="rings" Rate="1" LifeSpan="2" Sprite="Shock" Intensity="2"
                  Ramp="{Curve #FFF8C8, Tint 45%}" ParticleWidth="240" ParticleHeight="80"
                  Scale="{Curve 0.3, 1, Ease=CubicOut}" Opacity="{Curve 0, 1 20%, 1 60%, 0}"/>
    <CircleEmitter Name="shafts" Sprite="Glow" Intensity="2" Radius="85" Along="Even"
                   ShapeScale="1,0.33" Rate="{Expr 34 * Strength}" LifeSpan="0.8..1.4"
                   ParticleWidth="8..26" ParticleHeight="{Expr tall * t}"
                   Offset="{Expr vec(0, -0.42 * tall * t)}" Color="{Binding Tint}"
                   Opacity="{Curve 0, 0.6, 0}">
      <Variable Name="tall" Value="150..300"/>
    </CircleEmitter>

    <PointEmitter Name="spirals" Style="{StaticResource Bright}" Sprite="Glow"
                  Opacity="{StaticResource FadeInOut}" Rate="1.5" LifeSpan="2" Size="18"
                  Offset="{Expr polar(88 - 45 * t, id * 120 + 620 * t) * vec(1, 0.33) - vec(0, 230 * t * t)}"
                  Color="{Binding Tint}">
      <Trail Time="0.45" Width="{Curve 18, 0}" Sprite="Beam"
             Pixel="{Expr rgba(mix(Tint, #FFF8C8, pow(texel.a * uv.x, 4)), texel.a * color.a)}"/>
    </PointEmitter>
    <CircleEmitter Name="pluses" Radius="70" ShapeScale="1,0.33" Rate="{Expr 4 * Strength}"
                   LifeSpan="1.6" Gravity="0,-150" Text="+"
                   Size="{Curve 0, 34..52 25%, 30..40 75%, 0}" Color="#F4FFD8"
                   Stroke="{Expr Tint * 0.55}" StrokeThickness="3"/>
    <CircleEmitter Name="stars" Radius="80" ShapeScale="1,0.33" Rate="{Expr 22 * Strength}"
                   LifeSpan="1.2..2" Gravity="0,-110" Sprite="Flare" Intensity="3"
                   Size="{Curve 0, 18..36 30%, 0}" Color="{Curve Tint, #FFF6C0 50%}"
                   Opacity="{StaticResource Twinkle}"/>
  </ParticleSystem>
</Effect>
