<!-- Welding sparks pour over a pipe and a floor. Some shatter where they hit. -->
<Effect Width="440" Height="340" Background="#0B0C10" CameraTarget="70,105" Prewarm="2">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>

  <ParticleSystem>
    <PointEmitter Name="pipe" Position="95,150" Burst="1" LifeSpan="Forever" Size="84" Color="#101218"
                  Stroke="#454B5A" StrokeThickness="8"/>
    <PointEmitter Name="floor" Position="70,260" Burst="1" LifeSpan="Forever" Sprite="Square"
                  ParticleWidth="460" ParticleHeight="40" Color="#20232C"/>
    <PointEmitter Name="arc" Style="{StaticResource Light}" Rate="40" LifeSpan="0.1"
                  Size="{Expr 26 + 170 * pow(rand(), 3)}" Color="#5A90FF" Opacity="{Curve 0.6, 0}"/>
    <PointEmitter Name="glare" Style="{StaticResource Light}" Rate="40" LifeSpan="0.08" Rotation="0..180"
                  ParticleWidth="50..150" ParticleHeight="5" Color="#D8E8FF"/>

    <PointEmitter Name="sparks" Style="{StaticResource Light}" Rate="{Expr 130 + 150 * noise(time * 4)}"
                  LifeSpan="0.8..1.8" Speed="70..290" Angle="10" Spread="110" Gravity="0,620" Drag="0.6"
                  Size="5..8" Color="{StaticResource Ember}" Opacity="{StaticResource FadeOut}">
      <Trail Time="0.06" Width="{Curve 4.5, 1}" Opacity="{Curve 1, 0}" Sprite="Beam"/>
      <CircleCollider Position="95,150" Radius="42"/>
      <PlaneCollider Position="0,240" Restitution="0.2..0.5" Friction="0.15"/>
      <OnCollide Emit="shards" Count="4" Probability="0.2"/>
    </PointEmitter>
    <PointEmitter Name="shards" Style="{StaticResource Sparks}" LifeSpan="0.1..0.3" Speed="60..200"
                  Direction="{Expr parent.normal}" Spread="150" Size="2..4"/>
  </ParticleSystem>
</Effect>
