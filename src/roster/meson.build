needs = [catalog, csv]
built = static_library(
  'bv-roster',
  files(
    'armies.c',
    'cells.c',
    'export.c',
    'lexicon.c',
    'roster.c',
    'rows.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
roster = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
