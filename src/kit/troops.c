#include "kit/troops.h"

#include "kit/theatre.h"

const BvWords bv_arm_words = {
    .noun = N_("arm"),
    .list = (const BvWord[]){{"infantry", N_("infantry")},
                             {"cavalry", N_("cavalry")},
                             {"artillery", N_("artillery")},
                             {"leader", N_("leader")},
                             {0}},
};

const BvWords bv_edition_words = {
    .noun = N_("edition"),
    .list = (const BvWord[]){{"blocks", N_("Blocks")}, {"figures", N_("Figures")}, {0}},
};

static const BvWords class_words = {
    .noun = N_("class"),
    .list = (const BvWord[]){{"light", N_("light")},
                             {"heavy", N_("heavy")},
                             {"guard", N_("guard")},
                             {"horse", N_("horse")},
                             {"grenadier", N_("grenadier")},
                             {0}},
};

static const BvWord traits[BV_N_TRAITS + 1] = {
    [BV_TRAIT_HALVES_UP] = {"halves-up", N_("after moving, half its fire rounds up")},
    [BV_TRAIT_UNSTEADY] = {"unsteady", N_("one die fewer after moving")},
    [BV_TRAIT_SABRES_MISS] = {"sabres-miss", N_("its sabres miss")},
    [BV_TRAIT_LANCES] = {"lances",
                         N_("attacking, it rolls each flag again, except against armour")},
    [BV_TRAIT_ARMOURED] = {"armoured", N_("armour: ignores one hit of each infantry volley")},
    [BV_TRAIT_STANDING_SABRE] = {"standing-sabre",
                                 N_("firing without moving, one sabre also hits")},
    [BV_TRAIT_FLAG_HITS] = {"flag-hits", N_("in melee with infantry, one flag becomes a hit")},
    [BV_TRAIT_VOLLEY] = {"volley", N_("its standing fire includes one die for the volley")},
    [BV_TRAIT_MARKSMEN] = {"marksmen", N_("its fire also hits on sabres")},
    [BV_TRAIT_COLUMN] = {"column", N_("one more die when it attacks")},
    [BV_TRAIT_SABRES_HIT] = {"sabres-hit", N_("its sabres hit")},
    [BV_TRAIT_SABRES_HIT_LINE] = {"sabres-hit-except-squares",
                                  N_("its sabres hit, except on a square")},
};

const BvWords bv_trait_words = {.noun = N_("trait"), .list = traits};

const BvField bv_nation_fields[] = {
    {BV_ID("id", BvNation, id), .required = TRUE},
    {BV_TEXT("name", BvNation, name), .required = TRUE},
    {BV_COLOUR("colour", BvNation, colour), .initial = 0x6b6258},
    {0},
};

static const BvField gunnery_fields[] = {
    {BV_NUMBER("strength", BvGunnery, strength, 1, BV_MAX_STRENGTH), .required = TRUE},
    {BV_NUMBER("melee", BvGunnery, melee, 0, 12)},
    {BV_NUMBER("range-1", BvGunnery, fire[1], 0, 12)},
    {BV_NUMBER("range-2", BvGunnery, fire[2], 0, 12)},
    {BV_NUMBER("range-3", BvGunnery, fire[3], 0, 12)},
    {BV_NUMBER("range-4", BvGunnery, fire[4], 0, 12)},
    {BV_NUMBER("range-5", BvGunnery, fire[5], 0, 12)},
    {BV_NUMBER("moved-range", BvGunnery, moved_range, 0, BV_MAX_RANGE)},
    {0},
};

static const BvField value_fields[] = {
    {BV_NUMBER("strength", BvTroopValues, strength, 1, BV_MAX_STRENGTH), .initial = 1},
    {BV_NUMBER("range", BvTroopValues, range, 0, BV_MAX_RANGE)},
    {BV_NUMBER("fire", BvTroopValues, fire, 0, 6)},
    {BV_NUMBER("moved-dice", BvTroopValues, moved_dice, 0, 6)},
    {BV_NUMBER("melee", BvTroopValues, melee, 0, 6)},
    {BV_NUMBER("charge", BvTroopValues, charge, 0, 6)},
    {BV_FLAGS("traits", BvTroopValues, traits, &bv_trait_words)},
    {BV_LIST("gunnery", BvTroopValues, gunnery, n_gunnery, gunnery_fields)},
    {0},
};

