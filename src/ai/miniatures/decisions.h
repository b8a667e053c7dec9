/* The answer at each step. Each gives FALSE if there is nothing more worth doing in it. */
#pragma once

#include "ai/miniatures/posts.h"

#define BV_MINI_LEEWAY 0.3 /* how much worse than the best an option may seem */

typedef gboolean BvMiniDecision(BvMiniOutlook *outlook, BvAction *action);

BvMiniDecision bv_mini_decide_deployment, bv_mini_decide_sides, bv_mini_decide_charge,
    bv_mini_decide_evasion, bv_mini_decide_counter, bv_mini_decide_support,
    bv_mini_decide_emergency, bv_mini_decide_move, bv_mini_decide_grand, bv_mini_decide_ride,
    bv_mini_decide_fire, bv_mini_decide_combat, bv_mini_decide_attachment;

/* The start of a grand tactical move, if the brigade would gain by one. */
gboolean bv_mini_begin_grand(const BvMiniOutlook *outlook, const BvMiniArray *array,
                             BvAction *action);
/* Enough of its move to be worth another march. */
gboolean bv_mini_has_march_left(const BvPosition *view, int unit);
/* The first action of the unit's best manoeuvre, if that is better than standing. */
gboolean bv_mini_manoeuvre(BvMiniOutlook *outlook, const BvMiniAims *aims, const BvMiniArray *array,
                           int unit, BvAction *action);
