needs = [campaign, table, battle, skirmish, miniatures, store, ai, draw, rulebook]
built = static_library(
  'bv-catalog',
  files(
    'catalog.c',
    'opening.c',
    'packs.c',
    'players.c',
    'sheets.c',
    'step-rules.c',
    'trials.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
catalog = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
