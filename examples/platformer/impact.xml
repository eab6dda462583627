<!-- One instance serves every shot: the game triggers "hit" with +x along the wall's normal. -->
<ParticleSystem>
  <PointEmitter Name="scorch" LifeSpan="8" Sprite="Glow" ParticleWidth="7" ParticleHeight="22"
                Color="{Curve Gold, OrangeRed 10%, #301010 40%}" Opacity="{Curve 1, 1 80%, 0}">
    <Burst Trigger="hit" Count="1"/>
  </PointEmitter>
  <PointEmitter Name="sparks" LifeSpan="0.3..0.9" Speed="120..420" Angle="0" Spread="130" Gravity="0,700"
                Size="3" Align="Velocity" Stretch="0.025" Color="{Curve White, Gold 30%, OrangeRed}" Blend="Add" Intensity="2">
    <Burst Trigger="hit" Count="18"/>
    <!-- Stone alone: they fall through gratings. -->
    <HostCollider Mask="1" Restitution="0.4"/>
  </PointEmitter>
</ParticleSystem>
