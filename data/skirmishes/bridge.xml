<?xml version="1.0" encoding="UTF-8"?>
<skirmish format="1" title="Blow the Bridge"
          description="The French must mine a bridge before its sleeping British garrison turns out.">
  <side id="french" name="French"/>
  <side id="british" name="British"/>

  <terms scenario="bridge" attacker="french"/>

  <army side="french" nation="france"/>
  <army side="british" nation="britain"/>
</skirmish>
