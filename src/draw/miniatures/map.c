/* The map to lay a table out by, and its lists of terrain and set-up places. */
#include "draw/galley.h"
#include "draw/miniatures/key.h"
#include "draw/miniatures/plan.h"
#include "draw/miniatures/set-up.h"
#include "draw/miniatures/sheets.h"
#include "games/miniatures/text.h"
#include "match/replay.h"

#define KEY 36.0
#define TYPE 9.0

static const char *compass_text(int facing)
{
    static const char *const points[] = {
        N_("north"), N_("north-east"), N_("east"), N_("south-east"),
        N_("south"), N_("south-west"), N_("west"), N_("north-west"),
    };
    return _(points[bv_facing(facing + 22) / 45]);
}

/* To the half inch. */
static void append_inches(GString *text, double length)
{
    g_autofree char *inches = bv_mini_halves_text((int)round(2 * length / BV_INCH));
    g_string_append(text, inches);
}

static char *pair_text(double first, const char *between, double second)
{
    GString *text = g_string_new(NULL);
    append_inches(text, first);
    append_inches(g_string_append(text, between), second);
    return g_string_free(text, FALSE);
}

static char *place_text(BvXY place)
{
    return pair_text(place.x, ",\u00a0", place.y);
}

static char *size_text(double width, double depth)
{
    return pair_text(width, "\u00a0×\u00a0", depth);
}

static const char *name_or(const char *name, const char *otherwise)
{
    return name != NULL ? bv_translate(name) : otherwise;
}

static void list_hills(BvGalley *galley, const BvPosition *view)
{
    const BvMiniGround *ground = bv_mini_ground(view);
    BV_GALLEY_TABLE(galley, "Cllllll", _("Hill"), "", _("Height"), _("Centre"), _("Size"),
                    _("Crest, from end to end"), _("Held by"));
    for (int i = 0; i < ground->n_hills; i++) {
        const BvMiniHill *hill = &ground->hills[i];
        BvXY ends[2];
        bv_mini_crest(hill, ends);
        g_autofree char *from = place_text(ends[0]);
        g_autofree char *to = place_text(ends[1]);
        bv_galley_count(galley, i + 1);
        bv_galley_cell(galley, name_or(hill->name, ""));
        bv_galley_cell(galley, hill->high ? C_("hill", "high") : C_("hill", "low"));
        bv_galley_take(galley, place_text((BvXY){hill->oval.x, hill->oval.y}));
        bv_galley_take(galley, size_text(hill->oval.width, hill->oval.depth));
        BV_GALLEY_CELL(galley, _("%s to %s"), from, to);
        bv_galley_cell(galley, hill->holder != BV_NONE ? bv_side_name(view->rules, hill->holder)
                                                       : _("nobody"));
    }
}

static void list_courses(BvGalley *galley, const BvMiniCourse *courses, int count, const char *kind)
{
    for (const BvMiniCourse *course = courses; course < courses + count; course++) {
        GString *bends = g_string_new(NULL);
        for (int i = 0; i < course->n_bends; i++) {
            g_autofree char *bend = place_text(bv_mini_bend(course, i));
            bv_text_add(bends, " ", "(%s)", bend);
        }
        bv_galley_cell(galley, kind);
        bv_galley_cell(galley, name_or(course->name, ""));
        bv_galley_take(galley, g_string_free(bends, FALSE));
        bv_galley_cell(galley, "");
    }
}

static void list_feature(BvGalley *galley, const char *kind, const char *name, BvOval oval)
{
    bv_galley_cell(galley, kind);
    bv_galley_cell(galley, name_or(name, ""));
    bv_galley_take(galley, place_text((BvXY){oval.x, oval.y}));
    bv_galley_take(galley, size_text(oval.width, oval.depth));
}

/* The name of the nearest. */
static const char *village_at(const BvMiniGround *ground, BvXY place)
{
    const char *name = NULL;
    double least = G_MAXDOUBLE;
    for (int i = 0; i < ground->n_villages; i++) {
        const BvMiniVillage *village = &ground->villages[i];
        const double distance = bv_xy_distance(place, (BvXY){village->x, village->y});
        if (distance < least) {
            least = distance;
            name = village->name;
        }
    }
    return name;
}

static void list_villages(BvGalley *galley, const BvPosition *view)
{
    const BvMiniGround *ground = bv_mini_ground(view);
    const gint16 width = bv_mini_house(view)->village;
    for (int i = 0; i < ground->n_villages; i++) {
        const BvMiniVillage *village = &ground->villages[i];
        list_feature(galley, _("Village"), village->name,
                     (BvOval){village->x, village->y, width, width});
    }
    for (int i = 0; i < ground->n_bridges; i++) {
        g_autofree char *crossing = bv_mini_halves_text(2 * bv_mini_house(view)->bridge / BV_INCH);
        bv_galley_cell(galley, _("Bridge"));
        bv_galley_cell(galley, name_or(village_at(ground, bv_pose_xy(ground->bridges[i])), ""));
        bv_galley_take(galley, place_text(bv_pose_xy(ground->bridges[i])));
        BV_GALLEY_CELL(galley, _("%s wide"), crossing);
    }
}

static void list_terrain(BvGalley *galley, const BvPosition *view)
{
    const BvMiniGround *ground = bv_mini_ground(view);
    bv_galley_heading(galley, _("Terrain to lay out"),
                      _("inches east, then north, from the south-west corner"));
    list_hills(galley, view);
    BV_GALLEY_TABLE(galley, "Llll", _("Feature"), "", _("Course, or centre"), _("Size"));
    list_courses(galley, ground->rivers, ground->n_rivers, _("River"));
    list_courses(galley, ground->roads, ground->n_roads, _("Road"));
    list_villages(galley, view);
    for (int i = 0; i < ground->n_patches; i++)
        list_feature(galley, ground->patches[i].kind == BV_PATCH_WOOD ? _("Wood") : _("Marsh"),
                     NULL, ground->patches[i].oval);
}

