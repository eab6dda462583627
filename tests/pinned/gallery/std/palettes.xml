<!-- Colours over a particle's life, and sets to pick from: Color="{StaticResource Fire}". -->
<ResourceDictionary>
  <Curve Key="Fire">#FFF3C4, #FFB23C 18%, #F2571B 45%, #8A1A0A 75%, #2B0A05</Curve>
  <Curve Key="Ember">#FFF0C0, #FFA733 35%, #D63A0F</Curve>
  <Curve Key="Smoke">#57504B, #6E6E73 40%, #8C8F96</Curve>
  <Curve Key="Ice">White, #B8ECFF 30%, #3D8BFF 75%, #1B2F8A</Curve>
  <Curve Key="Water">#EAF8FF, #7CC8FF 40%, #2A6FD6</Curve>
  <Curve Key="Magic">#FFF0FF, #E26BFF 30%, #6A3DFF 70%, #1B1670</Curve>
  <Curve Key="Poison">#F0FFB0, #7BE33A 35%, #1F7A3A 80%, #0B2E1A</Curve>
  <Curve Key="Rainbow">Red, Orange, Yellow, Lime, DeepSkyBlue, BlueViolet</Curve>

  <Color Key="Confetti">{Choice #FF4D6D, #FFC233, #3DDC84, #38A3FF, #B66BFF}</Color>
  <Color Key="Autumn">{Choice #C2410C *2, #EA8C1B *2, #E8C23A, #7C2D12}</Color>
</ResourceDictionary>
