<?xml version="1.0" encoding="UTF-8"?>
<!-- The rules of the scenario and the sizes of its units are from its author's notes. The table and
     the orders of battle are ours: a schematic at 150 m to the inch, with about 4 battalions,
     10 squadrons or 18 guns to a unit. So are the ratings and the grades. -->
<miniatures format="1" title="Valmy"
            description="20 September 1792. Brunswick’s Prussians have come round the Argonne, and find the army of the Revolution standing on the heights behind them.">
  <side id="french" name="French"/>
  <side id="allies" name="Allies"/>
  <nation id="france" name="France" colour="#27498f"/>
  <nation id="prussia" name="Prussia" colour="#46484e"/>
  <nation id="austria" name="Austria" colour="#8a6d1f"/>

  <terms turns="12" first-hour="12" turn-minutes="30" hills-to-win="4" linear-drill="yes"/>

  <!-- Ours, so that either side can win. With the standard numbers the French nearly always do. -->
  <house initiative="0">
    <formation id="grande-bande" combat="3" charge="3"/>
    <grade id="inferior" weakened="2" routed="4"/>
  </house>

  <table width="72" depth="72">
    <hill name="Mont Yvron" x="38" y="51" width="8" depth="18" front="west" high="yes" holder="french"/>
    <hill name="Valmy mill" x="29" y="28" width="7" depth="12" front="west" holder="french"/>
    <hill name="La Lune" x="19" y="15" width="9" depth="7" front="east" holder="allies"/>
    <hill name="West ridge" x="13" y="28" width="6" depth="14" front="east" holder="allies"/>
    <hill name="Gizaucourt heights" x="33" y="13" width="9" depth="5" front="west"/>
    <hill name="Braux ridge" x="63" y="47" width="7" depth="16" front="west" holder="french"/>
    <hill name="Dommartin rise" x="59" y="31" width="9" depth="5" front="west" holder="french"/>

    <village name="Somme-Bionne" x="9" y="40"/>
    <village name="Hans" x="21" y="56"/>
    <village name="Dommartin-sous-Hans" x="37" y="68"/>
    <village name="La Chapelle" x="29" y="6"/>
    <village name="Gizaucourt" x="37" y="6"/>
    <village name="Voilemont" x="45" y="6"/>
    <village name="Dommartin" x="58" y="23"/>
    <village name="Valmy" x="33" y="32"/>
    <village name="Orbeval" x="42" y="19"/>
    <village name="Maffrécourt" x="54" y="57"/>
    <village name="Braux" x="60" y="38"/>

    <river name="Bionne">
      <point x="9" y="40"/><point x="20" y="56"/><point x="36" y="69"/><point x="40" y="72"/>
    </river>
    <river name="Auve">
      <point x="16" y="0"/><point x="29" y="5"/><point x="37" y="7"/><point x="48" y="12"/>
      <point x="59" y="21"/><point x="72" y="22"/>
    </river>
    <river name="Yèvre"><point x="45" y="0"/><point x="46" y="6"/><point x="48" y="12"/></river>
    <road name="Highway">
      <point x="0" y="0"/><point x="21" y="15"/><point x="42" y="19"/><point x="58" y="25"/>
      <point x="72" y="28"/>
    </road>
  </table>

  <type id="french-line" name="Line infantry" short="Line" nation="france" figures="18–20 figures"/>
  <type id="french-light" name="Light infantry" short="Light" nation="france" figures="18–20 figures" traits="light"/>
  <type id="french-grenadiers" name="Grenadiers" nation="france" figures="18–20 figures"/>
  <type id="national-guard" name="National Guard" short="Nat. Guard" nation="france" figures="18–20 figures" traits="citizens"/>
  <type id="federes" name="Fédérés" nation="france" figures="18–20 figures" traits="citizens"/>
  <type id="french-light-cavalry" name="Light cavalry" nation="france" kind="light-cavalry" figures="12 figures"/>
  <type id="french-hussars" name="Hussars" nation="france" kind="light-cavalry" figures="12 figures"/>
  <type id="french-heavy-cavalry" name="Heavy cavalry" nation="france" kind="heavy-cavalry" figures="12 figures"/>
  <type id="french-dragoons" name="Dragoons" nation="france" kind="heavy-cavalry" figures="12 figures"/>
  <type id="carabiniers" name="Carabiniers" nation="france" kind="heavy-cavalry" figures="12 figures"/>
  <type id="french-battery" name="Battery" nation="france" kind="foot-battery" size="large" figures="4 guns"/>

  <type id="prussian-line" name="Musketeers" nation="prussia" size="small" figures="16 figures"/>
  <type id="fusiliers" name="Fusiliers" nation="prussia" size="small" figures="16 figures" traits="light"/>
  <type id="prussian-grenadiers" name="Grenadiers" nation="prussia" size="small" figures="16 figures"/>
  <type id="jaeger" name="Jäger company" short="Jäger" nation="prussia" figures="8 figures" traits="jaeger rifles"/>
  <type id="prussian-hussars" name="Hussars" nation="prussia" kind="light-cavalry" size="small" figures="8 figures"/>
  <type id="prussian-dragoons" name="Dragoons" nation="prussia" kind="heavy-cavalry" size="small" figures="8 figures"/>
  <type id="cuirassiers" name="Cuirassiers" nation="prussia" kind="heavy-cavalry" size="small" figures="8 figures"/>
  <type id="prussian-battery" name="Battery" nation="prussia" kind="foot-battery" size="large" figures="4 guns"/>

  <type id="austrian-line" name="Line infantry" short="Line" nation="austria" figures="18–20 figures"/>
  <type id="austrian-grenadiers" name="Grenadiers" nation="austria" figures="18–20 figures"/>
  <type id="austrian-light-cavalry" name="Light cavalry" nation="austria" kind="light-cavalry" figures="12 figures"/>
  <type id="austrian-battery" name="Battery" nation="austria" kind="foot-battery" figures="3 guns"/>

  <army side="french" general="Kellermann" rating="4" x="33" y="26" facing="west">
    <formation letter="A" name="Deprez-Crassier" rating="3" place="between hills 1 and 2" x="35" y="38.5" facing="west">
      <unit type="french-light" x="32" y="37" facing="west"/>
      <unit type="french-light-cavalry" x="32" y="41.5" facing="west"/>
    </formation>
    <formation letter="B" name="Chartres" rating="3" place="hill 2" x="29.5" y="28" facing="west">
      <unit type="french-line" x="28" y="23" facing="west"/>
      <unit type="french-line" x="28" y="33" facing="west"/>
      <unit type="national-guard" x="31.5" y="28" facing="west"/>
      <unit type="french-heavy-cavalry" x="32.5" y="22.5" facing="west"/>
      <unit type="french-battery" grade="superior" x="27" y="26.6" facing="west"/>
      <unit type="french-battery" grade="superior" x="27" y="29.4" facing="west"/>
    </formation>
    <formation letter="C" name="Valence" rating="3" place="Orbeval" x="45" y="20.5" facing="west">
      <unit type="french-grenadiers" grade="superior" x="42" y="19" facing="west"/>
      <unit type="carabiniers" grade="superior" x="42" y="23.5" facing="west"/>
    </formation>
    <formation letter="D" name="Stengel" rating="4" place="hill 1" x="38.5" y="49" facing="west">
      <unit type="french-line" x="36" y="49.5" facing="west"/>
      <unit type="national-guard" x="36" y="54" facing="west"/>
      <unit type="french-hussars" x="39.5" y="54" facing="west"/>
      <unit type="french-battery" grade="superior" x="36" y="45.8" facing="west"/>
    </formation>
    <formation letter="E" name="Beurnonville" rating="3" place="east of hill 1" x="47" y="49" facing="west">
      <unit type="french-line" x="45" y="46.7" facing="west"/>
      <unit type="national-guard" grade="inferior" x="45" y="51.3" facing="west"/>
      <unit type="national-guard" grade="inferior" x="49" y="46.7" facing="west"/>
      <unit type="federes" grade="inferior" x="49" y="51.3" facing="west"/>
    </formation>
    <formation letter="F" name="Chazot" rating="2" place="hill 7" x="59.5" y="31" facing="west">
      <unit type="french-line" x="57" y="28.8" facing="west"/>
      <unit type="national-guard" grade="inferior" x="57" y="33.2" facing="west"/>
      <unit type="french-dragoons" x="62" y="31" facing="west"/>
    </formation>
    <formation letter="G" name="Miranda" rating="3" place="hill 6" x="63.5" y="46" facing="west">
      <unit type="french-line" x="61.5" y="43.2" facing="west"/>
      <unit type="federes" grade="inferior" x="61.5" y="50.8" facing="west"/>
      <unit type="french-heavy-cavalry" x="65.5" y="48" facing="west"/>
      <unit type="french-battery" grade="superior" x="61.5" y="47" facing="west"/>
    </formation>
  </army>

  <army side="allies" general="Brunswick" rating="2" grand-tactical="yes" x="10" y="21" facing="east">
    <formation letter="H" name="Hohenlohe" rating="4" place="hill 3" x="18" y="13.5" facing="east">
      <unit type="fusiliers" x="20" y="10.9" facing="east"/>
      <unit type="prussian-line" x="20" y="14.4" facing="east"/>
      <unit type="jaeger" grade="superior" x="21.5" y="10.5" facing="east"/>
      <unit type="prussian-hussars" x="16" y="11.5" facing="east"/>
      <unit type="prussian-hussars" x="16" y="15.5" facing="east"/>
      <unit type="prussian-battery" x="18.5" y="17.5" facing="east"/>
    </formation>
    <formation letter="I" name="First line" rating="3" place="hill 4" x="11.5" y="28" facing="east">
      <unit type="prussian-line" x="13.5" y="23.6" facing="east"/>
      <unit type="prussian-line" x="13.5" y="32.4" facing="east"/>
      <unit type="prussian-line" x="11.5" y="25.2" facing="east"/>
      <unit type="prussian-line" x="11.5" y="30.8" facing="east"/>
      <unit type="prussian-battery" x="14" y="26.7" facing="east"/>
      <unit type="prussian-battery" x="14" y="29.3" facing="east"/>
    </formation>
    <formation letter="J" name="Second line" rating="3" place="behind hill 4" x="4.5" y="28" facing="east">
      <unit type="prussian-line" x="7" y="26" facing="east"/>
      <unit type="prussian-line" x="7" y="30" facing="east"/>
    </formation>
    <formation letter="K" name="Kalckreuth" rating="3" place="behind hill 3" x="9.5" y="13" facing="east">
      <unit type="prussian-grenadiers" grade="superior" x="12" y="11.5" facing="east"/>
      <unit type="prussian-line" x="12" y="15.5" facing="east"/>
      <unit type="prussian-dragoons" x="7" y="13.5" facing="east"/>
    </formation>
    <formation letter="L" name="Weimar" rating="3" place="north end of hill 4" x="15.5" y="38" facing="east">
      <unit type="cuirassiers" grade="superior" x="17.5" y="36.2" facing="east"/>
      <unit type="cuirassiers" grade="superior" x="17.5" y="39.8" facing="east"/>
      <unit type="prussian-dragoons" x="13.5" y="36.2" facing="east"/>
      <unit type="prussian-dragoons" x="13.5" y="39.8" facing="east"/>
    </formation>
    <formation letter="M" name="Clerfayt" rating="3" place="Somme-Bionne" arrives="9" x="9" y="38" facing="east">
      <unit type="austrian-grenadiers" grade="superior" x="11" y="39.8" facing="east"/>
      <unit type="austrian-line" x="11" y="35.3" facing="east"/>
      <unit type="austrian-line" x="6" y="36" facing="east"/>
      <unit type="austrian-light-cavalry" x="3.5" y="36" facing="east"/>
      <unit type="austrian-battery" x="8.5" y="35.5" facing="east"/>
    </formation>
  </army>
</miniatures>
