/* P2: the armies, the furniture and who starts. */
#include <string.h>

#include "games/floor/steps.h"

#define GENERAL_IN 300 /* from his edge */
#define NUDGE 100
#define THEIR_END (BV_FLOOR_HOME_DEPTH + BV_BATON / 2.0)

/* As the first team sees the floor. */
static BvPose from_own_edge(const BvRules *rules, int side, BvXY point)
{
    return bv_pose_at(side == 0 ? point : bv_xy_sub(bv_floor_size(rules), point), 180 * side);
}

/* Cavalry on the left and cannons on the right, with even gaps. */
static void draw_up(BvPosition *position, int side)
{
    static const BvFloorArm order[] = {BV_FLOOR_CAVALRY, BV_FLOOR_INFANTRY, BV_FLOOR_BATTERY};
    const BvRules *rules = position->rules;
    const int size = bv_floor_team_size(rules);
    double spare = bv_floor_size(rules).x;
    double x = 0;
    for (int unit = side * size; unit < (side + 1) * size; unit++)
        spare -= 2 * bv_floor_footprint(position, unit).half_width;
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        for (int unit = side * size; unit < (side + 1) * size; unit++) {
            if (bv_floor_arm(rules, unit) != order[i])
                continue;
            const double half = bv_floor_footprint(position, unit).half_width;
            x += spare / (size + 1) + 2 * half;
            bv_floor_unit(position, unit)->pose =
                from_own_edge(rules, side, (BvXY){x - half, BV_FLOOR_HOME_DEPTH});
        }
    }
    bv_floor(position)->teams[side].pose =
        from_own_edge(rules, side, (BvXY){bv_floor_size(rules).x / 2, GENERAL_IN});
}

static BvVerdict judge_furniture(const BvPosition *position, const BvFloorFurniture *furniture,
                                 int index, GString *why)
{
    const BvRect rect = bv_floor_furniture_rect(furniture);
    return bv_floor_judge_room(position, &rect, BV_NONE, index, why);
}

static void set_furniture(BvFloorFurniture *furniture, int kind, BvPose pose)
{
    furniture->kind = (gint8)kind;
    furniture->pose = pose;
}

/* It is nudged up to a baton to find room, and else left out. */
static void add_fixture(BvPosition *position, const BvFloorFixture *fixture)
{
    BvFloor *floor = bv_floor(position);
    const BvXY size = bv_floor_size(position->rules);
    const int outwards = fixture->north > 50 ? 1 : -1;
    for (int i = 0; i <= 2 * BV_BATON / NUDGE; i++) {
        const int nudge = (i + 1) / 2 * NUDGE * (i % 2 == 1 ? outwards : -outwards);
        const BvXY point = {size.x * fixture->east / 100, size.y * fixture->north / 100 + nudge};
        const BvFloorFurniture tried = {fixture->kind, bv_pose_at(point, fixture->facing)};
        if (judge_furniture(position, &tried, BV_NONE, NULL) != BV_REFUSED) {
            set_furniture(&floor->furniture[floor->n_furniture++], tried.kind, tried.pose);
            return;
        }
    }
}

void bv_floor_start(BvPosition *position)
{
    const BvRules *rules = position->rules;
    BvFloor *floor = bv_floor(position);
    const int size = bv_floor_team_size(rules);
    floor->n_units = 2 * size;
    for (int unit = 0; unit < floor->n_units; unit++) {
        BvFloorUnit *own = &floor->units[unit];
        const int players = bv_floor_count_players(rules, bv_floor_home(rules, unit));
        own->side = (gint8)bv_floor_home(rules, unit);
        own->player = (gint8)((unit - own->side * size) % MAX(players, 1));
        own->troops = (gint8)bv_floor_full_strength(rules, unit);
        own->officer = own->flag = (gint8)bv_floor_is_regiment(rules, unit);
        own->charged = BV_NONE;
    }
    for (int side = 0; side < 2; side++)
        draw_up(position, side);
    for (int i = 0; !bv_floor_is_real(position) && i < bv_floor_rules(rules)->n_fixtures; i++)
        add_fixture(position, &bv_floor_rules(rules)->fixtures[i]);
    bv_step_push(position, BV_FLOOR_AT_SET_UP, 0, 0);
}

/* On a real floor the teams set up together. */
static void ask_set_up(const BvPosition *position, BvQuestion *question)
{
    bv_floor_ask(position, question);
    if (bv_floor_is_real(position))
        question->sides = BV_BOTH_SIDES;
}

static char *prompt_set_up(const BvPosition *position)
{
    if (bv_floor_is_real(position))
        return g_strdup(_("Stand your troops within 2 batons of your edge, and hide your general"));
    return g_strdup_printf(_("%s: set up your troops, and hide your general"),
                           bv_side_name(position->rules, bv_step(position)->side));
}

