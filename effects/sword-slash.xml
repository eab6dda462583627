<!-- A sword's cut, to the right and left in turn. Births race along an arc, and ribbons join them. -->
<Effect Width="420" Height="280" Background="#0C0E18" CameraTarget="0,0">
  <Effect.Resources>
    <Style TargetType="CircleEmitter">
      <Setter Property="Radius" Value="{Binding Reach}"/>
      <Setter Property="ArcStart" Value="-130"/>
      <Setter Property="Arc" Value="280"/>
      <Setter Property="ShapeScale" Value="{Expr vec(time % 1.5 lt 0.75 ? 1 : -1, 0.55)}"/>
      <Setter Property="ShapeRotation" Value="{Expr time % 1.5 lt 0.75 ? -20 : 20}"/>
      <Setter Property="Duration" Value="0.75"/>
      <Setter Property="Loop" Value="True"/>
      <Setter Property="Rate" Value="{Curve 400 30%, 0 30%}"/>
      <Setter Property="Along" Value="{Curve 0, 1 30%, Ease=SineInOut}"/>
      <Setter Property="LifeSpan" Value="0.36"/>
      <Setter Property="Intensity" Value="2.5"/>
    </Style>
  </Effect.Resources>
  <Parameter Name="Tint" Default="#1468FF"/>
  <Parameter Name="Reach" Default="150" Min="50" Max="200"/>

  <ParticleSystem>
    <!-- Both crescents are widest in the middle of the swing, which takes 0.225 s. -->
    <CircleEmitter Name="wake" Radius="{Expr 0.88 * Reach}" Color="{Binding Tint}"
                   Opacity="{Curve 0, 1 10%, 0 85%}">
      <Ribbon Sprite="Beam" Across="{Expr position * 0.8 * sin(pi * (time % 0.75) / 0.225)}"/>
    </CircleEmitter>
    <CircleEmitter Name="edge" Scale="{Expr pow(sin(pi * birth(time % 0.75) / 0.225), 2)}"
                   Size="{Curve 0, 36 12%, 4}" Color="{Curve White 30%, Tint 80%}"
                   Opacity="{Curve 1 50%, 0}">
      <Ribbon Sprite="Beam"/>
    </CircleEmitter>
    <CircleEmitter Name="sparks" Rate="{Curve 220 30%, 0 30%}" LifeSpan="0.3..0.7" Drag="5"
                   Velocity="{Expr position * rand(0, 1.2) + perp(position) * (time % 1.5 lt 0.75 ? 1 : -1)}"
                   Sprite="Spark" Align="Velocity" Stretch="0.12" Size="4..8"
                   Color="{Curve White, Tint 30%}" Opacity="{Curve 1 40%, 0}"/>
  </ParticleSystem>
</Effect>
