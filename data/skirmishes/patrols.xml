<?xml version="1.0" encoding="UTF-8"?>
<skirmish format="1" title="Meeting of Patrols"
          description="Light cavalry race for three prizes, and must carry them home.">
  <side id="french" name="French"/>
  <side id="british" name="British"/>

  <terms scenario="patrols"/>

  <army side="french" nation="france"/>
  <army side="british" nation="britain"/>
</skirmish>