/* Or the team that sets up second could wall in the other's troops, and bare its general. */
static BvVerdict judge_own_end(const BvPosition *position, const BvFloorFurniture *furniture,
                               GString *why)
{
    const BvRect rect = bv_floor_furniture_rect(furniture);
    const double depth = bv_floor_size(position->rules).y;
    BvXY corners[4];
    bv_rect_corners(&rect, corners);
    for (int i = 0; i < 4; i++)
        if ((bv_step(position)->side == 0 ? depth - corners[i].y : corners[i].y) < THEIR_END)
            return BV_REFUSE(why, "P2", _("The other team arranges its own end of the floor."));
    return BV_ALLOWED;
}

static BvVerdict judge_furnishing(const BvPosition *position, const BvAction *action, GString *why)
{
    const BvFloor *floor = bv_floor(position);
    const int index = action->args[0] - 1;
    if (action->verb == BV_FLOOR_DO_FURNISH) {
        if (floor->n_furniture == BV_FLOOR_MOST_FURNITURE)
            return BV_REFUSE(why, NULL, _("The floor holds at most %d pieces of furniture."),
                             BV_FLOOR_MOST_FURNITURE);
        const BvFloorFurniture added = {(gint8)action->args[0], bv_floor_action_pose(action)};
        return judge_furniture(position, &added, BV_NONE, why)
                   ? BV_REFUSED
                   : judge_own_end(position, &added, why);
    }
    if (index < 0 || index >= floor->n_furniture)
        return BV_REFUSE(why, NULL, _("There is no furniture with the number %d."), index + 1);
    if (judge_own_end(position, &floor->furniture[index], why))
        return BV_REFUSED;
    if (action->verb == BV_FLOOR_DO_REMOVE)
        return BV_ALLOWED;
    const BvFloorFurniture moved = {floor->furniture[index].kind, bv_floor_action_pose(action)};
    return judge_furniture(position, &moved, index, why) ? BV_REFUSED
                                                         : judge_own_end(position, &moved, why);
}

static void apply_set_up(BvPosition *position, const BvAction *action);

/* P9 needs a general who can be reached. */
static BvVerdict judge_hiding(const BvPosition *position, const BvAction *action, GString *why)
{
    BvFloor state = *bv_floor(position);
    BvPosition after = {position->rules, &state};
    apply_set_up(&after, action);
    for (int side = 0; side < 2; side++)
        if (bv_floor_general_is_shut_in(&after, side) &&
            !bv_floor_general_is_shut_in(position, side))
            return BV_REFUSE(why, "P2", _("No shutting a general in! Leave a way to him."));
    return BV_ALLOWED;
}

static BvVerdict judge_set_up(const BvPosition *position, const BvAction *action, GString *why)
{
    const gboolean gives = action->verb == BV_FLOOR_DO_GIVE;
    if (action->verb == BV_FLOOR_DO_READY)
        return BV_ALLOWED;
    if (!gives && bv_floor_judge_venue(position, FALSE, why) == BV_REFUSED)
        return BV_REFUSED;
    if (!gives && action->verb != BV_FLOOR_DO_PLACE)
        return judge_furnishing(position, action, why) ? BV_REFUSED
                                                       : judge_hiding(position, action, why);
    if (bv_floor_side(position, action->args[0]) != action->side)
        return BV_REFUSE(why, "P2", _("That belongs to the other team."));
    if (!gives)
        return bv_floor_judge_place(position, action->args[0], bv_floor_action_pose(action), why)
                   ? BV_REFUSED
                   : judge_hiding(position, action, why);
    if (action->args[1] < 1 ||
        action->args[1] > bv_floor_count_players(position->rules, action->side))
        return BV_REFUSE(why, NULL, _("This team has no player with the number %d."),
                         action->args[1]);
    return BV_ALLOWED;
}

static void offer_pose(const BvPosition *position, BvOffers *offers, int verb, int what,
                       BvPose pose)
{
    bv_offer(position, offers,
             &BV_ACTION(bv_step(position)->side, verb, what, pose.x, pose.y, pose.facing));
}

