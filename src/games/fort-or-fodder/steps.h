/* What the files of this game share. */
#pragma once

#include "games/fort-or-fodder/fort.h"

#define BV_FORT_MOST_TURNS 1000000

extern const BvField bv_fort_rules_fields[];
extern const BvField bv_fort_option_fields[];
extern const BvField bv_fort_fields[];
extern const BvEventKind bv_fort_events[];

extern const BvStepKind bv_fort_at_deal;
extern const BvStepKind bv_fort_at_lot;
extern const BvStepKind bv_fort_at_draw;
extern const BvStepKind bv_fort_at_play;
extern const BvStepKind bv_fort_at_new_hand;
extern const BvStepKind bv_fort_at_over;

gboolean bv_fort_prepare(BvRules *rules, GError **error);
gboolean bv_fort_check_options(const BvRules *rules, GError **error);
void bv_fort_start(BvPosition *position);
gboolean bv_fort_check(const BvPosition *position, GError **error);
void bv_fort_conceal(BvPosition *position, int viewer);
void bv_fort_imagine(BvPosition *position, int viewer, BvRng *rng);

static inline void bv_fort_add(BvFortCards *cards, int card, int count)
{
    cards->of[card] = (gint8)(cards->of[card] + count);
    cards->count = (gint8)(cards->count + count);
}

void bv_fort_move_all(BvFortCards *from, BvFortCards *to);
int bv_fort_card_at(const BvFortCards *cards, int index);

/* K7, but for the wall that the draw pile must hold. */
gboolean bv_fort_lacks_walls(const BvPosition *position, int side);
gboolean bv_fort_has_no_luck(const BvPosition *position, int side);

void bv_fort_begin_turn(BvPosition *position, int side);
void bv_fort_end_turn(BvPosition *position);
/* K9. The event says why. */
void bv_fort_put_out(BvPosition *position, int side, BvFortEvent why);
