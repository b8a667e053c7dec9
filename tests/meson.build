subdir('unit')
subdir('cli')
subdir('window')
