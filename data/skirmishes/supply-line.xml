<?xml version="1.0" encoding="UTF-8"?>
<skirmish format="1" title="Securing the Supply Line"
          description="All arms contend for a bridge and two fords.">
  <side id="french" name="French"/>
  <side id="british" name="British"/>

  <terms scenario="supply-line"/>

  <army side="french" nation="france"/>
  <army side="british" nation="britain"/>
</skirmish>
