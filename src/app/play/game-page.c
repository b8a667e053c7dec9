#include "app/play/game-page.h"

#include "app/play/game-actions.h"
#include "app/play/screens.h"
#include "app/rules/links.h"
#include "app/rules/window.h"
#include "app/widgets/dialogs.h"
#include "catalog/step-rules.h"
#include "rulebook/rulebook.h"

#define USUAL_WIDTH 1480

struct _BvGamePage {
    GtkBox parent_instance;
    BvSession *session;
    GActionGroup *actions;
    const BvScreen *screen;
    guint stream;     /* tells one fight from the next */
    gboolean replays; /* the Chronicle's page holds a replay */
    gboolean came_from_play;
    gboolean telling; /* the screen is still showing what has happened */
    guint replayed_entries;
    GtkGesture *clicks; /* on the buttons */
    gboolean overdue;   /* a refresh waits for that click to end */

    AdwWindowTitle *title;
    GMenu *players_menu;
    GtkRevealer *problem_bar;
    GtkLabel *problem;
    GtkWidget *retry;
    GtkWidget *reopen;
    AdwViewStack *pages;
    AdwViewStackPage *play_page;
    GtkWidget *spinner;
    GtkWidget *step_rule;
    GtkLabel *prompt;
    GtkWidget *refused_rule; /* outlasts its refusal, which goes as the pointer moves */
    GtkWidget *buttons;
    GtkWidget *interrupt;
    AdwClamp *screen_bin;
    AdwBin *chronicle_bin;
};

G_DEFINE_FINAL_TYPE(BvGamePage, bv_game_page, GTK_TYPE_BOX)

static gboolean shows_chronicle(BvGamePage *self)
{
    return adw_view_stack_get_visible_child(self->pages) == GTK_WIDGET(self->chronicle_bin);
}

/* It is built only while it is in view. */
static void refresh_chronicle(BvGamePage *self)
{
    self->replays &= shows_chronicle(self);
    if (self->screen == NULL || self->replays)
        return;
    const BvScreen *screen = bv_screen_for(bv_session_game(self->session));
    adw_bin_set_child(self->chronicle_bin,
                      shows_chronicle(self) ? screen->chronicle(self->session) : NULL);
}

static void refresh_heading(BvGamePage *self)
{
    const BvPosition *game = bv_session_game(self->session);
    g_autofree char *standing = bv_catalog_entry(game->rules->game)->standing(game);
    g_autofree char *path = g_filename_display_name(bv_session_path(self->session));
    g_autofree char *where = g_strdup_printf(_("Saved after every action, as %s"), path);
    adw_window_title_set_title(self->title, bv_translate(game->rules->title));
    if (!self->telling)
        adw_window_title_set_subtitle(self->title, standing);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), where);
}

static void refresh_problem(BvGamePage *self)
{
    const GError *error = bv_session_save_error(self->session);
    gtk_revealer_set_reveal_child(self->problem_bar, error != NULL);
    if (error == NULL)
        return;
    g_autofree char *text =
        g_strdup_printf(_("Your latest moves are not saved. %s"), error->message);
    const gboolean changed = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    gtk_label_set_text(self->problem, text);
    gtk_widget_set_visible(self->retry, !changed);
    gtk_widget_set_visible(self->reopen, changed);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->reopen), "^ay",
                                     bv_session_path(self->session));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->reopen), "win.open-path");
}

static void on_retry(GtkWidget *widget, const char *name, GVariant *parameter)
{
    const gboolean saved = bv_session_finish_saving(BV_GAME_PAGE(widget)->session);
    bv_toast(widget, saved ? _("The game is saved.") : _("It still cannot be saved there."));
}

/* While the computer works behind a screen that cannot follow it, that screen is greyed. */
static void refresh_work(BvGamePage *self)
{
    const BvWork work = bv_session_work(self->session);
    const gboolean working = work != BV_WORK_NONE;
    const gboolean behind = !bv_session_can_be_shown(self->session) && working;
    const gboolean appears = working && !gtk_widget_get_visible(self->interrupt);
    g_autofree char *text = bv_session_work_text(self->session);
    g_object_set(self->spinner, "visible", working, "spinning", working, NULL);
    gtk_widget_set_visible(self->interrupt, working);
    gtk_widget_set_visible(self->buttons, !behind);
    gtk_widget_set_sensitive(GTK_WIDGET(self->screen_bin), !behind);
    bv_game_actions_update(self->actions, self->session);
    if (working && (behind || !self->telling))
        gtk_label_set_text(self->prompt, text);
    if (appears)
        gtk_button_set_label(GTK_BUTTON(self->interrupt),
                             work == BV_WORK_RESOLVING ? _("Cancel") : _("Move Now"));
    if (appears && work == BV_WORK_RESOLVING)
        gtk_widget_grab_focus(self->interrupt);
}

