/* The floor game, as the conformance suite and its own tests see it. */
#include "floor-support.h"
#include "store/setup.h"
#include "subjects.h"

BvRules *floor_rules(const char *options, const char *xml, GError **error)
{
    g_autofree char *text = g_strdup_printf("<floor title='Test'>%s</floor>", xml);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, error);
    g_autoptr(BvRules) rules = bv_setup_read(
        &bv_floor_game, bv_catalog_entry(&bv_floor_game)->standard_data, document, error);
    g_auto(GStrv) settings = bv_words_split(options);
    for (int i = 0; rules != NULL && settings[i] != NULL; i++)
        if (!bv_rules_set_option(rules, settings[i], error))
            return NULL;
    return g_steal_pointer(&rules);
}

BvMatch *floor_unready(const char *options, const char *xml)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules = floor_rules(options, xml, &error);
    g_assert_no_error(error);
    return start_match(rules, 1, BV_DICE_TABLE);
}

BvMatch *floor_game(const char *options, const char *xml)
{
    BvMatch *match = floor_unready(options, xml);
    play(match, "french ready; %s roll 6 1",
         bv_floor_is_real(bv_match_position(match)) ? "" : "british ready;");
    return match;
}

void floor_put(BvMatch *match, int number, double x, double y, int facing)
{
    BvFloor *floor = bv_floor(bv_match_position(match));
    const int piece = number - 1;
    *(bv_floor_is_general(piece) ? &floor->teams[piece - BV_FLOOR_GENERAL].pose
                                 : &floor->units[piece].pose) =
        bv_pose_at((BvXY){x * BV_BATON, y * BV_BATON}, facing);
}

/* No unit is lost from the list, nobody is added to an army, and nothing stands on anything. */
static void census(const BvPosition *position, GString *out)
{
    g_string_append_printf(out, "%d", bv_floor(position)->n_units);
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        if (!bv_floor_is_present(position, piece))
            continue;
        const BvRect rect = bv_floor_footprint(position, piece);
        g_assert_cmpint(bv_floor_judge_room(position, &rect, piece, BV_NONE, NULL), ==, BV_ALLOWED);
        if (!bv_floor_is_general(piece))
            g_assert_cmpint(bv_floor_unit(position, piece)->troops, <=,
                            bv_floor_full_strength(position->rules, piece));
    }
}

/* Offers topple a figure at a time, so play alone would never fell most of a regiment. */
static BvAction mow(const BvPosition *position, int unit)
{
    const int side = g_bit_nth_lsf(bv_position_ask(position).sides, -1);
    BvAction action = BV_ACTION(side, BV_FLOOR_DO_TOPPLE, unit);
    int standing = bv_floor_figures(position, unit) & ~bv_floor_fallen(position, unit);
    for (; standing != 0 && action.n_args < BV_MAX_ARGS; standing &= standing - 1)
        action.args[action.n_args++] = g_bit_nth_lsf((gulong)standing, -1);
    return action;
}

static gboolean correct(const BvPosition *position, BvRng *rng, BvAction *action)
{
    const int unit = bv_rng_below(rng, bv_floor(position)->n_units);
    const int value = bv_rng_below(rng, 12) - 1;
    const BvAction choices[] = {
        BV_ACTION(BV_UMPIRE, BV_FLOOR_FIX_TROOPS, unit, value),
        BV_ACTION(BV_UMPIRE, BV_FLOOR_FIX_MARKED, unit, value > 0),
        BV_ACTION(BV_UMPIRE, BV_FLOOR_FIX_POINTS, unit % 2, value),
    };
    *action = choices[bv_rng_below(rng, G_N_ELEMENTS(choices))];
    if (bv_step(position)->kind == BV_FLOOR_AT_FALLEN && value == 0)
        *action = mow(position, unit);
    return FALSE;
}

/* Most games should last beyond their first round. */
static int rarity(const BvAction *action)
{
    if (action->verb == BV_FLOOR_DO_STOP)
        return 5;
    const int target = action->verb == BV_FLOOR_DO_CHARGE ? action->args[1] : 0;
    return action->side == BV_UMPIRE || bv_floor_is_general(target) ? 6 : 1;
}

static BvRules *crowded(GError **error)
{
    return floor_rules("width=6 depth=6 infantry=1 cavalry=1 batteries=2 bear-players=Ada,Ben",
                       "<numbers infantry-troops='9' cavalry-troops='5' rounds='4'/>", error);
}

static BvRules *on_a_real_floor(GError **error)
{
    return floor_rules("play=floor infantry=1 walrus-players=Cy,Di,Ed",
                       "<numbers infantry-troops='6' cavalry-troops='4' rounds='4'/>", error);
}

static BvRules *in_full_ranks(GError **error)
{
    return floor_rules("play=floor infantry=1", "<numbers rounds='2'/>", error);
}

const Subject floor_subject = {
    "floor",
    census,
    correct,
    (const Variant[]){{"crowded", crowded},
                      {"on-a-real-floor", on_a_real_floor},
                      {"in-full-ranks", in_full_ranks},
                      {0}},
    .rarity = rarity,
    .stride = 24,
};
