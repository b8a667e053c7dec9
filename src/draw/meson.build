needs = [campaign, table, pango, maths]
built = static_library(
  'bv-draw',
  files(
    'army-sheet.c',
    'banner.c',
    'campaign/material.c',
    'campaign/sheets.c',
    'board/card-emblems.c',
    'board/cards.c',
    'board/counters.c',
    'board/geometry.c',
    'board/terrain.c',
    'chart.c',
    'document.c',
    'ink.c',
    'map-marks.c',
    'pieces.c',
    'ruled-table.c',
    'silhouette.c',
    'table/sheets.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
draw = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
