/* What the steps and orders of the miniatures game share. */
#pragma once

#include "games/miniatures/events.h"
#include "games/miniatures/units.h"
#include "kit/dice.h"

#define BV_MINI_ALL_FACES ((1 << BV_N_ASPECTS) - 1)
#define BV_MINI_ALL_SPENT (2 * BV_MINI_WHOLE_MOVE)
#define BV_MINI_MOST_HITS 60

/* A breach of the rules, which the players at a real table may overrule. What would leave the game
 * unplayable is refused in both ways, and must be judged first. */
#define BV_MINI_FORBID(position, why, ...) \
    (bv_mini_on_table(position) ? BV_WARN(why, __VA_ARGS__) : BV_REFUSE(why, __VA_ARGS__))

typedef enum { BV_MINI_EITHER_WAY, BV_MINI_SCREEN_ONLY, BV_MINI_TABLE_ONLY } BvMiniWay;

/* What one verb does. Before `judge`, every unit and general that it names is known to be on the
 * table, and the first to be the acting side's, unless the order is `shared`. */
typedef struct {
    BvMiniWay way;
    gboolean shared;
    BvVerdict (*judge)(const BvPosition *position, const BvAction *action, GString *why);
    void (*apply)(BvPosition *position, const BvAction *action);
} BvMiniOrder;

extern const BvMiniOrder bv_mini_order_go, bv_mini_order_test, bv_mini_order_stray,
    bv_mini_order_charge, bv_mini_order_evade, bv_mini_order_counter, bv_mini_order_support,
    bv_mini_order_square, bv_mini_order_face, bv_mini_order_move, bv_mini_order_form,
    bv_mini_order_turn, bv_mini_order_spread, bv_mini_order_general, bv_mini_order_fire,
    bv_mini_order_screen, bv_mini_order_fight, bv_mini_order_attach, bv_mini_order_detach,
    bv_mini_order_grand, bv_mini_order_advance, bv_mini_order_form_one, bv_mini_order_form_all,
    bv_mini_order_dress, bv_mini_order_pivot, bv_mini_order_align, bv_mini_order_align_all,
    bv_mini_order_set_down, bv_mini_order_tactical, bv_mini_order_near, bv_mini_order_contact,
    bv_mini_order_rally, bv_mini_order_hill;

extern const BvStepKind bv_mini_at_map, bv_mini_at_deploy, bv_mini_at_turn, bv_mini_at_initiative,
    bv_mini_at_sides, bv_mini_at_movement, bv_mini_at_command, bv_mini_at_declare, bv_mini_at_evade,
    bv_mini_at_counter, bv_mini_at_chargers, bv_mini_at_support, bv_mini_at_emergency,
    bv_mini_at_charge_fire, bv_mini_at_resolve, bv_mini_at_move, bv_mini_at_opportunity,
    bv_mini_at_generals, bv_mini_at_firing, bv_mini_at_fired, bv_mini_at_combats, bv_mini_at_attach,
    bv_mini_at_rally, bv_mini_at_turn_end, bv_mini_at_sunset, bv_mini_at_over, bv_mini_at_tests,
    bv_mini_at_counter_roll, bv_mini_at_square_roll, bv_mini_at_face_roll, bv_mini_at_shot,
    bv_mini_at_grand_roll, bv_mini_at_grand, bv_mini_at_round, bv_mini_at_routs, bv_mini_at_near,
    bv_mini_at_fall_back, bv_mini_at_pursuit, bv_mini_at_pursuit_distance, bv_mini_at_contact,
    bv_mini_at_general_check, bv_mini_at_rally_roll, bv_mini_corrections;

/* The parts of a step that waits for orders. It takes these verbs, and the table's reports. */
#define BV_MINI_VERB(name) BV_VERB_BIT(BV_MINI_DO_##name)
#define BV_MINI_REPORTS (BV_MINI_VERB(HILL) | BV_MINI_VERB(STRAY) | BV_MINI_VERB(SCREEN))
#define BV_MINI_ORDERS(taken) \
    .verbs = (taken) | BV_MINI_REPORTS, .can_be_passed = ((taken)&BV_MINI_VERB(DONE)) != 0, \
    .ask = bv_mini_ask, .judge = bv_mini_judge, .apply = bv_mini_apply

void bv_mini_ask(const BvPosition *position, BvQuestion *question);
BvVerdict bv_mini_judge(const BvPosition *position, const BvAction *action, GString *why);
void bv_mini_apply(BvPosition *position, const BvAction *action);
BvVerdict bv_mini_judge_present(const BvPosition *position, int unit, GString *why);
/* Whether the action breaks no rule. If so it is added, unless `offers` is NULL. */
gboolean bv_mini_offer(const BvPosition *position, BvOffers *offers, const BvAction *action);
/* Offers `done` and `skip`, and a sample of the table's reports. */
void bv_mini_offer_done(const BvPosition *position, int side, BvOffers *offers);
/* Offers a verb for each of the side's units; and for each against the enemy's. */
void bv_mini_offer_units(const BvPosition *position, int side, BvMiniVerb verb, BvOffers *offers);
void bv_mini_offer_pairs(const BvPosition *position, int side, BvMiniVerb verb, BvOffers *offers);
/* Whether there is any such offer for the step's side. */
gboolean bv_mini_any_unit_can(const BvPosition *position, BvMiniVerb verb);
gboolean bv_mini_any_pair_can(const BvPosition *position, BvMiniVerb verb);

void bv_mini_ask_one_die(const BvPosition *position, BvQuestion *question);
void bv_mini_ask_throw(const BvPosition *position, BvQuestion *question);
void bv_mini_ask_average_dice(const BvPosition *position, BvQuestion *question);
const char *bv_mini_acting_name(const BvPosition *position);
/* The units' numbers, with commas between. */
char *bv_mini_numbers_text(const BvPosition *position, const int *units, int count);

