translations = i18n.gettext(
  'bivouac',
  preset: 'glib',
  args: ['--keyword=NN_:1,2', '--add-comments=Translators'],
  data_dirs: meson.current_source_dir(),
)
