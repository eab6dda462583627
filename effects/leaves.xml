<!-- Autumn leaves tumble down through gusts, and lie for a while. A formula cuts each out of a square. -->
<Effect Dimensions="3" Width="480" Height="360" Background="#1C2C30" Camera="0,2.4,7"
        CameraTarget="0,1.7,0" Prewarm="9">
  <Parameter Name="Breeze" Default="0.5,0,0"/>
  <Parameter Name="Rate" Default="11" Min="0" Max="100"/>

  <ParticleSystem>
    <BoxEmitter Name="leaves" Position="-2,5.5,0" Extent="11,0,6" Rate="{Binding Rate}"
                LifeSpan="11" Mass="0.8..1.2" Gravity="0,-3,0" Drag="3"
                Wind="{Expr Breeze * (1 + 1.5 * noise(time * 0.4))}" Sprite="Square"
                Rotation="0..360" Spin="-110..110"
                Pixel="{Expr rgba(color * (0.7 + 0.3 * smoothstep(0, 0.03, abs(uv.x - 0.5)) - 0.1 * step(0.5, uv.x)),
                                  smoothstep(0, 0.03, 0.2 + 0.16 * pow(abs(cos(3.5 * atan2(uv.x - 0.5, 0.62 - uv.y))), 1.5)
                                                      + 0.4 * (0.62 - uv.y) - length(uv - vec(0.5, 0.62))))}"
                Color="{Choice #F05A14 *2, #FFA020 *2, #FFD840, #C82818}" Size="0.6"
                ParticleWidth="{Expr 0.2 + 0.4 * abs(cos(position.y * rand(1.5, 3) + id))}"
                Scale="{Curve 0, 0.7..1.2 3%, 0.7..1.2 92%, 0}">
      <!-- A leaf slips from side to side as it falls. -->
      <Force Value="{Expr polar(4.5 * sin(age * rand(2, 3.5)), rand(0, 360))}"/>
      <Turbulence Strength="1.2" Scale="2"/>
      <PlaneCollider Position="0,0.15,0" Response="Stick"/>
    </BoxEmitter>
  </ParticleSystem>
</Effect>