/* Goes to the next step of the turn. */
void bv_mini_next(BvPosition *position);
/* For a step's `run`: goes on if told to, and says whether it did. */
gboolean bv_mini_next_if(BvPosition *position, gboolean finished);
/* For a passing step that has others stand on it: TRUE the first time that it is run. */
gboolean bv_mini_first_visit(BvPosition *position);

static inline BvMiniatures *bv_mini_edit(BvPosition *position)
{
    return position->state;
}

static inline BvMiniUnit *bv_mini_edit_unit(BvPosition *position, int unit)
{
    return &bv_mini_edit(position)->units[unit];
}

static inline int bv_mini_in_hand(const BvPosition *position)
{
    return bv_step(position)->count;
}

static inline int bv_mini_number(const BvPosition *position, int unit)
{
    return bv_mini_entry(position, unit)->number;
}

static inline void bv_mini_mark(BvPosition *position, int unit, BvMiniMark mark, gboolean on)
{
    gint16 *marks = &bv_mini_edit_unit(position, unit)->marks;
    *marks = (gint16)(on ? *marks | 1 << mark : *marks & ~(1 << mark));
}

/* The first units with the mark, as many as one roll has dice for. */
int bv_mini_list_marked(const BvPosition *position, BvMiniMark mark, int units[BV_MAX_ARGS]);
/* Puts the first unit with the mark in the step's hand. FALSE if there is none. */
gboolean bv_mini_take_marked(BvPosition *position, BvMiniMark mark);

/* In field.c: changes that every step makes in the same way. */

/* Its generals go with it. */
void bv_mini_place(BvPosition *position, int unit, const BvMiniStance *stance);
/* The same, and its move is over. */
void bv_mini_end_move(BvPosition *position, int unit, const BvMiniStance *stance);
BvPose bv_mini_within_table(const BvPosition *position, BvPose pose);
/* V7. Call it once the units have come to rest. */
void bv_mini_note_hills(BvPosition *position);
/* A move that the rules make for it, as far as it can. It gives the enemy that stopped it, or
 * BV_NONE, and sets the length to the distance gone. */
int bv_mini_slide(BvPosition *position, int unit, int facing, int *length, gboolean fleeing);
void bv_mini_set_role(BvPosition *position, int unit, BvMiniRole role, int target, int facts,
                      BvAspect face);
/* These end whatever it does to another; and the second, what others do to it. */
void bv_mini_stand_down(BvPosition *position, int unit);
void bv_mini_part(BvPosition *position, int unit);
/* Counts a throw's hits, which are held, and tells of it. */
int bv_mini_land_hits(BvPosition *position, BvMiniEvent kind, int target, const BvAction *roll);
gboolean bv_mini_must_rout(const BvPosition *position, int unit);
/* TRUE if it is newly weakened, or must rout. */
gboolean bv_mini_take_hits(BvPosition *position, int unit, int hits);
/* The held hits take effect. It gives the units of which that is true. */
BvSet bv_mini_count_held(BvPosition *position);

/* Elsewhere. */

void bv_mini_begin_shot(BvPosition *position, int unit, int target, int facts, BvAspect face);
/* M1.2. At a table nobody says which face of a square fires. So they are used up in turn, and a
 * unit that may still fire is warned from its second shot on. */
BvAspect bv_mini_next_face(const BvPosition *position, int unit);
BvVerdict bv_mini_judge_further_face(const BvPosition *position, int unit, GString *why);
/* For a unit that has lost to this opponent, or beaten it, before they part. */
void bv_mini_give_way(BvPosition *position, int unit, int opponent);
void bv_mini_follow_up(BvPosition *position, int unit, int opponent, gboolean takes_ground);
/* The facing in which it would leave that opponent. */
int bv_mini_way_back(const BvPosition *position, int unit, int opponent);
/* As bv_mini_slide(), the way that it owes, and in either way of playing. */
int bv_mini_be_driven(BvPosition *position, int unit, int *length, gboolean fleeing);
void bv_mini_take_ground(BvPosition *position);
/* Routs, then fall-backs, then pursuits. */
void bv_mini_push_aftermath(BvPosition *position);
gboolean bv_mini_has_charges(const BvPosition *position);
/* Whether the unit is being charged, and is free to answer. */
BvVerdict bv_mini_judge_reaction(const BvPosition *position, int unit, GString *why);
void bv_mini_end_grand(BvPosition *position);
/* Whether it can be in that formation at all; and on screen, whether it has room to take it. */
BvVerdict bv_mini_judge_formation(const BvPosition *position, int unit, BvMiniFormation formation,
                                  GString *why);
BvVerdict bv_mini_judge_stance(const BvPosition *position, int unit, const BvMiniStance *stance,
                               BvSet ignored, GString *why);
void bv_mini_offer_moves(const BvPosition *position, int side, BvOffers *offers);
BvVerdict bv_mini_judge_hill(const BvPosition *position, int number, GString *why);
void bv_mini_set_down_near(BvPosition *position, int unit);
void bv_mini_bring_on(BvPosition *position, int general);
void bv_mini_replace_generals(BvPosition *position);

void bv_mini_start(BvPosition *position);
void bv_mini_derive(BvPosition *position);
gboolean bv_mini_check(const BvPosition *position, GError **error);
void bv_mini_adopt(BvRules *base, const BvRules *parent, const BvBriefing *briefing);
void bv_mini_outcome(const BvPosition *position, BvOutcome *outcome);
/* Draws a table for a campaign's battle. */
void bv_mini_survey(const BvMiniRules *rules, int seed, BvMiniGround *ground);
