<!-- Under a button of 160 by 56. Each meatball is three blobs on springs. -->
<ParticleSystem Gravity="0,40" Drag="10,3">
  <!-- One blob of each is anchored behind the button, and the others sag from it. -->
  <MeatballEmitter Name="ooze" From="-70,18" To="70,18" Rate="150" LifeSpan="3..5" Anchors="1"
                   Mass="1..5" SpringConstant="2..12" DampeningConstant="0.5..1" RestLength="1..5"
                   ParticleWidth="13" ParticleHeight="16..24" Scale="{Curve 1 80%, 0}"
                   Color="#4CB82A..#6CD838"/>

  <MeatballEmitter Name="drips" From="-66,20" To="66,20" Rate="9" LifeSpan="4.5" Anchors="0"
                   Gravity="0,90" Mass="2..5" SpringConstant="8..20" DampeningConstant="1..2"
                   RestLength="1..3" ParticleWidth="9" ParticleHeight="12..18"
                   Scale="{Curve 1.2, 0.9 80%, 0}" Color="#4CB82A..#6CD838"/>
</ParticleSystem>
