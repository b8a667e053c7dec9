#include "games/floor/report.h"

#include "games/floor/ground.h"
#include "games/floor/text.h"

static void end_line(const BvPosition *view, BvPose pose, gboolean present, GString *out)
{
    if (present && !bv_floor_is_real(view)) {
        g_string_append(out, " · ");
        bv_words_write(&bv_baton_words, NULL, pose.x, out);
        g_string_append_c(out, ' ');
        bv_words_write(&bv_baton_words, NULL, pose.y, out);
        g_string_append_printf(out, " %d°", pose.facing);
    }
    g_string_append_c(out, '\n');
}

static void add_team(const BvPosition *view, int side, GString *out)
{
    const int points = bv_floor_points(view, side);
    g_autofree char *general = bv_floor_piece_name(view->rules, BV_FLOOR_GENERAL + side);
    g_string_append_printf(out, _("\n%s: "), bv_side_name(view->rules, side));
    g_string_append_printf(out, ngettext("%d point", "%d points", (gulong)points), points);
    g_string_append_printf(out, "\n  %s", general);
    if (bv_floor(view)->teams[side].general_down)
        bv_text_add(out, _(": "), "%s", _("fallen"));
    end_line(view, bv_floor(view)->teams[side].pose, TRUE, out);
    for (int unit = 0; unit < bv_floor(view)->n_units; unit++) {
        if (bv_floor_side(view, unit) != side)
            continue;
        g_autofree char *title = bv_floor_unit_title(view, unit);
        g_autofree char *state = bv_floor_unit_text(view, unit);
        g_autofree char *fallen = bv_floor_figures_text(bv_floor_fallen(view, unit));
        g_string_append_printf(out, _("  %s: %s"), title, state);
        if (*fallen != '\0')
            bv_text_add(out, " · ", _("down: %s"), fallen);
        end_line(view, bv_floor_pose(view, unit), bv_floor_is_present(view, unit), out);
    }
}

void bv_floor_report_text(const BvPosition *view, int viewer, GString *out)
{
    const BvFloor *floor = bv_floor(view);
    g_autofree char *standing = bv_floor_standing_text(view);
    g_string_append_printf(out, "%s · %s\n", bv_translate(view->rules->title), standing);
    for (int side = 0; side < 2; side++)
        add_team(view, side, out);
    if (floor->n_furniture > 0)
        g_string_append_printf(out, "\n%s\n", _("Furniture"));
    for (int i = 0; i < floor->n_furniture; i++) {
        g_string_append_printf(
            out, "  %d %s", i + 1,
            bv_words_label(&bv_floor_furnishing_words, NULL, floor->furniture[i].kind));
        end_line(view, floor->furniture[i].pose, TRUE, out);
    }
}

static void set_place(JsonObject *owner, const BvPosition *view, BvPose pose, gboolean present)
{
    JsonObject *place = present && !bv_floor_is_real(view) ? json_object_new() : NULL;
    if (place != NULL) {
        json_object_set_double_member(place, "x", (double)pose.x / BV_BATON);
        json_object_set_double_member(place, "y", (double)pose.y / BV_BATON);
        json_object_set_int_member(place, "facing", pose.facing);
    }
    json_object_set_object_member(owner, "place", place);
}

static JsonObject *unit_json(const BvPosition *view, int unit)
{
    const BvFloorUnit *own = bv_floor_unit(view, unit);
    g_auto(GStrv) players = bv_floor_players(view->rules, own->side);
    JsonObject *object = json_object_new();
    JsonArray *foes = json_array_new();
    JsonArray *fallen = json_array_new();
    for (guint left = bv_floor_foes(view, unit); left != 0; left &= left - 1)
        json_array_add_int_element(foes, __builtin_ctz(left) + 1);
    for (guint left = (guint)own->fallen; left != 0; left &= left - 1)
        json_array_add_string_element(
            fallen, bv_words_id(&bv_floor_figure_words, NULL, __builtin_ctz(left)));
    json_object_set_int_member(object, "number", unit + 1);
    json_object_set_string_member(
        object, "arm", bv_words_id(&bv_floor_arm_words, NULL, bv_floor_arm(view->rules, unit)));
    json_object_set_string_member(object, "player", players[own->player]);
    json_object_set_int_member(object, "troops", own->troops);
    json_object_set_boolean_member(object, "officer", own->officer);
    json_object_set_boolean_member(object, "flag", own->flag);
    json_object_set_boolean_member(object, "marked", own->marked);
    json_object_set_int_member(object, "balls", bv_floor_balls(view, unit));
    json_object_set_array_member(object, "fighting", foes);
    json_object_set_array_member(object, "fallen", fallen);
    set_place(object, view, own->pose, bv_floor_is_present(view, unit));
    return object;
}

static JsonObject *side_json(const BvPosition *view, int side)
{
    static const char *const deeds[BV_FLOOR_N_DEEDS] = {"destroyed", "officers", "flags",
                                                        "generals_shot", "generals_captured"};
    const BvFloorTeam *team = &bv_floor(view)->teams[side];
    JsonObject *object = json_object_new();
    JsonObject *general = json_object_new();
    JsonArray *units = json_array_new();
    for (int unit = 0; unit < bv_floor(view)->n_units; unit++)
        if (bv_floor_side(view, unit) == side)
            json_array_add_object_element(units, unit_json(view, unit));
    json_object_set_boolean_member(general, "fallen", team->general_down);
    set_place(general, view, team->pose, TRUE);
    json_object_set_int_member(object, "points", bv_floor_points(view, side));
    for (BvFloorDeed deed = 0; deed < BV_FLOOR_N_DEEDS; deed++)
        json_object_set_int_member(object, deeds[deed], team->deeds[deed]);
    json_object_set_int_member(object, "troops", bv_floor_troops(view, side));
    json_object_set_object_member(object, "general", general);
    json_object_set_array_member(object, "units", units);
    return object;
}

void bv_floor_report_json(const BvPosition *view, int viewer, JsonObject *root)
{
    const BvFloor *floor = bv_floor(view);
    JsonObject *sides = json_object_new();
    JsonArray *furniture = json_array_new();
    for (int side = 0; side < 2; side++)
        json_object_set_object_member(sides, view->rules->sides[side].id, side_json(view, side));
    for (int i = 0; i < floor->n_furniture; i++) {
        JsonObject *object = json_object_new();
        json_object_set_string_member(
            object, "kind",
            bv_words_id(&bv_floor_furnishing_words, NULL, floor->furniture[i].kind));
        set_place(object, view, floor->furniture[i].pose, TRUE);
        json_array_add_object_element(furniture, object);
    }
    json_object_set_string_member(root, "play", bv_floor_is_real(view) ? "floor" : "screen");
    json_object_set_int_member(root, "width", bv_floor_rules(view->rules)->width);
    json_object_set_int_member(root, "depth", bv_floor_rules(view->rules)->depth);
    json_object_set_int_member(root, "round", floor->round);
    if (floor->active != BV_NONE)
        json_object_set_int_member(root, "active", floor->active + 1);
    else
        json_object_set_null_member(root, "active");
    json_object_set_int_member(root, "balls", bv_step(view)->count);
    json_object_set_string_member(
        root, "ending",
        floor->ending != BV_NONE ? bv_words_id(&bv_floor_ending_words, NULL, floor->ending) : NULL);
    json_object_set_array_member(root, "furniture", furniture);
    json_object_set_object_member(root, "sides", sides);
}
