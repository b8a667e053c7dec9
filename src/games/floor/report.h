/* The floor game for the command line. It has no secrets, so the viewer is not read. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/game.h"

void bv_floor_report_text(const BvPosition *view, int viewer, GString *out);
void bv_floor_report_json(const BvPosition *view, int viewer, JsonObject *root);
