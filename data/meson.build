data_resources = gnome.compile_resources(
  'data-resources',
  'data.gresource.xml',
  c_name: 'bv_data',
)

# The program has these built in. The copies are for people who write campaigns and scenarios.
install_data(
  'battle.rng',
  'battle.xml',
  'campaign.rng',
  'campaign.xml',
  'floor.rng',
  'floor.xml',
  'fort-or-fodder.rng',
  'fort-or-fodder.xml',
  'miniatures.rng',
  'miniatures.xml',
  'skirmish.rng',
  'skirmishes.xml',
  'troops.xml',
  'campaigns/hundred-days.xml',
  'campaigns/peninsular.xml',
  'campaigns/pyrenees.xml',
  install_dir: get_option('datadir') / 'bivouac',
)
install_data(
  'battles/barrosa.xml',
  'battles/meeting.xml',
  'battles/rolica.xml',
  'battles/standard.xml',
  'battles/talavera.xml',
  install_dir: get_option('datadir') / 'bivouac' / 'battles',
)
install_data(
  'fort-or-fodder/standard.xml',
  install_dir: get_option('datadir') / 'bivouac' / 'fort-or-fodder',
)
install_data(
  'skirmishes/bridge.xml',
  'skirmishes/convoy.xml',
  'skirmishes/farm.xml',
  'skirmishes/forage.xml',
  'skirmishes/patrols.xml',
  'skirmishes/supply-line.xml',
  install_dir: get_option('datadir') / 'bivouac' / 'skirmishes',
)
install_data(
  'miniatures/ridge.xml',
  'miniatures/valmy.xml',
  install_dir: get_option('datadir') / 'bivouac' / 'miniatures',
)
