     <Window><Grid/></Window>
<!--  ^^^^^^ no-system: no ParticleSystem -->
