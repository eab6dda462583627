<Effect>
  <Include Source="parts/core.xml"/>
</Effect>
