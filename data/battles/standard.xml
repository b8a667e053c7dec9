<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" title="Standard battle"
        description="The French attack three British objectives, on a new map, with armies drawn from the Peninsular pools.">
  <side id="french" name="French"/>
  <side id="british" name="British"/>

  <terms kind="standard" attacker="french" terrain-least="18" terrain-most="32"/>

  <!-- The pools of the Peninsular War -->
  <army side="french" nation="france">
    <chit troop="french-line" sp="1" count="10"/>
    <chit troop="french-line" sp="2" count="5"/>
    <chit troop="french-light-cavalry" sp="1" count="4"/>
    <chit troop="french-light-cavalry" sp="2"/>
    <chit troop="french-leader" name="Masséna"/>
    <chit troop="french-leader" name="Soult"/>
    <chit troop="french-leader" name="Ney"/>
    <chit troop="french-leader" name="Junot"/>
  </army>

  <army side="british" nation="britain">
    <chit troop="british-line" sp="1" count="10"/>
    <chit troop="british-line" sp="2" count="3"/>
    <chit troop="portuguese-line" sp="1" count="4"/>
    <chit troop="british-light-cavalry" sp="1" count="4"/>
    <chit troop="british-light-cavalry" sp="2"/>
    <chit troop="british-leader" name="Wellington"/>
    <chit troop="british-leader" name="Hill"/>
    <chit troop="british-leader" name="Picton"/>
    <chit troop="british-leader" name="Craufurd"/>
  </army>
</battle>
