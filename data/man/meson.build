foreach page : ['bivouac.1', 'bivouac-cli.1']
  install_man(
    configure_file(
      input: page + '.in',
      output: page,
      configuration: {
        'VERSION': meson.project_version(),
        'DATADIR': get_option('prefix') / datadir,
      },
    ),
  )
endforeach
