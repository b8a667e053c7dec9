translations = i18n.gettext(
  'bivouac',
  args: import('fs').read('xgettext-options').split(),
  data_dirs: meson.current_source_dir(),
)[0]
subdir('rules')

run_target('update-translations', command: [files('update.py'), extract_rules])
