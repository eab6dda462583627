<!-- A display made of one shell, included four times with other colours, places and delays. -->
<Effect Width="640" Height="480" Background="#04040C">
  <Parameter Name="Second" Default="#40A0FF"/>
  <Parameter Name="Third" Default="#FFB030"/>
  <Include Source="firework.xml" Position="-150,-20" Scale="0.9"/>
  <Include Source="firework.xml" Position="160,-70" Scale="0.75" Delay="0.9"
           Tint="{Binding Second}"/>
  <Include Source="firework.xml" Position="20,40" Delay="1.5" Tint="{Binding Third}"/>
  <Include Source="firework.xml" Position="-40,-130" Scale="0.55" Delay="2.2" Tint="#50FF90"/>
</Effect>
