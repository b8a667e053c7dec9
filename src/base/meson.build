needs = [glib]
built = static_library(
  'bv-base',
  files(
    'error.c',
    'fields.c',
    'rng.c',
    'text.c',
    'words.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
base = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
