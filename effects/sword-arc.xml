<!-- The arc of a sword, to the right and left in turn. It is one sprite, which burns away. -->
<Effect Width="420" Height="300" Background="#0C0E18" CameraTarget="0,0">
  <Parameter Name="Tint" Default="#FF3C78"/>
  <Parameter Name="Reach" Default="135" Min="50" Max="200"/>

  <ParticleSystem>
    <PointEmitter Name="arc" Burst="1" Duration="0.9" Loop="True" LifeSpan="0.6" Sprite="Slash"
                  Size="{Expr 2 * Reach}" FlipX="{Expr id % 2 eq 1}"
                  Rotation="{Expr (id % 2 * 2 - 1) * 150 * (pow(1 - t, 5) - 0.2)}"
                  Opacity="{Curve 0, 1 6%}" Ramp="{Curve White, Tint 35%, {Expr Tint * 0.5}}"
                  Intensity="{Curve 5, 1.5}" Dissolve="{Curve 0 20%, 1}" EdgeColor="{Binding Tint}"
                  EdgeWidth="0.15">
      <Draw Name="wake" Scale="0.8" Rotation="10" Opacity="0.6" Dissolve="{Curve 0.1 10%, 1 70%}"/>
      <OnBirth Emit="sparks" Count="22"/>
    </PointEmitter>
    <CircleEmitter Name="sparks" Radius="{Expr 0.9 * Reach}" InnerRadius="{Expr 0.75 * Reach}"
                   LifeSpan="0.3..0.7" Drag="4" Speed="40..200" Sprite="Flare"
                   Size="{Curve 0, 12..26 30%, 0}" Color="{Binding Tint}" Intensity="4"/>
  </ParticleSystem>
</Effect>
