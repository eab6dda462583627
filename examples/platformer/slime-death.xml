<ParticleSystem Gravity="0,700" PixelSize="4">
  <Cue Event="shake" Value="0.25"/>
  <ImageEmitter Source="slime.png" Extent="64,48" Along="Even" LifeSpan="1.5..2.8" Sprite="Square" Size="4" Offset="0,-1"
                Velocity="{Expr position * 5 + vec(0, -260) + 70 * jitter()}" Opacity="{Curve 1, 1 85%, 0}">
    <HostCollider Restitution="0.3" Friction="0.5"/>
  </ImageEmitter>
</ParticleSystem>
