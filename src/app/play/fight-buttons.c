#include "app/play/fight-buttons.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/pop-menu.h"

#define BREATH_MS 350 /* between the turns of a fight that is only watched */

GtkWidget *bv_stage_add_action(BvStage *stage, const BvAction *action, const char *label,
                               gunichar key)
{
    return bv_stage_add(stage, bv_bind_action(bv_with_key(bv_button(NULL, "%s", label), key),
                                              stage->session, action));
}

void bv_stage_add_main_action(BvStage *stage, const BvAction *action, const char *label)
{
    bv_stage_add_main(stage, bv_bind_action(bv_button(NULL, "%s", label), stage->session, action));
}

static GtkWidget *calls(GtkWidget *button, void (*use)(BvSession *session), BvSession *session)
{
    g_signal_connect_object(button, "clicked", G_CALLBACK(use), session, G_CONNECT_SWAPPED);
    return button;
}

static void resolve(GtkWidget *widget, void *session)
{
    bv_session_resolve(session);
}

static void on_finish(GtkWidget *button, BvSession *session)
{
    if (bv_session_is_shown(session))
        bv_confirm(GTK_WIDGET(gtk_widget_get_root(button)),
                   g_object_get_data(G_OBJECT(button), "bv-question"),
                   _("The computer plays the rest for both sides, with the program’s dice. You can "
                     "watch it afterwards."),
                   _("Finish It"), resolve, g_object_ref(session), g_object_unref);
}

GtkWidget *bv_stage_add_for_me(BvStage *stage, const BvFightWording *wording, gboolean deciding)
{
    GtkWidget *menu = bv_stage_add(stage, bv_pop_menu_new(_("For Me")));
    if (deciding)
        bv_pop_menu_add(menu, bv_command_button("game.for-me", _("Do This Step for Me")));
    GtkWidget *finish = bv_pop_menu_add(menu, bv_button(NULL, "%s", _(wording->finish)));
    g_object_set_data(G_OBJECT(finish), "bv-question", _(wording->finish_question));
    g_signal_connect_object(finish, "clicked", G_CALLBACK(on_finish), stage->session, 0);
    return menu;
}

static gboolean resume(void *button)
{
    if (gtk_widget_get_parent(button) != NULL)
        bv_session_go_on(g_object_get_data(button, "bv-session"));
    return G_SOURCE_REMOVE;
}

void bv_stage_add_watching(BvStage *stage, gboolean playing)
{
    BvSession *session = stage->session;
    const gboolean thinking = bv_session_work(session) == BV_WORK_THINKING;
    const gboolean resting = !playing && !thinking;
    if (!bv_session_is_waiting(session) && !(bv_session_is_watched(session) && thinking))
        return;
    if (bv_session_is_paused(session)) {
        if (resting)
            calls(bv_stage_add_main(stage, bv_button(NULL, _("Go On"))), bv_session_go_on, session);
        return;
    }
    /* It counts even while the game is ahead of the screen. */
    GtkWidget *pause = calls(bv_stage_add(stage, bv_with_key(bv_button(NULL, _("Pause")), 'k')),
                             bv_session_pause, session);
    g_object_set_data_full(G_OBJECT(pause), "bv-session", g_object_ref(session), g_object_unref);
    if (resting)
        g_timeout_add_full(G_PRIORITY_DEFAULT, BREATH_MS, resume, g_object_ref(pause),
                           g_object_unref);
}

static void end_review(BvSession *session)
{
    if (bv_session_is_shown(session))
        bv_session_end_review(session);
}

void bv_stage_add_closing(BvStage *stage, const BvFightWording *wording)
{
    const BvPlay *play = bv_session_play(stage->session);
    g_autofree char *another = g_strconcat("win.new-game::", play->position->rules->game->id, NULL);
    GtkWidget *watch = bv_stage_add(stage, bv_button(NULL, "%s", _(wording->watch)));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(watch), "u", play->stream);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(watch), "page.replay");
    if (play->parent != NULL)
        calls(bv_stage_add_main(stage, bv_button(NULL, _("Back to the Campaign"))), end_review,
              stage->session);
    else
        bv_stage_add_main(stage, bv_command_button(another, _(wording->another)));
    /* The Enter that follows a typed roll must not dismiss the summary. */
    if (bv_session_match(stage->session)->dice == BV_DICE_TABLE)
        stage->focus = NULL;
}
