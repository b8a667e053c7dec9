/* Laying the table, and bringing the formations onto it. */
#include "engine/position.h"
#include "games/miniatures/movement.h"
#include "games/miniatures/steps.h"
#include "kit/map-draw.h"

#define RANK_GAP (2 * BV_INCH)
#define SIDE_GAP (BV_INCH / 2.0)
#define FRONT_AHEAD (3 * BV_INCH) /* of the general */
#define LONGEST_RANK 4

static BvMiniStance first_stance(const BvPosition *position, int unit)
{
    const BvMiniFormation formation = bv_mini_first_formation(position->rules, unit);
    BvMiniStance stance = bv_mini_reformed(position, unit, formation);
    stance.pose = bv_mini_entry(position, unit)->pose;
    return stance;
}

static gboolean has_place(const BvMiniEntry *entry)
{
    return entry->pose.x > 0 || entry->pose.y > 0;
}

/* An attack column takes a line's room. */
static BvRect ground_needed(const BvPosition *position, int unit)
{
    const BvMiniStance *stance = &bv_mini_unit(position, unit)->stance;
    BvRect rect = bv_mini_footprint(position, unit);
    if (stance->formation == BV_MINI_ATTACK_COLUMN)
        rect.half_width = bv_mini_room(position, unit, stance).half_width;
    return rect;
}

/* Gives the depth of the rank. */
static double draw_up_rank(BvPosition *position, BvPose general, const int *units, int count,
                           double front)
{
    const BvRect frame = bv_rect_at(general, 0, 0);
    double left = SIDE_GAP / 2.0;
    double depth = 0;
    for (int i = 0; i < count; i++)
        left -= ground_needed(position, units[i]).half_width + SIDE_GAP / 2.0;
    for (int i = 0; i < count; i++) {
        const BvRect rect = ground_needed(position, units[i]);
        const BvXY centre = bv_rect_point(&frame, left + rect.half_width, front - rect.half_depth);
        bv_mini_edit_unit(position, units[i])->stance.pose =
            bv_mini_within_table(position, bv_pose_at(centre, general.facing));
        left += 2 * rect.half_width + SIDE_GAP;
        depth = MAX(depth, 2 * rect.half_depth);
    }
    return depth;
}

/* Units that the scenario gives no place: guns in front, then infantry, then cavalry. More than
 * three stand in two ranks or more, with the general between the first two. */
static void draw_up(BvPosition *position, int general)
{
    static const BvArm arms[] = {BV_ARM_ARTILLERY, BV_ARM_INFANTRY, BV_ARM_CAVALRY};
    int units[BV_MINI_MAX_UNITS];
    int count = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(arms); i++)
        for (int unit = 0; unit < bv_mini(position)->n_units; unit++)
            if (bv_mini_entry(position, unit)->general == general &&
                !has_place(bv_mini_entry(position, unit)) && bv_mini_arm(position, unit) == arms[i])
                units[count++] = unit;
    const int length = count <= 3 ? count : MIN((count + 1) / 2, LONGEST_RANK);
    double front = FRONT_AHEAD;
    for (int first = 0; first < count; first += length) {
        const double depth = draw_up_rank(position, bv_mini(position)->generals[general].pose,
                                          units + first, MIN(length, count - first), front);
        front = MIN(front - depth - RANK_GAP, -BV_INCH);
    }
}

/* A unit whose place is taken stands as near to it as it can. */
void bv_mini_set_down_near(BvPosition *position, int unit)
{
    BvMiniUnit *state = bv_mini_edit_unit(position, unit);
    BvMiniStance stance = state->stance;
    if (!bv_mini_on_table(position) || bv_mini(position)->turn == 0)
        bv_mini_find_place(position, unit, &stance, BV_LONGEST / 2, 0);
    state->stance.pose = stance.pose;
    state->where = BV_MINI_PRESENT;
}

void bv_mini_bring_on(BvPosition *position, int general)
{
    BvMiniatures *mini = bv_mini_edit(position);
    mini->generals[general].where =
        mini->generals[general].rating > 0 ? BV_MINI_PRESENT : BV_MINI_GONE;
    for (int unit = 0; unit < mini->n_units; unit++)
        if (bv_mini_entry(position, unit)->general == general &&
            mini->units[unit].where == BV_MINI_COMING)
            bv_mini_set_down_near(position, unit);
}

