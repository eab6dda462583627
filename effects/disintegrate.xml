<!-- A word burns away from left to right, and the wind takes its ashes. For a sprite, use an ImageEmitter. -->
<Effect Width="460" Height="280" Background="#15131A" CameraTarget="20,-30">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#FF5A10"/>
  <Parameter Name="Seconds" Default="1.3" Min="0.2" Max="4"/>
  <Parameter Name="Wind" Default="190,-150"/>

  <ParticleSystem>
    <!-- Each grain waits for a ragged front, which chars it and then burns it. A few leave ash or an ember. -->
    <TextEmitter Name="grains" Text="GONE" FontSize="100" Burst="9000" Size="4.5"
                 LifeSpan="{Expr 0.4 + Seconds * (0.5 + position.x / 400 + 0.09 * noise(position / 20))}"
                 Color="{Curve #DCE4F0, #30201C 55%, Tint 78%, #FFF0B0 92%, Over='1 - (life - age) / 0.25'}"
                 Intensity="{Curve 1 60%, 5, Over='1 - (life - age) / 0.25'}">
      <OnDeath Emit="ash" Probability="0.05"/>
      <OnDeath Emit="embers" Probability="0.025"/>
    </TextEmitter>
    <PointEmitter Name="ash" LifeSpan="0.6..1.3" Speed="0..40" Wind="{Binding Wind}" Drag="1.2"
                  Mass="0.6..1.6" Sprite="Shard" Rotation="0..360" Spin="-300..300"
                  Size="{Curve 6..15 50%, 0}" Color="{Curve Tint, #40302C 25%, #908890}">
      <Turbulence Strength="260" Scale="45"/>
    </PointEmitter>
    <PointEmitter Name="embers" Style="{StaticResource Streaks}" LifeSpan="0.4..0.9" Speed="0..90"
                  Wind="{Expr 1.6 * Wind}" Drag="2.5" Size="{Curve 4..7 40%, 0}"
                  Color="{Binding Tint}">
      <Turbulence Strength="420" Scale="45"/>
    </PointEmitter>
  </ParticleSystem>
</Effect>
