<ParticleSystem>
     <PointEmitter Rate="1" Intensity="2" Dissolve="0.5"><Draw Distort="2"/></PointEmitter>
<!--  ^^^^^^^^^^^^ not-flat: leaves out Dissolve, Intensity, Distort it fades -->
     <PointEmitter Rate="1" Intensity="1" Pivot="0.5" FlipX="True" KeepAspect="True"><Draw Scale="2"/></PointEmitter>
</ParticleSystem>
