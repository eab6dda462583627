<!-- The damage pops out, hangs, and drops away. A critical hit is larger and red, and has a star behind it. -->
<Effect Width="280" Height="240" Background="#1A1C26" CameraTarget="0,-55">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Damage" Default="248" Min="0" Max="9999"/>
  <Parameter Name="Critical" Default="True"/>

  <ParticleSystem>
    <PointEmitter Name="number" Burst="1" LifeSpan="1" Velocity="-90,-620..90,-560" Drag="6"
                  Gravity="0,260" Text="{Expr Damage}" Size="{Expr Critical ? 46 : 30}"
                  Rotation="{Expr rand(-14, 14) * pow(1 - t, 4)}"
                  Scale="{Curve 0.4, 1.5 8%, 1 20%, 1 80%, 0.5, Ease=QuadraticOut}"
                  Opacity="{Curve 1 80%, 0}"
                  Color="{Curve White 8%, {Expr Critical ? #FFE030 : White} 22%}"
                  Stroke="{Expr Critical ? #700808 : #20202C}" StrokeThickness="4">
      <OnBirth Emit="star" Count="{Expr Critical ? 1 : 0}"/>
      <OnBirth Emit="sparks" Count="{Expr Critical ? 14 : 0}"/>
    </PointEmitter>
    <PointEmitter Name="star" Follow="True" Layer="-1" LifeSpan="0.6" Sprite="Hit" Rotation="0..360"
                  Spin="50" Size="{Curve 60, 230 12%, 190 60%, 0}" Color="#F02818" Intensity="1.5"/>
    <PointEmitter Name="sparks" Style="{StaticResource Streaks}" Layer="-1" Y="-30" Speed="500..900"
                  Color="#FF5A18"/>
  </ParticleSystem>
</Effect>