static int first_to_deploy(const BvPosition *position)
{
    const BvBriefing *briefing = bv_fight_briefing(position->rules);
    if (briefing->sets_up_first != BV_NONE)
        return briefing->sets_up_first;
    return briefing->attacker != BV_NONE ? bv_enemy(briefing->attacker) : 0;
}

static void lay_table(BvPosition *position)
{
    BvMiniatures *mini = bv_mini_edit(position);
    const BvMiniGround *ground = bv_mini_ground(position);
    mini->n_hills = ground->n_hills;
    for (int hill = 0; hill < ground->n_hills; hill++)
        mini->hills[hill] = (BvMiniHolding){ground->hills[hill].holder, ground->hills[hill].holder};
    for (int unit = 0; unit < mini->n_units; unit++)
        mini->units[unit].stance = first_stance(position, unit);
    for (int general = 0; general < mini->n_generals; general++) {
        draw_up(position, general);
        if (bv_mini_commander(position, general)->arrives == 0)
            bv_mini_bring_on(position, general);
    }
    bv_mini_note_hills(position);
    if (bv_mini_rules(position->rules)->deployment > 0)
        bv_step_go(position, BV_MINI_AT_DEPLOY, first_to_deploy(position), 0);
    else
        bv_step_go(position, BV_MINI_AT_TURN, BV_NONE, 0);
}

void bv_mini_start(BvPosition *position)
{
    const BvMiniRules *rules = bv_mini_rules(position->rules);
    BvMiniatures *mini = bv_mini_edit(position);
    bv_field_resize(bv_fields_find(bv_miniatures_fields, "unit"), mini, rules->n_units);
    bv_field_resize(bv_fields_find(bv_miniatures_fields, "general"), mini, rules->n_generals);
    for (int general = 0; general < rules->n_generals; general++) {
        mini->generals[general].pose = rules->generals[general].pose;
        mini->generals[general].rating = rules->generals[general].rating;
    }
    bv_step_push(position, BV_MINI_AT_MAP, BV_NONE, 0);
    if (!rules->in_campaign)
        lay_table(position);
}

BvPosition *bv_mini_set_up(const BvPosition *position)
{
    BvPosition *start = bv_position_new(position->rules);
    bv_mini_start(start);
    if (bv_mini_step(start) == BV_MINI_AT_MAP && bv_mini_step(position) != BV_MINI_AT_MAP) {
        bv_mini_edit(start)->drawn = bv_mini(position)->drawn;
        lay_table(start);
    }
    return start;
}

static void ask_map(const BvPosition *position, BvQuestion *question)
{
    bv_map_draw_ask(question, BV_MINI_DO_MAP, BV_SIDE_BIT(0));
}

static void apply_map(BvPosition *position, const BvAction *action)
{
    bv_mini_survey(bv_mini_rules(position->rules), action->args[0], &bv_mini_edit(position)->drawn);
    lay_table(position);
}

const BvStepKind bv_mini_at_map = BV_MAP_DRAW_STEP(ask_map, apply_map);

static char *prompt_deploy(const BvPosition *position)
{
    g_autofree char *depth = bv_inches_text(bv_mini_rules(position->rules)->deployment);
    return g_strdup_printf(bv_step(position)->side == 0
                               ? _("%s to set up within %s of the south edge")
                               : _("%s to set up within %s of the north edge"),
                           bv_mini_acting_name(position), depth);
}

static void offer_deploy(const BvPosition *position, int side, BvOffers *offers)
{
    bv_mini_offer_done(position, side, offers);
    bv_mini_offer_moves(position, side, offers);
}

const BvStepKind bv_mini_at_deploy = {
    .id = "deploy",
    BV_MINI_ORDERS(BV_MINI_VERB(DONE) | BV_MINI_VERB(MOVE) | BV_MINI_VERB(FORM) |
                   BV_MINI_VERB(TURN) | BV_MINI_VERB(SPREAD) | BV_MINI_VERB(GENERAL)),
    .prompt = prompt_deploy,
    .offer = offer_deploy,
};
