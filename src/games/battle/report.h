/* A battle for the command line. The view must be the viewer's. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/game.h"

void bv_battle_report_text(const BvPosition *view, int viewer, GString *out);
void bv_battle_report_json(const BvPosition *view, int viewer, JsonObject *root);
