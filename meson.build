project(
  'bivouac',
  'c',
  version: '0.4.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

glib = dependency('glib-2.0', version: '>= 2.74')
gio = dependency('gio-2.0', version: '>= 2.74')
json = dependency('json-glib-1.0', version: '>= 1.6')
xml = dependency('libxml-2.0', version: '>= 2.9')
pango = [dependency('pangocairo', version: '>= 1.50'), dependency('cairo-pdf')]
adwaita = [dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')]
md4c = dependency('md4c', version: '>= 0.4.8')
csv = cc.find_library('csv', has_headers: 'csv.h')
maths = cc.find_library('m', required: false)

add_project_arguments(
  '-DGETTEXT_PACKAGE="bivouac"',
  '-DBV_APP_ID="app.bivouac.Bivouac"',
  '-DBV_VERSION="@0@"'.format(meson.project_version()),
  '-DBV_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  # The oldest versions that we support: anything newer, or deprecated by then, is a warning.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Nothing here is a shared library, so a file may inline its own public functions.
    '-fno-semantic-interposition',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables leave their optional members out.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

datadir = get_option('datadir')
includes = include_directories('src', 'data')

subdir('data')
subdir('ui')
subdir('src')
subdir('po')
install_subdir('docs', install_dir: datadir / 'doc' / 'bivouac', strip_directory: true)
if get_option('tests')
  subdir('tests')
endif
