<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/bivouac/Bivouac">
    <file>balance-window.ui</file>
    <file>draft-page.ui</file>
    <file>game-page.ui</file>
    <file>main-menu.ui</file>
    <file>new-game-page.ui</file>
    <file>roster-window.ui</file>
    <file>rules-window.ui</file>
    <file>start-page.ui</file>
    <file>umpire-window.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
    <file alias="dark.css">style-dark.css</file>
  </gresource>
  <gresource prefix="/app/bivouac/Bivouac/icons/scalable/actions">
    <file alias="app.bivouac.Bivouac.svg">icons/app.bivouac.Bivouac.svg</file>
    <file alias="bivouac-book-symbolic.svg">icons/bivouac-book-symbolic.svg</file>
    <file alias="bivouac-die-symbolic.svg">icons/bivouac-die-symbolic.svg</file>
    <file alias="bivouac-flag-symbolic.svg">icons/bivouac-flag-symbolic.svg</file>
    <file alias="bivouac-rules-symbolic.svg">icons/bivouac-rules-symbolic.svg</file>
  </gresource>
</gresources>
