<!-- Where the ball hits a wall; +x points away from the wall. Edit it while the game runs. -->
<ParticleSystem Drag="4">
  <Parameter Name="Impact" Default="600" Min="0" Max="1200"/>

  <PointEmitter Name="shock" Burst="1" LifeSpan="0.4" Sprite="Ring" Scale="{Expr Impact / 600}"
                Size="{Curve 10, 130, Ease=CubicOut}" Opacity="{Curve 0.7, 0, Ease=QuadraticOut}"/>

  <PointEmitter Name="confetti" Burst="{Expr Impact / 4}" LifeSpan="0.6..1.3"
                Speed="{Expr Impact * rand(0.05, 0.8)}" Angle="0" Spread="170"
                Color="{Choice Black, #E01818, Gold}" Opacity="{Curve 1 70%, 0}"
                Sprite="Square" Rotation="0..360" Spin="-400..400" ParticleWidth="4..8"
                ParticleHeight="{Expr 1 + 4 * abs(cos(age * rand(5, 12)))}"/>
</ParticleSystem>
