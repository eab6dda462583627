<!-- A healing circle, to put under a character: rings on the ground, shafts of light, rising stars. -->
<Effect Width="320" Height="360" Background="#070E10" CameraTarget="0,-105" Prewarm="3">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#38F090"/>

  <ParticleSystem>
    <PointEmitter Name="pool" Style="{StaticResource Light}" Rate="2" LifeSpan="2" Color="{Binding Tint}"
                  ParticleWidth="300" ParticleHeight="105" Opacity="{Curve 0, 0.25, 0}"/>
    <PointEmitter Name="rings" Rate="1" LifeSpan="2" Sprite="Ring" Blend="Add" Color="{Binding Tint}"
                  ParticleWidth="240" ParticleHeight="80" Scale="{Curve 0.3, 1, Ease=CubicOut}"
                  Opacity="{Curve 0, 0.6 20%, 0}"/>
    <CircleEmitter Name="shafts" Style="{StaticResource Light}" Radius="85" Along="Even" ShapeScale="1,0.33"
                   Rate="34" LifeSpan="0.8..1.4" ParticleWidth="8..26" ParticleHeight="{Expr tall * t}"
                   Offset="{Expr vec(0, -0.42 * tall * t)}" Color="{Binding Tint}" Opacity="{Curve 0, 0.4, 0}">
      <Variable Name="tall" Value="150..300"/>
    </CircleEmitter>

    <PointEmitter Name="spirals" Style="{StaticResource Light}" Rate="1.5" LifeSpan="2" Size="18"
                  Offset="{Expr polar(88 - 45 * t, id * 120 + 620 * t) * vec(1, 0.33) - vec(0, 230 * t * t)}"
                  Color="{Expr mix(Tint, White, 0.5)}">
      <Trail Time="0.45" Width="{Curve 9, 0}" Color="{Curve White, Tint}" Sprite="Beam"/>
    </PointEmitter>
    <CircleEmitter Name="stars" Radius="80" ShapeScale="1,0.33" Rate="22" LifeSpan="1.2..2" Gravity="0,-110"
                   Sprite="Star" Blend="Add" Spin="-120..120" Size="{Curve 0, 6..13 30%, 0}"
                   Color="{Curve Tint, #FFF6C0 50%}" Opacity="{StaticResource Twinkle}"/>
  </ParticleSystem>
</Effect>
