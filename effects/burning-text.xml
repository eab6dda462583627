<!-- The word MOTE on fire. One path, kept as a resource, feeds all three layers. -->
<Effect Width="600" Height="280" Background="#070405" Prewarm="2">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
    <Value Key="Word">
      M -230,50 V -50 l 45,65 45,-65 V 50
      M -55,-50 a 46,50 0 0 0 0,100 a 46,50 0 0 0 0,-100 Z
      M 20,-50 h 96 m -48,0 V 50
      M 225,-50 h -72 V 50 h 72 M 153,0 h 56
    </Value>
  </Effect.Resources>
  <Parameter Name="Heat" Default="1" Min="0" Max="2"/>
  <Parameter Name="Breeze" Default="0" Min="-300" Max="300"/>

  <ParticleSystem>
    <PathEmitter Name="flames" Data="{StaticResource Word}" Style="{StaticResource Tongues}"
                 Rate="{Expr 230 * Heat}" LifeSpan="0.4..0.8" Velocity="0,-10"
                 Gravity="{Expr vec(Breeze, -130)}" ParticleWidth="30..48"
                 ParticleHeight="{Curve 30..44, 60..105 40%, 40}"
                 Ramp="{Curve #FFC838, #FF7810 25%, #E0300A 55%, #801008}">
      <Turbulence Strength="70" Scale="34" Evolution="1.5"/>
    </PathEmitter>

    <PathEmitter Name="letters" Data="{StaticResource Word}" Style="{StaticResource Bright}"
                 Burst="520" Along="Even" LifeSpan="Forever" Size="11" Intensity="1.4"
                 Color="{Curve #F04808, #FFD860, Over='0.5 + noise(position / 16, time * 2)'}">
      <Draw Name="char" Scale="2" Pixel="{Expr rgba(#380804, texel.a)}" Intensity="1" Additive="0"/>
      <Draw Name="embers"/>
    </PathEmitter>

    <PathEmitter Name="sparks" Data="{StaticResource Word}" Style="{StaticResource Streaks}"
                 LifeSpan="0.5..1" Drag="2.5" Rate="45" Speed="40..150" Angle="-90" Spread="70"
                 Gravity="0,-220" Size="{Curve 3..5 50%, 0}">
      <Turbulence Strength="260" Scale="40"/>
    </PathEmitter>
  </ParticleSystem>
</Effect>
