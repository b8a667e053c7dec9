needs = [kit, json]
built = static_library(
  'bv-floor',
  files(
    'ball.c',
    'check.c',
    'corrections.c',
    'ending.c',
    'events.c',
    'fights.c',
    'floor.c',
    'ground.c',
    'report.c',
    'rules.c',
    'set-up.c',
    'shooting.c',
    'text.c',
    'turn.c',
    'units.c',
    'words.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
floor = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
