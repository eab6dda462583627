<!-- Shapes from 0 to 1 over a particle's life, for Opacity or Scale. -->
<ResourceDictionary>
  <Curve Key="FadeIn">0, 1 20%</Curve>
  <Curve Key="FadeOut">1 50%, 0</Curve>
  <Curve Key="FadeInOut">0, 1 15%, 1 50%, 0</Curve>
  <Curve Key="Flash">1, 0, Ease=CubicOut</Curve>
  <Curve Key="Grow">0.2, 1, Ease=CubicOut</Curve>
  <Curve Key="Shrink">1, 0, Ease=QuadraticIn</Curve>
  <Curve Key="Pulse">0, 1, 0, Ease=SineInOut</Curve>
  <Number Key="Twinkle">{Expr sin(t * pi) * (0.65 + 0.35 * sin(age * rand(14, 26)))}</Number>
</ResourceDictionary>
