<!-- Goo oozing from a ledge: ropes of springs under a weight that comes and goes, drawn as one surface. -->
<Effect StepRate="120" Width="400" Height="280" Background="#17131F" CameraTarget="0,105"
        Prewarm="2">
  <Parameter Name="Tint" Default="#80F020"/>
  <Parameter Name="Weight" Default="1" Min="0" Max="1.5"/>

  <ParticleSystem Drag="3">
    <!-- Each rope is fat at the ledge and at its end, and thins as it stretches. -->
    <BranchEmitter Name="goo" From="-165,0" To="165,0" Along="Even" Burst="13" LifeSpan="Forever"
                   Depth="20" Branching="1" Angle="90" RestLength="0" SpringConstant="900"
                   DampeningConstant="6"
                   Gravity="{Expr vec(0, Weight * 640 * pow(0.5 + 0.6 * noise(position.x / 19, time * 0.35), 2))}"
                   Size="{Expr generation eq 0 ? 100 : generation gt 18 ? 46 : 25 + 34 * exp(-position.y / 35)}"
                   Merge="0.55" Lighting="0.75" Rim="#B0F0FF90" Stroke="{Expr Tint * 0.35}"
                   StrokeThickness="2"
                   Color="{Curve {Expr Tint * 0.75}, Tint, Over='position.y / 120'}">
      <WhileAlive Emit="drops"
                  Rate="{Expr generation eq 20 and position.y gt 90 and velocity.y gt 0 ? 0.5 : 0}"/>
    </BranchEmitter>
    <PointEmitter Name="drops" Layer="-1" LifeSpan="1.2" Gravity="0,600" Drag="0" Sprite="Drop"
                  Align="Velocity" Stretch="0.04" Size="26" Color="{Expr Tint * 0.85}"/>
    <PointEmitter Name="ledge" Y="-22" Burst="1" LifeSpan="Forever" Sprite="Square" Layer="1"
                  ParticleWidth="420" ParticleHeight="40" Color="#3A3548" Stroke="#585070"
                  StrokeThickness="4"/>
  </ParticleSystem>
</Effect>
