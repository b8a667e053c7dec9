executable('tune', files('learner.c', 'tune.c'), dependencies: [catalog, maths])
executable('fit-estimate', 'fit-estimate.c', dependencies: [catalog, maths])
