#include "app/play/screens.h"

#include "games/miniatures/miniatures.h"

const BvScreen *bv_screen_for_game(const BvGame *game)
{
    static const BvScreen *const screens[] = {
        &bv_campaign_screen,   &bv_floor_screen,       &bv_battle_screen,
        &bv_skirmish_screen,   &bv_battle_form_screen, &bv_skirmish_form_screen,
        &bv_miniatures_screen, &bv_umpire_screen,      &bv_fort_screen};
    for (gsize i = 0; i < G_N_ELEMENTS(screens); i++)
        if (screens[i]->game == game)
            return screens[i];
    g_error("The game %s has no screen", game->id);
}

const BvScreen *bv_screen_for(const BvPosition *view)
{
    if (view->rules->game == &bv_miniatures_game && bv_rules_on_table(view->rules))
        return &bv_umpire_screen;
    if (view->rules->game == bv_floor_keeper_screen.game && bv_rules_on_table(view->rules))
        return &bv_floor_keeper_screen;
    return bv_screen_for_game(view->rules->game);
}
