needs = [gio, match, campaign, battle]
built = static_library(
  'bv-ai',
  files(
    'battle/recruit.c',
    'campaign/cards.c',
    'campaign/recruit.c',
    'player.c',
    'simulate.c',
    'tallies.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
ai = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
