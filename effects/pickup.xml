<!-- Something is picked up: a ring closes in, pops, and leaves stars that drift up. -->
<Effect Width="280" Height="280" Background="#171428" CameraTarget="0,-10">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#FFB418"/>
  <Parameter Name="Stars" Default="8" Min="3" Max="24"/>

  <ParticleSystem>
    <PointEmitter Name="breath" Style="{StaticResource Bright}" Burst="1" LifeSpan="0.1"
                  Sprite="Ring" Color="{Binding Tint}" Size="{Curve 130, 20, Ease=QuadraticIn}"
                  Opacity="{Curve 0.2, 1}">
      <OnDeath Emit="ring"/>
      <OnDeath Emit="rays" Count="{Binding Stars}"/>
      <OnDeath Emit="stars" Count="{Binding Stars}"/>
      <OnDeath Emit="glints" Count="12"/>
      <OnDeath Emit="flash"/>
    </PointEmitter>
    <PointEmitter Name="ring" Style="{StaticResource Wave}" Size="190" Color="{Binding Tint}"/>
    <PointEmitter Name="rays" Style="{StaticResource Streaks}" LifeSpan="0.32" Speed="900" Drag="8"
                  Size="{Curve 13, 0}" Angle="{Expr 360 * (index + 0.5) / count}"
                  Color="{Binding Tint}"/>
    <PointEmitter Name="stars" LifeSpan="0.6..0.85" Speed="520..640"
                  Angle="{Expr 360 * index / count}" Drag="8" Gravity="0,-300" Sprite="Star"
                  Spin="-220..220" Size="{Curve 8, 24..32 20%, 20 60%, 0}"
                  Color="{Curve #FFF8D8, Tint 40%}" Intensity="1.6">
      <Draw Scale="1.35" Color="#B85A10" Intensity="1" Layer="-1"/>
    </PointEmitter>
    <PointEmitter Name="glints" Style="{StaticResource Glints}" Speed="100..520" Drag="6"
                  Gravity="0,-260" Color="{Binding Tint}"/>
    <PointEmitter Name="flash" LifeSpan="0.22" Sprite="Flare" Size="{Curve 160, 260 20%, 0}"
                  Ramp="{Curve White, Tint 60%}" Intensity="5"/>
  </ParticleSystem>
</Effect>
