<!-- A slip in the root does not make this a WPF document. -->
     <Efect>
<!--  ^^^^^ bad-root: 'Effect' -->
         <ParticleSystem><PointEmitter Rate="1"/></ParticleSystem>
     </Efect>
