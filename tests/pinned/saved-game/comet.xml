<ParticleSystem Gravity="0,60">
  <Parameter Name="Width" Default="2"/>
  <PointEmitter Name="head" Rate="12" LifeSpan="0.6..1.2" Speed="40..90" Sprite="Square" Color="Gold">
    <Turbulence Strength="80"/>
    <Trail Time="0.4" Width="{Binding Width}"/>
    <Burst Count="4" Trigger="flare"/>
    <WhileAlive Emit="dust" Rate="10"/>
    <OnCollide Emit="dust" Count="2" Event="hit"/>
    <OnBirth Event="born"/>
    <PlaneCollider Position="0,30" Restitution="0.5"/>
  </PointEmitter>
  <PointEmitter Name="dust" LifeSpan="0.7" Speed="10" Sprite="Square" Color="{Expr parent.color}"/>
</ParticleSystem>
