<ParticleSystem>
    <PointEmitter Rate="1" Color="{x:Static Colors.Crimsen}"/>
<!--                                               ^^^^^^^ unknown-name: 'Crimson' -->
    <PointEmitter Rate="1" Color="{x:Static Brushes.Red}"/>
<!--                                        ^^^^^^^^^^^ unknown-name: members of Colors -->
    <PointEmitter Rate="1" Size="{x:Static Colors.Red}"/>
<!--                                       ^^^^^^^^^^ type-mismatch: this is a colour -->
    <PointEmitter Rate="1" Blend="{x:Static KeyTime.Paced}"/>
<!--                                        ^^^^^^^^^^^^^ unknown-name: that Blend can take -->
</ParticleSystem>