const BvField bv_troop_fields[] = {
    {BV_ID("id", BvTroop, id), .required = TRUE},
    {BV_TEXT("name", BvTroop, name), .required = TRUE},
    {BV_TEXT("short", BvTroop, short_name)},
    {BV_WORD("nation", BvTroop, nation, &bv_nation_words), .required = TRUE},
    {BV_WORD("arm", BvTroop, arm, &bv_arm_words), .required = TRUE},
    {BV_FLAGS("class", BvTroop, classes, &class_words)},
    {BV_NUMBER("cost", BvTroop, cost, 0, 99)},
    {BV_NUMBER("move", BvTroop, move, 0, 6), .initial = 1},
    {BV_NUMBER("march", BvTroop, march, 0, 6)},
    {BV_NUMBER("flags-ignored", BvTroop, flags_ignored, 0, 6)},
    {BV_NUMBER("retreat", BvTroop, retreat, 1, 6), .initial = 1},
    {BV_GROUP("blocks", BvTroop, values[BV_EDITION_BLOCKS], value_fields)},
    {BV_GROUP("figures", BvTroop, values[BV_EDITION_FIGURES], value_fields)},
    {0},
};

static const BvGunnery *gunnery_at(const BvTroopValues *values, int strength)
{
    static const BvGunnery silent = {0};
    const BvGunnery *best = &silent;
    for (const BvGunnery *row = values->gunnery; row < values->gunnery + values->n_gunnery; row++)
        if (row->strength <= strength && row->strength > best->strength)
            best = row;
    return best;
}

int bv_troop_range(const BvTroop *troop, BvEdition edition, int strength)
{
    if (troop->arm != BV_ARM_ARTILLERY)
        return troop->arm == BV_ARM_INFANTRY ? troop->values[edition].range : 0;
    const BvGunnery *gunnery = gunnery_at(&troop->values[edition], strength);
    int range = BV_MAX_RANGE;
    while (range > 0 && gunnery->fire[range] == 0)
        range--;
    return range;
}

static int musketry(const BvTroop *troop, BvEdition edition, int strength, gboolean moved)
{
    const BvTroopValues *values = &troop->values[edition];
    if (edition == BV_EDITION_FIGURES) /* F2 */
        return MIN(values->fire, strength) +
               (!moved && bv_troop_has(troop, edition, BV_TRAIT_VOLLEY));
    if (!moved) /* B4 */
        return strength + values->fire;
    return (strength + bv_troop_has(troop, edition, BV_TRAIT_HALVES_UP)) / 2 + values->fire -
           bv_troop_has(troop, edition, BV_TRAIT_UNSTEADY);
}

int bv_troop_fire_dice(const BvTroop *troop, BvEdition edition, int strength, int range,
                       gboolean moved)
{
    const int nearest = edition == BV_EDITION_BLOCKS ? 2 : 1; /* B6.1, F2 */
    if (range < nearest || range > bv_troop_range(troop, edition, strength))
        return 0;
    const BvTroopValues *values = &troop->values[edition];
    const BvGunnery *gunnery = gunnery_at(values, strength);
    int dice = 0;
    if (troop->arm == BV_ARM_INFANTRY)
        dice = musketry(troop, edition, strength, moved);
    else if (!moved || range <= gunnery->moved_range)
        dice = gunnery->fire[range];
    if (moved)
        dice -= values->moved_dice;
    return MAX(dice, 0);
}

int bv_troop_melee_dice(const BvTroop *troop, BvEdition edition, int strength)
{
    if (troop->arm == BV_ARM_ARTILLERY)
        return gunnery_at(&troop->values[edition], strength)->melee;
    return troop->arm == BV_ARM_LEADER ? 0 : strength + troop->values[edition].melee;
}

int bv_troop_moved_range(const BvTroop *troop, BvEdition edition, int strength)
{
    return troop->arm == BV_ARM_ARTILLERY
               ? gunnery_at(&troop->values[edition], strength)->moved_range
               : BV_MAX_RANGE;
}

char *bv_troop_notes(const BvTroop *troop, BvEdition edition)
{
    GString *notes = g_string_new(NULL);
    if (troop->arm == BV_ARM_INFANTRY && bv_troop_is(troop, BV_CLASS_LIGHT))
        bv_text_add(notes, _("; "), _("may battle on entering a forest"));
    if (bv_troop_is(troop, BV_CLASS_GUARD))
        bv_text_add(notes, _("; "), _("guards"));
    if (troop->retreat > 1)
        bv_text_add(notes, _("; "), _("retreats %d hexes a flag"), troop->retreat);
    if (troop->values[edition].charge > 0)
        bv_text_add(notes, _("; "), _("+%d dice against infantry or guns"),
                    troop->values[edition].charge);
    for (int trait = 0; trait < BV_N_TRAITS; trait++)
        if (bv_troop_has(troop, edition, trait))
            bv_text_add(notes, _("; "), "%s", bv_words_label(&bv_trait_words, NULL, trait));
    return bv_text_finish(notes);
}

char *bv_strength_text(BvEdition edition, int count)
{
    return g_strdup_printf(edition == BV_EDITION_BLOCKS
                               ? ngettext("%d block", "%d blocks", (gulong)count)
                               : ngettext("%d figure", "%d figures", (gulong)count),
                           count);
}
