<!-- One shell: a sphere of stars that all live equally long. fireworks.xml sends up several. -->
<Effect Width="420" Height="420" Background="#04040C">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#FF4060"/>
  <Parameter Name="Stars" Default="150" Min="20" Max="500"/>

  <ParticleSystem Gravity="0,45">
    <PointEmitter Name="flash" Style="{StaticResource Light}" Burst="1" Duration="3" Loop="True"
                  LifeSpan="0.6" Gravity="0" Size="340" Color="{Binding Tint}"
                  Opacity="{Curve 0.6, 0, Ease=CubicOut}"/>

    <!-- Seen from the side, most of a sphere's stars are near its rim. -->
    <PointEmitter Name="stars" Style="{StaticResource Sparks}" Burst="{Binding Stars}" Duration="3"
                  Loop="True" LifeSpan="1.9" Speed="{Expr 340 * sqrt(1 - pow(rand(), 2))}"
                  Drag="2.1" Size="10" Intensity="2.5" Color="{Curve #FFE8C8, Tint 15%}">
      <Trail Time="0.6" Width="{Curve 4, 1}" Opacity="{Curve 0.8, 0}" Sprite="Beam"/>
    </PointEmitter>

    <PointEmitter Name="glitter" Style="{StaticResource Light}" Burst="160" Duration="3" Loop="True"
                  LifeSpan="1.6..2.8" Speed="40..300" Drag="2.1" Size="8..12" Color="#FFD98A"
                  Opacity="{Expr smoothstep(0.2, 0.5, t) * (1 - t * t) * step(0.45, jitter())}"/>
  </ParticleSystem>
</Effect>
