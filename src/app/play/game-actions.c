#include "app/play/game-actions.h"

#include "app/balance/window.h"
#include "app/play/screens.h"
#include "app/print/window.h"
#include "app/roster/files.h"
#include "app/shell/level-text.h"
#include "app/shell/recent.h"
#include "app/widgets/dialogs.h"
#include "games/campaign/campaign.h"

static BvSession *session_of(void *page)
{
    return bv_game_page_session(page);
}

static void undo(GtkWidget *page, void *data)
{
    bv_session_undo(session_of(page));
}

static void on_undo(GSimpleAction *action, GVariant *parameter, void *page)
{
    if (bv_session_can_undo(session_of(page)) == BV_UNDO_FREE)
        undo(page, NULL);
    else
        bv_confirm(page, _("Take It Back?"),
                   _("This goes back to before the last decision made here, which is past a roll "
                     "or a reveal. The log will say so."),
                   _("Take Back"), undo, NULL, NULL);
}

static void save_as(GtkWidget *page, GFile *file)
{
    const char *path = bv_local_path(page, file);
    g_autoptr(GError) error = NULL;
    if (path == NULL)
        return;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *done = g_strdup_printf(_("From now on the game is saved as %s"), name);
    if (bv_session_save_as(session_of(page), path, &error))
        bv_toast(page, done);
    else
        bv_tell(page, _("Could Not Save the Game"), error->message);
}

static void on_save_as(GSimpleAction *action, GVariant *parameter, void *page)
{
    g_autofree char *name = g_filename_display_basename(bv_session_path(session_of(page)));
    bv_choose_file(page, BV_CHOOSE_SAVE, name, save_as);
}

static void open_print_window(GtkWidget *page, BvPrintNext next)
{
    BvSession *session = session_of(page);
    const BvPrintRequest request = {bv_session_viewer(session), bv_session_path(session), next,
                                    bv_game_page_shows_chronicle(BV_GAME_PAGE(page)) ? "chronicle"
                                                                                     : NULL};
    bv_print_window_show(page, bv_session_match(session), &request);
}

static void on_print(GSimpleAction *action, GVariant *parameter, void *page)
{
    open_print_window(page, BV_NEXT_PRINT);
}

static void on_print_at_once(GSimpleAction *action, GVariant *parameter, void *page)
{
    open_print_window(page, BV_NEXT_PRINT_AT_ONCE);
}

static void on_export(GSimpleAction *action, GVariant *parameter, void *page)
{
    open_print_window(page, BV_NEXT_PDF);
}

static void on_export_roster(GSimpleAction *action, GVariant *parameter, void *page)
{
    bv_export_pools(page, bv_session_game(session_of(page)));
}

static void on_umpire(GSimpleAction *action, GVariant *parameter, void *page)
{
    BvSession *session = session_of(page);
    const BvScreen *inner = bv_screen_for(bv_match_position(bv_session_match(session)));
    (inner->umpire != NULL ? inner : bv_screen_for(bv_session_game(session)))
        ->umpire(page, session);
}

static void on_balance(GSimpleAction *action, GVariant *parameter, void *page)
{
    bv_test_balance(page, bv_session_game(session_of(page))->rules);
}

static void on_for_me(GSimpleAction *action, GVariant *parameter, void *page)
{
    bv_session_delegate(session_of(page), BV_DELEGATE_STEP);
}

static void on_finish_for_me(GSimpleAction *action, GVariant *parameter, void *page)
{
    bv_session_delegate(session_of(page), BV_DELEGATE_STRETCH);
}

static void on_real_dice(GSimpleAction *action, GVariant *state, void *page)
{
    const gboolean real = g_variant_get_boolean(state);
    bv_session_set_dice(session_of(page), real ? BV_DICE_TABLE : BV_DICE_PROGRAM);
    bv_toast(page, real ? _("You roll and draw from now on")
                        : _("The program rolls and draws from now on"));
}

