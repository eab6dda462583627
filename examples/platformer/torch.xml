<ParticleSystem Gravity="0,-140">
  <CircleEmitter Radius="6" Rate="70" LifeSpan="0.4..0.7" Speed="0..18" Sprite="Glow" Size="{Curve 26, 6}"
                 Color="{Curve Gold, OrangeRed}" Opacity="{Curve 0, 0.7 15%, 0}" Blend="Add"/>
  <PointEmitter Burst="1" LifeSpan="Forever" Gravity="0" Y="22" Sprite="Square" ParticleWidth="6" ParticleHeight="36" Color="#5A4630" Layer="-1"/>
</ParticleSystem>
