<!-- An arc between two points that the game can move. Its kinks are noise, changed 14 times a second. -->
<Effect Width="520" Height="280" Background="#070814" CameraTarget="0,0" Prewarm="0.5">
  <Parameter Name="Source" Default="-200,30" Space="World"/>
  <Parameter Name="Target" Default="200,-30" Space="World"/>
  <Parameter Name="Tint" Default="#4050FF"/>
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
    <Style Key="Arc" TargetType="LineEmitter">
      <Setter Property="From" Value="{Binding Source}"/>
      <Setter Property="To" Value="{Binding Target}"/>
      <Setter Property="Attach" Value="True"/>
      <Setter Property="Burst" Value="49"/>
      <Setter Property="Along" Value="Even"/>
      <Setter Property="LifeSpan" Value="Forever"/>
      <Setter Property="Intensity" Value="3"/>
      <Setter Property="Color" Value="{Binding Tint}"/>
      <Setter Property="Opacity" Value="{Expr 1 - 0.5 * fract(time * 14)}"/>
      <Setter Property="Offset" Value="{Expr perp(Target - Source) * sqrt(sin(pi * index / 48))
          * (0.15 * noise(index / 13, time * 2 + strand) + 0.06 * noise(index / 3.3, floor(time * 14) * 1.7 + strand)
             + rough * noise(index * 1.37, floor(time * 14) * 2.3 + strand))}"/>
    </Style>
  </Effect.Resources>

  <ParticleSystem>
    <LineEmitter Name="halo" Style="{StaticResource Arc}" Sprite="Glow" Size="70" Opacity="0.14"
                 Intensity="1">
      <Variable Name="strand" Value="0"/>
      <Variable Name="rough" Value="0"/>
    </LineEmitter>
    <LineEmitter Name="bolt" Style="{StaticResource Arc}" Size="18" Color="White"
                 Ramp="{Curve White 15%, Tint 40%}">
      <Variable Name="strand" Value="0"/>
      <Variable Name="rough" Value="0.028"/>
      <Ribbon Sprite="Beam"/>
    </LineEmitter>
    <LineEmitter Name="stray" Style="{StaticResource Arc}" Size="6">
      <Variable Name="strand" Value="7.5"/>
      <Variable Name="rough" Value="0.035"/>
      <Ribbon Sprite="Beam"/>
    </LineEmitter>

    <LineEmitter Name="ends" Sprite="Flare" Intensity="3" Rotation="0..90" From="{Binding Source}"
                 To="{Binding Target}" Along="{Expr id % 2}" Attach="True" Rate="60" LifeSpan="0.14"
                 Size="50..140" Color="{Curve White, Tint 40%}" Opacity="{Curve 1, 0}">
      <OnBirth Emit="sparks" Count="2"/>
    </LineEmitter>
    <PointEmitter Name="sparks" Style="{StaticResource Streaks}" LifeSpan="0.15..0.45"
                  Gravity="0,400" Speed="100..450" Size="{Curve 5, 0}" Color="{Binding Tint}"/>
  </ParticleSystem>
</Effect>
