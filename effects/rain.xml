<!-- Rain on a street. Each drop has a nearness, which sets its speed, its size and where it lands. -->
<Effect Width="520" Height="340" Background="#0D1420" CameraTarget="0,-100" Prewarm="3">
  <Parameter Name="Downpour" Default="1" Min="0" Max="4"/>
  <Parameter Name="Wind" Default="25,0" Scope="World"/>

  <ParticleSystem>
    <LineEmitter Name="mist" From="-380,0" To="330,0" Rate="4" LifeSpan="3"
                 Velocity="{Binding Wind}" Sprite="Smoke" ParticleWidth="240..340"
                 ParticleHeight="70..130" Color="#5A78A0" Opacity="{Curve 0, 0.08, 0}"/>

    <LineEmitter Name="drops" From="-340,-300" To="270,-300" Rate="{Expr 200 * Downpour}"
                 Velocity="{Expr Wind * 4 + vec(0, 520 + 420 * near)}" Sprite="Spark"
                 Align="Velocity" Stretch="{Expr 0.04 + 0.07 * near}"
                 Size="{Expr 3.5 + 10 * near * near}" Ramp="{Curve White 30%, #385C98 65%}"
                 Opacity="{Expr 0.6 + 0.4 * near}">
      <Variable Name="near" Value="{Expr pow(rand(), 2)}"/>
      <PlaneCollider Position="{Expr vec(0, 60 * near)}" Response="Kill"/>
      <OnCollide Emit="ripples" Probability="0.4"/>
      <OnCollide Emit="spray" Count="{Expr 1 + 6 * near}"/>
    </LineEmitter>

    <PointEmitter Name="ripples" LifeSpan="0.6" Sprite="Ring" Color="#D4E6FF"
                  ParticleWidth="{Expr 20 + 40 * parent.near}"
                  ParticleHeight="{Expr 4 + 11 * parent.near}"
                  Scale="{Curve 0.1, 1, Ease=QuadraticOut}" Opacity="{Curve 0.8, 0}"/>
    <PointEmitter Name="spray" LifeSpan="0.2..0.32" Speed="{Expr rand(50, 100) * (1 + parent.near)}"
                  Angle="-85" Spread="90" Gravity="0,800" Size="{Expr 2 + 4 * parent.near}"
                  Color="#E4F0FF" Opacity="{Curve 1 50%, 0}"/>
  </ParticleSystem>
</Effect>
