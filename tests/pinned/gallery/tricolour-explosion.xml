<!-- Confetti where a ball hits a wall: a third each of black, red and gold.
     Gravity and Wind are the world's, so one call changes them for every explosion. -->
<ParticleSystem Width="400" Height="320" Background="#2F7D45" CameraTarget="15,15"
                Gravity="{Binding Gravity}" Wind="{Binding Wind}" Drag="3">
  <Parameter Name="Gravity" Default="0,160" Scope="World"/>
  <Parameter Name="Wind" Default="30,0" Scope="World"/>
  <Parameter Name="Impact" Default="1" Min="0.2" Max="3"/>

  <PointEmitter Name="shock" Burst="1" LifeSpan="0.45" Gravity="0" Drag="0" Sprite="Ring"
                Scale="{Binding Impact}" Size="{Curve 10, 230, Ease=CubicOut}"
                Opacity="{Curve 0.6, 0, Ease=QuadraticOut}"/>

  <PointEmitter Name="confetti" Burst="300" LifeSpan="0.9..1.6" Mass="0.7..1.3"
                Velocity="{Expr inSphere() * 420 * Impact}"
                Color="{Expr id % 3 eq 0 ? Black : id % 3 eq 1 ? #E01818 : Gold}"
                Sprite="Square" Rotation="0..360" Spin="-400..400" Opacity="{Curve 1 70%, 0}"
                ParticleWidth="5..9" ParticleHeight="{Expr 1 + 5 * abs(cos(age * rand(5, 12)))}"/>
</ParticleSystem>
