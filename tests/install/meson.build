test(
  'install',
  find_program('/usr/bin/python3', 'python3'),
  args: files('../tap.py', 'test_install.py'),
  env: {'BUILD_DIR': meson.project_build_root(), 'PREFIX': get_option('prefix')},
  depends: [app, cli, desktop_files, translations],
  protocol: 'tap',
  suite: 'install',
  timeout: 300,
)
