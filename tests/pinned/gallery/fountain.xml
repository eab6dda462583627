<!-- A plain fountain. It is also the benchmark, which sets Rate to get each particle count. -->
<ParticleSystem Width="320" Height="240" Background="#060A14" Gravity="0,98" Drag="0.5">
  <Parameter Name="Rate" Default="900" Min="0"/>

  <PointEmitter Name="water" Rate="{Binding Rate}" LifeSpan="1..3"
                Speed="100..200" Angle="-90" Spread="30"
                Color="{Curve White, LightSkyBlue 25%, DodgerBlue 60%, #000A2A8C}"
                Size="{Curve 2, 4 30%, 1.5}"/>
</ParticleSystem>
