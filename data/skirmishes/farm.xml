<?xml version="1.0" encoding="UTF-8"?>
<skirmish format="1" title="The Farm at Valdeluna"
          description="Two advance guards race for a farm, the mill below its pond, and the height over both.">
  <side id="french" name="French"/>
  <side id="british" name="British"/>

  <terms scenario="supply-line" west="french" first="french" objectives="g8 g5 f2"/>
  <skirmish id="supply-line" cards="32"/>

  <map hill="f7 g7 f8 g8 h9 b2 c2 c3" rugged="g9 f9 b1" forest="b8 c8 c9 d9 k2 l2 l1 k1 j7 k8"
       town="g5 f2" river="d1 e1 f1 g1 g2 i3 i2 j3 k3 l4 m5" ford="h2" bridge="k4"
       road="a5 b5 c5 d5 e5 e4 f4 g4 h5 i5 j5 j4 k4 l3 m3">
    <fence facing="west" hexes="f5 f6"/>
    <fence facing="north-west" hexes="f5 f6 g6"/>
    <fence facing="north-east" hexes="f6 g6 h5"/>
    <fence facing="east" hexes="g6 h5"/>
  </map>

  <army side="french" nation="france">
    <block kind="infantry" hex="c5" count="3" elite="yes"/>
    <block kind="leader" hex="c5"/>
    <block kind="infantry" hex="c3" count="2" specialist="yes"/>
    <block kind="heavy-cavalry" hex="b6" count="3"/>
    <block kind="infantry" count="7"/>
    <block kind="gun"/>
  </army>

  <army side="british" nation="britain">
    <block kind="infantry" hex="k5" count="3" elite="yes"/>
    <block kind="leader" hex="k5"/>
    <block kind="infantry" hex="j7" count="2" specialist="yes"/>
    <block kind="light-cavalry" hex="l6" count="2"/>
    <block kind="heavy-cavalry" hex="l6"/>
    <block kind="infantry" count="7"/>
    <block kind="gun"/>
  </army>
</skirmish>
