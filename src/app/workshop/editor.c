#include "app/workshop/editor.h"

const BvEditor *const bv_editors[] = {
    &bv_campaign_editor,
    NULL,
};

const BvEditor *bv_editor_for(const BvGame *game)
{
    const BvEditor *const *editor = bv_editors;
    while (*editor != NULL && (*editor)->game != game)
        editor++;
    return *editor;
}
