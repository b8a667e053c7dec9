needs = [engine]
built = static_library(
  'bv-match',
  files(
    'change.c',
    'history.c',
    'log.c',
    'match.c',
    'replay.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
match = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
