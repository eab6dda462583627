<!-- Two-stage fireworks: a shell climbs and bursts into stars, and each star bursts again. -->
<Effect Width="520" Height="460" Background="#04040C" CameraTarget="0,-230" Prewarm="3">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Rate" Default="0.7" Min="0" Max="4"/>
  <Parameter Name="Stars" Default="60" Min="10" Max="200"/>

  <ParticleSystem Gravity="0,50">
    <LineEmitter Name="shells" Style="{StaticResource Light}" From="-105,0" To="105,0" Along="Even"
                 Rate="{Binding Rate}" LifeSpan="1..1.2" Velocity="-25,-430..25,-370"
                 Gravity="0,310" Size="20" Intensity="3" Color="#FFD9A0"
                 Opacity="{Curve 1 80%, 0.2}">
      <Variable Name="tint" Value="{Expr hsv(id * 0.38, 0.85, 1)}"/>
      <Variable Name="reach" Value="{Expr id % 3 eq 0 ? 400 : 280}"/>
      <Trail Time="0.45" Width="{Curve 7, 0}" Sprite="Beam"/>
      <WhileAlive Emit="embers" Rate="120"/>
      <OnDeath Emit="flash"/>
      <OnDeath Emit="stars" Count="{Binding Stars}"/>
    </LineEmitter>
    <PointEmitter Name="embers" Style="{StaticResource Light}" LifeSpan="0.3..0.8" Speed="0..24"
                  Size="4..8" Color="{StaticResource Ember}" Opacity="{Curve 1, 0}"/>
    <PointEmitter Name="flash" Style="{StaticResource Light}" LifeSpan="0.8" Size="380"
                  Color="{Expr parent.tint}" Opacity="{Curve 0.5, 0, Ease=CubicOut}"/>

    <!-- Seen from the side, most of a sphere's stars are near its rim. -->
    <PointEmitter Name="stars" Style="{StaticResource Light}" LifeSpan="0.95..1.25" Drag="2.4"
                  Speed="{Expr parent.reach * sqrt(1 - pow(rand(), 2))}" Intensity="2.5" Size="10"
                  Opacity="1" Color="{Curve White, parent.tint 10%}">
      <Trail Time="0.55" Width="{Curve 6, 1}" Opacity="{Curve 0.9, 0}" Sprite="Beam"/>
      <OnDeath Emit="crackle" Count="1"/>
    </PointEmitter>
    <PointEmitter Name="crackle" Style="{StaticResource Sparks}" LifeSpan="0.8..1.5" Speed="0..20"
                  Drag="2" Gravity="0,110" InheritVelocity="1" Size="6..8" Stretch="0.08"
                  Color="{Curve #FFD070, parent.color 20%}"
                  Opacity="{Expr (1 - t * t) * (jitter() gt 0.6 * t ? 1 : 0.5)}">
      <Trail Time="0.6" Width="{Curve 3, 0}" Opacity="{Curve 0.8, 0}" Sprite="Beam"/>
    </PointEmitter>
  </ParticleSystem>
</Effect>
