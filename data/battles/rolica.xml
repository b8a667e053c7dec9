<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" title="The Heights of Roliça"
        description="August 1808. A French rearguard bars the Lisbon road, and the British must turn it off three hills before dark. A short battle to learn on.">
  <side id="british" name="British"/>
  <side id="french" name="French"/>

  <terms kind="standard" attacker="british" south="british" length="12"/>

  <map hill="c6 c7 d7  f7 g7 g6 h7  j6 j7 k7  a2"
       rugged="a7 a8 b8  l8 m7"
       forest="a4 a5 b5  l4 l5 m5  h8 i9"
       town="e4 d8"
       road="g1 f2 f3 e4 e5 e6 e7 d8 d9"/>

  <army side="british" nation="britain">
    <unit troop="british-line" hex="c2"/>
    <unit troop="british-line" hex="d2"/>
    <unit troop="british-line" hex="g2"/>
    <unit troop="british-line" hex="h2"/>
    <unit troop="portuguese-line" hex="j2"/>
    <unit troop="british-light-cavalry" hex="k2"/>
    <unit troop="british-foot-artillery" hex="f2"/>
    <unit troop="british-leader" name="Wellesley" hex="g2"/>
    <unit troop="british-leader" name="Hill" hex="d2"/>
    <card kind="attack-centre"/>
    <card kind="probe-left"/>
    <card kind="probe-right"/>
    <card kind="forward"/>
  </army>

  <army side="french" nation="france" objectives="c6 g6 j6">
    <unit troop="french-line" hex="c6"/>
    <unit troop="french-line" hex="g6"/>
    <unit troop="french-line" hex="j6"/>
    <unit troop="french-line" hex="g7"/>
    <unit troop="french-line" hex="d7"/>
    <unit troop="french-light-cavalry" hex="f8"/>
    <unit troop="french-foot-artillery" hex="f7"/>
    <unit troop="french-leader" name="Delaborde" hex="g6"/>
  </army>
</battle>
