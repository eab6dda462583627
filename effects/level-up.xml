<!-- A new level: light gathers on the ground, a pillar shoots up, and the words rise out of it. -->
<Effect Width="340" Height="420" Background="#100F20" CameraTarget="0,-150">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#FF9C10"/>
  <Parameter Name="Level" Default="12" Min="1" Max="99"/>

  <ParticleSystem>
    <PointEmitter Name="gather" Style="{StaticResource Bright}" Burst="1" LifeSpan="0.25"
                  Sprite="Shock" Color="{Binding Tint}" ParticleWidth="300" ParticleHeight="90"
                  Scale="{Curve 1, 0.3, Ease=CubicIn}" Opacity="{Curve 0, 1}"/>
    <PointEmitter Name="rings" Style="{StaticResource Wave}" Delay="0.25" LifeSpan="0.9" Drag="3"
                  Velocity="{Expr vec(0, -260 * id)}" ParticleWidth="{Expr 320 - 70 * id}"
                  ParticleHeight="{Expr 96 - 24 * id}" Color="{Binding Tint}">
      <Burst Count="1" Repeat="3" Interval="0.1"/>
    </PointEmitter>

    <!-- Scrolling streaks, which fade towards the top and the sides. -->
    <PointEmitter Name="pillar" Style="{StaticResource Bright}" Delay="0.25" Burst="1"
                  LifeSpan="1.3" Sprite="Square" Pivot="0,0.45"
                  ParticleWidth="{Curve 60, 170 10%, 130 50%, 0}"
                  ParticleHeight="{Curve 100, 380 12%}"
                  Pixel="{Expr rgba(mix(Tint, White, pow(sin(pi * uv.x), 9) * uv.y * (1 - t)),
                                    sin(pi * uv.x) * uv.y * smoothstep(1, 0.9, uv.y)
                                    * (0.4 + 1.1 * sample(streaks, vec(uv.y * 0.4 + age, uv.x)).a))}">
      <Image Name="streaks" Source="Streaks" Wrap="Repeat"/>
    </PointEmitter>
    <CircleEmitter Name="sparks" Style="{StaticResource Streaks}" Delay="0.25" Duration="0.7"
                   Rate="{Curve 130, 0}" Radius="80" ShapeScale="1,0.3" LifeSpan="0.5..0.9"
                   Angle="-90" Speed="300..800" Drag="2.5" Color="{Binding Tint}"/>
    <BoxEmitter Name="glints" Style="{StaticResource Glints}" Delay="0.4" Duration="1.1" Rate="26"
                Y="-150" Extent="200,260" Velocity="0,-40" Color="{Binding Tint}"/>

    <PointEmitter Name="word" Delay="0.35" Burst="1" LifeSpan="1.6" Y="-160" Velocity="0,-420"
                  Drag="5" Text="LEVEL" Size="{Curve 0, 34 10%, 28 18%}" Stroke="#602000"
                  StrokeThickness="3" Opacity="{Curve 1 80%, 0}"/>
    <PointEmitter Name="number" Delay="0.45" Burst="1" LifeSpan="1.5" Y="-100" Velocity="0,-420"
                  Drag="5" Text="{Expr Level}" Size="{Curve 0, 72 10%, 56 18%}" Stroke="#602000"
                  StrokeThickness="5" Opacity="{Curve 1 80%, 0}"/>
  </ParticleSystem>
</Effect>
