app_id = 'app.bivouac.Bivouac'
po_dir = meson.project_source_root() / 'po'

# A desktop ignores an entry whose program it cannot find, and a private prefix is not on its PATH.
program = get_option('prefix') / get_option('bindir') / 'bivouac'
entry = configure_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop.in',
  configuration: {'COMMAND': program == '/usr/bin/bivouac' ? 'bivouac' : '"@0@"'.format(program)},
)

desktop_files = [
  i18n.merge_file(
    input: entry,
    output: app_id + '.desktop',
    type: 'desktop',
    po_dir: po_dir,
    install: true,
    install_dir: datadir / 'applications',
  ),
  i18n.merge_file(
    input: app_id + '.metainfo.xml.in',
    output: app_id + '.metainfo.xml',
    po_dir: po_dir,
    install: true,
    install_dir: datadir / 'metainfo',
  ),
  i18n.merge_file(
    input: app_id + '.mime.xml.in',
    output: app_id + '.xml',
    po_dir: po_dir,
    install: true,
    install_dir: datadir / 'mime' / 'packages',
  ),
]

gnome.post_install(
  gtk_update_icon_cache: find_program(
    'gtk4-update-icon-cache',
    'gtk-update-icon-cache',
    required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
