names = [
  'skirmish',
  'workshop',
  'steps',
  'table',
  'umpire',
  'battle',
  'campaign',
  'computer',
  'files',
  'floor',
  'fort',
  'habits',
  'map_editor',
  'miniatures',
  'odds',
  'print',
  'rosters',
  'rules',
]
foreach name : names
  test(
    'window-' + name,
    find_program('with-display'),
    args: ['/usr/bin/python3', files('../tap.py', 'test_@0@.py'.format(name))],
    env: {'BIVOUAC': app.full_path(), 'BIVOUAC_CLI': cli.full_path()},
    depends: [app, cli],
    protocol: 'tap',
    suite: 'window',
    priority: 1, # they are the longest, so they begin first
    timeout: 900,
  )
endforeach

foreach name, setup : {'board': [], 'table': ['miniatures', 'valmy']}
  benchmark(
    name,
    find_program('with-display'),
    args: ['/usr/bin/python3', files('../bench/board.py')] + setup,
    env: {'BIVOUAC': app.full_path(), 'BIVOUAC_CLI': cli.full_path()},
    depends: [app, cli],
    timeout: 300,
  )
endforeach
