needs = [catalog]
built = static_library(
  'bv-workshop',
  files(
    'campaign.c',
    'draft-file.c',
    'draft.c',
    'edit.c',
    'nations.c',
    'pools.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
workshop = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
