add_test_setup(
  'default',
  is_default: true,
  # These matter only in a build with -Db_sanitize=address,undefined.
  env: {
    'G_SLICE': 'always-malloc',
    'ASAN_OPTIONS': 'malloc_context_size=2:quarantine_size_mb=8',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
      meson.current_source_dir() / 'leaks.supp',
    ),
    'UBSAN_OPTIONS': 'print_stacktrace=1',
  },
)

subdir('unit')
subdir('cli')
subdir('window')
subdir('install')
subdir('fuzz')
subdir('bench')
subdir('tuner')
