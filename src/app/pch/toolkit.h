/* Precompiled, since reading it takes longer than compiling most of our files. */
#include <adwaita.h>
