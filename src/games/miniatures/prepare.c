/* Checks a scenario, and lists its units and generals. Where units stand is not judged here: a
 * change to the geometry must not make a saved game unreadable. */
#include "base/error.h"
#include "games/miniatures/rules.h"

#define SMALLEST_TABLE (24 * BV_INCH)

/* Marks the value, so that the message can give its line. Always FALSE. */
#define FAULT(rules, value, error, ...) \
    (((BvRules *)(rules))->at_fault = (value), BV_FAIL(error, BV_ERROR_FILE, __VA_ARGS__))

void bv_mini_list_armies(BvMiniRules *rules)
{
    rules->n_units = 0;
    rules->n_generals = 2;
    for (int side = 0; side < 2; side++) {
        const BvMiniArmy *army = &rules->armies[side];
        g_snprintf(rules->army_ids[side], sizeof rules->army_ids[side], "%s-hq",
                   rules->fight.theatre.rules.sides[side].id);
        rules->generals[side] = (BvMiniCommander){
            .id = rules->army_ids[side],
            .name = army->general,
            .side = (gint8)side,
            .rating = army->rating,
            .pose = army->pose,
        };
    }
}

int bv_mini_list_general(BvMiniRules *rules, BvMiniCommander general)
{
    static const char ids[] =
        "a\0b\0c\0d\0e\0f\0g\0h\0i\0j\0k\0l\0m\0n\0o\0p\0q\0r\0s\0t\0u\0v\0w\0"
        "x\0y\0z";
    general.id = &ids[(gsize)(general.letter - 'A') * 2];
    rules->generals[rules->n_generals] = general;
    return rules->n_generals++;
}

static gboolean check_spot(BvMiniRules *rules, const gint16 *x, const gint16 *y, GError **error)
{
    return (*x <= rules->ground.width && *y <= rules->ground.depth) ||
           FAULT(rules, x, error, _("This is off the table."));
}

static gboolean check_courses(BvMiniRules *rules, const BvMiniCourse *courses, int count,
                              GError **error)
{
    for (const BvMiniCourse *course = courses; course < courses + count; course++) {
        if (course->n_bends < 2)
            return FAULT(rules, &course->name, error,
                         _("A river or a road needs at least two points."));
        for (const BvMiniBend *at = course->bends; at < course->bends + course->n_bends; at++)
            if (!check_spot(rules, &at->x, &at->y, error))
                return FALSE;
    }
    return TRUE;
}

static gboolean check_ground(BvMiniRules *rules, GError **error)
{
    const BvMiniGround *ground = &rules->ground;
    if (ground->width < SMALLEST_TABLE || ground->depth < SMALLEST_TABLE)
        return FAULT(rules, &ground->width, error,
                     _("Give the <table> a width and a depth of at least %d inches."),
                     SMALLEST_TABLE / BV_INCH);
    if (rules->hills_to_win > 0 &&
        (rules->hills_to_win > ground->n_hills || 2 * rules->hills_to_win <= ground->n_hills))
        return FAULT(rules, &rules->hills_to_win, error,
                     _("The hills to win must be more than half of the table’s %d, and at most "
                       "all."),
                     ground->n_hills);
    gboolean sound = TRUE;
    for (int i = 0; sound && i < ground->n_hills; i++)
        sound = check_spot(rules, &ground->hills[i].oval.x, &ground->hills[i].oval.y, error);
    for (int i = 0; sound && i < ground->n_patches; i++)
        sound = check_spot(rules, &ground->patches[i].oval.x, &ground->patches[i].oval.y, error);
    for (int i = 0; sound && i < ground->n_villages; i++)
        sound = check_spot(rules, &ground->villages[i].x, &ground->villages[i].y, error);
    return sound && check_courses(rules, ground->rivers, ground->n_rivers, error) &&
           check_courses(rules, ground->roads, ground->n_roads, error);
}

