/* The battle's wide tables: the troops of these armies, and the terrain (B4, B5, F1-F3). */
#include "draw/reference/parts.h"
#include "games/battle/dice.h"

typedef struct {
    BvGalley *galley;
    const BvRules *rules;
    const BvTheatre *theatre;
    BvEdition edition;
} Tables;

typedef enum { STANDING_FIRE, MOVED_FIRE, MELEE } Action;

static int dice_of(const BvTroop *troop, BvEdition edition, int strength, Action action)
{
    if (action == MELEE)
        return bv_troop_melee_dice(troop, edition, strength);
    return bv_troop_fire_dice(troop, edition, strength, bv_troop_range(troop, edition, strength),
                              action == MOVED_FIRE);
}

/* "4·3·2·1", from full strength down. */
static char *ladder_text(const BvTroop *troop, BvEdition edition, Action action)
{
    GString *text = g_string_new(NULL);
    int total = 0;
    for (int strength = troop->values[edition].strength; strength > 0; strength--) {
        const int dice = dice_of(troop, edition, strength, action);
        bv_text_add(text, "·", "%d", dice);
        total += dice;
    }
    return bv_text_finish(total > 0 ? text : g_string_assign(text, "–"));
}

static void add_name(const Tables *self, int index)
{
    const BvTroop *troop = &self->theatre->troops[index];
    bv_galley_cell(self->galley, bv_troop_name(self->theatre, index));
    bv_galley_mark(self->galley, bv_figure_of_troop(troop));
    if (troop->march > troop->move)
        BV_GALLEY_CELL(self->galley, "%d / %d", troop->move, troop->march);
    else
        bv_galley_count(self->galley, troop->move);
}

/* To form square or to counter-charge, at full strength and with no leader. */
static char *task_text(const Tables *self, int index)
{
    const BvTroop *troop = &self->theatre->troops[index];
    const BvPosition position = {self->rules};
    const BvPiece piece = {{.troop = (gint8)index},
                           .strength = troop->values[self->edition].strength};
    const BvTaskDice task = bv_edition_rules(&position)->task(
        &position, &piece, FALSE,
        troop->arm == BV_ARM_INFANTRY ? BV_FORM_SQUARE : BV_COUNTER_CHARGE);
    if (task.die != &bv_d6)
        return g_strdup_printf(ngettext("%d die", "%d dice", (gulong)task.dice), task.dice);
    return task.most > 0 ? bv_span_text(1, MIN(task.most, 6)) : g_strdup("–");
}

/* Without what the dice in the table already count, lest a player count it twice. */
static char *notes_text(const BvTroop *troop, BvEdition edition)
{
    BvTroop rest = *troop;
    rest.values[edition].traits &=
        ~(1 << BV_TRAIT_HALVES_UP | 1 << BV_TRAIT_UNSTEADY | 1 << BV_TRAIT_VOLLEY);
    return bv_troop_notes(&rest, edition);
}

static void add_unit(const Tables *self, int index)
{
    const BvTroop *troop = &self->theatre->troops[index];
    const int strength = troop->values[self->edition].strength;
    add_name(self, index);
    bv_galley_count(self->galley, strength);
    bv_galley_count(self->galley, bv_troop_range(troop, self->edition, strength));
    for (Action action = STANDING_FIRE; action <= MELEE; action++)
        bv_galley_take(self->galley, ladder_text(troop, self->edition, action));
    bv_galley_count(self->galley, troop->flags_ignored);
    bv_galley_take(self->galley, task_text(self, index));
    bv_galley_take(self->galley, notes_text(troop, self->edition));
}

/* A battery's row at one strength, from its melee on. A tab parts the cells. */
static char *gunnery_text(const BvTroop *troop, BvEdition edition, int strength)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d", bv_troop_melee_dice(troop, edition, strength));
    for (int moved = FALSE; moved <= TRUE; moved++) {
        g_autoptr(GString) ladder = g_string_new(NULL);
        int total = 0;
        for (int range = 1; range <= BV_MAX_RANGE; range++) {
            const int dice = bv_troop_fire_dice(troop, edition, strength, range, moved);
            bv_text_add(ladder, "  ", dice > 0 ? "%d" : "–", dice);
            total += dice;
        }
        bv_text_add(text, "\t", "%s",
                    total > 0 && (!moved || troop->move > 0) ? ladder->str : _("none"));
    }
    return bv_text_finish(text);
}

