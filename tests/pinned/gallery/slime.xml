<!-- Strands of slime grow from a ceiling, fork, sway on their springs and drip from their tips. -->
<Effect Width="420" Height="340" Background="#0A1210" CameraTarget="0,165" Prewarm="7">
  <ParticleSystem Gravity="0,420">
    <LineEmitter Name="ceiling" From="-215,-6" To="215,-6" Along="Even" Burst="30" LifeSpan="Forever"
                 IsAnchor="True" ParticleWidth="40..60" ParticleHeight="20..44" Color="#17502A"/>

    <!-- Each generation is lighter and softer than the last, and leans its own way. -->
    <BranchEmitter Name="strands" From="-170,0" To="170,0" Along="Even" Rate="0.8" LifeSpan="7"
                   Depth="4" Branching="2" GrowTime="0.35" Angle="90" Spread="60" RestLength="4..36"
                   Mass="{Expr pow(0.4, generation)}" SpringConstant="{Expr rand(26, 90) * mass}"
                   DampeningConstant="{Expr 3 * mass}" Drag="{Expr 5 * mass}" ShowSprings="True"
                   Size="{Expr generation lt 4 ? 12 - 2.6 * generation : 6}"
                   SpringWidth="{Expr 12 - 2.6 * generation}" Opacity="{Curve 1 92%, 0}"
                   Color="{Curve #17502A, #3FA52E 60%, #C4FF5A, Over='generation / 4'}">
      <Force Value="{Expr vec(mass * (rand(-170, 170) + 90 * noise(position / 90, time)), 0)}"/>
      <WhileAlive Emit="drops" Rate="{Expr generation eq 4 and age gt rand(0.5, 8) ? 0.3 : 0}"/>
    </BranchEmitter>

    <PointEmitter Name="drops" LifeSpan="2" Align="Velocity" Stretch="0.02" Size="4..5" Color="#B4F550">
      <PlaneCollider Position="0,305..0,322" Response="Kill"/>
      <OnCollide Emit="puddles"/>
      <OnCollide Emit="splashes" Count="4"/>
    </PointEmitter>
    <PointEmitter Name="puddles" LifeSpan="2.5" Gravity="0" ParticleWidth="30..56" ParticleHeight="9"
                  Scale="{Curve 0.2, 1, Ease=QuinticOut}" Color="{Curve #B4F550, #2A7A2A 25%}"
                  Opacity="{Curve 0.9, 0}"/>
    <PointEmitter Name="splashes" LifeSpan="0.35" Speed="50..90" Angle="-90" Spread="100"
                  Size="{Curve 3.5, 1}" Color="#B4F550"/>
  </ParticleSystem>
</Effect>
