/* Fort or Fodder for the command line. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/game.h"

void bv_fort_report_text(const BvPosition *view, int viewer, GString *out);
void bv_fort_report_json(const BvPosition *view, int viewer, JsonObject *root);
