needs = [engine, json]
built = static_library(
  'bv-fort-or-fodder',
  files(
    'check.c',
    'draws.c',
    'events.c',
    'fort.c',
    'play.c',
    'report.c',
    'rules.c',
    'secrets.c',
    'state.c',
    'text.c',
    'turn.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
fort = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
