<ParticleSystem Gravity="0,260" Drag="1.6">
  <PointEmitter Name="core" Rate="60" LifeSpan="0.12" Gravity="0" Sprite="Glow" Blend="Add"
                Size="30..70" Color="#80C0FF" Opacity="{Curve 0.6, 0}"/>

  <PointEmitter Name="sparks" Rate="500" LifeSpan="0.4..1.2" Speed="40..380" InheritVelocity="0.1"
                Sprite="Spark" Blend="Add" Align="Velocity" Stretch="0.06" Size="7"
                Color="{Curve White, LightSkyBlue 30%, RoyalBlue}" Opacity="{Curve 1 50%, 0}"/>

  <PointEmitter Name="stars" LifeSpan="1..2" Speed="60..420" Sprite="Star" Blend="Add"
                Size="{Curve 14..26, 0}" Spin="-200..200" Color="Gold..HotPink">
    <Burst Trigger="pop" Count="120"/>
  </PointEmitter>
</ParticleSystem>
