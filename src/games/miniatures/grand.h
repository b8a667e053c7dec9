/* Grand tactical movement (V5): what a formation can do as a body. */
#pragma once

#include "games/miniatures/movement.h"

#define BV_MINI_HALT (8 * BV_INCH) /* V5.5 */

/* Whether the unit's brigade can begin one, with it as the dressing unit. */
BvVerdict bv_mini_judge_grand(const BvPosition *position, int dressing, GString *why);
/* V5.2: the slowest unit's move. */
int bv_mini_grand_pace(const BvPosition *position, int general);
/* V5.5. */
gboolean bv_mini_grand_is_halted(const BvPosition *position, int general);

/* The rest are for the move in hand, on screen. */

/* How far one advance can go. If that is nowhere, `why` says what stops it. */
int bv_mini_grand_reach(const BvPosition *position, GString *why);
/* A unit's stance after an advance of that length. */
BvMiniStance bv_mini_grand_advanced(const BvPosition *position, int unit, int length);
/* Whether it faces as the dressing unit does. */
gboolean bv_mini_grand_is_dressed(const BvPosition *position, int unit);
/* Whether it counts as a line in V5. All else straightens as the formation moves. */
gboolean bv_mini_grand_is_line(const BvPosition *position, int unit);
/* Where a unit would be set down to keep its place beside a dressing unit that has turned. FALSE if
 * there is no room. The units in `ignored` are about to be lifted too. */
gboolean bv_mini_grand_place(const BvPosition *position, int unit, BvSet ignored, BvPose *pose);

/* For the step's own use. */
BvVerdict bv_mini_judge_dressing(const BvPosition *position, int dressing, GString *why);
BvVerdict bv_mini_judge_set_down(const BvPosition *position, int unit, BvPose pose, BvSet ignored,
                                 GString *why);
BvVerdict bv_mini_judge_halt(const BvPosition *position, int general, GString *why);
BvVerdict bv_mini_judge_advance(const BvPosition *position, int length, GString *why);
