<?xml version="1.0" encoding="UTF-8"?>
<!-- The floor game's standard data. A set-up file gives only what differs from it. -->
<bivouac-data format="1">
  <options play="screen" infantry="2" cavalry="1" batteries="1" width="10" depth="8"/>
  <numbers infantry-troops="20" cavalry-troops="16" rounds="30" baton-mm="200"/>

  <side id="french" name="Polar Bears" colour="#2b56a8"/>
  <side id="british" name="Walruses" colour="#c23a30"/>
  <team side="french" general="Napolarbear Bonaparte"/>
  <team side="british" general="The Duke of Walrussington"/>

  <!-- East and north are percentages of the floor, from the polar bears' left-hand corner. -->
  <furniture kind="sofa" east="50" north="12"/>
  <furniture kind="sofa" east="50" north="88" facing="south"/>
  <furniture kind="books" east="50" north="50" facing="20"/>
  <furniture kind="toy-box" east="7" north="50" facing="75"/>
  <furniture kind="toy-box" east="93" north="50" facing="255"/>
</bivouac-data>
