support = static_library(
  'test-support',
  'battle-subject.c',
  'battle-support.c',
  'floor-subject.c',
  'fort-subject.c',
  'miniatures-subject.c',
  'miniatures-support.c',
  'random-play.c',
  'script.c',
  'skirmish-subject.c',
  'skirmish-support.c',
  'subjects.c',
  'support.c',
  dependencies: catalog,
)

shorthand_sources = files(
  '../../src/app/umpire/completion.c',
  '../../src/app/umpire/keys.c',
  '../../src/app/umpire/meaning.c',
  '../../src/app/umpire/shorthand.c',
)

unit_tests = {
  'advice': [],
  'aftermath': [],
  'balance': [],
  'battle-cards': [],
  'battle-combat': [],
  'battle-damage': ['damage.c'],
  'battle-dice': [],
  'battle-field': [],
  'battle-figures': [],
  'battle-in-campaign': [],
  'battle-moves': [],
  'battle-odds': [],
  'battle-properties': [],
  'battle-recruit': ['checked-play.c'],
  'battle-retreats': [],
  'battle-secrets': [],
  'campaign-levels': [],
  'coach': [],
  'computer': [],
  'conformance': [],
  'dice': [],
  'drawing': [],
  'floor-play': ['damage.c'],
  'floor-rules': [],
  'forecast': [],
  'fort-play': ['damage.c'],
  'fort-rules': [],
  'maps': ['map-properties.c'],
  'match': [],
  'miniatures-campaign': [],
  'miniatures-damage': ['damage.c'],
  'miniatures-recruit': ['miniatures-play.c'],
  'miniatures-turn': [],
  'miniatures-units': [],
  'miniatures-valmy': [],
  'muster': [],
  'old-saves': [],
  'pools': [],
  'replay': [],
  'resolving': [],
  'results': [],
  'rulebook': [],
  'saved-maps': [],
  'saving': ['home.c'],
  'search': [],
  'setups': [],
  'shorthand': shorthand_sources,
  'simulation': ['checked-play.c'],
  'skirmish-combat': [],
  'skirmish-damage': ['damage.c'],
  'skirmish-maps': ['skirmish-map-properties.c'],
  'skirmish-odds': [],
  'skirmish-orders': [],
  'skirmish-properties': [],
  'skirmish-scenarios': [],
  'skirmish-recruit': [],
  'skirmishes': ['skirmish-map-properties.c'],
  'table-panel': [],
  'troops': [],
  'turn': [],
  'umpire': [],
  'zero-sum': [],
}

foreach name, helpers : unit_tests
  test(
    name,
    executable('test-' + name, name + '.c', helpers, link_with: support, dependencies: catalog),
    protocol: 'tap',
    suite: 'unit',
    env: {'G_TEST_SRCDIR': meson.project_source_root()},
    priority: name == 'conformance' ? 1 : 0, # the longest must not begin last
    # Room for the sanitizers on a busy machine.
    timeout: 600,
  )
endforeach

foreach name, helpers : {'campaign-edits': [], 'drafts': ['home.c'], 'scenario-edits': []}
  test(
    name,
    executable('test-' + name, name + '.c', helpers, dependencies: workshop),
    protocol: 'tap',
    suite: 'unit',
    timeout: 600,
  )
endforeach

test(
  'skirmish-art',
  executable('test-skirmish-art', 'skirmish-art.c', dependencies: draw),
  protocol: 'tap',
  suite: 'unit',
  timeout: 600,
)
