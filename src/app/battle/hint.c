/* Picks what a hint's first step names. */
#include "app/battle/screen.h"

void bv_screen_show_hint(BvFightScreen *base)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    const BvAction *hint = &base->hint;
    if (hint->verb == BV_ACT_PLAY || hint->verb == BV_ACT_KEEP)
        self->picked.card = hint->args[0];
    else if (hint->verb == BV_ACT_PLACE ||
             (hint->verb >= BV_ACT_MOVE && hint->verb <= BV_ACT_REGROUP))
        self->picked.piece = hint->args[0];
}
