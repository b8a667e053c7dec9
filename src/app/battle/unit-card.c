/* What a unit can do, and what the ground under it does. */
#include "app/battle/screen.h"
#include "draw/battle/pieces.h"

#define PIECE_SPAN 92.0 /* board units */

typedef struct {
    const BvRules *rules;
    BvBattle battle;
    int viewer;
    int piece;
} Portrait;

static void paint_piece(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Portrait *portrait = data;
    const BvPosition view = {portrait->rules, (void *)&portrait->battle};
    cairo_translate(cr, canvas->width / 2, canvas->height / 2);
    cairo_scale(cr, canvas->width / PIECE_SPAN, canvas->width / PIECE_SPAN);
    bv_draw_battle_piece(cr, &view, portrait->viewer, portrait->piece);
}

GtkWidget *bv_piece_picture(const BvPosition *view, int viewer, int piece, int size)
{
    const Portrait portrait = {view->rules, *bv_battle(view), viewer, piece};
    GtkWidget *picture =
        bv_picture_new(NULL, (BvPictureSize){size, size}, paint_piece, &portrait, sizeof portrait);
    g_object_set_data_full(G_OBJECT(picture), "bv-rules", bv_rules_ref(view->rules),
                           (GDestroyNotify)bv_rules_unref);
    return picture;
}

char *bv_move_text(int move, int march)
{
    if (march <= move)
        return move > 0 ? g_strdup_printf(_("Moves %d"), move) : g_strdup(_("Stays where it is"));
    return move > 0 ? g_strdup_printf(_("Moves %d and battles, or %d"), move, march)
                    : g_strdup_printf(_("Battles, or moves %d"), march);
}

static char *values_text(const BvTroop *troop, BvEdition edition, int strength)
{
    g_autofree char *moves = bv_move_text(troop->move, troop->march);
    GString *text = g_string_new(moves);
    if (troop->arm == BV_ARM_LEADER)
        return bv_text_finish(text);
    bv_text_add(text, " · ", _("melee dice %d"), bv_troop_melee_dice(troop, edition, strength));
    g_autoptr(GString) fire = g_string_new(NULL);
    for (int range = 1; range <= bv_troop_range(troop, edition, strength); range++) {
        const int dice = bv_troop_fire_dice(troop, edition, strength, range, FALSE);
        if (dice > 0)
            /* Translators: dice, and the range in hexes. */
            bv_text_add(fire, ", ", _("%d at range %d"), dice, range);
    }
    if (fire->len > 0)
        bv_text_add(text, " · ", _("fire dice %s"), fire->str);
    if (troop->flags_ignored > 0)
        bv_text_add(text, " · ",
                    ngettext("ignores %d flag", "ignores %d flags", (gulong)troop->flags_ignored),
                    troop->flags_ignored);
    return bv_text_finish(text);
}

void bv_add_unit_card(GtkWidget *column, const BvPosition *view, int piece)
{
    const BvPiece *own = &bv_battle(view)->pieces[piece];
    const BvTroop *troop = bv_piece_troop(view, own);
    const BvEdition edition = bv_battle_edition(view);
    g_autofree char *name = bv_battle_piece_name(view, piece);
    g_autofree char *strength = bv_strength_text(edition, own->strength);
    g_autofree char *values = values_text(troop, edition, own->strength);
    g_autofree char *notes = bv_troop_notes(troop, edition);
    GtkWidget *row = bv_add(column, bv_row(6));
    bv_add(row, bv_piece_picture(view, BV_ALL_SEEING, piece, 50));
    GtkWidget *text = bv_add(row, bv_expand(bv_column(0)));
    gtk_widget_set_valign(text, GTK_ALIGN_CENTER);
    bv_add(text, bv_label("bv-heading", "%s", name));
    if (troop->arm == BV_ARM_LEADER)
        bv_add(text,
               bv_label("bv-note", _("Adds a card to the hand limit; his unit ignores a flag")));
    else if (own->unit.name != BV_NONE)
        bv_add(text, bv_label("bv-note", "%s, %s",
                              bv_troop_name(bv_theatre(view->rules), own->unit.troop), strength));
    else
        bv_add(text, bv_label("bv-note", "%s", strength));
    if (!bv_piece_is(own, BV_MARK_SQUARE))
        bv_add(column, bv_label("bv-prose", "%s", values));
    if (*notes != '\0')
        bv_add(column, bv_label("bv-note", "%s", notes));
    if (bv_piece_is(own, BV_MARK_SQUARE))
        bv_add(column,
               bv_label("bv-prose",
                        edition == BV_EDITION_BLOCKS
                            ? _("In square, it cannot move or retreat. It rolls one die, and so "
                                "does cavalry against it.")
                            : _("In square, it cannot move or retreat. It rolls one die, or two in "
                                "melee with infantry. Cavalry rolls one against it.")));
}

