needs = [catalog]
built = static_library(
  'bv-workshop',
  files(
    'brush.c',
    'campaign.c',
    'draft-file.c',
    'draft.c',
    'edit.c',
    'lineup.c',
    'nations.c',
    'pools.c',
    'scenario-faults.c',
    'scenario.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
workshop = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
