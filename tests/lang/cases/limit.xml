<ParticleSystem>
    <PointEmitter Rate="{Expr (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((1)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))}"/>
<!--                                                                                        ^ limit: nested too deeply -->
</ParticleSystem>
