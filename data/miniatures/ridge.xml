<?xml version="1.0" encoding="UTF-8"?>
<!-- A small battle of our own, on a table of four feet by three. It was never fought. -->
<miniatures format="1" title="The Ridge at Valdeluna"
            description="Spain, 1810. French columns, with their skirmishers out in front, climb towards a thin British line. A short game, and a good first one.">
  <side id="french" name="French"/>
  <side id="british" name="British"/>
  <nation id="france" name="France" colour="#27498f"/>
  <nation id="britain" name="Britain" colour="#b3312c"/>
  <nation id="portugal" name="Portugal" colour="#6e4a2a"/>

  <terms turns="8" first-hour="15" turn-minutes="30"/>

  <table width="48" depth="36">
    <hill name="Chapel hill" x="11" y="23" width="9" depth="6" front="south" holder="british"/>
    <hill name="The ridge" x="25" y="25" width="14" depth="7" front="south" high="yes" holder="british"/>
    <hill name="Windmill knoll" x="38" y="17" width="7" depth="5" front="south"/>
    <village name="Valdeluna" x="17.5" y="17"/>
    <village name="The mill" x="4" y="12"/>
    <patch kind="wood" x="42" y="26" width="7" depth="5"/>
    <patch kind="wood" x="8" y="4" width="5" depth="4"/>
    <river name="Arroyo">
      <point x="0" y="22"/><point x="3" y="17"/><point x="4" y="12"/><point x="2.5" y="6"/><point x="3" y="0"/>
    </river>
    <road>
      <point x="21" y="0"/><point x="17.5" y="17"/><point x="16.8" y="26"/><point x="19" y="36"/>
    </road>
    <road><point x="0" y="11"/><point x="4" y="12"/><point x="17.5" y="17"/></road>
  </table>

  <type id="french-line" name="Line infantry" short="Line" nation="france" figures="24 figures" traits="screen"/>
  <type id="french-light" name="Light infantry" short="Light" nation="france" figures="24 figures" traits="light screen"/>
  <type id="chasseurs" name="Chasseurs" nation="france" kind="light-cavalry" figures="12 figures"/>
  <type id="french-battery" name="Foot battery" short="Battery" nation="france" kind="foot-battery" figures="3 guns"/>
  <type id="british-line" name="Line infantry" short="Line" nation="britain" figures="24 figures" traits="screen"/>
  <type id="portuguese-line" name="Portuguese infantry" short="Line" nation="portugal" figures="24 figures" traits="screen"/>
  <type id="rifles" name="Rifles" nation="britain" size="small" figures="12 figures" traits="jaeger rifles"/>
  <type id="light-dragoons" name="Light dragoons" nation="britain" kind="light-cavalry" figures="12 figures"/>
  <type id="british-battery" name="Horse battery" short="Battery" nation="britain" kind="horse-battery" figures="3 guns"/>

  <army side="french" rating="3" x="26" y="1.5" facing="north">
    <formation letter="A" name="First brigade" rating="4" place="astride the road" x="18" y="5" facing="north">
      <unit type="french-line" formation="attack-column" x="15" y="7" facing="north"/>
      <unit type="french-line" formation="attack-column" x="21" y="7" facing="north"/>
      <unit type="french-line" formation="attack-column" x="18" y="2.5" facing="north"/>
      <unit type="french-battery" x="25.5" y="7" facing="north"/>
    </formation>
    <formation letter="B" name="Second brigade" rating="3" place="below the knoll" x="33" y="4.5" facing="north">
      <unit type="french-light" grade="superior" formation="attack-column" x="30" y="7" facing="north"/>
      <unit type="french-line" formation="attack-column" x="36" y="7" facing="north"/>
      <unit type="chasseurs" x="41.5" y="5" facing="north"/>
    </formation>
  </army>

  <army side="british" rating="4" x="25" y="30" facing="south">
    <formation letter="C" name="British brigade" rating="3" place="the ridge" x="26" y="26.5" facing="south">
      <unit type="british-line" grade="superior" x="21.5" y="23.3" facing="south"/>
      <unit type="british-line" x="28.5" y="23.3" facing="south"/>
      <unit type="british-battery" x="25" y="23.5" facing="south"/>
      <unit type="light-dragoons" x="34.5" y="27" facing="south"/>
    </formation>
    <formation letter="D" name="Portuguese brigade" rating="3" place="Chapel hill" x="12" y="25" facing="south">
      <unit type="portuguese-line" x="11" y="22" facing="south"/>
      <unit type="portuguese-line" grade="inferior" x="15" y="28" facing="south"/>
    </formation>
    <formation letter="E" name="Outpost" rating="0" place="before the knoll" x="36" y="22.5" facing="south">
      <unit type="rifles" grade="superior" x="36" y="21" facing="south"/>
    </formation>
  </army>
</miniatures>
