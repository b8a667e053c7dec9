cli = executable(
  'bivouac-cli',
  files(
    'cli.c',
    'hint.c',
    'look.c',
    'losses.c',
    'main.c',
    'output.c',
    'play.c',
    'simulate.c',
    'start.c',
  ),
  dependencies: catalog,
  install: true,
)
