<!-- A waterfall: one sheet with scrolling streaks, and foam, spray and mist where it lands. -->
<Effect Width="380" Height="420" Background="#14262C" CameraTarget="0,-150" Prewarm="3">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#2C94D0"/>
  <Parameter Name="Breadth" Default="150" Min="40" Max="300"/>

  <ParticleSystem>
    <PointEmitter Name="pool" Burst="1" LifeSpan="Forever" Sprite="Blob"
                  ParticleWidth="{Expr Breadth + 330}" ParticleHeight="130" Color="{Binding Tint}"/>
    <PointEmitter Name="ripples" Style="{StaticResource Wave}" Rate="2" LifeSpan="2"
                  ParticleWidth="{Expr Breadth + 230}" ParticleHeight="90" Scale="{Curve 0.45, 1}"
                  Intensity="1" Color="#D8F4FF" Opacity="{Curve 0, 0.8 20%}"/>

    <!-- The square root stretches the streaks as they fall faster. -->
    <PointEmitter Name="sheet" Burst="1" LifeSpan="Forever" Sprite="Square" Pivot="0,0.5"
                  ParticleWidth="{Expr Breadth * 1.15}" ParticleHeight="380"
                  Pixel="{Expr rgba(mix(Tint, White, smoothstep(0.5, 1.2, 0.5 * uv.y * uv.y
                                        + sample(streaks, vec(sqrt(uv.y + 0.05) - 0.8 * time, uv.x * Breadth / 150)).a)),
                                    smoothstep(0.5, 0.46, abs(uv.x - 0.5) + 0.05 * (1 - uv.y)
                                               + 0.06 * sample(streaks, vec(uv.y - 1.3 * time, uv.x)).a))}">
      <Image Name="streaks" Source="Streaks" Wrap="Repeat"/>
    </PointEmitter>
    <LineEmitter Name="strands" Y="-380" X1="{Expr -Breadth / 2}" X2="{Expr Breadth / 2}"
                 Rate="{Expr Breadth / 4}" LifeSpan="0.85" Velocity="-14,140..14,190"
                 Gravity="0,640" Sprite="Spark" Align="Velocity" Stretch="0.14" Size="4..9"
                 Opacity="{Curve 0, 0.8 30%}"/>

    <LineEmitter Name="mist" Style="{StaticResource Dust}" X1="{Expr -Breadth / 2}"
                 X2="{Expr Breadth / 2}" Rate="9" LifeSpan="1.6..2.4" Velocity="-90,-110..90,-40"
                 Drag="1" Scale="2.4" Color="#E8F6FF" Lighting="0" Opacity="{Curve 0, 0.3 20%}"/>
    <LineEmitter Name="foam" Style="{StaticResource Dust}" X1="{Expr -Breadth / 2}"
                 X2="{Expr Breadth / 2}" Rate="{Expr Breadth / 3}" Velocity="-200,-210..200,30"
                 Sprite="Puff" Color="#F4FCFF" Lighting="0.1" Opacity="{Curve 0, 1 10%}"/>
    <LineEmitter Name="spray" X1="{Expr -Breadth / 2}" X2="{Expr Breadth / 2}"
                 Rate="{Expr Breadth / 2}" LifeSpan="0.4..0.7" Speed="150..330" Angle="-90"
                 Spread="120" Gravity="0,750" Size="{Curve 3..6 50%, 0}"/>
  </ParticleSystem>
</Effect>
