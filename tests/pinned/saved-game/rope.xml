<ParticleSystem Gravity="0,200">
  <BranchEmitter Burst="1" LifeSpan="Forever" Depth="5" Branching="1" RestLength="10"
                 SpringConstant="150" Attach="True" ShowSprings="True" Sprite="Square"/>
  <MeatballEmitter MaxParticles="9" LifeSpan="0.5..0.9" Speed="30" Sprite="Square"/>
</ParticleSystem>
