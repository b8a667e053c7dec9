<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" title="The Peninsular War"
          description="France against Britain and Portugal, with 26 strength points and six cards a side. The first to three victories wins.">
  <side id="french" name="French"/>
  <side id="british" name="British"/>

  <!-- C11: this campaign prices the Portuguese at 2. -->
  <troop id="portuguese-line" cost="2"/>

  <hand observe="1" attack="1" defend="1" flank="1" probe="1" rest="1"/>

  <army side="french" nation="france" events="french">
    <chit troop="french-line" sp="1" count="10"/>
    <chit troop="french-line" sp="2" count="5"/>
    <chit troop="french-light-cavalry" sp="1" count="4"/>
    <chit troop="french-light-cavalry" sp="2"/>
    <chit troop="french-leader" name="Masséna"/>
    <chit troop="french-leader" name="Soult"/>
    <chit troop="french-leader" name="Ney"/>
    <chit troop="french-leader" name="Junot"/>
  </army>

  <army side="british" nation="britain" events="british">
    <chit troop="british-line" sp="1" count="10"/>
    <chit troop="british-line" sp="2" count="3"/>
    <chit troop="portuguese-line" sp="1" count="4"/>
    <chit troop="british-light-cavalry" sp="1" count="4"/>
    <chit troop="british-light-cavalry" sp="2"/>
    <chit troop="british-leader" name="Wellington"/>
    <chit troop="british-leader" name="Hill"/>
    <chit troop="british-leader" name="Picton"/>
    <chit troop="british-leader" name="Craufurd"/>
  </army>

  <area name="The Peninsula" victories="3"/>
</campaign>
