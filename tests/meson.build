subdir('unit')
subdir('cli')
subdir('window')
subdir('bench')
