<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/bivouac/Bivouac/docs">
    <file>campaign-rules.md</file>
    <file>battle-rules.md</file>
    <file>skirmish-rules.md</file>
    <file>miniatures-rules.md</file>
    <file>floor-rules.md</file>
    <file>fort-or-fodder-rules.md</file>
  </gresource>
</gresources>
