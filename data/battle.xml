<?xml version="1.0" encoding="UTF-8"?>
<!-- The standard numbers of a hex battle. A campaign or a scenario can replace any of them.
     The rule numbers are those of docs/battle-rules.md and docs/campaign-rules.md. -->
<bivouac-data format="1">
  <!-- The hand limit before leaders (B2.1), C7.2, B3.3 and the fire changes of F2 -->
  <battle hand="2" standard-first-rout="10" standard-second-rout="8"
          meeting-first-rout="11" meeting-second-rout="9" regroup="5"
          soft-cover="-1" hard-cover="-2" hard-cover-adjacent="-1"
          fire-at-square="1" guns-at-cavalry="1"/>

  <!-- B2.5 -->
  <battle-card id="scout-left" copies="2" left="1"/>
  <battle-card id="scout-centre" copies="2" centre="1"/>
  <battle-card id="scout-right" copies="2" right="1"/>
  <battle-card id="probe-left" copies="4" left="2"/>
  <battle-card id="probe-centre" copies="6" centre="2"/>
  <battle-card id="probe-right" copies="4" right="2"/>
  <battle-card id="attack-left" copies="4" left="3"/>
  <battle-card id="attack-centre" copies="6" centre="3"/>
  <battle-card id="attack-right" copies="4" right="3"/>
  <battle-card id="assault-left" copies="2" left="1" by-command="yes"/>
  <battle-card id="assault-centre" copies="2" centre="1" by-command="yes"/>
  <battle-card id="assault-right" copies="2" right="1" by-command="yes"/>
  <battle-card id="recon-in-force" copies="2" left="1" centre="1" right="1"/>
  <battle-card id="coordinated-advance" copies="2" left="1" centre="2" right="1"/>
  <battle-card id="flank-attack" copies="2" left="2" right="2"/>
  <battle-card id="forward" copies="2" left="2" centre="2" right="2"/>

  <!-- B2.6, F6 -->
  <battle-card id="bayonet-charge" copies="2" orders="4" move="2" figures-move="1" guard-dice="1"/>
  <battle-card id="bombard" copies="2" orders="4" move="3" figures-move="3" dice="2" guard-dice="2"/>
  <battle-card id="cavalry-charge" copies="3" orders="4" move="3" figures-move="3" dice="1" guard-dice="2"/>
  <battle-card id="counter-attack" copies="2"/>
  <battle-card id="elan" copies="1" dice="1" guard-dice="1"/>
  <battle-card id="fire-and-hold" copies="2" orders="4" dice="1" guard-dice="1"/>
  <battle-card id="first-strike" copies="2"/>
  <battle-card id="force-march" copies="2" move="2" figures-move="2"/>
  <battle-card id="cold-steel" copies="1" dice="1" guard-dice="1"/>
  <battle-card id="grande-manoeuvre" copies="1" orders="4" move="4" figures-move="4"/>
  <battle-card id="leadership" copies="2" dice="1" guard-dice="1"/>
  <battle-card id="rally" copies="1" figures-roll="6"/>

  <!-- B5.3, and the cover of F2. "into" is for a target in the hex, "from" for a roller in it. -->
  <ground id="forest" entering="stop" battle="light-infantry" blocks-sight="yes" cover="soft">
    <dice arm="infantry" fire-into="-1" melee-into="-1"/>
    <dice arm="cavalry" melee-into="-2" melee-from="-2"/>
    <dice arm="artillery" fire-into="-1" fire-from="-1" melee-into="-1" melee-from="-1"/>
  </ground>
  <ground id="town" entering="stop" battle="nobody" blocks-sight="yes" square="no" cover="hard">
    <dice arm="infantry" fire-into="-2" melee-into="-2"/>
    <dice arm="cavalry" melee-into="-3" melee-from="-3"/>
    <dice arm="artillery" fire-into="-1" fire-from="-1" melee-into="-1" melee-from="-1"/>
  </ground>
  <ground id="hill" blocks-sight="yes" cover="soft">
    <dice arm="infantry" fire-into="-1" melee-into="-1"/>
    <dice arm="cavalry" melee-into="-1" melee-from="-1"/>
  </ground>
  <ground id="hill-to-hill">
    <dice arm="infantry" fire-into="-1"/>
  </ground>
  <ground id="rugged" entering="never" blocks-sight="yes"/>
  <ground id="river" entering="never"/>
  <ground id="ford" entering="stop">
    <dice arm="infantry" melee-into="-1" fire-from="-1" melee-from="-1"/>
    <dice arm="cavalry" melee-into="-1" melee-from="-1"/>
    <dice arm="artillery" melee-into="-1" fire-from="-1" melee-from="-1"/>
  </ground>
  <ground id="marsh" entering="stop" square="no" guns="no">
    <dice arm="infantry" melee-into="-1" fire-from="-1" melee-from="-1"/>
    <dice arm="cavalry" melee-into="-1" melee-from="-1"/>
    <dice arm="artillery" melee-into="-1" fire-from="-1" melee-from="-1"/>
  </ground>
  <ground id="works" entering="stop" square="no" cover="hard">
    <dice arm="infantry" fire-into="-1" melee-into="-1"/>
    <dice arm="cavalry" melee-into="-2" melee-from="-2"/>
  </ground>
</bivouac-data>
