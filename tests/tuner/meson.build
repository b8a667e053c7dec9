executable('tune', files('learner.c', 'tune.c'), dependencies: [catalog, maths])
executable('fit-estimate', 'fit-estimate.c', dependencies: [catalog, maths])
executable(
  'tune-miniatures',
  'tune-miniatures.c',
  '../unit/miniatures-play.c',
  dependencies: [catalog, maths],
  build_by_default: false,
)
