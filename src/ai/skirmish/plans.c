#include "ai/skirmish/plans.h"

#include <string.h>

#include "ai/skirmish/fights.h"
#include "games/skirmish/dice.h"
#include "games/skirmish/movement.h"
#include "games/skirmish/targets.h"

#define MOST_DEEDS (BV_N_HEXES + 4)
#define GRADES 16 /* of chance */

/* A way to end an activation in the hex that it has reached. */
typedef struct {
    BvSkirmishVerb verb;
    int target;
    float worth;
    int spent; /* MP, in all */
    gboolean on_road;
} Deed;

typedef struct {
    const BvSkMover *mover;
    const BvPosition *view;
    const BvActivation *start;
    gboolean rolled; /* or else its dice are only hoped for */
    BvSkirmishReach reach;
    BvHexes foes;
    BvHexes exits;

    /* At the hex in question. */
    BvActivation there;
    int fetched;
    float standing;
    int n_deeds;
    Deed deeds[MOST_DEEDS];
} Planner;

static void begin(Planner *self, const BvSkMover *mover, const BvActivation *start, gboolean rolled)
{
    const BvSkOutlook *outlook = mover->outlook;
    self->mover = mover;
    self->view = outlook->view;
    self->start = start;
    self->rolled = rolled;
    self->foes = start->phase == BV_SK_FRESH
                     ? outlook->skirmish->board.occupied[bv_enemy(outlook->side)]
                     : 0;
    self->exits = bv_skirmish_exits(self->view, outlook->side, start->stack);
    bv_skirmish_reach(self->view, start, &self->reach);
}

static void add_deed(Planner *self, BvSkirmishVerb verb, int target, float worth, int cost)
{
    self->deeds[self->n_deeds++] = (Deed){verb, target, worth, self->there.spent + cost,
                                          bv_activation_is_on_road(&self->there)};
}

static void add_melees(Planner *self)
{
    const BvSkOutlook *outlook = self->mover->outlook;
    const BvActivation *there = &self->there;
    BV_EACH_HEX (target,
                 self->mover->band.troops > 0 ? bv_grid.around[there->hex] & self->foes : 0) {
        const BvActivation charge = bv_skirmish_charge(self->view, there, target);
        if (!self->mover->band.gun &&
            charge.spent > bv_trades_most(&self->reach.trades, !charge.off_road))
            continue;
        if ((self->rolled || bv_hexes_has(outlook->wagons, target)) &&
            bv_skirmish_judge_melee(self->view, there, target, NULL) == BV_REFUSED)
            continue;
        const float worth = bv_sk_melee_worth(self->mover, &charge, target, self->standing);
        self->deeds[self->n_deeds++] =
            (Deed){BV_SK_MELEE, target, self->standing + worth, charge.spent, !charge.off_road};
    }
}

static void add_shots(Planner *self)
{
    const BvActivation *there = &self->there;
    const BvTrade *trade =
        bv_trades_best(&self->reach.trades, there->spent, bv_activation_is_on_road(there));
    if (there->no_fire || self->foes == 0 || trade == NULL || trade->fp == 0)
        return;
    BV_EACH_HEX (target, bv_skirmish_fire_targets(self->view, there)) {
        const int fp = bv_skirmish_firepower(self->view, there, target);
        add_deed(self, BV_SK_FIRE, target,
                 self->standing + bv_sk_shot_worth(self->mover, there, target, fp), 0);
    }
}

static void add_gun_work(Planner *self)
{
    const BvSkOutlook *outlook = self->mover->outlook;
    const BvSkirmishWeights *weights = outlook->weights;
    const int cost = bv_skirmish_numbers(self->view)->gun;
    if (bv_skirmish_judge_gun(self->view, &self->there, FALSE, NULL) != BV_REFUSED)
        add_deed(self, BV_SK_MAN, BV_NONE,
                 self->standing + weights->gun * outlook->material +
                     bv_sk_field_of_fire(outlook, self->there.hex),
                 cost);
    if (bv_skirmish_judge_gun(self->view, &self->there, TRUE, NULL) != BV_REFUSED)
        add_deed(self, BV_SK_SPIKE, BV_NONE, self->standing + weights->spiking * outlook->material,
                 cost);
}

static int fetched_on_way(const Planner *self, int hex)
{
    const BvSkMover *mover = self->mover;
    int path[BV_SK_MOST_PATH] = {hex};
    int fetched = 0;
    if (mover->outlook->skirmish->n_prizes == 0)
        return 0;
    const int count = hex != self->start->hex ? bv_skirmish_path(&self->reach, hex, path) : 1;
    for (int i = self->rolled; i < count; i++)
        fetched += bv_sk_fetched_in(mover, path[i]);
    return MIN(fetched, mover->hands);
}

