<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" title="Talavera"
        description="July 1809. The French must cross the Portina brook, and take the great hill, the redoubt or the town from a British and Spanish army.">
  <side id="french" name="French"/>
  <side id="british" name="British"/>

  <terms kind="standard" attacker="french" south="french" length="24"/>

  <map hill="b6 c6 b7 c7 d7 c8  c3 d3 c2  g7"
       rugged="a8 a9 b9"
       forest="i6 i7 h8  l2 l3 m3  i1"
       town="k6 l7 k7"
       marsh="a4"
       river="a5 b5 b4 d4 f5 h4 j5 l5 m5"
       ford="c4 e5 g5 g4 i4"
       bridge="k5"
       road="k1 j2 k3 j4 k5 k6 k7 j8 j9">
    <works facing="south-west" hexes="g7 j6"/>
    <works facing="south-east" hexes="g7 j6"/>
  </map>

  <army side="french" nation="france">
    <unit troop="french-light" hex="b3" name="9e Léger"/>
    <unit troop="french-line" hex="c3"/>
    <unit troop="french-line" hex="e3"/>
    <unit troop="french-line" hex="g3"/>
    <unit troop="french-grenadiers" hex="f3"/>
    <unit troop="french-line" hex="i3"/>
    <unit troop="french-line" hex="j4"/>
    <unit troop="french-light" hex="k4"/>
    <unit troop="french-young-guard" hex="centre" name="King Joseph’s Guard"/>
    <unit troop="french-lancers" hex="b2" name="Vistula Lancers"/>
    <unit troop="french-heavy-cavalry" hex="g2"/>
    <unit troop="french-foot-artillery" hex="d3"/>
    <unit troop="french-foot-artillery" hex="h3"/>
    <unit troop="french-leader" name="Victor" hex="c3"/>
    <unit troop="french-leader" name="Lapisse" hex="g3"/>
    <unit troop="french-leader" name="Sébastiani" hex="i3"/>
    <card kind="bombard"/>
    <card kind="forward"/>
  </army>

  <army side="british" nation="britain" objectives="c7 g7 k7">
    <unit troop="british-line" hex="c6"/>
    <unit troop="british-line" hex="c7"/>
    <unit troop="british-line" hex="e7"/>
    <unit troop="british-guard-grenadiers" hex="f7" name="The Guards"/>
    <unit troop="british-line" hex="h7"/>
    <unit troop="british-line" hex="centre" name="48th Foot"/>
    <unit troop="spanish-line" hex="j6"/>
    <unit troop="spanish-line" hex="k6"/>
    <unit troop="spanish-line" hex="k7"/>
    <unit troop="spanish-line" hex="left"/>
    <unit troop="british-heavy-cavalry" hex="right"/>
    <unit troop="british-foot-artillery" hex="d7"/>
    <unit troop="british-foot-artillery" hex="g7"/>
    <unit troop="british-leader" name="Wellesley" hex="f7"/>
    <unit troop="british-leader" name="Hill" hex="c6"/>
  </army>
</battle>
