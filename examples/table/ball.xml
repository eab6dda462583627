<!-- Follows the ball. Edit it while the game runs. -->
<ParticleSystem>
  <PointEmitter Name="ball" Burst="1" LifeSpan="Forever" Space="Local" Sprite="None" Size="16">
    <Trail Time="0.35" Width="{Curve 16, 2}" Color="{Curve White, Gold 35%, OrangeRed}"
           Opacity="{Curve 0.8, 0}"/>
  </PointEmitter>

  <CircleEmitter Name="turf" Radius="6" RatePerDistance="0.08" LifeSpan="0.3..0.7" Speed="5..30"
                 Size="2..4" Color="PaleGreen" Opacity="{Curve 0.7, 0}"/>
</ParticleSystem>
