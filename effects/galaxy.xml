<!-- A spiral galaxy. Nothing is simulated: each star has a radius, and Offset says where that is now. -->
<Effect Dimensions="3" Width="520" Height="360" Background="#020208" Camera="0,7.5,10.5"
        CameraTarget="0,-0.9,0">
  <Parameter Name="Arms" Default="2" Min="1" Max="6"/>
  <Parameter Name="Twist" Default="250" Min="0" Max="400"/>
  <Effect.Resources>
    <Style TargetType="SphereEmitter">
      <Setter Property="Radius" Value="0.2"/>
      <Setter Property="LifeSpan" Value="Forever"/>
      <Setter Property="Sprite" Value="Glow"/>
      <Setter Property="Blend" Value="Add"/>
      <Setter Property="Color" Value="{Curve #FFC888, #C8A8E0 30%, #5A8CFF 65%, Over='r / 6'}"/>
      <Setter Property="Offset"
              Value="{Expr polar(r, id * 360 / floor(Arms) - Twist * sqrt(r) + stray * pow(rand(-1, 1), 3) + 15 * time)}"/>
    </Style>
  </Effect.Resources>

  <ParticleSystem>
    <SphereEmitter Name="gas" Burst="320" Sprite="Smoke" Rotation="0..360" Size="1.1..2.1"
                   Opacity="{Expr 0.075 - 0.007 * r}">
      <Variable Name="r" Value="0.6..6"/>
      <Variable Name="stray" Value="55"/>
    </SphereEmitter>
    <SphereEmitter Name="stars" Burst="2200" Radius="0.3"
                   Size="{Expr 0.045 + 0.12 * pow(rand(), 8)}">
      <Variable Name="r" Value="0.2..6"/>
      <Variable Name="stray" Value="90"/>
    </SphereEmitter>
    <SphereEmitter Name="nebulae" Burst="60" Size="0.12..0.36" Color="#FF5A9A" Opacity="0.6">
      <Variable Name="r" Value="1.8..5.5"/>
      <Variable Name="stray" Value="10"/>
    </SphereEmitter>
    <PointEmitter Name="core" Burst="3" LifeSpan="Forever" Sprite="Glow" Blend="Add" Color="#FFD0A0"
                  ParticleWidth="1.3" ParticleHeight="0.9" Scale="{Expr pow(2.2, index)}"
                  Opacity="{Expr 0.6 - 0.2 * index}"/>
  </ParticleSystem>
</Effect>
