# build-aux/fuzz links these with libFuzzer. An ordinary build replays a few inputs instead.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')
old_saves = '-DOLD_SAVES="@0@"'.format(meson.project_source_root() / 'tests/old-saves')
fuzz_needs = [catalog, roster]

harness = static_library(
  'fuzz-harness',
  'exercise.c',
  'harness.c',
  'mutate-xml.c',
  'mutate.c',
  # Only the program's own coverage should guide the fuzzer.
  c_args: [old_saves, fuzzing ? '-fno-sanitize=fuzzer-no-link' : []],
  dependencies: fuzz_needs,
)

replayed = {
  'saves': files(
    '../old-saves/format-1/battle-form.bivouac',
    '../old-saves/format-2/battle-order.bivouac',
    '../old-saves/format-3/skirmish-orders.bivouac',
    '../old-saves/format-4/floor-throw.bivouac',
    '../old-saves/format-4/fort-or-fodder-new-hand.bivouac',
    '../old-saves/format-4/miniatures-shot.bivouac',
  ),
  'campaigns': files('../../data/campaigns/pyrenees.xml'),
  'scenarios': files(
    '../../data/battles/rolica.xml',
    '../../data/floor/standard.xml',
    '../../data/fort-or-fodder/standard.xml',
    '../../data/miniatures/ridge.xml',
    '../../data/skirmishes/farm.xml',
  ),
  'rosters': files('../rosters/club-night.csv', '../rosters/peninsular-spreadsheet.csv'),
  'actions': files('actions/battle.txt', 'actions/umpired.txt'),
}

foreach name, inputs : replayed
  program = executable(
    'fuzz-' + name,
    name + '.c',
    name == 'actions' ? shorthand_sources : [],
    fuzzing ? [] : 'replay.c',
    link_args: fuzzing ? '-fsanitize=fuzzer' : [],
    link_with: harness,
    dependencies: fuzz_needs,
  )
  if not fuzzing
    test('fuzz-' + name, program, args: inputs, protocol: 'tap', suite: 'fuzz', timeout: 300)
  endif
endforeach

executable(
  'fuzz-seeds',
  'seeds.c',
  c_args: old_saves,
  link_with: harness,
  dependencies: fuzz_needs,
)
