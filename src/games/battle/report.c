#include "games/battle/report.h"

#include "games/battle/text.h"

void bv_battle_report_text(const BvPosition *view, int viewer, GString *out)
{
    g_autofree char *standing = bv_battle_standing_text(view);
    g_string_append_printf(out, "%s\n", standing);
}

void bv_battle_report_json(const BvPosition *view, int viewer, JsonObject *root)
{
    JsonObject *field = json_object_new();
    json_object_set_int_member(field, "cards_left", bv_battle(view)->live);
    json_object_set_object_member(root, "field", field);
}
