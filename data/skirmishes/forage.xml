<?xml version="1.0" encoding="UTF-8"?>
<skirmish format="1" title="Forage"
          description="Two bodies of infantry scour the country for nine stores of food.">
  <side id="french" name="French"/>
  <side id="british" name="British"/>

  <terms scenario="forage"/>

  <army side="french" nation="france"/>
  <army side="british" nation="britain"/>
</skirmish>
