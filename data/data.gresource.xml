<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/bivouac/Bivouac/data">
    <file>troops.xml</file>
    <file>battle.xml</file>
    <file>skirmishes.xml</file>
    <file>campaign.xml</file>
    <file>roster-words.ini</file>
    <file>battles/standard.xml</file>
    <file>battles/meeting.xml</file>
    <file>battles/rolica.xml</file>
    <file>battles/talavera.xml</file>
    <file>battles/barrosa.xml</file>
    <file>skirmishes/forage.xml</file>
    <file>skirmishes/patrols.xml</file>
    <file>skirmishes/supply-line.xml</file>
    <file>skirmishes/convoy.xml</file>
    <file>skirmishes/bridge.xml</file>
    <file>skirmishes/farm.xml</file>
    <file>evaluation/battle.txt</file>
    <file>evaluation/skirmish.txt</file>
    <file>campaigns/peninsular.xml</file>
    <file>campaigns/pyrenees.xml</file>
    <file>campaigns/hundred-days.xml</file>
  </gresource>
</gresources>
