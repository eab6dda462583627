<!-- A blast on the ground: a flash, a fireball that cools into smoke, and debris that trails it. -->
<Effect Width="480" Height="380" Background="#14161D" CameraTarget="0,-135">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Power" Default="1" Min="0.4" Max="1.6"/>
  <Parameter Name="Debris" Default="12" Min="0" Max="40"/>

  <Cue Event="shake" Value="{Binding Power}"/>

  <ParticleSystem>
    <PointEmitter Name="mark" Burst="1" LifeSpan="3" Layer="-2" Sprite="Scorch" ParticleWidth="300"
                  ParticleHeight="56" Scale="{Binding Power}" Color="Black"
                  Opacity="{Curve 0.7 60%, 0}"/>
    <PointEmitter Name="shock" Style="{StaticResource Wave}" Burst="1"
                  ParticleWidth="{Expr 470 * Power}" ParticleHeight="{Expr 90 * Power}"
                  Color="#FF9A40"/>
    <PointEmitter Name="dust" Style="{StaticResource Dust}" Burst="22" Y="-8" LifeSpan="1.2..2.2"
                  Drag="4" Velocity="{Expr Power * vec(rand(-760, 760), rand(-50, 0))}"
                  Color="{Curve #FFA050, #948474 20%}"/>

    <!-- A fast start against strong drag gives the punch; then the hot air rises. -->
    <PointEmitter Name="fire" Style="{StaticResource Blast}" Burst="30" Y="-25" LifeSpan="1.5..2.5"
                  Speed="{Expr Power * rand(60, 720)}" Angle="-90" Spread="150"
                  Gravity="{Expr vec(0, -rand(60, 420))}" Scale="{Binding Power}"
                  Size="{Curve 40, 95..125 14%, 150, Ease=QuadraticOut}"/>
    <PointEmitter Name="sparks" Style="{StaticResource Streaks}" Burst="50" LifeSpan="0.4..1"
                  Speed="{Expr Power * rand(300, 1000)}" Angle="-90" Spread="190" Gravity="0,260"
                  Drag="3"/>
    <PointEmitter Name="debris" Burst="{Binding Debris}" Y="-5" LifeSpan="2.3..2.9"
                  Speed="{Expr Power * rand(360, 660)}" Angle="-90" Spread="90" Drag="0.9"
                  Gravity="0,760" Mesh="Rock" Spin="300..700" Size="{Curve 7..14 85%, 0}"
                  Color="{Curve #FFE0A0, #F0601A 20%, #6A5850 45%}">
      <PlaneCollider Restitution="0.42" Friction="0.7"/>
      <WhileAlive Emit="wisps" RatePerDistance="{Curve 0.14, 0 50%}"/>
    </PointEmitter>
    <PointEmitter Name="wisps" Style="{StaticResource Dust}" Layer="-1" Scale="0.5"
                  Color="{Curve parent.color, #76726F 22%}" Opacity="0.7"/>
    <PointEmitter Name="flash" Burst="1" Y="-35" LifeSpan="0.12" Sprite="Hit" Rotation="0..360"
                  Scale="{Binding Power}" Size="{Curve 220, 340 25%, 60}"
                  Ramp="{Curve White, #FFB030 50%}" Intensity="7"/>
  </ParticleSystem>
</Effect>
