<!-- Water is poured into a glass, which Tilt tips over. -->
<ParticleSystem Gravity="0,600" Width="400" Height="400" Background="#182030" CameraTarget="0,-30">
  <Parameter Name="Tilt" Default="0" Min="-120" Max="120"/>
  <LineEmitter From="-32,-235" To="-8,-235" Along="{Expr fract(id * 0.618)}" Rate="240" Duration="3"
               LifeSpan="Forever"
               Velocity="15,200"
               Size="17" Merge="0.4" Lighting="0.5" Distort="5" Rim="#A0D8F4FF"
               Color="{Curve #D8C8ECFF, #C02888E0, Over='(neighbors - 3) / 6'}">
    <Fluid Spacing="4.5" Viscosity="0.1"/>
    <BoxCollider Position="{Expr rotate(vec(-64, 0), Tilt)}" Extent="8,170" Rotation="{Binding Tilt}"/>
    <BoxCollider Position="{Expr rotate(vec(64, 0), Tilt)}" Extent="8,170" Rotation="{Binding Tilt}"/>
    <BoxCollider Position="{Expr rotate(vec(0, 85), Tilt)}" Extent="136,16" Rotation="{Binding Tilt}"/>
    <Kill When="{Expr position.y gt 220}"/>
  </LineEmitter>
  <PointEmitter Name="glass" Burst="3" LifeSpan="Forever" Gravity="0" Sprite="Square" Color="#8CA4C0"
                Rotation="{Binding Tilt}"
                Offset="{Expr rotate(index eq 1 ? vec(0, 85) : vec(64 * (index - 1), 0), Tilt)}"
                ParticleWidth="{Expr index eq 1 ? 136 : 8}" ParticleHeight="{Expr index eq 1 ? 16 : 170}"/>
</ParticleSystem>
