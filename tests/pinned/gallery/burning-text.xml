<!-- The word MOTE on fire. One path, kept as a resource, feeds all three layers. -->
<Effect Width="600" Height="280" Background="#070405" Prewarm="2">
  <Effect.Resources>
    <ResourceDictionary Source="std/styles.xml"/>
    <Value Key="Word">
      M -230,50 V -50 l 45,65 45,-65 V 50
      M -55,-50 a 46,50 0 0 0 0,100 a 46,50 0 0 0 0,-100 Z
      M 20,-50 h 96 m -48,0 V 50
      M 225,-50 h -72 V 50 h 72 M 153,0 h 56
    </Value>
  </Effect.Resources>

  <ParticleSystem>
    <PathEmitter Name="flames" Data="{StaticResource Word}" Style="{StaticResource Flames}"
                 Rate="2000" LifeSpan="0.35..0.9" Speed="10..40" Gravity="0,-190"
                 Sprite="Smoke" Align="Velocity" Stretch="0.1" Size="{Curve 12..16, 18..26 30%, 2}"
                 Color="{Curve #FF9A30, #F2500F 40%, #7A1204}" Opacity="{Curve 0, 0.3 15%, 0}">
      <Turbulence Strength="150" Scale="34" Evolution="1.5"/>
    </PathEmitter>

    <PathEmitter Name="letters" Data="{StaticResource Word}" Style="{StaticResource Light}"
                 Burst="520" Along="Even" LifeSpan="Forever" Size="15" Color="#FFC878"
                 Opacity="{Expr 0.4 + 0.2 * noise(position / 22, time * 3)}"/>

    <PathEmitter Name="sparks" Data="{StaticResource Word}" Style="{StaticResource Sparks}"
                 Rate="45" Speed="40..150" Angle="-90" Spread="70" Gravity="0,-220" Size="3..5">
      <Turbulence Strength="260" Scale="40"/>
    </PathEmitter>
  </ParticleSystem>
</Effect>
