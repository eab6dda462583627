<!-- A crate bursts in a game that is seen from above. Its planks have heights and shadows, and bounce. -->
<Effect Dimensions="3" Projection="TopDown" Width="400" Height="340" Background="#4E6E44"
        CameraTarget="0,0,-30">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Material" Default="#FFB460"/>
  <Parameter Name="Pieces" Default="16" Min="4" Max="80"/>

  <ParticleSystem>
    <PointEmitter Name="stain" Burst="1" LifeSpan="2.6" Layer="-2" Align="Ground" Sprite="Scorch"
                  Size="130" Rotation="0..360" Color="#20180C" Opacity="{Curve 0.45 70%, 0}"/>
    <PointEmitter Name="dust" Style="{StaticResource Dust}" Burst="22" Y="6"
                  Angle="{Expr 360 * index / count}" Elevation="0..8" Speed="480..680"
                  Color="#FFF4DC" Lighting="0.15"/>
    <SphereEmitter Name="planks" Burst="{Binding Pieces}" Y="20" Radius="14" LifeSpan="2..2.6"
                   Speed="240..340" Angle="{Expr 360 * index / count + rand(0, 20)}"
                   Elevation="45..70" Gravity="0,-900,0" Mesh="Cube"
                   ParticleWidth="{Expr index % 4 eq 0 ? 58 : rand(16, 34)}" ParticleHeight="5"
                   ParticleDepth="9..14" Rotation="0..360" Spin="300..700" Scale="{Curve 1 88%, 0}"
                   Color="{Expr Material * rand(0.7, 1.1)}">
      <PlaneCollider Position="0,3,0" Restitution="0.4" Friction="0.6"/>
      <Draw Offset="{Expr vec(0, -position.y, 0)}" Color="Black" Opacity="0.45" Layer="-1"/>
    </SphereEmitter>
    <PointEmitter Name="splinters" Burst="{Expr 2 * Pieces}" Y="16" LifeSpan="0.9..1.8"
                  Speed="200..480" Angle="0..360" Elevation="25..75" Gravity="0,-900,0" Drag="1.2"
                  Sprite="Shard" Rotation="0..360" Spin="-700..700" Size="{Curve 6..12 80%, 0}"
                  Color="{Expr Material * 1.2}">
      <PlaneCollider Restitution="0.3" Friction="0.9"/>
    </PointEmitter>
    <PointEmitter Name="star" Burst="1" Y="20" LifeSpan="0.1" Layer="1" Sprite="Hit"
                  Rotation="0..360" Size="{Curve 140, 60}" Color="#FFF0C8" Intensity="2"/>
  </ParticleSystem>
</Effect>
