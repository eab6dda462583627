<!-- Goo oozing from a ledge: triangles of springs, each with one corner stuck fast. Nothing in them
     is random, so three emitters of one style move alike, and draw its outline, body and shine. -->
<Effect Width="400" Height="280" Background="#17131F" CameraTarget="0,105" Prewarm="2">
  <Effect.Resources>
    <Style TargetType="MeatballEmitter">
      <Setter Property="From" Value="-160,0"/>
      <Setter Property="To" Value="160,0"/>
      <Setter Property="Along" Value="Even"/>
      <Setter Property="Burst" Value="51"/>
      <Setter Property="LifeSpan" Value="Forever"/>
      <Setter Property="Anchors" Value="1"/>
      <Setter Property="RestLength" Value="0"/>
      <Setter Property="SpringConstant" Value="5"/>
      <Setter Property="Size" Value="{Expr rim + 15 + 18 * exp(-position.y / 14) + position.y / 30}"/>
      <Setter Property="SpringWidth" Value="{Expr rim + 4 + 15 * exp(-position.y / 40)}"/>
      <Setter Property="ShowSprings" Value="True"/>
      <Setter Property="Gravity"
              Value="{Expr vec(0, 950 * pow(0.5 + 0.6 * noise(position.x / 17, time * 0.35), 2))}"/>
    </Style>
  </Effect.Resources>

  <ParticleSystem Drag="3">
    <MeatballEmitter Name="outline" Color="#1D5A1C">
      <Variable Name="rim" Value="5"/>
    </MeatballEmitter>
    <MeatballEmitter Name="body" Color="{Curve #48B020, #9CEC38, Over='position.y / 160'}">
      <Variable Name="rim" Value="0"/>
    </MeatballEmitter>
    <MeatballEmitter Name="shine" Color="#F2FFD0" Size="{Expr min(position.y / 8, 5)}" Offset="-3.5,-1"
                     ShowSprings="False" SpringWidth="0"/>
    <PointEmitter Name="ledge" Y="-22" Burst="1" LifeSpan="Forever" Sprite="Square"
                  ParticleWidth="420" ParticleHeight="40" Color="#3A3548" Stroke="#585070" StrokeThickness="4"/>
  </ParticleSystem>
</Effect>
