<!-- Two-stage fireworks: a shell climbs and bursts into stars, and each star bursts again. -->
<Effect Width="520" Height="460" Background="#04040C" CameraTarget="0,-230" Prewarm="3">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>

  <ParticleSystem Gravity="0,50">
    <LineEmitter Name="shells" Style="{StaticResource Light}" From="-130,0" To="130,0" Along="Even"
                 Rate="1" LifeSpan="1..1.2" Velocity="-25,-460..25,-380" Gravity="0,310"
                 Size="10" Color="#FFD9A0" Opacity="1">
      <Variable Name="tint" Value="{Expr hsv(id * 0.38, 0.7, 1)}"/>
      <Trail Time="0.25" Width="{Curve 4, 0}" Sprite="Beam"/>
      <WhileAlive Emit="embers" Rate="70"/>
      <OnDeath Emit="flash"/>
      <OnDeath Emit="stars" Count="60"/>
    </LineEmitter>
    <PointEmitter Name="embers" Style="{StaticResource Light}" LifeSpan="0.3..0.8" Speed="0..24" Size="3..5"
                  Color="{StaticResource Ember}" Opacity="{Curve 1, 0}"/>
    <PointEmitter Name="flash" Style="{StaticResource Light}" LifeSpan="0.8" Size="380"
                  Color="{Expr parent.tint}" Opacity="{Curve 0.5, 0, Ease=CubicOut}"/>

    <!-- Seen from the side, most of a sphere's stars are near its rim. -->
    <PointEmitter Name="stars" Style="{StaticResource Light}" LifeSpan="0.95..1.25" Drag="2.4"
                  Speed="{Expr 300 * sqrt(1 - pow(rand(), 2))}" Size="9" Opacity="1"
                  Color="{Curve White, parent.tint 25%}">
      <Trail Time="0.55" Width="{Curve 6, 1}" Opacity="{Curve 0.9, 0}" Sprite="Beam"/>
      <OnDeath Emit="crackle" Count="7"/>
    </PointEmitter>
    <PointEmitter Name="crackle" Style="{StaticResource Sparks}" LifeSpan="0.5..1.1" Speed="40..130" Drag="4"
                  InheritVelocity="1" Size="6..8" Stretch="0.08" Color="{Curve #FFE8B0, #FFB040 30%, parent.color}"
                  Opacity="{Expr (1 - t * t) * (jitter() gt 0.6 * t ? 1 : 0.2)}"/>
  </ParticleSystem>
</Effect>
