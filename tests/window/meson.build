foreach name : ['battle', 'campaign', 'computer', 'files', 'map_editor', 'odds', 'print', 'rosters', 'skirmish', 'steps', 'table', 'workshop']
  test(
    'window-' + name,
    find_program('with-display'),
    args: ['/usr/bin/python3', files('../tap.py', 'test_@0@.py'.format(name))],
    env: {'BIVOUAC': app.full_path(), 'BIVOUAC_CLI': cli.full_path()},
    depends: [app, cli],
    protocol: 'tap',
    suite: 'window',
    is_parallel: false,
    timeout: 600,
  )
endforeach

benchmark(
  'board',
  find_program('with-display'),
  args: ['/usr/bin/python3', files('../bench/board.py')],
  env: {'BIVOUAC': app.full_path(), 'BIVOUAC_CLI': cli.full_path()},
  depends: [app, cli],
  timeout: 300,
)