static void on_interrupt(GtkWidget *widget, const char *name, GVariant *parameter)
{
    bv_session_interrupt(BV_GAME_PAGE(widget)->session);
}

static void on_step_rule(GtkWidget *widget, const char *name, GVariant *parameter)
{
    bv_show_rules(bv_rule_of(widget, ""));
}

static void on_refused(GtkWidget *widget, const char *name, GVariant *parameter)
{
    bv_rule_button_set(BV_GAME_PAGE(widget)->refused_rule, g_variant_get_string(parameter, NULL));
}

static void refresh_rule(BvGamePage *self, const BvPosition *view)
{
    const BvPassage *rule = bv_rulebook_find(bv_catalog_rule_at(view));
    g_autofree char *title = bv_passage_title(rule);
    g_autofree char *tooltip = g_strdup_printf(_("The rule of this step: %s"), title);
    gtk_widget_set_tooltip_text(self->step_rule, tooltip);
    bv_set_topic(GTK_WIDGET(self), rule->reference);
    bv_rule_button_set(self->refused_rule, NULL);
}

static void refresh(BvGamePage *self)
{
    const BvPosition *view = bv_session_view(self->session);
    const BvScreen *screen = bv_screen_for(view);
    const guint stream = bv_session_play(self->session)->stream;
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    g_autoptr(GtkWidget) focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    if (focus != NULL)
        g_object_ref(focus);

    bv_clear(self->buttons);
    bv_prompt_restore(self->prompt);
    refresh_rule(self, view);
    /* An undo may have taken back what is being replayed. */
    if (self->replays &&
        bv_session_match(self->session)->history.entries->len < self->replayed_entries)
        adw_view_stack_set_visible_child_name(self->pages, "play");
    if (screen != self->screen || stream != self->stream)
        adw_clamp_set_child(self->screen_bin, screen->build(self->session));
    adw_clamp_set_maximum_size(self->screen_bin, screen->wide ? G_MAXINT16 : USUAL_WIDTH);
    adw_clamp_set_tightening_threshold(self->screen_bin, screen->wide ? G_MAXINT16 : USUAL_WIDTH);
    self->screen = screen;
    self->stream = stream;
    BvStage stage = {self->session, self->buttons,       NULL, bv_position_prompt(view),
                     self->prompt,  .title = self->title};
    screen->refresh(adw_clamp_get_child(self->screen_bin), &stage);
    gtk_label_set_text(self->prompt, stage.prompt);
    g_free(stage.prompt);
    self->telling = stage.telling;

    refresh_heading(self);
    if (bv_session_work(self->session) == BV_WORK_NONE)
        refresh_chronicle(self);
    refresh_work(self);
    const gboolean keeps_focus = !stage.takes_focus && focus != NULL &&
                                 gtk_widget_get_mapped(focus) &&
                                 gtk_widget_is_ancestor(focus, GTK_WIDGET(self->screen_bin));
    if (!keeps_focus && stage.focus != NULL && !shows_chronicle(self))
        gtk_widget_grab_focus(stage.focus);
}

/* The computer's moves must not replace Skip or Pause in the middle of a click. */
static void on_changed(BvGamePage *self)
{
    self->overdue = gtk_gesture_is_active(self->clicks) &&
                    (bv_session_work(self->session) == BV_WORK_THINKING ||
                     bv_session_is_waiting(self->session));
    if (!self->overdue)
        refresh(self);
}

static void on_buttons_released(BvGamePage *self)
{
    if (self->overdue && self->session != NULL)
        bv_session_announce(self->session);
}

/* The next step's button comes up under the pointer, and must not get half a double click. */
static void on_buttons_pressed(GtkGesture *gesture, int presses, double x, double y,
                               BvGamePage *self)
{
    if (presses == 2)
        gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void on_show_chronicle(GtkWidget *widget, const char *name, GVariant *parameter)
{
    BvGamePage *self = BV_GAME_PAGE(widget);
    adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(self->chronicle_bin));
}

