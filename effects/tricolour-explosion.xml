<!-- Confetti where a ball hits a wall: a third each of black, red and gold.
     Gravity and Wind are the world's, so one call changes them for every explosion. -->
<ParticleSystem Width="400" Height="320" Background="#2F7D45" CameraTarget="15,15"
                Gravity="{Binding Gravity}" Wind="{Binding Wind}" Drag="3">
  <Parameter Name="Gravity" Default="0,160" Scope="World"/>
  <Parameter Name="Wind" Default="30,0" Scope="World"/>
  <Parameter Name="Impact" Default="1" Min="0.2" Max="3"/>

  <PointEmitter Name="shock" Burst="1" LifeSpan="0.3" Gravity="0" Drag="0" Sprite="Shock"
                Scale="{Binding Impact}" Size="{Curve 10, 300, Ease=CubicOut}"
                Dissolve="{Curve 0.25, 1}"/>

  <!-- Nine plumes of powder, whose colours take turns. -->
  <PointEmitter Name="plumes" Burst="72" LifeSpan="0.9..1.6" Drag="6"
                Angle="{Expr id % 9 * 40 + 14 * noise(id % 9 * 1.7)}" Spread="6"
                Speed="{Expr Impact * (100 + 13 * index) * (1 + 0.3 * noise(id % 9 * 3.3))}"
                Sprite="Smoke" Scale="{Expr 1.25 - 0.8 * index / count}" Rotation="0..360"
                Size="{Curve 20, 55..80, Ease=QuarticOut}" Dissolve="{Curve 0 20%, 1}"
                DissolveSoftness="0.6"
                Color="{Expr id % 3 eq 0 ? #303034 : id % 3 eq 1 ? #F01818 : Gold}"/>

  <PointEmitter Name="confetti" Burst="150" LifeSpan="1.1..1.9" Mass="0.7..1.3"
                Velocity="{Expr polar(rand(120, 560) * Impact, rand(0, 360))}"
                Color="{Expr id % 3 eq 0 ? Black : id % 3 eq 1 ? #E01818 : Gold}" Sprite="Square"
                Rotation="0..360" Spin="-400..400" Scale="{Curve 1 80%, 0}" ParticleWidth="6..15"
                ParticleHeight="{Expr 1 + 7 * abs(cos(age * rand(5, 12)))}"/>

  <PointEmitter Name="flash" Burst="1" LifeSpan="0.12" Gravity="0" Sprite="Hit" Rotation="0..360"
                Intensity="3" Scale="{Binding Impact}" Size="{Curve 110, 170 25%, 30}"/>
</ParticleSystem>
