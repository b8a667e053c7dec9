needs = [base]
built = static_library(
  'bv-engine',
  files(
    'action.c',
    'event.c',
    'position.c',
    'rules.c',
    'signature.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
engine = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
