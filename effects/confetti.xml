<!-- A party popper, aimed up. The paper flutters as it turns, and streamers curl behind it. -->
<Effect Width="420" Height="420" Background="#1B1830" CameraTarget="0,-180">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Pieces" Default="170" Min="20" Max="1000"/>
  <Parameter Name="Spread" Default="55" Min="10" Max="360"/>

  <ParticleSystem Gravity="0,330" Drag="4">
    <Turbulence Strength="170" Scale="110"/>
    <PointEmitter Name="puff" Style="{StaticResource Dust}" Burst="6" LifeSpan="0.4..0.6"
                  Speed="60..420" Angle="-90" Spread="50" Gravity="0" Color="White" Opacity="0.6"/>
    <PointEmitter Name="streamers" Burst="9" LifeSpan="2.4..3" Speed="900..1500" Angle="-90"
                  Spread="{Binding Spread}" Sprite="None" Color="{StaticResource Confetti}"
                  Opacity="{Curve 1 80%, 0}"
                  Offset="{Expr polar(9, age * rand(500, 800) + id * 80) * min(age * 3, 1)}">
      <Trail Time="0.7" Width="4"/>
    </PointEmitter>

    <!-- A piece is narrow and dark when it is seen edge on. -->
    <PointEmitter Name="paper" Burst="{Binding Pieces}" LifeSpan="2.2..3.4" Mass="0.75..1.15"
                  Speed="{Expr 1550 * sqrt(rand())}" Angle="-90" Spread="{Binding Spread}"
                  Sprite="Square" Rotation="0..360" Spin="-240..240" ParticleWidth="9..14"
                  ParticleHeight="{Expr 1 + 7 * abs(cos(age * turn))}" Scale="{Curve 1 88%, 0}"
                  Color="{Expr {StaticResource Confetti} * (0.7 + 0.3 * abs(cos(age * turn)))}">
      <Variable Name="turn" Value="5..12"/>
    </PointEmitter>
  </ParticleSystem>
</Effect>
