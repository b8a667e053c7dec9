needs = [kit, json]
built = static_library(
  'bv-table',
  files(
    'battle-outcome.c',
    'battle-panel.c',
    'battle-text.c',
    'battle.c',
    'report.c',
    'skirmish.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
table = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
