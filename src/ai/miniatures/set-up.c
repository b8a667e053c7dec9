/* Setting up. The rules draw each brigade up in its place; it remains to give each unit the
 * formation that it will set off in. */
#include "ai/miniatures/decisions.h"

gboolean bv_mini_decide_deployment(BvMiniOutlook *outlook, BvAction *action)
{
    const BvPosition *view = outlook->view;
    BvMiniAims aims;
    bv_mini_choose_aims(outlook, &aims);
    for (int general = 0; general < bv_mini(view)->n_generals; general++) {
        if (aims.tasks[general].might == 0)
            continue;
        BvMiniArray array;
        bv_mini_array(outlook, &aims, general, &array);
        BV_MINI_EACH_IN (unit, &array.units) {
            *action = BV_ACTION(outlook->side, BV_MINI_DO_FORM, unit, array.posts[unit].formation);
            if (!bv_mini_is_marked(view, unit, BV_MINI_MOVED) && bv_mini_allows(outlook, action))
                return TRUE;
        }
    }
    return FALSE;
}
