<?xml version="1.0" encoding="UTF-8"?>
<!-- The standard deck and players of Fort or Fodder. A set-up need give only what it changes. -->
<bivouac-data format="1" title="Fort or Fodder">
  <side id="red" name="Reds" colour="#c23b32"/>
  <side id="blue" name="Blues" colour="#2d62b5"/>
  <side id="green" name="Greens" colour="#3a9440"/>
  <side id="yellow" name="Yellows" colour="#e8b423"/>

  <deck hand="5">
    <card id="wall" name="Wall" count="12"/>
    <card id="1" name="Cook" count="4"/>
    <card id="2" name="Drummer" count="4"/>
    <card id="3" name="Bugler" count="4"/>
    <card id="4" name="Scout" count="4"/>
    <card id="5" name="Soldier" count="4"/>
    <card id="6" name="Flag Bearer" count="4"/>
    <card id="7" name="Grenadier" count="4"/>
    <card id="8" name="Rider" count="4"/>
    <card id="9" name="Gunner" count="4"/>
    <card id="10" name="General" count="4"/>
  </deck>
</bivouac-data>
