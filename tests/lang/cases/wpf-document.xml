     <Grid>
<!--  ^^^^ wpf-document: user interface is skipped -->
         <Engine:ParticleSystem><PointEmitter MaxParticles="3"/><Button/></Engine:ParticleSystem>
     </Grid>
