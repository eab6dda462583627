<!-- A general particle engine, with every control as a parameter for the viewer's panel or a game.
     With Pull=0, try a torch (Speed=1.5 Gravity=0,2,0 Fade=1.2 FadeVariance=0.6 Count=300)
     or a firework (Position=0,3,0 ElevationVariance=180 Speed=2 Fade=0.6 FadeVariance=0). -->
<ParticleSystem Dimensions="3" Width="440" Height="380" Background="#06060C" Camera="0,3.5,10"
                CameraTarget="0.6,2.2,0" Prewarm="8" Gravity="{Binding Gravity}">
  <Parameter Name="Count" Default="1100" Min="0" Max="5000"/>
  <Parameter Name="Size" Default="0.17" Min="0.01" Max="1"/>
  <Parameter Name="Color" Default="#FF5A14"/>
  <Parameter Name="Gravity" Default="0,-1,0"/>
  <Parameter Name="Position" Default="-1.5,0,0"/>
  <Parameter Name="PositionVariance" Default="0.1,0,0.1"/>
  <!-- Opacity lost each second. A particle is born again when it has none left. -->
  <Parameter Name="Fade" Default="0.3" Min="0.05" Max="4"/>
  <Parameter Name="FadeVariance" Default="0.15" Min="0" Max="2"/>
  <Parameter Name="Speed" Default="3.6" Min="0" Max="12"/>
  <Parameter Name="SpeedVariance" Default="0.5" Min="0" Max="6"/>
  <Parameter Name="Azimuth" Default="0" Min="-180" Max="180"/>
  <Parameter Name="AzimuthVariance" Default="180" Min="0" Max="180"/>
  <Parameter Name="Elevation" Default="90" Min="-90" Max="90"/>
  <Parameter Name="ElevationVariance" Default="22" Min="0" Max="180"/>
  <Parameter Name="Attractor" Default="0.8,2.5,0"/>
  <Parameter Name="Pull" Default="5" Min="-15" Max="15"/>

  <PointEmitter Name="particles" MaxParticles="5000" Population="{Binding Count}"
                Position="{Binding Position}"
                PositionOffset="{Expr rand(-PositionVariance, PositionVariance)}"
                LifeSpan="{Expr 1 / max(Fade + FadeVariance * rand(-1, 1), 0.05)}"
                Speed="{Expr Speed + SpeedVariance * rand(-1, 1)}"
                Angle="{Expr Azimuth + AzimuthVariance * rand(-1, 1)}"
                Elevation="{Expr Elevation + ElevationVariance * rand(-1, 1)}" Sprite="Spark"
                Align="Velocity" Stretch="0.09" Size="{Expr Size * sqrt(1 - t)}" Intensity="2"
                Additive="0" Color="{Curve #FFD070, Color 20%, #E01880 55%, #7020E0}"
                Opacity="{Curve 0, 1 4%}" Scale="{Expr 0.45 + 1.6 * pow(rand(), 6)}">
    <Draw Name="glow" Sprite="Glow" Scale="6" Blend="Add" Intensity="1" Opacity="0.05" Layer="-1"/>
    <Turbulence Strength="0.5" Scale="1.5"/>
    <Attractor Position="{Binding Attractor}" Strength="{Binding Pull}"/>
  </PointEmitter>
  <PointEmitter Name="attractor" Position="{Binding Attractor}" Attach="True" Burst="1"
                LifeSpan="Forever" Gravity="0" Size="{Expr 0.12 * abs(Pull)}" Color="#300C70"
                Rim="#C080FF" Intensity="3">
    <Draw Sprite="Flare" Scale="3" Rotation="{Expr 40 * time}" Pixel="{Expr rgba(#E0C0FF, texel.a)}"
          Rim="Transparent"/>
  </PointEmitter>
</ParticleSystem>
