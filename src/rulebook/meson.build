needs = [base, gio, md4c]
built = static_library(
  'bv-rulebook',
  files('book.c', 'prose.c', 'rulebook.c', 'search.c'),
  gnome.compile_resources(
    'rulebook-resources',
    'rulebook.gresource.xml',
    source_dir: meson.project_source_root() / 'docs',
    c_name: 'bv_rulebook',
  ),
  dependencies: needs,
  include_directories: includes,
)
rulebook = declare_dependency(link_with: built, dependencies: needs, include_directories: includes)

extract_rules = executable('extract-rules', 'extract.c', dependencies: rulebook)
