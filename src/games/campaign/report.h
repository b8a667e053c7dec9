/* A campaign's position for the command line, as text and as JSON. Both take a view. */
#pragma once

#include <json-glib/json-glib.h>

#include "engine/game.h"

void bv_campaign_report_text(const BvPosition *view, int viewer, GString *out);

/* Adds to the object, which already has `sides` with an object for each. */
void bv_campaign_report_json(const BvPosition *view, int viewer, JsonObject *root);
