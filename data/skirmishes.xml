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
</bivouac-data>
