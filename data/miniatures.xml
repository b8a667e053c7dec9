<?xml version="1.0" encoding="UTF-8"?>
<!-- The numbers of the miniatures game. They are house numbers: ours, and not any author's, apart
     from the fire dice of a grande bande and a skirmish battalion. Lengths are in inches.
     To change some, copy the <house> element into a scenario or a campaign file and edit it there.
     docs/miniatures-scenarios.md explains each. -->
<bivouac-data format="1">
  <house hit-combat="4" hit-short="4" hit-long="5" arc="45" size-step="20"
         sidestep="200" keep-off="1" bridge="3" village="3"
         command="9" general-move="18" attached="9" rout-reach="6" initiative="1"
         counter-charge="3" rounds="3" cavalry-pursuit="3" infantry-pursuit="5"
         rally="4" rally-distance="12" lasting-hits="2" general-falls="11" break-point="50">
    <formation id="line" move="6" fire="4" combat="4" charge="4" width="4" depth="1"/>
    <formation id="attack-column" move="9" fire="2" combat="4" charge="5" width="2" depth="2"/>
    <formation id="column-of-divisions" move="9" fire="1" combat="2" charge="2" width="1" depth="3"/>
    <formation id="square" move="2" fire="1" combat="4" charge="4" width="2" depth="2"/>
    <formation id="grande-bande" move="9" fire="3" combat="4" charge="5" width="4" depth="1"/>
    <formation id="skirmish" move="9" fire="2" combat="2" charge="2" width="8" depth="1"/>
    <formation id="heavy-cavalry" move="12" fire="0" combat="4" charge="4" width="4" depth="1.5"/>
    <formation id="light-cavalry" move="15" fire="0" combat="4" charge="4" width="4" depth="1.5"/>
    <formation id="foot-battery" move="6" fire="3" combat="1" charge="1" width="2" depth="2"/>
    <formation id="horse-battery" move="12" fire="3" combat="1" charge="1" width="2" depth="2"/>

    <grade id="inferior" weakened="3" routed="6"/>
    <grade id="regular" weakened="4" routed="7"/>
    <grade id="superior" weakened="5" routed="8"/>

    <weapon id="muskets" short="3" long="6"/>
    <weapon id="rifles" short="4" long="9"/>
    <weapon id="guns" short="10" long="30"/>
  </house>
</bivouac-data>
