<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" title="Barrosa"
        description="March 1811. The British turn back out of the pine woods as two French divisions come over the heath. Each side has ground to guard, and troops still on the march.">
  <side id="british" name="British"/>
  <side id="french" name="French"/>

  <terms kind="meeting" south="british" first="british" length="26"/>

  <map hill="j4 j5 k5 k4 j6 k6 i6  g7 f7"
       rugged="m5 l6"
       forest="b2 c2 c3 d3 d2 e1 b1 c1  g3  c7 b8 c8 d9"
       town="l2 g8"
       marsh="a5 a6 b5  e5"
       road="a3 b3 b4 c4 d4 e4 f4 g4 h4 i3 i2 j2 k2 l2  g5 g6 h7 g8 g9"/>

  <army side="british" nation="britain" objectives="c3 g3 j4">
    <unit troop="british-rifles" hex="d3" name="95th Rifles"/>
    <unit troop="portuguese-light" hex="b2"/>
    <unit troop="british-line" hex="e2"/>
    <unit troop="british-line" hex="g2"/>
    <unit troop="british-light" hex="j3" name="Browne’s Flankers"/>
    <unit troop="british-guard-grenadiers" hex="i2" name="The Guards"/>
    <unit troop="british-line" hex="centre"/>
    <unit troop="spanish-line" hex="left"/>
    <unit troop="british-light-cavalry" hex="right" name="German Hussars"/>
    <unit troop="british-foot-artillery" hex="f2"/>
    <unit troop="british-leader" name="Graham" hex="g2"/>
    <unit troop="british-leader" name="Dilkes" hex="i2"/>
  </army>

  <army side="french" nation="france" objectives="c7 g7 j6">
    <unit troop="french-line" hex="k7"/>
    <unit troop="french-grenadiers" hex="j7"/>
    <unit troop="french-line" hex="h8"/>
    <unit troop="french-line" hex="f8"/>
    <unit troop="french-line" hex="d8"/>
    <unit troop="french-light" hex="c7"/>
    <unit troop="french-line" hex="centre"/>
    <unit troop="french-line" hex="right"/>
    <unit troop="french-heavy-cavalry" hex="left" name="1er Dragons"/>
    <unit troop="french-horse-artillery" hex="e8"/>
    <unit troop="french-leader" name="Ruffin" hex="j7"/>
    <unit troop="french-leader" name="Leval" hex="f8"/>
  </army>
</battle>
