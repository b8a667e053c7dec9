<?xml version="1.0" encoding="UTF-8"?>
<!-- The five skirmishes, S9-S13. The goal is the number of objectives, prizes, wagons, or charges
     that blow the bridge. A force is its base plus its dice. -->
<bivouac-data format="1">
  <skirmish id="forage" cards="48" goal="9" supply="1">
    <force block="infantry" base="4" dice="3"/>
  </skirmish>
  <skirmish id="patrols" cards="24" goal="3" supply="3">
    <force block="light-cavalry" base="4" dice="2"/>
  </skirmish>
  <skirmish id="supply-line" cards="48" goal="3" supply="6">
    <force block="infantry" base="4" dice="2"/>
    <force block="light-cavalry" dice="2" halved="yes"/>
    <force block="gun" base="1"/>
  </skirmish>
  <skirmish id="convoy" cards="48" goal="2" supply="3">
    <force role="defender" block="infantry" base="4" dice="2"/>
    <force role="defender" block="light-cavalry" dice="2" halved="yes"/>
    <force role="defender" block="wagon" base="2"/>
    <force role="attacker" block="infantry" base="16"/>
  </skirmish>
  <skirmish id="bridge" cards="24" goal="4" supply="6">
    <force role="defender" block="infantry" base="18"/>
    <force role="defender" block="gun" base="2"/>
    <force role="attacker" block="infantry" base="12"/>
  </skirmish>

  <!-- S2: what each order die gives. A face with both gives one or the other. "road" is the extra
       MP along a road (S3), and "charge" the extra melee dice against infantry (S5.1). -->
  <skirmish-block id="infantry" most="4" road="1" range="2">
    <face id="infantry" mp="1"/>
    <face id="cavalry" mp="1"/>
    <face id="artillery" fp="1"/>
    <face id="sabre" mp="1" fp="1"/>
  </skirmish-block>
  <skirmish-block id="light-cavalry" most="6" road="2" charge="1">
    <face id="infantry" mp="1"/>
    <face id="cavalry" mp="2"/>
    <face id="artillery" mp="1"/>
    <face id="sabre" mp="1"/>
  </skirmish-block>
  <skirmish-block id="heavy-cavalry" most="5" road="2" charge="2">
    <face id="infantry" mp="1"/>
    <face id="cavalry" mp="2"/>
    <face id="sabre" mp="1"/>
  </skirmish-block>
  <skirmish-block id="gun" most="3" road="1" range="5">
    <face id="infantry" mp="1"/>
    <face id="artillery" fp="1"/>
    <face id="sabre" fp="1"/>
  </skirmish-block>
  <skirmish-block id="wagon" most="3" road="1">
    <face id="infantry" mp="1"/>
    <face id="cavalry" mp="1"/>
  </skirmish-block>
  <skirmish-block id="leader" most="6" road="2">
    <face id="infantry" mp="1"/>
    <face id="cavalry" mp="2"/>
    <face id="artillery" mp="1"/>
    <face id="sabre" mp="2"/>
  </skirmish-block>

  <!-- S1.2, S2, the MP of S3, S5, S8, the raider's groups, and the hexes of a generated map -->
  <skirmish-numbers assault-dice="4" order-dice="3" garrison-dice="2"
                    uphill="2" rough="2" fence="1" leave-zoc="1" melee="1" gun="1"
                    gun-defence="2" fall-back="2" task-check="4" raiders="2" charges-a-turn="2"
                    terrain-least="10" terrain-most="20"/>
</bivouac-data>
