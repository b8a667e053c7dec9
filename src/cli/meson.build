cli = executable(
  'bivouac-cli',
  files(
    'balance.c',
    'cli.c',
    'forecast.c',
    'hint.c',
    'look.c',
    'losses.c',
    'main.c',
    'output.c',
    'play.c',
    'simulate.c',
    'start.c',
    'trials.c',
  ),
  dependencies: catalog,
  install: true,
)
