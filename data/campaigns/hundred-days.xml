<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" title="The Hundred Days"
          description="June 1815: Napoleon crosses the Sambre to beat Wellington and Blücher before they can join. Large battles, with the Guard, cuirassiers and lancers, and whole corps on one chit. The first to four victories wins.">
  <side id="french" name="French"/>
  <side id="allies" name="Allies"/>

  <nation id="netherlands" name="Netherlands" colour="#b85c12"/>
  <nation id="prussia" name="Prussia" colour="#46484e"/>

  <troop id="dutch-line" name="Dutch line infantry" short="Dutch line"
         nation="netherlands" arm="infantry" cost="3" move="1">
    <blocks strength="4" range="2"/>
    <figures strength="6" range="2" fire="3" moved-dice="2"/>
  </troop>
  <troop id="dutch-militia" name="Dutch militia" short="Dutch mil."
         nation="netherlands" arm="infantry" cost="2" move="1" retreat="3">
    <blocks strength="4" range="2" traits="sabres-miss"/>
    <figures strength="6" range="2" fire="3" moved-dice="2"/>
  </troop>
  <troop id="prussian-line" name="Prussian line infantry" short="Pruss. line"
         nation="prussia" arm="infantry" cost="4" move="1">
    <blocks strength="4" range="2" traits="halves-up"/>
    <figures strength="6" range="2" fire="3" moved-dice="2" traits="column"/>
  </troop>
  <troop id="prussian-landwehr" name="Prussian Landwehr" short="Landwehr"
         nation="prussia" arm="infantry" cost="2" move="1" retreat="2">
    <blocks strength="4" range="2" traits="sabres-miss"/>
    <figures strength="6" range="2" fire="3" moved-dice="2"/>
  </troop>
  <troop id="prussian-uhlans" name="Prussian uhlans" short="Uhlans"
         nation="prussia" arm="cavalry" class="light" cost="4" move="3">
    <blocks strength="4" traits="lances"/>
    <figures strength="3" charge="2" traits="sabres-hit-except-squares"/>
  </troop>
  <troop id="prussian-leader" name="Prussian leader" short="Leader"
         nation="prussia" arm="leader" cost="3" move="3"/>

  <numbers rest-supply="10" picks="7" foot-batteries="3"/>

  <events id="french">
    <event roll="1" name="An aide is captured" effect="courier"/>
    <event roll="2" name="The vedettes report" effect="reconnaissance"/>
    <event roll="3" name="Lobau comes up" effect="units" troop="french-line"/>
    <event roll="4" name="A cloud of voltigeurs" effect="specialists" troop="french-light"/>
    <event roll="5" name="The carabiniers are let loose" effect="units" troop="french-cuirassiers"/>
    <event roll="6" name="The last reserve of the Guard" effect="units" troop="french-old-guard"/>
  </events>
  <events id="british">
    <event roll="1" name="Bourmont deserts with the plans" effect="courier"/>
    <event roll="2" name="The Duke knows this ground" effect="reconnaissance"/>
    <event roll="3" name="Landwehr on the flank" effect="allies" troop="prussian-landwehr" count="2"/>
    <event roll="4" name="The Black Brunswickers" effect="specialists" troop="british-light"/>
    <event roll="5" name="Blücher keeps his word" effect="allies" troop="prussian-line" count="2"/>
    <event roll="6" name="Baring’s riflemen" effect="units" troop="british-rifles"/>
  </events>

  <army side="french" nation="france" events="french">
    <chit troop="french-line" count="9"/>
    <chit troop="french-line" sp="2" name="Bachelu"/>
    <chit troop="french-line" sp="2" name="Foy"/>
    <chit troop="french-line" sp="2" name="Jérôme"/>
    <chit troop="french-line" sp="2" name="Girard"/>
    <chit troop="french-line" sp="4" name="I Corps"/>
    <chit troop="french-line" sp="4" name="III Corps"/>
    <chit troop="french-light" count="2"/>
    <chit troop="french-young-guard" name="Young Guard"/>
    <chit troop="french-young-guard" name="Voltigeurs"/>
    <chit troop="french-old-guard" name="Old Guard"/>
    <chit troop="french-old-guard" name="Middle Guard"/>
    <chit troop="french-light-cavalry" name="1st Hussars"/>
    <chit troop="french-light-cavalry" count="2"/>
    <chit troop="french-lancers" name="Red Lancers"/>
    <chit troop="french-lancers" name="4th Lancers"/>
    <chit troop="french-heavy-cavalry" name="Dragoons"/>
    <chit troop="french-cuirassiers" name="Carabiniers"/>
    <chit troop="french-cuirassiers" name="Cuirassiers"/>
    <chit troop="french-guard-cavalry" name="Horse Grenadiers"/>
    <chit troop="french-leader" name="Napoleon"/>
    <chit troop="french-leader" name="Ney"/>
    <chit troop="french-leader" name="Grouchy"/>
    <chit troop="french-leader" name="d’Erlon"/>
    <chit troop="french-leader" name="Reille"/>
    <chit troop="french-leader" name="Vandamme"/>
  </army>

  <army side="allies" nation="britain" events="british">
    <chit troop="british-line" count="8"/>
    <chit troop="british-line" sp="2" name="5th Division"/>
    <chit troop="british-line" sp="2" name="KGL"/>
    <chit troop="british-line" sp="2" name="3rd Division"/>
    <chit troop="british-line" sp="4" name="II Corps"/>
    <chit troop="british-light" name="Brunswick"/>
    <chit troop="british-light" name="52nd Light"/>
    <chit troop="british-rifles" name="95th Rifles"/>
    <chit troop="british-grenadiers" name="Highlanders"/>
    <chit troop="british-guard-grenadiers" name="1st Guards"/>
    <chit troop="british-guard-grenadiers" name="Coldstream"/>
    <chit troop="dutch-line" name="Perponcher"/>
    <chit troop="dutch-line" name="Chassé"/>
    <chit troop="dutch-militia" name="Bijlandt"/>
    <chit troop="prussian-line" count="4"/>
    <chit troop="prussian-line" sp="2" name="Steinmetz"/>
    <chit troop="prussian-line" sp="2" name="Hiller"/>
    <chit troop="prussian-line" sp="4" name="IV Corps"/>
    <chit troop="prussian-landwehr" name="Landwehr"/>
    <chit troop="british-light-cavalry" count="2"/>
    <chit troop="british-light-cavalry" name="10th Hussars"/>
    <chit troop="british-light-cavalry" name="Vandeleur"/>
    <chit troop="british-heavy-cavalry" count="2" name="Union Brigade"/>
    <chit troop="british-guard-cavalry" name="Life Guards"/>
    <chit troop="prussian-uhlans" count="2" name="Uhlans"/>
    <chit troop="british-leader" name="Wellington"/>
    <chit troop="british-leader" name="Uxbridge"/>
    <chit troop="british-leader" name="Hill"/>
    <chit troop="british-leader" name="Picton"/>
    <chit troop="prussian-leader" name="Blücher"/>
    <chit troop="prussian-leader" name="Bülow"/>
  </army>

  <area name="The Road to Brussels" victories="4">
    <terrain towns="more" marsh="none"/>
  </area>
</campaign>
