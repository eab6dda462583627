<!-- A school of fish, which keeps away from Pointer. -->
<ParticleSystem Width="640" Height="400" Background="#06283C" CameraTarget="0,0" Prewarm="3">
  <Parameter Name="Pointer" Default="190,60" Space="World"/>
  <BoxEmitter Extent="500,300" Burst="320" LifeSpan="Forever" Speed="90" Align="Velocity" ParticleWidth="15"
              ParticleHeight="5"
              Color="{Curve #F0C060, #A8E0F0, Over='neighbors / 22'}" Rotation="{Expr 9 * sin(age * 16 + id)}">
    <Flock Radius="36" Speed="80..110" Separation="3.5" Cohesion="1" Alignment="1.5"/>
    <Attractor Position="{Binding Pointer}" Strength="-1400" Falloff="Linear" Radius="95"/>
    <Force Value="{Expr -position * 6 * max(length(position / vec(250, 140)) - 1, 0)}"/>
    <Turbulence Strength="70" Scale="160"/>
    <Trail Time="0.12" Width="{Curve 3, 1 60%, 5}"/>
  </BoxEmitter>
</ParticleSystem>
