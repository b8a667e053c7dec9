ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'bv_ui')

icons = datadir / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icons / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icons / 'symbolic' / 'apps')
install_data('icons' / app_id + '-save.svg', install_dir: icons / 'scalable' / 'mimetypes')