static char *numbers_text(const BvMiniRules *rules, int general)
{
    GString *text = g_string_new(NULL);
    for (const BvMiniEntry *at = rules->units; at < rules->units + rules->n_units; at++)
        if (at->general == general)
            bv_text_add(text, ", ", "%d", at->number);
    return g_string_free(text, FALSE);
}

static void list_formation(BvGalley *galley, const BvPosition *start, int general)
{
    const BvMiniCommander *commander = bv_mini_commander(start, general);
    const BvPose pose = bv_mini(start)->generals[general].pose;
    bv_galley_take(galley, bv_mini_general_heading(start->rules, general, commander->rating));
    bv_galley_cell(galley, bv_side_name(start->rules, commander->side));
    bv_galley_take(galley, numbers_text(bv_mini_rules(start->rules), general));
    bv_galley_take(galley, place_text(bv_pose_xy(pose)));
    bv_galley_cell(galley, commander->letter != '\0' ? compass_text(pose.facing) : "");
    bv_galley_take(galley, commander->letter != '\0' ? bv_mini_place_text(start, general)
                                                     : g_strdup(_("army general")));
}

static gboolean is_proposal(const BvPosition *start)
{
    return bv_mini_step(start) == BV_MINI_AT_DEPLOY;
}

static void list_set_up(BvGalley *galley, const BvPosition *start)
{
    const BvMiniRules *rules = bv_mini_rules(start->rules);
    bv_galley_heading(galley, _("The set-up"), NULL);
    BV_GALLEY_TABLE(galley, "Llllll", _("Formation"), _("Side"), _("Units"), _("General at"),
                    _("Facing"), _("Place"));
    for (int side = 0; side < 2; side++)
        for (int general = 0; general < rules->n_generals; general++)
            if (rules->generals[general].side == side)
                list_formation(galley, start, general);
    if (is_proposal(start)) {
        g_autofree char *depth = bv_inches_text(rules->deployment);
        bv_galley_note(
            galley, NULL,
            _("Each side may instead set up anywhere behind its broken line, %s from its "
              "own edge."),
            depth);
    }
}

static void draw_map(BvDocument *document, const BvPosition *start)
{
    const BvMiniGround *ground = bv_mini_ground(start);
    bv_document_need(document, document->width / 2);
    const BvBox room = {document->left, document->y, document->width,
                        bv_document_room(document) - KEY - 8};
    BvMiniLens lens = bv_lens_fitting(ground, &room, BV_MAP_PRINT);
    const BvBox sheet = bv_lens_sheet(&lens, ground);
    lens.origin.y -= sheet.y - room.y;

    /* The letters in brackets stand for the formations' generals. */
    g_autoptr(BvPosition) troops = bv_position_copy(start);
    BvMiniatures *battle = troops->state;
    for (int general = 2; general < battle->n_generals; general++)
        battle->generals[general].where = BV_MINI_COMING;
    g_autoptr(GArray) taken = bv_mini_ground_taken(&lens, troops);
    BvMiniPlan plan = bv_mini_plan(document->cr, &lens, troops);
    plan.lettered = TRUE;
    bv_draw_mini_plan(&plan, taken);
    bv_draw_mini_key(document->cr, &(BvMiniLens){.inch = 6.5, .style = BV_MAP_PRINT}, start,
                     &(BvBox){room.x, room.y + sheet.height + 2, room.width, KEY});
    document->y += sheet.height + KEY + 8;
}

static void lay_out_map(const BvPosition *start, BvDocument *document)
{
    const BvMiniGround *ground = bv_mini_ground(start);
    g_autofree char *size = size_text(ground->width, ground->depth);
    g_autofree char *below =
        g_strdup_printf(is_proposal(start) ? _("%s inches, with one way to set up")
                                           : _("%s inches, with the armies as they set up"),
                        size);
    g_autofree char *victory = bv_mini_victory_text(start);
    bv_document_set_title(document, bv_translate(start->rules->title));
    bv_document_new_page(document);
    bv_document_masthead(document, document->title, _("The Table"), below);
    draw_map(document, start);
    bv_document_paragraph(document, _("Victory."), victory);
    document->y += 6;

    g_autoptr(BvGalley) galley = bv_galley_in_columns(document, 1, TYPE);
    list_terrain(galley, start);
    list_set_up(galley, start);
    bv_galley_pour(galley);
}

gboolean bv_sheet_mini_map(const BvPosition *view, BvDocument *document)
{
    if (!bv_mini_has_table(view))
        return FALSE;
    g_autoptr(BvPosition) start = is_proposal(view) ? bv_position_copy(view) : bv_mini_set_up(view);
    lay_out_map(start, document);
    return TRUE;
}

/* On screen, the armies are still where their players put them when the first turn begins. */
gboolean bv_sheet_mini_chosen_map(const BvMatch *match, BvDocument *document)
{
    const BvPosition *now = match->history.current->position;
    if (bv_mini_on_table(now) || bv_mini_rules(now->rules)->deployment == 0 ||
        bv_mini(now)->turn == 0)
        return bv_sheet_mini_map(now, document);
    g_autoptr(BvReplay) replay = bv_replay_new(&match->history, match->history.current);
    bv_replay_seek(replay, 1);
    while (bv_mini(replay->position)->turn == 0 && replay->shown < replay->frames->len)
        bv_replay_seek(replay, replay->shown + 1);
    if (!bv_mini_has_table(replay->position))
        return FALSE;
    lay_out_map(replay->position, document);
    return TRUE;
}
