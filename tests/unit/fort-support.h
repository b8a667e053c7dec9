/* What the tests of Fort or Fodder share. */
#pragma once

#include "catalog/catalog.h"
#include "games/fort-or-fodder/fort.h"

enum { RED, BLUE, GREEN, YELLOW };

/* `extra` is more of a set-up's XML. */
BvRules *fort_rules(int players, const char *extra, GError **error);
