<!-- Dust from a foot that pushes off towards +x. Flip it for the other way, and raise Force for a landing. -->
<Effect Width="260" Height="160" Background="#2A2622" CameraTarget="-30,-40">
  <Effect.Resources>
    <ResourceDictionary Source="std:styles"/>
  </Effect.Resources>
  <Parameter Name="Surface" Default="#FFF0D4"/>
  <Parameter Name="Force" Default="1" Min="0.3" Max="3"/>

  <ParticleSystem>
    <!-- Each puff goes further back than the last, and grows larger. They roll as they go. -->
    <PointEmitter Name="puffs" Style="{StaticResource Dust}" Burst="4" Y="-8" LifeSpan="0.55..0.75"
                  Spin="-260..-160" Velocity="{Expr Force * vec(110 - 190 * index, -22 * index)}"
                  Gravity="0,-170" Size="{Curve 18, 58..66, Ease=QuarticOut}"
                  Scale="{Expr sqrt(Force) * (0.45 + 0.2 * index)}" Opacity="{Curve 1 25%, 0}"
                  Dissolve="0" Lighting="0.35" Color="{Binding Surface}"/>
    <PointEmitter Name="grit" Burst="{Expr 7 * Force}" Y="-2" LifeSpan="0.5..0.8" Speed="120..290"
                  Angle="-135" Spread="55" Gravity="0,900" Mesh="Rock" Spin="400"
                  Size="{Curve 3..6 75%, 0}" Color="{Expr Surface * 0.7}">
      <PlaneCollider Restitution="0.35" Friction="0.8"/>
    </PointEmitter>
  </ParticleSystem>
</Effect>
