/* A scratch home folder. G_TEST_OPTION_ISOLATE_DIRS would do, but leaks in GLib 2.74. */
#pragma once

#include <glib.h>

/* Adds a test that finds the home folder empty. Call it before anything asks for that folder. */
void add_test_at_home(const char *path, GTestFunc test);
