<?xml version="1.0" encoding="UTF-8"?>
<!-- Nations and troop types: the values of rules B4 and F1-F3, and the costs of C10.
     docs/file-formats.md explains each attribute. -->
<bivouac-data format="1">
  <nation id="france" name="France" colour="#27498f"/>
  <nation id="britain" name="Britain" colour="#b3312c"/>
  <nation id="portugal" name="Portugal" colour="#6e4a2a"/>
  <nation id="spain" name="Spain" colour="#97731a"/>

  <troop id="french-line" name="French line infantry" short="Line"
         nation="france" arm="infantry" cost="4" move="1">
    <blocks strength="4" range="2" traits="halves-up flag-hits"/>
    <figures strength="6" range="2" fire="3" moved-dice="2" traits="column"/>
  </troop>
  <troop id="french-light" name="French light infantry" short="Light"
         nation="france" arm="infantry" cost="5" move="1" class="light" march="2">
    <blocks strength="4" range="2" fire="1" traits="halves-up"/>
    <figures strength="6" range="2" fire="3" moved-dice="2" traits="column"/>
  </troop>
  <troop id="french-grenadiers" name="French grenadiers" short="Grenadiers"
         nation="france" arm="infantry" cost="6" move="1" class="grenadier" flags-ignored="1">
    <blocks strength="4" range="2" melee="1" traits="halves-up"/>
    <figures strength="6" range="2" fire="3" moved-dice="2" traits="column"/>
  </troop>
  <troop id="french-young-guard" name="French Young Guard" short="Yg Guard"
         nation="france" arm="infantry" cost="7" move="1" class="light guard" march="2" flags-ignored="1">
    <blocks strength="4" range="2" fire="1" melee="1" traits="halves-up"/>
    <figures strength="6" range="2" fire="3" moved-dice="2" traits="column"/>
  </troop>
  <troop id="french-old-guard" name="French Old Guard" short="Old Guard"
         nation="france" arm="infantry" cost="7" move="1" class="guard" flags-ignored="2">
    <blocks strength="4" range="2" fire="1" melee="2" traits="halves-up"/>
    <figures strength="6" range="2" fire="3" moved-dice="2" traits="column"/>
  </troop>
  <troop id="french-militia" name="French militia" short="Militia"
         nation="france" arm="infantry" cost="2" move="1" retreat="3">
    <blocks strength="4" range="2" traits="halves-up sabres-miss"/>
    <figures strength="6" range="2" fire="3" moved-dice="2" traits="column"/>
  </troop>
  <troop id="french-light-cavalry" name="French light cavalry" short="Light"
         nation="france" arm="cavalry" class="light" cost="3" move="3">
    <blocks strength="4"/>
    <figures strength="3" charge="2" traits="sabres-hit-except-squares"/>
  </troop>
  <troop id="french-lancers" name="French lancers" short="Lancers"
         nation="france" arm="cavalry" class="light" cost="4" move="3">
    <blocks strength="4" traits="lances"/>
    <figures strength="3" charge="2" traits="sabres-hit-except-squares"/>
  </troop>
  <troop id="french-heavy-cavalry" name="French heavy cavalry" short="Heavy"
         nation="france" arm="cavalry" class="heavy" cost="5" move="2">
    <blocks strength="4" melee="1"/>
    <figures strength="3" charge="2" traits="sabres-hit"/>
  </troop>
  <troop id="french-cuirassiers" name="French cuirassiers" short="Cuirassiers"
         nation="france" arm="cavalry" class="heavy" cost="6" move="2" flags-ignored="1">
    <blocks strength="4" melee="1" traits="armoured"/>
    <figures strength="3" charge="2" traits="sabres-hit"/>
  </troop>
  <troop id="french-guard-cavalry" name="French guard cavalry" short="Guard"
         nation="france" arm="cavalry" class="heavy guard" cost="7" move="2" flags-ignored="2">
    <blocks strength="4" melee="1"/>
    <figures strength="3" charge="2" traits="sabres-hit"/>
  </troop>
  <troop id="french-foot-artillery" name="French foot artillery" short="Foot"
         nation="france" arm="artillery" move="0" march="1">
    <blocks strength="3">
      <gunnery strength="2" melee="4" range-2="3" range-3="2" range-4="1" range-5="1"/>
      <gunnery strength="1" melee="3" range-2="2" range-3="1" range-4="1"/>
    </blocks>
    <figures strength="2">
      <gunnery strength="2" melee="4" range-1="6" range-2="4" range-3="3" range-4="2" range-5="2"/>
      <gunnery strength="1" melee="2" range-1="3" range-2="2" range-3="2" range-4="1" range-5="1"/>
    </figures>
  </troop>
  <troop id="french-horse-artillery" name="French horse artillery" short="Horse"
         nation="france" arm="artillery" class="horse" move="1" march="2">
    <blocks strength="3">
      <gunnery strength="2" melee="3" range-2="2" range-3="1" range-4="1" moved-range="3"/>
      <gunnery strength="1" melee="2" range-2="1" range-3="1"/>
    </blocks>
    <figures strength="2" moved-dice="1">
      <gunnery strength="2" melee="4" range-1="6" range-2="4" range-3="2" range-4="2" range-5="2" moved-range="5"/>
      <gunnery strength="1" melee="2" range-1="3" range-2="2" range-3="1" range-4="1" range-5="1" moved-range="5"/>
    </figures>
  </troop>
  <troop id="french-leader" name="French leader" short="Leader"
         nation="france" arm="leader" cost="3" move="3"/>

  <troop id="british-line" name="British line infantry" short="Line"
         nation="britain" arm="infantry" cost="5" move="1">
    <blocks strength="4" range="2" traits="halves-up standing-sabre"/>
    <figures strength="6" range="2" fire="3" moved-dice="2" traits="volley"/>
  </troop>
  <troop id="british-light" name="British light infantry" short="Light"
         nation="britain" arm="infantry" cost="6" move="1" class="light" march="2">
    <blocks strength="5" range="2" fire="1" traits="halves-up"/>
    <figures strength="6" range="2" fire="3" moved-dice="2" traits="volley"/>
  </troop>
  <troop id="british-rifles" name="British rifles" short="Rifles"
         nation="britain" arm="infantry" cost="6" move="1" class="light" march="2">
    <blocks strength="3" range="3" fire="1" traits="halves-up sabres-miss"/>
    <figures strength="6" range="2" fire="3" moved-dice="2" traits="volley marksmen"/>
  </troop>
  <troop id="british-grenadiers" name="British grenadiers" short="Grenadiers"
         nation="britain" arm="infantry" cost="6" move="1" class="grenadier" flags-ignored="1">
    <blocks strength="4" range="2" fire="1" melee="1" traits="halves-up"/>
    <figures strength="6" range="2" fire="3" moved-dice="2" traits="volley"/>
  </troop>
  <troop id="british-guard-grenadiers" name="British guard grenadiers" short="Guard"
         nation="britain" arm="infantry" cost="7" move="1" class="guard" flags-ignored="2">
    <blocks strength="5" range="2" fire="1" melee="1" traits="halves-up"/>
    <figures strength="6" range="2" fire="3" moved-dice="2" traits="volley"/>
  </troop>
  <troop id="british-light-cavalry" name="British light cavalry" short="Light"
         nation="britain" arm="cavalry" class="light" cost="2" move="3">
    <blocks strength="3"/>
    <figures strength="3" charge="2" traits="sabres-hit-except-squares"/>
  </troop>
  <troop id="british-lancers" name="British lancers" short="Lancers"
         nation="britain" arm="cavalry" class="light" cost="4" move="3">
    <blocks strength="3" traits="lances"/>
    <figures strength="3" charge="2" traits="sabres-hit-except-squares"/>
  </troop>
  <troop id="british-heavy-cavalry" name="British heavy cavalry" short="Heavy"
         nation="britain" arm="cavalry" class="heavy" cost="4" move="2">
    <blocks strength="3" melee="1"/>
    <figures strength="3" charge="2" traits="sabres-hit"/>
  </troop>
  <troop id="british-guard-cavalry" name="British guard cavalry" short="Guard"
         nation="britain" arm="cavalry" class="heavy guard" cost="6" move="2" flags-ignored="2">
    <blocks strength="3" melee="1"/>
    <figures strength="3" charge="2" traits="sabres-hit"/>
  </troop>
  <troop id="british-foot-artillery" name="British foot artillery" short="Foot"
         nation="britain" arm="artillery" move="0" march="1">
    <blocks strength="3">
      <gunnery strength="2" melee="4" range-2="3" range-3="2" range-4="1" range-5="1"/>
      <gunnery strength="1" melee="3" range-2="2" range-3="1" range-4="1"/>
    </blocks>
    <figures strength="2">
      <gunnery strength="2" melee="4" range-1="6" range-2="4" range-3="3" range-4="2" range-5="2"/>
      <gunnery strength="1" melee="2" range-1="3" range-2="2" range-3="2" range-4="1" range-5="1"/>
    </figures>
  </troop>
  <troop id="british-horse-artillery" name="British horse artillery" short="Horse"
         nation="britain" arm="artillery" class="horse" move="1" march="2">
    <blocks strength="3">
      <gunnery strength="2" melee="3" range-2="2" range-3="1" range-4="1" moved-range="3"/>
      <gunnery strength="1" melee="2" range-2="1" range-3="1"/>
    </blocks>
    <figures strength="2" moved-dice="1">
      <gunnery strength="2" melee="4" range-1="6" range-2="4" range-3="2" range-4="2" range-5="2" moved-range="5"/>
      <gunnery strength="1" melee="2" range-1="3" range-2="2" range-3="1" range-4="1" range-5="1" moved-range="5"/>
    </figures>
  </troop>
  <troop id="british-leader" name="British leader" short="Leader"
         nation="britain" arm="leader" cost="3" move="3"/>

  <troop id="portuguese-line" name="Portuguese line infantry" short="Port. line"
         nation="portugal" arm="infantry" cost="3" move="1">
    <blocks strength="4" range="2"/>
    <figures strength="6" range="2" fire="3" moved-dice="2"/>
  </troop>
  <troop id="portuguese-light" name="Portuguese light infantry" short="Port. light"
         nation="portugal" arm="infantry" cost="3" move="1" class="light" march="2">
    <blocks strength="3" range="2" fire="1"/>
    <figures strength="6" range="2" fire="3" moved-dice="2"/>
  </troop>
  <troop id="portuguese-militia" name="Portuguese militia" short="Port. militia"
         nation="portugal" arm="infantry" cost="2" move="1" retreat="3">
    <blocks strength="4" range="2" traits="sabres-miss"/>
    <figures strength="6" range="2" fire="3" moved-dice="2"/>
  </troop>
  <troop id="portuguese-light-cavalry" name="Portuguese light cavalry" short="Port. light"
         nation="portugal" arm="cavalry" class="light" cost="2" move="3">
    <blocks strength="3"/>
    <figures strength="3" charge="2" traits="sabres-hit-except-squares"/>
  </troop>
  <troop id="portuguese-heavy-cavalry" name="Portuguese heavy cavalry" short="Port. heavy"
         nation="portugal" arm="cavalry" class="heavy" cost="4" move="2">
    <blocks strength="3" melee="1"/>
    <figures strength="3" charge="2" traits="sabres-hit"/>
  </troop>
  <troop id="portuguese-foot-artillery" name="Portuguese foot artillery" short="Foot"
         nation="portugal" arm="artillery" move="0" march="1">
    <blocks strength="3">
      <gunnery strength="2" melee="4" range-2="3" range-3="2" range-4="1" range-5="1"/>
      <gunnery strength="1" melee="3" range-2="2" range-3="1" range-4="1"/>
    </blocks>
    <figures strength="2">
      <gunnery strength="2" melee="4" range-1="6" range-2="4" range-3="3" range-4="2" range-5="2"/>
      <gunnery strength="1" melee="2" range-1="3" range-2="2" range-3="2" range-4="1" range-5="1"/>
    </figures>
  </troop>
  <troop id="portuguese-horse-artillery" name="Portuguese horse artillery" short="Horse"
         nation="portugal" arm="artillery" class="horse" move="1" march="2">
    <blocks strength="3">
      <gunnery strength="2" melee="3" range-2="2" range-3="1" range-4="1" moved-range="3"/>
      <gunnery strength="1" melee="2" range-2="1" range-3="1"/>
    </blocks>
    <figures strength="2" moved-dice="1">
      <gunnery strength="2" melee="4" range-1="6" range-2="4" range-3="2" range-4="2" range-5="2" moved-range="5"/>
      <gunnery strength="1" melee="2" range-1="3" range-2="2" range-3="1" range-4="1" range-5="1" moved-range="5"/>
    </figures>
  </troop>
  <troop id="portuguese-leader" name="Portuguese leader" short="Leader"
         nation="portugal" arm="leader" cost="3" move="3"/>

  <!-- They come only as allies, so the rules give them no cost. -->
  <troop id="spanish-line" name="Spanish line infantry" short="Span. line"
         nation="spain" arm="infantry" move="1" retreat="2">
    <blocks strength="4" range="2" traits="unsteady"/>
    <figures strength="6" range="2" fire="3" moved-dice="2"/>
  </troop>
</bivouac-data>
