<!-- Strands of slime grow from a ceiling, sway on their springs, and drip into puddles. -->
<Effect Width="420" Height="340" Background="#0A1210" CameraTarget="0,165" Prewarm="7"
        StepRate="120">
  <Parameter Name="Tint" Default="#58D038"/>
  <Parameter Name="Sway" Default="90" Min="0" Max="400"/>

  <ParticleSystem Gravity="0,420">
    <!-- Each strand is a rope that grows a link at a time. The last link is heavy, and pulls the rest thin. -->
    <BranchEmitter Name="strands" From="-175,0" To="175,0" Along="Even" Rate="1.3" LifeSpan="4..5.5"
                   Depth="22" Branching="1" GrowTime="0.09" Angle="90" RestLength="0"
                   Mass="{Expr generation eq 22 ? 2.4 : 0.12}" SpringConstant="230"
                   DampeningConstant="1.7" Drag="{Expr 2.5 * mass}"
                   Size="{Expr generation eq 0 ? 150 : generation gt 20 ? 40 : 21 + 50 * exp(-generation / 2.5)}"
                   Opacity="{Curve 0, 1 8%, 1 90%, 0}" Merge="0.5" Lighting="0.6" Rim="#80E0FF80"
                   Color="{Curve {Expr Tint * 0.65}, Tint 60%, #C0F858, Over='generation / 22'}">
      <Force Value="{Expr vec(mass * Sway * noise(position.x / 90, time), 0)}"/>
      <OnDeath Emit="drops" Count="{Expr generation eq 22 ? 1 : 0}"/>
    </BranchEmitter>
    <LineEmitter Name="ceiling" From="-220,-8" To="220,-8" Along="Even" Burst="26"
                 LifeSpan="Forever" IsAnchor="True" ParticleWidth="70"
                 ParticleHeight="{Expr rand(50, 100) + 14 * noise(index, time)}" Merge="0.5"
                 Lighting="0.6" Color="{Expr Tint * 0.65}"/>

    <PointEmitter Name="pool" Y="335" Burst="1" LifeSpan="Forever" IsAnchor="True" Sprite="Square"
                  ParticleWidth="460" ParticleHeight="44"
                  Pixel="{Expr mix(Tint * 0.8, Tint * 0.3, uv.y)}"/>
    <PointEmitter Name="drops" LifeSpan="2" Sprite="Drop" Align="Velocity" Stretch="0.05" Size="36"
                  Color="#A8F050">
      <PlaneCollider Position="0,312" Response="Kill"/>
      <OnCollide Emit="puddles" Count="4"/>
      <OnCollide Emit="splashes" Count="9"/>
    </PointEmitter>
    <PointEmitter Name="puddles" LifeSpan="4..6" Gravity="0" Velocity="-190,-6..190,6" Drag="3"
                  ParticleWidth="50..100" ParticleHeight="30"
                  Scale="{Curve 0.3, 1 20%, Ease=QuinticOut}" Opacity="{Curve 1 30%, 0}" Merge="0.4"
                  Lighting="0.5" Color="{Curve #C0F858, Tint 25%}"/>
    <PointEmitter Name="splashes" LifeSpan="0.5" Speed="80..160" Angle="-90" Spread="100"
                  Size="{Curve 5..9, 1}" Color="#A8F050"/>
  </ParticleSystem>
</Effect>
