<!-- A galaxy of two million stars, on the graphics card. Each keeps to an ellipse; the arms are where those crowd. -->
<ParticleSystem Dimensions="3" Simulation="Gpu" Width="640" Height="400" Background="#020208"
                Camera="0,7.5,10.5" CameraTarget="0,-0.9,0">
  <Parameter Name="Millions" Default="2" Min="0" Max="10"/>
  <Parameter Name="Twist" Default="62" Min="0" Max="120"/>
  <PointEmitter Burst="{Expr Millions * 1000000}" LifeSpan="Forever" Sprite="Square" Blend="Add"
                Offset="{Expr rotate(polar(r, start + 50 * age / (0.5 + r)) * vec(1, 1, 1 - 0.36 * smoothstep(6.5, 2, r)),
                                     -Twist * r + 22 * (rand() - rand()) + 9 * noise(r * 3) + 4 * time) + vec(0, height, 0)}"
                Size="{Expr 0.0045 + 0.035 * pow(rand(), 3000)}" Opacity="{Expr 0.07 + 0.16 * r}"
                Color="{Curve #FFB468, #F0B0A8 22%, #7898FF 50%, #4070FF, Over='r / 6 + rand(-0.15, 0.15)'}">
    <Variable Name="r" Value="{Expr 6.5 * pow(rand() * rand(), 0.6) + 0.02}"/>
    <Variable Name="height" Value="{Expr (rand() - rand()) * (0.08 + 0.5 * exp(-r * r))}"/>
    <Variable Name="start" Value="0..360"/>
  </PointEmitter>
</ParticleSystem>
