#include "games/miniatures/report.h"

#include "games/miniatures/movement.h"
#include "games/miniatures/text.h"

static void add_pose(const BvPosition *view, BvPose pose, gboolean facing, GString *out)
{
    if (bv_mini_on_table(view))
        return;
    g_string_append(out, " · ");
    bv_words_write(&bv_inch_words, NULL, pose.x, out);
    g_string_append_c(out, ' ');
    bv_words_write(&bv_inch_words, NULL, pose.y, out);
    if (facing)
        g_string_append_printf(out, " %d°", pose.facing);
}

static void add_general(const BvPosition *view, int general, GString *out)
{
    const BvMiniGeneral *state = &bv_mini(view)->generals[general];
    g_autofree char *heading = bv_mini_general_heading(view->rules, general, state->rating);
    g_string_append_printf(out, "  %s", heading);
    if (state->attached != BV_NONE)
        bv_text_add(out, " · ", _("with unit %d"), bv_mini_entry(view, state->attached)->number);
    else if (state->where == BV_MINI_PRESENT)
        add_pose(view, state->pose, FALSE, out);
    else if (state->where == BV_MINI_GONE && state->rating > 0)
        bv_text_add(out, " · ", "%s", _("fallen"));
    g_string_append_c(out, '\n');
    for (int unit = 0; unit < bv_mini(view)->n_units; unit++) {
        if (bv_mini_entry(view, unit)->general != general)
            continue;
        g_autofree char *doing = bv_mini_unit_state(view, unit);
        g_string_append_printf(out, _("    %3d %s: %s"), bv_mini_entry(view, unit)->number,
                               bv_mini_unit_name(view->rules, unit), doing);
        if (bv_mini_is_present(view, unit))
            add_pose(view, bv_mini_pose(view, unit), TRUE, out);
        g_string_append_c(out, '\n');
    }
}

void bv_mini_report_text(const BvPosition *view, int viewer, GString *out)
{
    const BvMiniatures *mini = bv_mini(view);
    g_autofree char *turn = bv_mini_turn_text(view);
    g_autofree char *victory = bv_mini_victory_text(view);
    g_string_append_printf(out, "%s · %s · %s\n%s\n", bv_translate(view->rules->title), turn,
                           bv_words_label(&bv_mini_phase_words, NULL, bv_mini_phase(view)),
                           victory);
    for (int side = 0; side < 2; side++) {
        g_autofree char *standing = bv_mini_side_text(view, side);
        g_string_append_printf(out, _("\n%s: %s\n"), bv_side_name(view->rules, side), standing);
        for (int general = 0; general < mini->n_generals; general++)
            if (bv_mini_commander(view, general)->side == side)
                add_general(view, general, out);
    }
    for (int hill = 0; hill < mini->n_hills; hill++) {
        g_autofree char *label = bv_mini_hill_label(view->rules, hill);
        g_string_append_printf(out, _("%s%s: %s\n"), hill == 0 ? "\n" : "", label,
                               bv_side_name(view->rules, mini->hills[hill].holder));
    }
}

static void set_word(JsonObject *object, const char *key, const BvWords *words,
                     const BvPosition *view, int value)
{
    json_object_set_string_member(object, key,
                                  value != BV_NONE ? bv_words_id(words, view->rules, value) : NULL);
}

static void set_unit(JsonObject *object, const char *key, const BvPosition *view, int unit)
{
    if (unit == BV_NONE)
        json_object_set_null_member(object, key);
    else
        json_object_set_int_member(object, key, bv_mini_entry(view, unit)->number);
}

static void set_inches(JsonObject *object, const char *key, double length)
{
    json_object_set_double_member(object, key, length / BV_INCH);
}

/* Null where there is none to give. */
static JsonObject *place_json(const BvPosition *view, int where, BvPose pose)
{
    if (bv_mini_on_table(view) || where != BV_MINI_PRESENT)
        return NULL;
    JsonObject *object = json_object_new();
    set_inches(object, "x", pose.x);
    set_inches(object, "y", pose.y);
    json_object_set_int_member(object, "facing", pose.facing);
    return object;
}

