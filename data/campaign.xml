<?xml version="1.0" encoding="UTF-8"?>
<!-- The standard tables of every campaign. A campaign file can replace any of them.
     The rule numbers are those of docs/campaign-rules.md. -->
<bivouac-data format="1">
  <!-- C2.4, C5.1, C5.6, C6.1, C9.1 -->
  <numbers rest-supply="7" picks="4" attacker-picks="2" foot-batteries="2" horse-escort="3"
           least-length="20" replacement-cost="3"/>

  <!-- C2.2 -->
  <hand observe="2" attack="2" defend="2" flank="2" probe="2" rest="1"/>

  <!-- C3: side A plays the row's card, and side B the cell's. -->
  <matrix>
    <row a="observe">
      <cell b="observe" result="skirmish-1"/>
      <cell b="attack" result="standard" attacker="b"/>
      <cell b="defend" result="skirmish-1"/>
      <cell b="flank" result="standard" attacker="b"/>
      <cell b="probe" result="skirmish-1"/>
      <cell b="rest" result="skirmish-2"/>
    </row>
    <row a="attack">
      <cell b="observe" result="standard" attacker="a"/>
      <cell b="attack" result="meeting"/>
      <cell b="defend" result="standard" attacker="a" advantage="b" level="1"/>
      <cell b="flank" result="standard" attacker="a" advantage="b" level="1"/>
      <cell b="probe" result="standard" attacker="a" advantage="a" level="1"/>
      <cell b="rest" result="standard" attacker="a" advantage="a" level="2"/>
    </row>
    <row a="defend">
      <cell b="observe" result="skirmish-1"/>
      <cell b="attack" result="standard" attacker="b" advantage="a" level="1"/>
      <cell b="defend" result="skirmish-1"/>
      <cell b="flank" result="standard" attacker="b" advantage="b" level="1"/>
      <cell b="probe" result="standard" attacker="b"/>
      <cell b="rest" result="standard" attacker="a" advantage="a" level="1"/>
    </row>
    <row a="flank">
      <cell b="observe" result="standard" attacker="a"/>
      <cell b="attack" result="standard" attacker="b" advantage="a" level="1"/>
      <cell b="defend" result="standard" attacker="a" advantage="a" level="1"/>
      <cell b="flank" result="meeting"/>
      <cell b="probe" result="skirmish-2"/>
      <cell b="rest" result="standard" attacker="a" advantage="a" level="2"/>
    </row>
    <row a="probe">
      <cell b="observe" result="skirmish-1"/>
      <cell b="attack" result="standard" attacker="b" advantage="b" level="1"/>
      <cell b="defend" result="standard" attacker="a"/>
      <cell b="flank" result="skirmish-2"/>
      <cell b="probe" result="meeting"/>
      <cell b="rest" result="skirmish-2"/>
    </row>
    <row a="rest">
      <cell b="observe" result="skirmish-2"/>
      <cell b="attack" result="standard" attacker="b" advantage="b" level="2"/>
      <cell b="defend" result="standard" attacker="b" advantage="b" level="1"/>
      <cell b="flank" result="standard" attacker="b" advantage="b" level="2"/>
      <cell b="probe" result="skirmish-2"/>
      <cell b="rest" result="skirmish-1"/>
    </row>
  </matrix>

  <!-- C4.1, C4.2: a first die with no second means that nothing happens. -->
  <skirmish-table id="1">
    <first-die up-to="4">
      <second-die up-to="3" skirmish="forage"/>
      <second-die up-to="6" skirmish="patrols"/>
    </first-die>
    <first-die up-to="6">
      <second-die up-to="2" skirmish="convoy"/>
      <second-die up-to="4" skirmish="supply-line"/>
      <second-die up-to="6" skirmish="bridge"/>
    </first-die>
  </skirmish-table>
  <skirmish-table id="2">
    <first-die up-to="3">
      <second-die up-to="3" skirmish="bridge"/>
      <second-die up-to="6" skirmish="convoy"/>
    </first-die>
    <first-die up-to="6"/>
  </skirmish-table>

  <!-- C5.2 -->
  <purchase id="swap" cost="2"/>
  <purchase id="set-up" cost="1"/>
  <purchase id="length" cost="2"/>
  <purchase id="baseline" cost="3"/>
  <purchase id="event" cost="2"/>
  <purchase id="river" cost="4"/>

  <!-- C5.4 -->
  <events id="french">
    <event roll="1" name="Courier captured" effect="courier"/>
    <event roll="2" name="Courier captured" effect="courier"/>
    <event roll="3" name="Reinforcements" effect="units" troop="french-line"/>
    <event roll="4" name="Advanced reconnaissance" effect="reconnaissance"/>
    <event roll="5" name="Specialists" effect="specialists" troop="french-light"/>
    <event roll="6" name="The Old Guard arrives" effect="units" troop="french-old-guard"/>
  </events>
  <events id="british">
    <event roll="1" name="Courier captured" effect="courier"/>
    <event roll="2" name="Courier captured" effect="courier"/>
    <event roll="3" name="Allied help" effect="allies" troop="spanish-line" count="2"/>
    <event roll="4" name="Advanced reconnaissance" effect="reconnaissance"/>
    <event roll="5" name="Specialists" effect="specialists" troop="british-light"/>
    <event roll="6" name="The rifles arrive" effect="units" troop="british-rifles"/>
  </events>

  <!-- C6.2 -->
  <terrain battle="attacker-advantage" hexes="20" spread="5"/>
  <terrain battle="defender-advantage" hexes="25" spread="5"/>
  <terrain battle="no-advantage" hexes="25" spread="7"/>
  <terrain battle="meeting" hexes="27" spread="3"/>
</bivouac-data>
