<!-- A rocket that points along +x. Move it: its hull and jet go along, and its smoke stays behind. -->
<Effect Width="560" Height="240" Background="#0B1226" CameraTarget="-140,0" Prewarm="2">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
    <!-- A ribbon through a row of still particles is a shape, whose outline is their sizes. -->
    <Style Key="Part" TargetType="LineEmitter">
      <Setter Property="Burst" Value="41"/>
      <Setter Property="Along" Value="Even"/>
      <Setter Property="LifeSpan" Value="Forever"/>
      <Setter Property="Space" Value="Local"/>
    </Style>
  </Effect.Resources>
  <Parameter Name="Thrust" Default="1" Min="0" Max="2"/>
  <Parameter Name="Paint" Default="#E23A3A"/>

  <ParticleSystem>
    <PointEmitter Name="smoke" X="-60" Rate="{Expr 70 * Thrust}" LifeSpan="1.2..1.7"
                  Speed="300..400" Angle="180" Spread="12" Drag="0.9" Sprite="Smoke"
                  Rotation="-40..40" Spin="-40..40" Size="{Curve 20, 80..120}"
                  ColorInterpolation="SRgb" Color="{Curve #FF9A40, #B8A8A4 22%, #66708C}"
                  Opacity="{Curve 0, 0.75 14%, 0}">
      <Turbulence Strength="70" Scale="60"/>
    </PointEmitter>
    <PointEmitter Name="jet" Style="{StaticResource Bright}" Sprite="Glow"
                  Opacity="{Curve 0, 0.8 12%, 0}" X="-8" Space="Local" Rate="{Expr 220 * Thrust}"
                  LifeSpan="0.15..0.3" Speed="380..520" Angle="180" Spread="7" Align="Velocity"
                  Stretch="0.05" Size="{Curve 20, 34 35%, 10}"
                  Color="{Curve #C0D8FF, #FFC040 22%, #F2400B}"/>
    <PointEmitter Name="sparks" Style="{StaticResource Streaks}" Drag="2.5" X="-10"
                  Rate="{Expr 40 * Thrust}" Speed="350..700" Angle="180" Spread="28" Size="3..4"
                  Stretch="0.03"/>

    <LineEmitter Name="fins" Style="{StaticResource Part}" From="-6,0" To="44,0"
                 Color="{Expr Paint * 0.8}" Size="{Curve 0, 70 1%, 62 45%, 26, Over='index / 40'}">
      <Ribbon Sprite="Square"/>
    </LineEmitter>
    <LineEmitter Name="hull" Style="{StaticResource Part}" To="112,0"
                 Size="{Expr 38 * pow(sin(pi * (0.14 + 0.86 * index / 40)), 0.7)}"
                 Color="{Expr index lt 3 ? #505868 : index lt 30 ? #E8ECF4 : Paint}">
      <Ribbon/>
    </LineEmitter>
    <PointEmitter Name="window" X="60" Burst="1" LifeSpan="Forever" Space="Local" Size="19"
                  Color="#58B8F0" Stroke="#505868" StrokeThickness="3"/>
  </ParticleSystem>
</Effect>
