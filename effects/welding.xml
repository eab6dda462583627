<!-- Welding sparks pour over a pipe and a floor. Some shatter where they hit. -->
<Effect Width="440" Height="370" Background="#0B0C10" CameraTarget="70,85" Prewarm="2">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Current" Default="1" Min="0" Max="3"/>
  <Parameter Name="Aim" Default="10" Min="-180" Max="180"/>

  <ParticleSystem>
    <PointEmitter Name="pipe" Position="95,150" Burst="1" LifeSpan="Forever" Size="84"
                  Color="#303642" Stroke="#7C8498" StrokeThickness="8"/>
    <PointEmitter Name="floor" Position="70,260" Burst="1" LifeSpan="Forever" Sprite="Square"
                  ParticleWidth="460" ParticleHeight="40" Color="#20232C"/>
    <PointEmitter Name="smoke" Style="{StaticResource Dust}" Rate="7" LifeSpan="1.2"
                  Gravity="0,-330" Color="#8890A8" Opacity="0.4"/>
    <PointEmitter Name="arc" Sprite="Glow" Intensity="3" Rate="40" LifeSpan="0.1"
                  Size="{Expr 50 + 190 * pow(rand(), 3)}" Color="#3A70FF" Opacity="{Curve 0.6, 0}"/>
    <PointEmitter Name="bead" Style="{StaticResource Bright}" Burst="1" LifeSpan="Forever" Size="16"
                  Color="#FFF0C0" Stroke="#FF6010" StrokeThickness="3"/>
    <PointEmitter Name="glare" Style="{StaticResource Light}" Rate="40" LifeSpan="0.08"
                  Rotation="0..180" ParticleWidth="50..150" ParticleHeight="5" Color="#D8E8FF"/>

    <PointEmitter Name="sparks" Style="{StaticResource Bright}" Sprite="Glow"
                  Rate="{Expr Current * (80 + 90 * noise(time * 4))}" LifeSpan="0.8..1.8"
                  Speed="70..290" Angle="{Binding Aim}" Spread="110" Gravity="0,620" Drag="0.6"
                  Size="7..11" Color="{Curve White, #FFD040 15%, #FF6008 45%, #B01804}"
                  Opacity="{Curve 1 80%, 0}">
      <Trail Time="0.15" Width="{Curve 7, 1}" Color="{Curve White, #FF7030}" Intensity="1.5"
             Additive="0" Sprite="Beam"/>
      <CircleCollider Position="95,150" Radius="42"/>
      <PlaneCollider Position="0,240" Restitution="0.2..0.5" Friction="0.15"/>
      <OnDeath Emit="shards" Count="4" Probability="0.3"/>
      <OnCollide Emit="shards" Count="4" Probability="0.2"/>
    </PointEmitter>
    <PointEmitter Name="shards" Style="{StaticResource Streaks}" LifeSpan="0.1..0.3"
                  Speed="120..320" Angle="-90" Spread="190" Size="3..5"/>
  </ParticleSystem>
</Effect>
