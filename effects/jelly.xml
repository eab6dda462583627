<!-- A jelly lands on a plate, and wobbles. The golden ratio spreads its particles evenly over a dome. -->
<ParticleSystem Gravity="0,500" Width="340" Height="320" Background="#201828" CameraTarget="0,15">
  <Parameter Name="Tint" Default="#E0F0306A"/>
  <Parameter Name="Firmness" Default="1" Min="0" Max="1"/>
  <PointEmitter Burst="460" Duration="5" Loop="True" LifeSpan="5" Y="-30"
                PositionOffset="{Expr rotate(polar(sqrt((index + 0.5) / count), -180 * fract(index * 0.618)) * vec(72, 102), 12)}"
                Size="30" Merge="1.1" Lighting="0.7"
                Color="{Curve {Expr Tint * 0.6}, Tint 70%, #F0FF90A8, Over='index / count'}"
                Rim="#C0FFB0C8" Distort="6" Opacity="{Curve 0, 1 3%, 1 93%, 0}">
    <Draw Name="shine" Sprite="Glow" Lighting="0" Rim="Transparent" Distort="0" Layer="1"
          Pixel="{Expr rgba(White, texel.a * color.a)}"
          Opacity="{Expr index gt 250 and index lt 340 and abs(fract(index * 0.618) - 0.72) lt 0.07 ? 0.8 : 0}"/>
    <Fluid Elasticity="{Binding Firmness}"/>
    <PlaneCollider Position="0,130" Friction="2"/>
  </PointEmitter>
  <PointEmitter Name="plate" Burst="1" LifeSpan="Forever" Gravity="0" Y="130" Layer="-1"
                ParticleWidth="290" ParticleHeight="56" Color="#E4E0EC" Stroke="#A8A4C0"
                StrokeThickness="5"/>
</ParticleSystem>
