support = static_library('test-support', 'support.c', 'battle-support.c', dependencies: catalog)

unit_tests = {
  'aftermath': [],
  'battle-recruit': ['checked-play.c'],
  'battle-cards': [],
  'battle-combat': [],
  'battle-dice': [],
  'battle-figures': [],
  'battle-moves': [],
  'battle-retreats': [],
  'computer': [],
  'conformance': ['random-play.c', 'subjects.c'],
  'dice': [],
  'maps': ['map-properties.c'],
  'match': [],
  'muster': [],
  'pools': [],
  'results': [],
  'skirmishes': [],
  'table-panel': [],
  'troops': [],
  'turn': [],
  'umpire': [],
}

foreach name, helpers : unit_tests
  test(
    name,
    executable('test-' + name, name + '.c', helpers, link_with: support, dependencies: catalog),
    protocol: 'tap',
    suite: 'unit',
    # Room for the sanitizers on a busy machine.
    timeout: 600,
  )
endforeach
