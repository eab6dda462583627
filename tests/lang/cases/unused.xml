<ParticleSystem>
    <ParticleSystem.Resources>
        <Color x:Key="Fire">Red</Color>
<!--                  ^^^^ unused: resource -->
        <ResourceDictionary Source="std:fades"/>
    </ParticleSystem.Resources>
    <Parameter Name="Heat"/>
<!--                 ^^^^ unused: parameter -->
    <PointEmitter Rate="1"><Variable Name="r" Value="1..2"/></PointEmitter>
<!--                                       ^ unused: variable -->
</ParticleSystem>
