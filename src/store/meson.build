needs = [match, kit, xml, gio]
built = static_library(
  'bv-store',
  files(
    'backups.c',
    'file.c',
    'reader.c',
    'save-file.c',
    'save-read.c',
    'save-write.c',
    'schema.c',
    'setup-write.c',
    'setup.c',
    'text-file.c',
    'upgrade.c',
    'writer.c',
    'xml.c',
  ),
  data_resources,
  dependencies: needs,
  include_directories: includes,
)
store = declare_dependency(link_with: built, sources: data_resources[1], dependencies: needs, include_directories: includes)
