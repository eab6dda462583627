<!-- The classic first particle system: beads in all colours, which grow as they fly.
     It is a population, so each one that meets the ground is born again at the nozzle. -->
<Effect Dimensions="3" Width="420" Height="380" Background="#0B0C14" Camera="0,5,12"
        CameraTarget="0,2.4,0" Prewarm="14">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Spread" Default="1.7" Min="0" Max="6"/>
  <Parameter Name="Beads" Default="330" Min="0" Max="3000"/>

  <ParticleSystem>
    <!-- The hue follows the way that a bead is thrown, so they fall in seven arcs. -->
    <PointEmitter Name="beads" Y="0.05" MaxParticles="3000" Population="{Binding Beads}"
                  LifeSpan="1.2..5" Gravity="0,-9.81,0"
                  Velocity="{Expr vec(0, rand(9.45, 9.55), 0) + Spread * (polar(1.25, 360 * hue + 25 * time) + 0.03 * inSphere())}"
                  Color="{Expr hsv(hue, 0.68, 1)}" Size="{Curve 0.05, 0.16..0.24 50%, 0}"
                  Sort="Oldest" Lighting="0.45" Rim="#50FFFFFF">
      <Variable Name="hue" Value="{Expr floor(rand(0, 7)) / 7}"/>
      <PlaneCollider Response="Kill"/>
      <Trail Time="0.35" Width="{Curve 0.17, 0}" Opacity="{Curve 0.9, 0}"/>
      <OnCollide Emit="ripples" Probability="0.05"/>
    </PointEmitter>
    <PointEmitter Name="ripples" Style="{StaticResource Wave}" LifeSpan="1.1" Layer="-1"
                  Align="Ground" Size="1.9" Intensity="2" Color="{Expr parent.color}"/>
    <PointEmitter Name="nozzle" Style="{StaticResource Bright}" Y="0.1" Burst="1" LifeSpan="Forever"
                  Sprite="Flare" Size="{Expr 2 + 0.3 * noise(time * 8)}"/>
  </ParticleSystem>
</Effect>