static void offer_set_up(const BvPosition *position, int side, BvOffers *offers)
{
    const BvFloor *floor = bv_floor(position);
    const BvXY size = bv_floor_size(position->rules);
    const int players = bv_floor_count_players(position->rules, side);
    bv_offers_add(offers, &BV_ACTION(side, BV_FLOOR_DO_READY));
    for (int unit = 0; unit < floor->n_units; unit++)
        for (int player = 0; player < players; player++)
            if (player != floor->units[unit].player)
                bv_offer(position, offers, &BV_ACTION(side, BV_FLOOR_DO_GIVE, unit, player + 1));
    if (bv_floor_is_real(position))
        return;
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++)
        for (int way = 90; way < 360 && bv_floor_is_present(position, piece); way += 180)
            offer_pose(position, offers, BV_FLOOR_DO_PLACE, piece,
                       bv_pose_step(bv_floor_pose(position, piece), way, BV_BATON / 2.0));
    for (int kind = 0; kind < BV_FLOOR_N_FURNISHINGS; kind++)
        offer_pose(position, offers, BV_FLOOR_DO_FURNISH, kind,
                   bv_pose_at((BvXY){size.x * (kind + 1) / 6, size.y / 2}, 0));
    for (int i = 0; i < floor->n_furniture; i++) {
        offer_pose(position, offers, BV_FLOOR_DO_SHIFT, i + 1,
                   bv_pose_step(floor->furniture[i].pose, 90, BV_BATON / 2.0));
        bv_offer(position, offers, &BV_ACTION(side, BV_FLOOR_DO_REMOVE, i + 1));
    }
}

static void declare_ready(BvPosition *position)
{
    const int side = bv_step(position)->side;
    BV_EMIT(position, BV_FLOOR_EV_READY, side);
    if (bv_floor_is_real(position))
        BV_EMIT(position, BV_FLOOR_EV_READY, bv_enemy(side));
    if (side == 0 && !bv_floor_is_real(position))
        bv_step_go(position, BV_FLOOR_AT_SET_UP, 1, 0);
    else
        bv_step_go(position, BV_FLOOR_AT_FIRST, 0, 0);
}

static void apply_set_up(BvPosition *position, const BvAction *action)
{
    BvFloor *floor = bv_floor(position);
    const int what = action->args[0];
    const BvPose pose = bv_floor_action_pose(action);
    switch (action->verb) {
    case BV_FLOOR_DO_PLACE:
        *(bv_floor_is_general(what) ? &floor->teams[action->side].pose : &floor->units[what].pose) =
            pose;
        break;
    case BV_FLOOR_DO_FURNISH:
        set_furniture(&floor->furniture[floor->n_furniture++], what, pose);
        break;
    case BV_FLOOR_DO_SHIFT:
        floor->furniture[what - 1].pose = pose;
        break;
    case BV_FLOOR_DO_REMOVE:
        memmove(&floor->furniture[what - 1], &floor->furniture[what],
                (size_t)(floor->n_furniture - what) * sizeof floor->furniture[0]);
        memset(&floor->furniture[--floor->n_furniture], 0, sizeof floor->furniture[0]);
        break;
    case BV_FLOOR_DO_GIVE:
        floor->units[what].player = (gint8)(action->args[1] - 1);
        break;
    default:
        declare_ready(position);
    }
}

const BvStepKind bv_floor_at_set_up = {
    .id = "set-up",
    .verbs = BV_VERB_BIT(BV_FLOOR_DO_READY) | BV_VERB_BIT(BV_FLOOR_DO_PLACE) |
             BV_VERB_BIT(BV_FLOOR_DO_FURNISH) | BV_VERB_BIT(BV_FLOOR_DO_SHIFT) |
             BV_VERB_BIT(BV_FLOOR_DO_REMOVE) | BV_VERB_BIT(BV_FLOOR_DO_GIVE),
    .can_be_passed = TRUE,
    .ask = ask_set_up,
    .prompt = prompt_set_up,
    .judge = judge_set_up,
    .offer = offer_set_up,
    .apply = apply_set_up,
};

static void ask_first(const BvPosition *position, BvQuestion *question)
{
    bv_ask_roll(question, BV_FLOOR_DO_ROLL, &bv_d6, 2);
    question->sides = BV_BOTH_SIDES;
}

static char *prompt_first(const BvPosition *position)
{
    return g_strdup_printf(_("Who starts? Roll a die for the %s, then one for the %s"),
                           bv_side_name(position->rules, 0), bv_side_name(position->rules, 1));
}

static void apply_first(BvPosition *position, const BvAction *action)
{
    const int first =
        action->args[0] == action->args[1] ? BV_NONE : action->args[1] > action->args[0];
    BV_EMIT(position, BV_FLOOR_EV_FIRST, action->args[0], action->args[1], first);
    if (first == BV_NONE)
        return;
    bv_floor(position)->round = 1;
    BV_EMIT(position, BV_FLOOR_EV_ROUND, 1);
    bv_step_go(position, BV_FLOOR_AT_TURN, first, 0);
}

const BvStepKind bv_floor_at_first = {
    .id = "who-starts",
    .ask = ask_first,
    .prompt = prompt_first,
    .apply = apply_first,
};
