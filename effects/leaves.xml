<!-- Autumn leaves tumble down through gusts, and lie on the ground for a while. -->
<Effect Dimensions="3" Width="480" Height="360" Background="#161C1E" Camera="0,2.4,7" CameraTarget="0,1.7,0"
        Prewarm="9">
  <Effect.Resources>
    <ResourceDictionary Source="std:palettes"/>
  </Effect.Resources>
  <Parameter Name="Breeze" Default="0.5,0,0"/>

  <ParticleSystem>
    <PointEmitter Name="sunlight" Burst="1" LifeSpan="Forever" Layer="-1" Align="Ground" Sprite="Glow"
                  Size="13" Color="#4E4626"/>
    <BoxEmitter Name="leaves" Position="-2,5.5,0" Extent="11,0,6" Rate="18" LifeSpan="11" Mass="0.8..1.2"
                Gravity="0,-3,0" Drag="3" Wind="{Expr Breeze * (1 + 1.5 * noise(time * 0.4))}"
                Mesh="Leaf" Rotation="0..360" Spin="90..260" Color="{StaticResource Autumn}"
                Size="{Curve 0, 0.36..0.52 3%, 0.36..0.52 92%, 0}">
      <!-- A leaf slips from side to side as it falls. -->
      <Force Value="{Expr polar(3 * sin(age * rand(2, 3.5)), rand(0, 360))}"/>
      <Turbulence Strength="1.2" Scale="2"/>
      <PlaneCollider Position="0,0.1,0" Response="Stick"/>
    </BoxEmitter>
  </ParticleSystem>
</Effect>
