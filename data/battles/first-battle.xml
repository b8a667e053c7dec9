<?xml version="1.0" encoding="UTF-8"?>
<!-- The coach knows this battle by its title. -->
<battle format="1" title="Your First Battle"
        description="A French picket holds a village, a bridge and a hill. Drive it off in ten minutes, with a coach to show you cards, orders, fire, melee and objectives.">
  <side id="british" name="British"/>
  <side id="french" name="French"/>

  <terms kind="standard" attacker="british" south="british" length="10"/>

  <map hill="b6 c6 b7 c7  g2 h2"
       rugged="a8 a9 b9"
       forest="a3 a4 b3  d8 e8 e9  l2 m3 l3  j9 k9 l8 m9"
       town="g7 f8"
       river="h9 h8 i7 j7 l7 l6 m5" bridge="k7"
       road="f1 f2 g3 g4 g5 g6 g7 f8 f9  h4 i4 j5 j6 k7 k8 l9"/>

  <army side="british" nation="britain" hand="3">
    <unit troop="british-light" hex="c4"/>
    <unit troop="british-line" hex="f3"/>
    <unit troop="british-grenadiers" hex="h3"/>
    <unit troop="british-foot-artillery" hex="g2"/>
    <unit troop="british-light-cavalry" hex="j3"/>
    <unit troop="british-line" hex="k3"/>
    <unit troop="british-leader" name="Craufurd" hex="h3"/>
    <card kind="probe-left"/>
    <card kind="attack-centre"/>
    <card kind="probe-right"/>
    <card kind="coordinated-advance"/>
  </army>

  <army side="french" nation="france" objectives="c6 g7 j6">
    <unit troop="french-line" hex="g6" strength="3"/>
    <unit troop="french-line" hex="g7" strength="2"/>
    <unit troop="french-line" hex="j6" strength="3"/>
    <card kind="probe-centre"/>
    <card kind="probe-left"/>
  </army>
</battle>
