<!-- A jump to light speed: stars rush at the camera, stretched along their way. -->
<Effect Dimensions="3" Width="480" Height="300" Background="#02030A" Camera="0,0,6"
        CameraTarget="0,0,0" Prewarm="2">
  <Parameter Name="Speed" Default="34" Min="5" Max="100"/>
  <Parameter Name="Tint" Default="#90C0FF"/>

  <ParticleSystem>
    <CircleEmitter Name="tunnel" Z="-45" Facing="0,0,1" Radius="8" InnerRadius="6" Rate="36"
                   LifeSpan="{Expr 45 / Speed}" Velocity="{Expr vec(0, 0, Speed)}" Sprite="Smoke"
                   Blend="Add" Rotation="0..360" Size="8..12" Color="#1840E0..#8030D0"
                   Opacity="{Curve 0, 0.2 50%, 0}"/>
    <CircleEmitter Name="stars" Z="-45" Facing="0,0,1" Radius="10" InnerRadius="1" Rate="420"
                   LifeSpan="{Expr 50 / Speed}" Velocity="{Expr vec(0, 0, Speed)}" Sprite="Glow"
                   Blend="Add" Size="0.05..0.12" Color="{Choice White, Tint *3, #D0A0FF}"
                   Opacity="{Curve 0, 1 45%}">
      <Trail Time="0.14" Opacity="{Curve 1, 0}" Sprite="Beam"/>
    </CircleEmitter>
    <PointEmitter Name="goal" Z="-45" Burst="3" LifeSpan="Forever" Sprite="Glow" Blend="Add"
                  Color="#6090FF" Size="{Expr (7 + noise(time * 6)) * pow(2.2, index)}"
                  Opacity="{Expr 1 - 0.36 * index}"/>
  </ParticleSystem>
</Effect>