static void on_seat(GSimpleAction *action, GVariant *state, void *page)
{
    bv_session_set_seat(session_of(page),
                        GPOINTER_TO_INT(g_object_get_data(G_OBJECT(action), "bv-side")),
                        g_variant_get_int32(state));
}

static char *seat_action_name(int side)
{
    return g_strdup_printf("seat-%d", side);
}

static void add_seat(GActionMap *map, BvGamePage *page, GMenu *menu, int side)
{
    g_autofree char *name = seat_action_name(side);
    g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
        name, G_VARIANT_TYPE_INT32, g_variant_new_int32(BV_SEAT_PERSON));
    g_object_set_data(G_OBJECT(action), "bv-side", GINT_TO_POINTER(side));
    g_signal_connect(action, "change-state", G_CALLBACK(on_seat), page);
    g_action_map_add_action(map, G_ACTION(action));

    const BvRules *rules = bv_session_game(session_of(page))->rules;
    g_autoptr(GMenu) section = g_menu_new();
    for (int seat = 0; seat < bv_words_count(&bv_seat_words, NULL); seat++) {
        g_autofree char *detailed = g_strdup_printf("game.%s(%d)", name, seat);
        g_autofree char *label =
            g_strdup_printf(_("%s — %s"), bv_words_label(&bv_seat_words, NULL, seat),
                            bv_level_text(rules->game, seat));
        g_menu_append(section, label, detailed);
    }
    g_autofree char *heading = bv_text_excerpt(bv_side_name(rules, side));
    g_menu_append_section(menu, heading, G_MENU_MODEL(section));
}

GActionGroup *bv_game_actions_new(BvGamePage *page, GMenu *players_menu)
{
    static const GActionEntry entries[] = {
        {"undo", on_undo},
        {"save-as", on_save_as},
        {"print", on_print},
        {"print-at-once", on_print_at_once},
        {"export", on_export},
        {"umpire", on_umpire},
        {"balance", on_balance},
        {"for-me", on_for_me},
        {"finish-for-me", on_finish_for_me},
        {"real-dice", NULL, NULL, "false", on_real_dice},
    };
    GSimpleActionGroup *group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries), page);
    if (bv_session_game(session_of(page))->rules->game == &bv_campaign_game)
        g_action_map_add_action_entries(
            G_ACTION_MAP(group), &(GActionEntry){"export-roster", on_export_roster}, 1, page);
    for (int side = 0; side < bv_session_game(session_of(page))->rules->n_sides; side++)
        add_seat(G_ACTION_MAP(group), page, players_menu, side);
    return G_ACTION_GROUP(group);
}

static GSimpleAction *find(GActionGroup *actions, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(actions), name));
}

void bv_game_actions_update(GActionGroup *actions, BvSession *session)
{
    const BvMatch *match = bv_session_match(session);
    const gboolean on_table = bv_rules_on_table(bv_match_game(match)->rules);
    g_simple_action_set_enabled(find(actions, "undo"),
                                bv_session_can_undo(session) != BV_UNDO_NOTHING);
    g_simple_action_set_enabled(find(actions, "umpire"),
                                bv_match_game(match)->rules->game->corrections != NULL &&
                                    bv_match_ask(match).kind != BV_ASK_NOTHING &&
                                    bv_session_work(session) == BV_WORK_NONE);
    g_simple_action_set_enabled(find(actions, "for-me"), bv_session_can_delegate(session));
    g_simple_action_set_enabled(find(actions, "balance"),
                                !on_table && bv_rules_have_armies(bv_match_game(match)->rules));
    g_simple_action_set_state(find(actions, "real-dice"),
                              g_variant_new_boolean(match->dice == BV_DICE_TABLE));
    for (int side = 0; side < bv_match_game(match)->rules->n_sides; side++) {
        g_autofree char *name = seat_action_name(side);
        g_simple_action_set_enabled(find(actions, name), !on_table);
        g_simple_action_set_state(find(actions, name),
                                  g_variant_new_int32((gint32)match->seats[side]));
    }
}