static void add_battery(const Tables *self, int index)
{
    const BvTroop *troop = &self->theatre->troops[index];
    GString *cells[4];
    for (int i = 0; i < 4; i++)
        cells[i] = g_string_new(NULL);
    for (int most = troop->values[self->edition].strength, least = most; least > 0; least--) {
        g_autofree char *row = gunnery_text(troop, self->edition, least);
        g_autofree char *weaker = gunnery_text(troop, self->edition, least - 1);
        if (least > 1 && g_str_equal(row, weaker))
            continue;
        g_autofree char *span = bv_span_text(least, most);
        g_auto(GStrv) parts = g_strsplit(row, "\t", 3);
        for (int i = 0; i < 4; i++)
            bv_text_add(cells[i], "\n", "%s", i == 0 ? span : parts[i % 3]);
        most = least - 1;
    }
    add_name(self, index);
    for (int i = 0; i < 4; i++)
        bv_galley_take(self->galley, bv_text_finish(cells[i]));
    bv_galley_count(self->galley, troop->flags_ignored);
    bv_galley_take(self->galley, bv_troop_notes(troop, self->edition));
}

static void add_arm(const Tables *self, BvSet troops, BvArm arm)
{
    for (int index = 0; index < self->theatre->n_troops; index++) {
        if ((troops >> index & 1) == 0 || self->theatre->troops[index].arm != (int)arm)
            continue;
        if (arm == BV_ARM_ARTILLERY)
            add_battery(self, index);
        else
            add_unit(self, index);
    }
}

static char *leaders_text(const Tables *self, BvSet troops)
{
    g_autoptr(GString) each = g_string_new(NULL);
    int move = BV_NONE;
    gboolean alike = TRUE;
    for (int index = 0; index < self->theatre->n_troops; index++) {
        const BvTroop *troop = &self->theatre->troops[index];
        if ((troops >> index & 1) == 0 || troop->arm != BV_ARM_LEADER)
            continue;
        const int reach = MAX(troop->move, troop->march);
        alike = alike && (move == BV_NONE || move == reach);
        move = reach;
        bv_text_add(each, " ", _("%s moves %d."), bv_troop_name(self->theatre, index), move);
    }
    return alike && move != BV_NONE ? g_strdup_printf(_("A leader moves %d."), move)
                                    : g_strdup(each->str);
}

static void add_troops(const Tables *self, BvSet troops)
{
    const char *strength = self->edition == BV_EDITION_BLOCKS ? _("Blocks") : _("Figures");
    bv_galley_heading(self->galley, _("Troops"),
                      self->edition == BV_EDITION_BLOCKS ? "B4" : "B4, F1–F3");
    BV_GALLEY_TABLE(self->galley, "lccccccccl", _("Dice from full strength down"), _("Move"),
                    strength, _("Range"), _("Fire"), _("Fire,\nmoved"), _("Melee"),
                    _("Flags\nignored"), _("Task\ncheck"), _("Notes"));
    add_arm(self, troops, BV_ARM_INFANTRY);
    add_arm(self, troops, BV_ARM_CAVALRY);
    g_autofree char *fire = g_strdup_printf(_("Fire at 1 to %d hexes"), BV_MAX_RANGE);
    BV_GALLEY_TABLE(self->galley, "lccccccl", _("Guns"), _("Move"), strength, fire,
                    _("Fire, moved"), _("Melee"), _("Flags ignored"), "");
    add_arm(self, troops, BV_ARM_ARTILLERY);
    g_autofree char *leaders = leaders_text(self, troops);
    bv_galley_note(self->galley, NULL,
                   _("A move of 1 / 2 is one hex and battle, or two without. Guns that could not "
                     "fire after moving cannot melee either. %s"),
                   leaders);
}

/* "–1 / –2 / –1", by arm. Cavalry does not fire. */
static char *changes_text(const BvTerrainRules *ground, BvCombatKind kind, gboolean into)
{
    GString *text = g_string_new(NULL);
    gboolean any = FALSE;
    for (BvArm arm = 0; arm < BV_ARM_LEADER; arm += kind == BV_FIRE ? 2 : 1) {
        const int change = into ? ground->dice[arm].into[kind] : ground->dice[arm].from[kind];
        g_autofree char *number = bv_change_text(change);
        bv_text_add(text, " / ", "%s", change != 0 ? number : "0");
        any = any || change != 0;
    }
    return bv_text_finish(any ? text : g_string_assign(text, "–"));
}

