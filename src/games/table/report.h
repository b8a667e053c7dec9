/* The result forms for the command line, as text and as JSON. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/game.h"

void bv_table_battle_text(const BvPosition *view, int viewer, GString *out);
void bv_table_battle_json(const BvPosition *view, int viewer, JsonObject *root);
void bv_table_skirmish_text(const BvPosition *view, int viewer, GString *out);
void bv_table_skirmish_json(const BvPosition *view, int viewer, JsonObject *root);
