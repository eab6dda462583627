<!-- The classic first particle system: 900 beads in random colours, which grow as they fly.
     It is a population, so each one that meets the ground is born again at the nozzle. -->
<Effect Dimensions="3" Width="420" Height="380" Background="#0B0C14" Camera="0,5,12" CameraTarget="0,2.6,0"
        Prewarm="6">
  <Parameter Name="Spread" Default="1.7" Min="0" Max="6"/>

  <ParticleSystem>
    <PointEmitter Name="floor" Burst="1" LifeSpan="Forever" Layer="-1" Align="Ground" Sprite="Glow"
                  Size="13" Color="#2C3050"/>
    <PointEmitter Name="beads" Y="0.05" MaxParticles="900" LifeSpan="1.5..5" Gravity="0,-9.81,0"
                  Velocity="{Expr vec(0, rand(6, 10), 0) + inSphere() * Spread}"
                  Color="{Expr hsv(rand(), rand(0.5, 0.9), 1)}" Size="{Expr 0.02 + age * rand(0.03, 0.11)}">
      <PlaneCollider Response="Kill"/>
      <OnCollide Emit="ripples" Probability="0.35"/>
    </PointEmitter>
    <PointEmitter Name="ripples" LifeSpan="0.6" Layer="-1" Align="Ground" Sprite="Ring" Blend="Add"
                  Size="{Curve 0.1, 0.7, Ease=QuadraticOut}" Color="{Expr parent.color}" Opacity="{Curve 0.6, 0}"/>
  </ParticleSystem>
</Effect>
