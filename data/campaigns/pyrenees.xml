<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" title="Over the Pyrenees"
          description="From the summer of 1813 to the spring of 1814, Wellington drives King Joseph out of Spain and follows Soult into France. Three areas, eleven cards a side, and fresh troops for each area. Two areas win the war.">
  <side id="french" name="French"/>
  <side id="allies" name="Allies"/>

  <!-- The Spaniards are in the pool here, so they need a price. -->
  <troop id="spanish-line" cost="2"/>

  <events id="french">
    <event roll="1" name="A dispatch is taken" effect="courier"/>
    <event roll="2" name="A smuggler shows the way" effect="reconnaissance"/>
    <event roll="3" name="A garrison marches in" effect="units" troop="french-line"/>
    <event roll="4" name="The National Guard turns out" effect="allies" troop="french-militia" count="2"/>
    <event roll="5" name="Mountain chasseurs" effect="specialists" troop="french-light"/>
    <event roll="6" name="The grenadiers are massed" effect="units" troop="french-grenadiers"/>
  </events>
  <events id="british">
    <event roll="1" name="Guerrillas take a courier" effect="courier"/>
    <event roll="2" name="Scovell breaks the cipher" effect="courier"/>
    <event roll="3" name="The Galicians come up" effect="allies" troop="spanish-line" count="2"/>
    <event roll="4" name="An exploring officer returns" effect="reconnaissance"/>
    <event roll="5" name="Caçadores to the front" effect="specialists" troop="portuguese-light"/>
    <event roll="6" name="The 60th lends its rifles" effect="units" troop="british-rifles"/>
  </events>

  <army side="french" nation="france" events="french">
    <chit troop="french-line" count="10"/>
    <chit troop="french-line" sp="2" name="Leval"/>
    <chit troop="french-line" sp="2" name="Conroux"/>
    <chit troop="french-line" sp="2" name="Darricau"/>
    <chit troop="french-line" sp="2" name="Villatte"/>
    <chit troop="french-light" name="Maransin"/>
    <chit troop="french-light"/>
    <chit troop="french-grenadiers" name="Royal Guard"/>
    <chit troop="french-light-cavalry" name="Chasseurs"/>
    <chit troop="french-light-cavalry" count="2"/>
    <chit troop="french-heavy-cavalry" name="Dragoons"/>
    <chit troop="french-leader" name="Jourdan"/>
    <chit troop="french-leader" name="Reille"/>
    <chit troop="french-leader" name="d’Erlon"/>
    <chit troop="french-leader" name="Gazan"/>
  </army>

  <army side="allies" nation="britain" events="british">
    <chit troop="british-line" count="7"/>
    <chit troop="british-line" sp="2" name="3rd Division"/>
    <chit troop="british-line" sp="2" name="4th Division"/>
    <chit troop="british-light" name="52nd Light"/>
    <chit troop="british-rifles" name="95th Rifles"/>
    <chit troop="portuguese-line" count="3"/>
    <chit troop="portuguese-line" sp="2" name="Silveira"/>
    <chit troop="portuguese-light" name="Caçadores"/>
    <chit troop="spanish-line" name="Morillo"/>
    <chit troop="spanish-line" name="Longa"/>
    <chit troop="british-light-cavalry" name="Hussars"/>
    <chit troop="british-light-cavalry" count="2"/>
    <chit troop="british-heavy-cavalry" name="Heavy Brigade"/>
    <chit troop="british-leader" name="Wellington"/>
    <chit troop="british-leader" name="Hill"/>
    <chit troop="british-leader" name="Graham"/>
    <chit troop="british-leader" name="Picton"/>
  </army>

  <area name="The Road to Vitoria" victories="2" turn-limit="16">
    <terrain towns="more" marsh="none"/>
  </area>
  <area name="The Passes" victories="2" turn-limit="16">
    <terrain hills="more" woods="more" towns="none" marsh="none"/>
    <reinforcement side="french" troop="french-leader" name="Soult"/>
    <reinforcement side="french" troop="french-line" sp="2" name="Foy"/>
    <reinforcement side="french" troop="french-line" count="4"/>
    <reinforcement side="allies" troop="british-line" sp="2" name="6th Division"/>
    <reinforcement side="allies" troop="british-line" count="2"/>
    <reinforcement side="allies" troop="portuguese-line" count="2"/>
  </area>
  <area name="Gascony" victories="2" turn-limit="16">
    <terrain towns="more" marsh="more"/>
    <reinforcement side="french" troop="french-leader" name="Clauzel"/>
    <reinforcement side="french" troop="french-light" name="Basques"/>
    <reinforcement side="french" troop="french-line" count="3"/>
    <reinforcement side="french" troop="french-militia" count="2" name="Conscripts"/>
    <reinforcement side="allies" troop="british-leader" name="Hope"/>
    <reinforcement side="allies" troop="british-guard-grenadiers" name="Foot Guards"/>
    <reinforcement side="allies" troop="british-line" count="2"/>
    <reinforcement side="allies" troop="spanish-line" count="2" name="Galicians"/>
  </area>
</campaign>
