<!-- A spell in three acts: it charges, flies to Target, and bursts. Cues tell the game when, for sound and damage. -->
<Effect Width="600" Height="340" Background="#0E0C1C" CameraTarget="165,-10">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#8C28FF"/>
  <Parameter Name="Target" Default="290,0" Space="World"/>

  <Cue Event="charge"/>
  <Cue Time="0.9" Event="release"/>

  <ParticleSystem>
    <PointEmitter Name="gather" Style="{StaticResource Streaks}" Duration="0.55" Rate="50"
                  LifeSpan="0.35" Speed="0" Stretch="0.07"
                  Offset="{Expr polar(rand(80, 125) * (1 - t * t), rand(0, 360) + 50 * t)}"
                  Size="{Curve 0, 12 40%, 6}" Color="{Binding Tint}"/>
    <PointEmitter Name="spirals" Style="{StaticResource Bright}" Burst="4" LifeSpan="0.9"
                  Sprite="None" Color="{Binding Tint}"
                  Offset="{Expr polar(115 * (1 - t * t), 90 * index + 620 * t * t + 150 * t)}"
                  Opacity="{Curve 0, 1 20%}">
      <Trail Time="0.16" Width="{Curve 4, 15 25%, 0}"/>
    </PointEmitter>
    <PointEmitter Name="orb" Burst="1" LifeSpan="0.9" Size="{Curve 10, 105 80%, 50, Ease=SineInOut}"
                  Lighting="0" Color="{Expr Tint * 0.25}" Rim="{Binding Tint}" Intensity="2">
      <Draw Name="core" Sprite="Flare" Scale="{Curve 1, 1.4 75%, 5}" Rotation="{Expr 200 * age}"
            Rim="Transparent" Pixel="{Expr rgba(mix(Tint, White, texel.a), texel.a)}"
            Intensity="5"/>
      <OnDeath Emit="bolt"/>
      <OnDeath Emit="kick"/>
    </PointEmitter>
    <PointEmitter Name="kick" Style="{StaticResource Wave}" ParticleWidth="70" ParticleHeight="170"
                  Velocity="140,0" Drag="4" Color="{Binding Tint}"/>

    <!-- Offset carries it all the way, so it cannot miss. -->
    <PointEmitter Name="bolt" LifeSpan="0.4"
                  Offset="{Expr Target * t * (0.5 + 0.5 * t) - vec(0, 45 * sin(pi * t))}" Size="46"
                  Color="{Expr Tint * 0.3}" Rim="White" Intensity="3">
      <Trail Time="0.2" Width="{Curve 64, 0}" Sprite="Beam" Intensity="3"
             Pixel="{Expr rgba(mix(Tint, White, pow(texel.a * uv.x, 6)), texel.a)}"/>
      <WhileAlive Emit="glints" Rate="70"/>
      <OnDeath Event="impact" Emit="cloud" Count="14"/>
      <OnDeath Emit="wave"/>
      <OnDeath Emit="sparks" Count="34"/>
      <OnDeath Emit="spikes" Count="9"/>
      <OnDeath Emit="star"/>
    </PointEmitter>
    <PointEmitter Name="glints" Style="{StaticResource Glints}" Speed="10..90" Drag="2"
                  Color="{Binding Tint}"/>
    <PointEmitter Name="cloud" Style="{StaticResource Blast}" Speed="60..420" Gravity="0,-200"
                  Scale="1.8" LifeSpan="0.8..1.3" Intensity="{Curve 4, 1 50%}"
                  Ramp="{Curve White, Tint 30%, {Expr Tint * 0.3}, Over='(1 - texel.r * texel.a) * 0.6 + t * 1.2'}"/>
    <PointEmitter Name="wave" Style="{StaticResource Wave}" Size="250" Color="{Binding Tint}"
                  Distort="{Curve 6, 0}"/>
    <PointEmitter Name="sparks" Style="{StaticResource Streaks}" Speed="300..950"
                  Color="{Binding Tint}"/>
    <PointEmitter Name="spikes" Style="{StaticResource Bright}" LifeSpan="0.3..0.45" Sprite="Shard"
                  Pivot="-0.5,0" Color="{Binding Tint}"
                  Rotation="{Expr 28 * (index - 4) + rand(-9, 9)}" ParticleHeight="{Curve 34, 0}"
                  ParticleWidth="{Curve 40, 90..170, Ease=QuinticOut}"/>
    <PointEmitter Name="star" LifeSpan="0.16" Sprite="Hit" Rotation="0..360"
                  Size="{Curve 120, 200 25%, 30}" Ramp="{Curve White, Tint 50%}" Intensity="6"/>
  </ParticleSystem>
</Effect>
