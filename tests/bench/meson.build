benchmark('saves', executable('bench-saves', 'saves.c', dependencies: catalog), timeout: 300)
