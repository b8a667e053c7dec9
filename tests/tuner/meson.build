executable('tune', files('learner.c', 'tune.c'), dependencies: [catalog, maths])
