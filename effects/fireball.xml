<!-- A fireball that erodes into smoke behind a heat haze. One emitter is both the fire and the smoke. -->
<Effect Width="360" Height="400" Background="#14101A" CameraTarget="0,-50">
  <Parameter Name="Heat" Default="1" Min="0" Max="3"/>
  <Parameter Name="Power" Default="1" Min="0.4" Max="1.5"/>

  <ParticleSystem Drag="4" Wind="0,-55">
    <CircleEmitter Name="fire" Radius="14" Burst="20" Duration="2.5" Loop="True" LifeSpan="1.3..2"
                   Speed="{Expr Power * rand(40, 290)}" Scale="{Binding Power}" Sprite="Smoke"
                   Rotation="-60..60" Spin="-25..25"
                   Size="{Curve 50, 105..135 22%, 160, Ease=QuadraticOut}" Sort="Newest"
                   Intensity="{Expr 1 + 7 * Heat * smoothstep(0.3, 0, t)}"
                   Additive="{Curve 0.3, 0 35%}"
                   Ramp="{Curve #FFF2B0, #FFB428 20%, #F0500C 42%, #701C0C 62%, #4C4446 80%, #8C8890,
                          Over='(1 - texel.r * texel.a) * 0.6 + t * 1.7 - 0.12'}"
                   Dissolve="{Curve 0 25%, 1}" DissolveSoftness="0.6"
                   Lighting="{Curve 0 20%, 0.8 50%}">
      <Draw Name="haze" Sprite="Smoke" Scale="1.1" Color="Transparent" Dissolve="0" Intensity="1"
            Distort="{Expr 2.5 * Heat * (1 - t)}" Layer="1"/>
    </CircleEmitter>
    <PointEmitter Name="embers" Burst="36" Duration="2.5" Loop="True" LifeSpan="0.5..1.3"
                  Speed="{Expr Power * rand(300, 800)}" Sprite="Spark" Align="Velocity"
                  Stretch="0.06" Size="{Curve 5..9 50%, 0}" Color="#FF8A20" Intensity="4"
                  Layer="-1"/>
  </ParticleSystem>
</Effect>