static void add_changes(GString *text, const BvTerrainRules *ground, gboolean into)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (BvArm arm = 0; arm < BV_ARM_LEADER; arm++) {
        const int change = (into ? ground->dice[arm].into : ground->dice[arm].from)[BV_MELEE];
        if (change != 0)
            bv_text_add(list, ", ", "%s %s%d", bv_words_label(&bv_arm_words, NULL, (int)arm),
                        change < 0 ? "−" : "+", ABS(change));
    }
    if (list->len > 0)
        bv_text_add(text, " ", into ? _("Melee into it: %s.") : _("Out of it: %s."), list->str);
}

static char *terrain_text(const BvTerrainRules *ground)
{
    GString *text = g_string_new(NULL);
    if (ground->entering != BV_ENTERING_FREE)
        bv_text_add(text, " ", "%s",
                    ground->entering == BV_ENTERING_STOP ? _("Stop on entering.")
                                                         : _("Impassable."));
    if (ground->battle != BV_BATTLE_ALL)
        bv_text_add(text, " ", "%s",
                    ground->battle == BV_BATTLE_NOBODY
                        ? _("No battle that turn.")
                        : _("Only light infantry battles that turn."));
    if (!ground->guns)
        bv_text_add(text, " ", "%s", _("No artillery."));
    if (ground->blocks_sight)
        bv_text_add(text, " ", "%s", _("Blocks sight."));
    if (!ground->square)
        bv_text_add(text, " ", "%s", _("No square."));
    add_changes(text, ground, TRUE);
    add_changes(text, ground, FALSE);
    return bv_text_finish(text);
}

void bv_add_hex_card(GtkWidget *column, const BvPosition *view, int viewer, int hex)
{
    const BvBattle *battle = bv_battle(view);
    const int pieces[] = {bv_unit_at(battle, hex), bv_leader_at(battle, hex)};
    for (int i = 0; i < 2; i++) {
        if (pieces[i] == BV_NONE)
            continue;
        g_autofree char *name = bv_battle_piece_name(view, pieces[i]);
        if (!bv_piece_is_known(&battle->pieces[pieces[i]], viewer))
            bv_add(column, bv_label("bv-heading", _("A face-down piece")));
        else if (i == 1 && pieces[0] != BV_NONE)
            bv_add(column, bv_label("bv-prose", _("Led by %s"), name));
        else
            bv_add_unit_card(column, view, pieces[i]);
    }
    const BvTerrainRules *ground = bv_theatre(view->rules)->ground;
    g_autofree char *terrain = bv_map_describe(&battle->map, hex);
    g_autofree char *effects = terrain_text(&ground[battle->board.terrain[hex]]);
    g_autofree char *works = terrain_text(&ground[BV_TERRAIN_WORKS]);
    bv_add(column, bv_label("bv-prose bv-major", _("%s: %s"), bv_hex_name(hex), terrain));
    for (int side = 0; side < 2; side++)
        if (bv_hexes_has(battle->sides[side].objectives, hex))
            bv_add(column, bv_label("bv-note",
                                    _("%s objective: it falls if the enemy stands here when its "
                                      "owner’s turn ends."),
                                    bv_side_name(view->rules, side)));
    if (*effects != '\0')
        bv_add(column, bv_label("bv-note", "%s", effects));
    if (bv_hexes_has(battle->board.fortified, hex))
        bv_add(column, bv_label("bv-note", _("Across the works, instead: %s"), works));
}
