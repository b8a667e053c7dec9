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
  install_dir: datadir / 'bivouac',
)
install_subdir('campaigns', install_dir: datadir / 'bivouac', strip_directory: true)
foreach folder : ['battles', 'floor', 'fort-or-fodder', 'miniatures', 'skirmishes']
  install_subdir(folder, install_dir: datadir / 'bivouac')
endforeach

subdir('desktop')
subdir('man')
