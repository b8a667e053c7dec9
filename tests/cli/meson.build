cli_tests = {
  'bad-input': 'test_bad_input.py',
  'battle': 'test_battle.py',
  'campaign-files': 'test_campaign_files.py',
  'commands': 'test_commands.py',
  'docs': 'test_docs.py',
  'fort': 'test_fort.py',
  'hint': 'test_hint.py',
  'layers': '../check_layers.py',
  'floor': 'test_floor.py',
  'miniatures-paper': 'test_miniatures_paper.py',
  'miniatures-picture': 'test_miniatures_picture.py',
  'miniatures': 'test_miniatures.py',
  'odds': 'test_odds.py',
  'old-saves': 'test_old_saves.py',
  'old-scripts': 'test_old_scripts.py',
  'pack': 'test_pack.py',
  'print': 'test_print.py',
  'rosters': 'test_rosters.py',
  'safe-saving': 'test_safe_saving.py',
  'saved-maps': 'test_saved_maps.py',
  'scenarios': 'test_scenarios.py',
  'sheets': 'test_sheets.py',
  'simulate': 'test_simulate.py',
  'skirmish': 'test_skirmish.py',
}

foreach name, file : cli_tests
  test(
    name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('../tap.py', file),
    env: {'BIVOUAC_CLI': cli.full_path()},
    depends: cli,
    protocol: 'tap',
    suite: 'cli',
    timeout: 300,
  )
endforeach