static JsonObject *unit_json(const BvPosition *view, int unit)
{
    static const char *const statuses[] = {"coming", "table", "routed"};
    const BvMiniUnit *state = bv_mini_unit(view, unit);
    const BvMiniEntry *entry = bv_mini_entry(view, unit);
    JsonObject *object = json_object_new();
    set_unit(object, "number", view, unit);
    json_object_set_string_member(object, "type", bv_mini_type_of(view->rules, unit)->id);
    set_word(object, "general", &bv_mini_general_words, view, entry->general);
    set_word(object, "grade", &bv_grade_words, view, entry->grade);
    set_word(object, "size", &bv_mini_size_words, view, entry->size);
    json_object_set_string_member(object, "status", statuses[state->where]);
    set_word(object, "formation", &bv_mini_formation_words, view, state->stance.formation);
    json_object_set_int_member(object, "hits", state->hits);
    json_object_set_int_member(object, "hits_to_come", state->held);
    json_object_set_boolean_member(object, "weakened", bv_mini_is_weakened(view, unit));
    set_word(object, "command", &bv_mini_command_words, view, state->command);
    json_object_set_boolean_member(object, "fired", state->fired != 0);
    json_object_set_boolean_member(object, "engaged", bv_mini_is_engaged(view, unit));
    set_unit(object, "opponent", view, bv_mini_opponent(view, unit));
    json_object_set_int_member(object, "pursuits", state->pursuits);

    JsonObject *place = place_json(view, state->where, state->stance.pose);
    if (place != NULL) {
        const BvRect rect = bv_mini_footprint(view, unit);
        set_inches(place, "width", round(2 * rect.half_width));
        set_inches(place, "depth", round(2 * rect.half_depth));
        set_inches(place, "move_left", bv_mini_move_left(view, unit));
    }
    json_object_set_object_member(object, "place", place);
    return object;
}

static JsonObject *general_json(const BvPosition *view, int general)
{
    const BvMiniGeneral *state = &bv_mini(view)->generals[general];
    JsonObject *object = json_object_new();
    set_word(object, "id", &bv_mini_general_words, view, general);
    json_object_set_int_member(object, "rating", state->rating);
    set_word(object, "status", &bv_mini_where_words, view, state->where);
    json_object_set_int_member(object, "fallen", state->fallen);
    set_unit(object, "attached", view, state->attached);
    json_object_set_object_member(object, "place", place_json(view, state->where, state->pose));
    return object;
}

static JsonObject *side_json(const BvPosition *view, int side)
{
    const BvMiniStrength strength = bv_mini_strength(view, side);
    JsonObject *object = json_object_new();
    JsonArray *units = json_array_new();
    JsonArray *generals = json_array_new();
    for (int unit = 0; unit < bv_mini(view)->n_units; unit++)
        if (bv_mini_side(view, unit) == side)
            json_array_add_object_element(units, unit_json(view, unit));
    for (int general = 0; general < bv_mini(view)->n_generals; general++)
        if (bv_mini_commander(view, general)->side == side)
            json_array_add_object_element(generals, general_json(view, general));
    json_object_set_int_member(object, "routed", strength.routed);
    json_object_set_int_member(object, "weakened", strength.weakened);
    json_object_set_double_member(object, "break_point", strength.break_point / 2.0);
    json_object_set_int_member(object, "hills", strength.hills);
    json_object_set_array_member(object, "generals", generals);
    json_object_set_array_member(object, "units", units);
    return object;
}

void bv_mini_report_json(const BvPosition *view, int viewer, JsonObject *root)
{
    const BvMiniatures *mini = bv_mini(view);
    JsonObject *field = json_object_new();
    json_object_set_string_member(field, "kind", "miniatures");
    json_object_set_string_member(field, "play", bv_mini_on_table(view) ? "table" : "screen");
    json_object_set_int_member(field, "turn", mini->turn);
    json_object_set_int_member(field, "turns", bv_mini_rules(view->rules)->turns);
    set_word(field, "phase", &bv_mini_phase_words, view, bv_mini_phase(view));
    set_word(field, "initiative", &bv_side_words, view, mini->initiative);
    set_word(field, "side_a", &bv_side_words, view, mini->side_a);
    JsonArray *hills = json_array_new();
    for (int hill = 0; hill < mini->n_hills; hill++) {
        JsonObject *object = json_object_new();
        json_object_set_int_member(object, "number", hill + 1);
        set_word(object, "holder", &bv_side_words, view, mini->hills[hill].holder);
        json_array_add_object_element(hills, object);
    }
    json_object_set_array_member(field, "hills", hills);
    JsonObject *sides = json_object_new();
    for (int side = 0; side < 2; side++)
        json_object_set_object_member(sides, view->rules->sides[side].id, side_json(view, side));
    json_object_set_object_member(field, "sides", sides);
    json_object_set_object_member(root, "field", field);
    /* A campaign has sides of its own. */
    if (!bv_mini_rules(view->rules)->in_campaign)
        json_object_set_object_member(root, "sides", json_object_ref(sides));
}
