<!-- Water is poured into a glass, which Tilt tips over. -->
<ParticleSystem Gravity="0,600" Width="400" Height="400" Background="#182030" CameraTarget="0,-30">
  <Parameter Name="Tilt" Default="0" Min="-120" Max="120"/>
  <Parameter Name="Tint" Default="#A020A0FF"/>
  <LineEmitter From="-32,-235" To="-8,-235" Along="{Expr fract(id * 0.618)}" Rate="240" Duration="3"
               LifeSpan="Forever" Velocity="15,200" Size="32" Merge="1.25" Lighting="0.25"
               Distort="5" Rim="#A0D8F4FF"
               Color="{Curve #E8E0F4FF, Tint, Over='(neighbors - 3) / 6'}">
    <Fluid Spacing="4.5" Viscosity="0.25"/>
    <BoxCollider Position="{Expr rotate(vec(-64, 0), Tilt)}" Extent="8,170"
                 Rotation="{Binding Tilt}"/>
    <BoxCollider Position="{Expr rotate(vec(64, 0), Tilt)}" Extent="8,170"
                 Rotation="{Binding Tilt}"/>
    <BoxCollider Position="{Expr rotate(vec(0, 85), Tilt)}" Extent="136,16"
                 Rotation="{Binding Tilt}"/>
    <WhileAlive Emit="bubbles"
                Rate="{Expr position.y gt 30 and abs(position.x) lt 35 and neighbors gt 12 and speed gt 70 ? 0.35 : 0}"/>
    <Kill When="{Expr position.y gt 220}"/>
  </LineEmitter>
  <PointEmitter Name="glass" Burst="3" LifeSpan="Forever" Gravity="0" Sprite="Square"
                Color="#50C8E4FF" Stroke="#F05C88B8" StrokeThickness="1.5" Rotation="{Binding Tilt}"
                Offset="{Expr rotate(index eq 1 ? vec(0, 85) : vec(64 * (index - 1), 0), Tilt)}"
                ParticleWidth="{Expr index eq 1 ? 136 : 8}"
                ParticleHeight="{Expr index eq 1 ? 16 : 170}"/>
  <PointEmitter Name="sheen" Burst="1" LifeSpan="Forever" Gravity="0" Sprite="Square"
                Rotation="{Binding Tilt}" ParticleWidth="120" ParticleHeight="162"
                Offset="{Expr rotate(vec(0, -4), Tilt)}"
                Pixel="{Expr rgba(#E0F0FF, 0.06 + 0.3 * pow(abs(2 * uv.x - 1), 6) + 0.4 * smoothstep(0.05, 0.02, abs(uv.x - 0.2))
                                           * sin(pi * uv.y))}"/>
  <PointEmitter Name="bubbles" LifeSpan="0.35..0.6" Gravity="0,-420" Speed="20..70" Drag="3"
                Sprite="Bubble" Size="4..10"/>
</ParticleSystem>
