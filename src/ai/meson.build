needs = [gio, match, campaign, battle, skirmish]
built = static_library(
  'bv-ai',
  files(
    'battle/answers.c',
    'battle/cards.c',
    'battle/chances.c',
    'battle/deployment.c',
    'battle/fights.c',
    'battle/ground.c',
    'battle/orders.c',
    'battle/outlook.c',
    'battle/plans.c',
    'battle/recruit.c',
    'battle/standing.c',
    'campaign/cards.c',
    'campaign/recruit.c',
    'player.c',
    'simulate.c',
    'skirmish/recruit.c',
    'tallies.c',
    'troops.c',
  ),
  dependencies: needs,
  include_directories: includes,
)
ai = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)
