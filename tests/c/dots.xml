<Effect Name="dots" Width="200" Height="100" Background="Navy">
  <Parameter Name="Pace" Default="100" Min="0" Max="500"/>
  <Parameter Name="TheColorOfEveryDot" Default="White"/>
  <Parameter Name="Nudge" Default="0,0" Scope="World"/>
  <Parameter Name="Large" Default="False"/>
  <ParticleSystem>
    <PointEmitter Name="stream" Rate="10" LifeSpan="1" Velocity="{Expr vec(0, Pace)}" Sort="Y"
                  InheritVelocity="1" Offset="{Binding Nudge}" Size="{Expr Large ? 20 : 4}"
                  Color="{Binding TheColorOfEveryDot}" Sprite="Square"/>
    <PointEmitter Name="puff" LifeSpan="0.5" Speed="10..90" Blend="Add" Layer="1">
      <Burst Trigger="pop" Count="7"/>
    </PointEmitter>
  </ParticleSystem>
</Effect>