/* Holding comes first. */
static void list_deeds(Planner *self, int hex)
{
    const BvSkMover *mover = self->mover;
    self->there = hex == self->start->hex
                      ? *self->start
                      : bv_skirmish_walk(self->view, self->start, &self->reach, hex);
    self->fetched = fetched_on_way(self, hex);
    self->standing = bv_sk_standing(mover, hex, self->fetched);
    self->n_deeds = 0;
    add_deed(self, BV_SK_HOLD, BV_NONE, self->standing, 0);
    add_melees(self);
    if (self->rolled)
        add_shots(self);
    if (bv_hexes_has(mover->outlook->skirmish->board.lone_guns, hex))
        add_gun_work(self);
    if (bv_hexes_has(self->exits, hex) && bv_sk_exit_worth(mover, self->fetched) > 0 &&
        bv_skirmish_judge_exit(self->view, &self->there, NULL) != BV_REFUSED)
        add_deed(self, BV_SK_EXIT, BV_NONE, bv_sk_exit_worth(mover, self->fetched), 1);
}

void bv_sk_list_plans(const BvSkMover *mover, const BvActivation *activation,
                      BvCandidates *candidates)
{
    const int side = mover->outlook->side;
    const float leg = mover->outlook->weights->leg;
    Planner self;
    begin(&self, mover, activation, TRUE);
    list_deeds(&self, activation->hex);
    for (const Deed *deed = self.deeds; deed < self.deeds + self.n_deeds; deed++)
        bv_candidates_add(candidates, deed->worth,
                          deed->target != BV_NONE ? BV_ACTION(side, deed->verb, deed->target)
                                                  : BV_ACTION(side, deed->verb));
    BV_EACH_HEX (hex, self.reach.hexes) {
        list_deeds(&self, hex);
        float most = self.standing;
        for (int i = 1; i < self.n_deeds; i++)
            most = MAX(most, self.deeds[i].worth);
        bv_candidates_add(candidates, most - leg, BV_ACTION(side, BV_SK_MOVE, hex));
    }
}

/* The best gain that can be had with each grade of chance. A roll that pays for a rare deed is
 * taken to pay for every likelier one. */
typedef struct {
    float base;
    float draw; /* where it stands */
    float long_odds;
    float gains[GRADES + 1];
} Hopes;

static void hope(Hopes *hopes, float chance, float worth)
{
    float *gain = &hopes->gains[MIN((int)(chance * GRADES + 0.5F), GRADES)];
    if (chance >= hopes->long_odds)
        *gain = MAX(*gain, worth - hopes->base);
}

static void hope_to_fire(Hopes *hopes, const BvSkMover *mover, BvActivation activation)
{
    const BvSkProspects *prospects = mover->band.prospects;
    if (prospects->fp[1] == 0)
        return;
    memcpy(activation.dice, prospects->firing, sizeof activation.dice);
    BV_EACH_HEX (target, bv_skirmish_fire_targets(mover->outlook->view, &activation))
        for (int fp = 1; fp <= BV_SK_MOST_FP && prospects->fp[fp] > hopes->long_odds; fp++)
            hope(hopes, prospects->fp[fp],
                 hopes->base + bv_sk_shot_worth(mover, &activation, target, fp));
}

/* A hex with nothing to do in it, that is too far to hope for or is no nearer to an aim and more
 * than a step away. Most hexes are such, and leaving them out saves much work. */
static gboolean is_idle(const Planner *self, const Hopes *hopes, int hex)
{
    const BvSkMover *mover = self->mover;
    const BvSkirmish *skirmish = mover->outlook->skirmish;
    const gboolean on_road = bv_hexes_has(self->reach.by_road, hex);
    const int cost = self->reach.ways[on_road].cost[hex];
    if (bv_sk_chance_of_mp(mover->band.prospects, cost, on_road) < hopes->long_odds)
        return TRUE;
    if (mover->wagon || mover->band.gun || mover->band.prizes > 0 || skirmish->n_prizes > 0 ||
        (bv_grid.within[hex][1] &
         (self->foes | skirmish->board.lone_guns | skirmish->objectives)) != 0)
        return FALSE;
    return cost > 1 && bv_sk_draw(mover, hex) <= hopes->draw;
}

float bv_sk_expected_gain(const BvSkMover *mover)
{
    const BvSkProspects *prospects = mover->band.prospects;
    const int began = mover->band.hex;
    Hopes hopes = {bv_sk_standing(mover, began, 0), bv_sk_draw(mover, began),
                   mover->outlook->weights->long_odds};
    BvActivation activation = BV_NO_ACTIVATION;
    activation.stack = mover->band.stack;
    activation.hex = activation.began = (gint8)began;
    activation.kept = prospects->kept;
    memcpy(activation.dice, prospects->marching, sizeof activation.dice);
    hope_to_fire(&hopes, mover, activation);
    Planner self;
    begin(&self, mover, &activation, FALSE);
    BV_EACH_HEX (hex, self.reach.hexes | bv_hex_bit(began)) {
        const float leg = hex != began ? mover->outlook->weights->leg : 0;
        if (hex != began && is_idle(&self, &hopes, hex))
            continue;
        list_deeds(&self, hex);
        for (const Deed *deed = self.deeds; deed < self.deeds + self.n_deeds; deed++)
            hope(&hopes, bv_sk_chance_of_mp(prospects, deed->spent, deed->on_road),
                 deed->worth - leg);
    }
    float best = 0;
    float sum = 0;
    for (int grade = GRADES; grade > 0; grade--) {
        best = MAX(best, hopes.gains[grade]);
        sum += best;
    }
    return sum / GRADES;
}
