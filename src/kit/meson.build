needs = [engine, json]
built = static_library(
  'bv-kit',
  files(
    'battle-cards.c',
    'battle-text.c',
    'battle.c',
    'chit.c',
    'dice.c',
    'hex.c',
    'map-draft.c',
    'map-generator.c',
    'map-report.c',
    'map-river.c',
    'map-roads.c',
    'map.c',
    'names.c',
    'objectives.c',
    'skirmish-text.c',
    'skirmish.c',
    'theatre.c',
    'throw.c',
    'troops.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
kit = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
