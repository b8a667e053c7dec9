#include "app/workshop/editor.h"

#include "app/scenario/editor.h"

const BvEditor *const bv_editors[] = {
    &bv_campaign_editor,
    &bv_battle_editor,
    &bv_skirmish_editor,
    NULL,
};

const BvEditor *bv_editor_for(const BvGame *game)
{
    const BvEditor *const *editor = bv_editors;
    while (*editor != NULL && (*editor)->game != game)
        editor++;
    return *editor;
}
