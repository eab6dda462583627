<!-- Drawn for a hero who faces right. The game flips it, and triggers "fire". -->
<ParticleSystem>
  <Cue Trigger="fire" Event="shake" Value="0.03"/>
  <PointEmitter Name="flash" Space="Local" X="20" LifeSpan="0.09" Sprite="Flame" Rotation="90"
                ParticleWidth="26" ParticleHeight="{Curve 56, 36}" Color="{Curve White, Gold, OrangeRed}" Blend="Add" Intensity="2">
    <Burst Trigger="fire" Count="1"/>
  </PointEmitter>
  <PointEmitter Name="smoke" LifeSpan="0.5..0.9" Speed="30..140" Angle="0" Spread="25" Drag="4" Gravity="0,-60"
                Sprite="Smoke" Size="{Curve 8, 26}" Color="Silver" Opacity="{Curve 0.3, 0}">
    <Burst Trigger="fire" Count="4"/>
  </PointEmitter>
  <PointEmitter Name="shell" X="-16" LifeSpan="4" Speed="130..190" Angle="-120" Spread="25" Gravity="0,700" Spin="-900..-400"
                Sprite="Square" ParticleWidth="6" ParticleHeight="3" Offset="0,-2" Color="Goldenrod" Opacity="{Curve 1, 1 90%, 0}">
    <Burst Trigger="fire" Count="1"/>
    <HostCollider Restitution="0.4" Friction="0.6"/>
  </PointEmitter>
</ParticleSystem>