static const char *entering_text(const BvTerrainRules *ground, BvTerrain terrain)
{
    if (terrain == BV_TERRAIN_HILL_TO_HILL)
        return "";
    if (ground->entering == BV_ENTERING_FREE)
        return _("free");
    return ground->entering == BV_ENTERING_STOP || terrain == BV_TERRAIN_WORKS ? _("stop")
                                                                               : _("closed");
}

static char *remarks_text(const BvTerrainRules *ground, BvTerrain terrain)
{
    GString *text = g_string_new(NULL);
    const gboolean hex = terrain < BV_N_HEX_TERRAINS;
    const gboolean open = hex && ground->entering != BV_ENTERING_NEVER;
    if (terrain == BV_TERRAIN_WORKS)
        g_string_assign(text, _("across a protected side only"));
    if (open && ground->battle != BV_BATTLE_ALL)
        bv_text_add(text, _("; "), "%s",
                    ground->battle == BV_BATTLE_NOBODY
                        ? _("no battle on entering")
                        : _("only light infantry battles on entering"));
    if (open && !ground->guns)
        bv_text_add(text, _("; "), "%s", _("no guns"));
    if ((open || terrain == BV_TERRAIN_WORKS) && !ground->square)
        bv_text_add(text, _("; "), "%s", _("no square"));
    if (hex && ground->blocks_sight)
        bv_text_add(text, _("; "), "%s",
                    terrain == BV_TERRAIN_HILL ? _("blocks sight, except from hill to hill")
                                               : _("blocks sight"));
    return bv_text_finish(text);
}

/* F2 */
static void add_cover(const Tables *self, BvCover cover)
{
    const BvBattleTerms *terms = &self->theatre->battle;
    const int soft = cover == BV_COVER_SOFT ? terms->soft_cover : 0;
    bv_galley_change(self->galley, cover == BV_COVER_HARD ? terms->hard_cover : soft);
    bv_galley_change(self->galley, cover == BV_COVER_HARD ? terms->hard_cover_adjacent : soft);
}

static void add_terrain(const Tables *self)
{
    const gboolean figures = self->edition == BV_EDITION_FIGURES;
    bv_galley_heading(self->galley, _("Terrain"),
                      figures ? _("Melee: infantry / cavalry / guns · B5, F2")
                              : _("Fire: infantry / guns. Melee: infantry / cavalry / guns · B5"));
    BV_GALLEY_TABLE(self->galley, "Lcccccl", "", _("Moving in"), _("Fire at it"),
                    figures ? _("Fire, adjacent") : _("Fire from it"), _("Melee into it"),
                    _("Melee from it"), "");
    for (BvTerrain terrain = 0; terrain < BV_N_TERRAINS; terrain++) {
        const BvTerrainRules *ground = &self->theatre->ground[terrain];
        bv_galley_cell(self->galley, bv_words_label(&bv_terrain_words, NULL, terrain));
        bv_galley_cell(self->galley, entering_text(ground, terrain));
        if (figures)
            add_cover(self, ground->cover);
        for (BvCombatKind kind = figures ? BV_MELEE : BV_FIRE; kind <= BV_MELEE; kind++) {
            bv_galley_take(self->galley, changes_text(ground, kind, TRUE));
            bv_galley_take(self->galley, changes_text(ground, kind, FALSE));
        }
        bv_galley_take(self->galley, remarks_text(ground, terrain));
    }
    bv_galley_note(self->galley, NULL,
                   _("The numbers are dice. The roller’s hex and the target’s both count, but "
                     "works replace a hill."));
}

void bv_reference_troops(BvDocument *document, const BvRules *rules, BvSet troops)
{
    g_autoptr(BvGalley) galley = bv_reference_galley(document);
    const Tables tables = {galley, rules, bv_theatre(rules), bv_theatre(rules)->edition};
    add_troops(&tables, troops);
    add_terrain(&tables);
    bv_galley_pour(galley);
}
