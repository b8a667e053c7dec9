<?xml version="1.0" encoding="UTF-8"?>
<skirmish format="1" title="Supply Convoy"
          description="The British drive two wagons down a road, and French raiders close in from both sides.">
  <side id="french" name="French"/>
  <side id="british" name="British"/>

  <terms scenario="convoy" attacker="french"/>

  <army side="french" nation="france"/>
  <army side="british" nation="britain"/>
</skirmish>
