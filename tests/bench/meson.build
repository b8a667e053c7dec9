benchmark('saves', executable('bench-saves', 'saves.c', dependencies: catalog), timeout: 300)
benchmark(
  'maps',
  executable(
    'bench-maps',
    'maps.c',
    '../unit/map-properties.c',
    '../unit/skirmish-map-properties.c',
    dependencies: kit,
  ),
  timeout: 300,
)
benchmark(
  'battles',
  executable('bench-battles', 'battles.c', '../unit/checked-play.c', dependencies: catalog),
  timeout: 3600,
)
benchmark(
  'skirmishes',
  executable('bench-skirmishes', 'skirmishes.c', dependencies: catalog),
  timeout: 600,
)
benchmark(
  'instructions',
  find_program('/usr/bin/python3', 'python3'),
  args: [files('instructions.py'), cli, get_option('buildtype')],
  timeout: 1800,
)
benchmark(
  'campaigns',
  executable('bench-campaigns', 'campaigns.c', dependencies: catalog),
  timeout: 3600,
)

levels = executable('bench-levels', 'levels.c', dependencies: [catalog, maths])
benchmark('veteran', levels, args: ['veteran', '1000'], timeout: 4 * 3600)
benchmark('marshal', levels, args: ['marshal', '200'], timeout: 12 * 3600)
benchmark(
  'cores',
  find_program('/usr/bin/python3', 'python3'),
  args: [files('cores.py'), cli],
  timeout: 600,
)
benchmark(
  'miniatures',
  executable(
    'bench-miniatures',
    'miniatures.c',
    '../unit/miniatures-play.c',
    dependencies: [catalog, maths],
  ),
  timeout: 3600,
)
