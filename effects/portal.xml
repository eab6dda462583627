<!-- A portal: a bright rim, and streaks that spiral into the depths inside it. -->
<Effect Width="380" Height="440" Background="#05030C" Prewarm="3">
  <Parameter Name="Tint" Default="#8A4BFF"/>
  <Parameter Name="Whirl" Default="1" Min="0" Max="2"/>

  <ParticleSystem>
    <CircleEmitter Name="aura" Radius="112" InnerRadius="96" ShapeScale="1,1.3" Rate="70"
                   LifeSpan="1..1.8" Direction="Outward" Speed="4..22" Sprite="Smoke" Additive="0.2"
                   Rotation="0..360" Spin="20..70" Size="55..90" Color="{Binding Tint}"
                   Opacity="{Curve 0, 0.3, 0}"/>

    <!-- It is dark and solid, so that the streaks show against any scene. -->
    <PointEmitter Name="depths" Burst="1" LifeSpan="Forever" ParticleWidth="212"
                  ParticleHeight="276"
                  Pixel="{Expr rgba(mix(#04020C, Tint * 0.6, pow(2 * length(uv - 0.5), 3)), texel.a)}"/>

    <!-- These orbit by formula: the particle stays put, and Offset draws it along a spiral. -->
    <PointEmitter Name="whirl" Rate="{Expr 260 * Whirl}" LifeSpan="1.4..2.2" Sprite="Spark"
                  Blend="Add"
                  Offset="{Expr vec(cos(start + 4 * t), 1.3 * sin(start + 4 * t)) * 104 * (1 - t * t)}"
                  Rotation="{Expr degrees(atan2(1.3 * cos(start + 4 * t), -sin(start + 4 * t))) + 50 * t * t}"
                  ParticleWidth="{Curve 36..60, 8}" ParticleHeight="5..9"
                  Color="{Curve #8FE8FF, Tint 40%}" Opacity="{Curve 0, 0.55 15%, 0.3 60%, 0}">
      <Variable Name="start" Value="{Expr rand(0, 2 * pi)}"/>
    </PointEmitter>

    <CircleEmitter Name="rim" Radius="106" Along="0..1" ShapeScale="1,1.3" Rate="900"
                   LifeSpan="0.3..0.6" Sprite="Glow" Additive="0.3" Intensity="2.5" Size="10..22"
                   Color="{Curve #C8F6FF, Tint 60%}" Opacity="{Curve 0, 0.6 30%, 0}">
      <Turbulence Strength="90" Scale="26" Evolution="2"/>
    </CircleEmitter>

    <!-- These are flung off the rim by real forces. -->
    <CircleEmitter Name="sparks" Radius="108" Along="0..1" ShapeScale="1,1.3" Rate="80"
                   LifeSpan="0.5..1" Drag="1.5" Sprite="Spark" Intensity="3" Align="Velocity"
                   Size="3..6" Stretch="0.08" Color="{Binding Tint}" Opacity="{Curve 1 40%, 0}">
      <Vortex Strength="{Expr 330 * Whirl}"/>
    </CircleEmitter>
  </ParticleSystem>
</Effect>