static gboolean list_unit(BvMiniRules *rules, const BvMiniEntry *given, int general, GError **error)
{
    const BvRules *base = &rules->fight.theatre.rules;
    const BvMiniType *type = &rules->types[given->type];
    if (given->formation != BV_NONE && !bv_mini_can_form(base, type, given->formation))
        return FAULT(rules, &given->formation, error, _("%s cannot be in %s here."),
                     bv_translate(type->name),
                     bv_words_label(&bv_mini_formation_words, NULL, given->formation));
    if (!check_spot(rules, &given->pose.x, &given->pose.y, error))
        return FALSE;
    BvMiniEntry *entry = &rules->units[rules->n_units++];
    *entry = *given;
    entry->side = rules->generals[general].side;
    entry->general = (gint8)general;
    entry->size = type->size;
    entry->number = (gint16)rules->n_units;
    return TRUE;
}

static gboolean check_brigade(BvMiniRules *rules, const BvMiniBrigade *brigade, GError **error)
{
    gboolean taken =
        brigade->letter == NULL || !g_ascii_isalpha(brigade->letter[0]) || brigade->letter[1] != 0;
    for (int i = 2; !taken && i < rules->n_generals; i++)
        taken = rules->generals[i].letter == g_ascii_toupper(brigade->letter[0]);
    if (taken)
        return FAULT(rules, &brigade->letter, error,
                     _("Each formation needs a letter of its own, from A to Z."));
    if (brigade->n_units == 0)
        return FAULT(rules, &brigade->letter, error, _("This formation has no <unit>."));
    if (brigade->arrives > rules->turns)
        return FAULT(rules, &brigade->arrives, error,
                     _("It would arrive after the last turn, which is %d."), rules->turns);
    return check_spot(rules, &brigade->pose.x, &brigade->pose.y, error);
}

static gboolean list_army(BvMiniRules *rules, int side, GError **error)
{
    const BvMiniArmy *army = &rules->armies[side];
    const int first = rules->n_units;
    if (army->n_brigades == 0)
        return FAULT(rules, &army->rating, error, _("%s needs an <army> with a <formation>."),
                     bv_side_name(&rules->fight.theatre.rules, side));
    for (const BvMiniBrigade *at = army->brigades; at < army->brigades + army->n_brigades; at++) {
        if (!check_brigade(rules, at, error))
            return FALSE;
        if (rules->n_units - first + at->n_units > BV_MAX_SIDE_UNITS)
            return FAULT(rules, &at->letter, error, _("An army is limited to %d units."),
                         BV_MAX_SIDE_UNITS);
        const int general =
            bv_mini_list_general(rules, (BvMiniCommander){.name = at->name,
                                                          .place = at->place,
                                                          .letter = g_ascii_toupper(at->letter[0]),
                                                          .side = (gint8)side,
                                                          .rating = at->rating,
                                                          .arrives = at->arrives,
                                                          .pose = at->pose});
        for (int i = 0; i < at->n_units; i++)
            if (!list_unit(rules, &at->units[i], general, error))
                return FALSE;
    }
    return check_spot(rules, &army->pose.x, &army->pose.y, error);
}

gboolean bv_mini_prepare(BvRules *base, GError **error)
{
    BvMiniRules *rules = (BvMiniRules *)base;
    if (base->title == NULL)
        base->title = N_("Miniatures");
    if (base->n_sides != 2)
        return FAULT(rules, &base->title, error, _("A battle has two sides, not %d."),
                     base->n_sides);
    for (const BvMiniType *type = rules->types; type < rules->types + rules->n_types; type++)
        if (type->traits != 0 && type->kind != BV_MINI_INFANTRY)
            return FAULT(rules, &type->traits, error, _("Only infantry has traits."));
    bv_mini_list_armies(rules);
    if (!bv_house_check(&rules->fight.theatre.house, &base->at_fault, error) ||
        !check_ground(rules, error) || !list_army(rules, 0, error) || !list_army(rules, 1, error))
        return FALSE;
    bv_mini_ground_derive(&rules->ground, &rules->fight.theatre.house);
    for (int unit = rules->n_units - 1; unit >= 0; unit--)
        base->sides[rules->units[unit].side].colour =
            rules->fight.theatre.nations[bv_mini_type_of(base, unit)->nation].colour;
    return TRUE;
}
