benchmark('saves', executable('bench-saves', 'saves.c', dependencies: catalog), timeout: 300)
benchmark(
  'maps',
  executable('bench-maps', 'maps.c', '../unit/map-properties.c', dependencies: kit),
  timeout: 300,
)
