     <particleEmitterConfig>
<!--  ^^^^^^^^^^^^^^^^^^^^^ imported: as Starling plays it, with y down -->
         <texture name="absent.png"/>
<!--      ^^^^^^^ texture-replaced: Glow stands in -->
         <maxParticles value="20"/> <particleLifeSpan value="1"/> <startParticleSize value="9"/>
         <blendFuncSource value="770"/> <blendFuncDestination value="1"/>
         <spawnTime value="0.1"/>
<!--      ^^^^^^^^^ not-imported: 'spawnTime' is not carried over -->
     </particleEmitterConfig>