/* The parameter is the dice stream of the game to play back. */
static void on_replay(GtkWidget *widget, const char *name, GVariant *parameter)
{
    BvGamePage *self = BV_GAME_PAGE(widget);
    const BvHistory *history = &bv_session_match(self->session)->history;
    for (guint i = 0; i < history->entries->len; i++) {
        const BvPlay *play = bv_history_entry(history, i)->play;
        if (play->stream != g_variant_get_uint32(parameter))
            continue;
        self->came_from_play = !shows_chronicle(self);
        self->replays = TRUE;
        self->replayed_entries = history->entries->len;
        adw_bin_set_child(
            self->chronicle_bin,
            bv_screen_for(play->position)->replay(self->session, play, self->came_from_play));
        adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(self->chronicle_bin));
        gtk_widget_child_focus(GTK_WIDGET(self->chronicle_bin), GTK_DIR_TAB_FORWARD);
        return;
    }
}

static void on_end_replay(GtkWidget *widget, const char *name, GVariant *parameter)
{
    BvGamePage *self = BV_GAME_PAGE(widget);
    self->replays = FALSE;
    if (self->came_from_play)
        adw_view_stack_set_visible_child_name(self->pages, "play");
    bv_session_announce(self->session);
}

BvGamePage *bv_game_page_new(BvSession *session)
{
    BvGamePage *self = g_object_new(BV_TYPE_GAME_PAGE, NULL);
    self->session = g_object_ref(session);
    adw_view_stack_page_set_title(self->play_page, _(bv_session_game(session)->rules->game->name));
    self->actions = bv_game_actions_new(self, self->players_menu);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "working", G_CALLBACK(refresh_work), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "saving", G_CALLBACK(refresh_problem), self,
                            G_CONNECT_SWAPPED);
    refresh_heading(self);
    g_signal_connect_object(self->pages, "notify::visible-child", G_CALLBACK(refresh_chronicle),
                            self, G_CONNECT_SWAPPED);
    return self;
}

BvSession *bv_game_page_session(BvGamePage *self)
{
    return self->session;
}

gboolean bv_game_page_shows_chronicle(BvGamePage *self)
{
    return shows_chronicle(self);
}

GActionGroup *bv_game_page_actions(BvGamePage *self)
{
    return self->actions;
}

/* A dialog may keep the page alive, but the game ends when it leaves the window. */
static void bv_game_page_unroot(GtkWidget *widget)
{
    bv_session_close(BV_GAME_PAGE(widget)->session);
    GTK_WIDGET_CLASS(bv_game_page_parent_class)->unroot(widget);
}

static void bv_game_page_dispose(GObject *object)
{
    BvGamePage *self = BV_GAME_PAGE(object);
    self->screen = NULL;
    gtk_widget_dispose_template(GTK_WIDGET(self), BV_TYPE_GAME_PAGE);
    G_OBJECT_CLASS(bv_game_page_parent_class)->dispose(object);
    g_clear_object(&self->actions);
    g_clear_object(&self->session);
}

static void bv_game_page_class_init(BvGamePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bv_game_page_dispose;
    widget_class->unroot = bv_game_page_unroot;
    gtk_widget_class_set_template_from_resource(widget_class, "/app/bivouac/Bivouac/game-page.ui");
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, title);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, players_menu);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, problem_bar);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, problem);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, retry);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, reopen);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, pages);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, play_page);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, spinner);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, step_rule);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, prompt);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, interrupt);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, buttons);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, screen_bin);
    gtk_widget_class_bind_template_child(widget_class, BvGamePage, chronicle_bin);
    gtk_widget_class_install_action(widget_class, "page.interrupt", NULL, on_interrupt);
    gtk_widget_class_install_action(widget_class, "page.retry", NULL, on_retry);
    gtk_widget_class_install_action(widget_class, "page.step-rule", NULL, on_step_rule);
    gtk_widget_class_install_action(widget_class, "page.refused", "s", on_refused);
    gtk_widget_class_install_action(widget_class, "page.chronicle", NULL, on_show_chronicle);
    gtk_widget_class_install_action(widget_class, "page.replay", "u", on_replay);
    gtk_widget_class_install_action(widget_class, "page.end-replay", NULL, on_end_replay);
}

static void bv_game_page_init(BvGamePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->refused_rule = bv_rule_button_new(NULL);
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->prompt))),
                               self->refused_rule, GTK_WIDGET(self->prompt));
    bv_explain_greyed(GTK_WIDGET(self));
    GtkEventController *clicks = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(clicks, GTK_PHASE_CAPTURE);
    g_signal_connect(clicks, "pressed", G_CALLBACK(on_buttons_pressed), self);
    g_signal_connect_swapped(clicks, "end", G_CALLBACK(on_buttons_released), self);
    self->clicks = GTK_GESTURE(clicks);
    gtk_widget_add_controller(self->buttons, clicks);
}
