#include "app/shell/window.h"

#include "ai/coach/coach.h"
#include "app/play/game-page.h"
#include "app/roster/window.h"
#include "app/rules/links.h"
#include "app/rules/window.h"
#include "app/shell/main-menu.h"
#include "app/shell/new-game-page.h"
#include "app/shell/opener.h"
#include "app/shell/preferences-window.h"
#include "app/shell/preferences.h"
#include "app/shell/shortcuts-window.h"
#include "app/shell/shortcuts.h"
#include "app/shell/start-page.h"
#include "app/widgets/dialogs.h"
#include "app/workshop/draft-page.h"
#include "app/workshop/hall.h"

#define REPEAT_MS 1000

struct _BvWindow {
    AdwApplicationWindow parent_instance;
    /* One page; or a hidden draft, and then its New Game page. In GTK 4.8 a page that has been
     * taken out of the window loses its actions. */
    GtkWidget *pages;
    GtkWidget *wait;
    GCancellable *opening; /* while a long game is being read */
    guint held_key;
    guint32 held_at;
};

G_DEFINE_FINAL_TYPE(BvWindow, bv_window, ADW_TYPE_APPLICATION_WINDOW)

static GtkWidget *page_of(BvWindow *self)
{
    return gtk_widget_get_last_child(self->pages);
}

static void stop_opening(BvWindow *self)
{
    if (self->opening == NULL)
        return;
    g_cancellable_cancel(self->opening);
    g_clear_object(&self->opening);
    gtk_widget_set_sensitive(self->pages, TRUE);
    gtk_widget_set_visible(self->wait, FALSE);
}

static void show_page(BvWindow *self, void *page)
{
    stop_opening(self);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "game",
                                   BV_IS_GAME_PAGE(page) ? bv_game_page_actions(page) : NULL);
    bv_clear(self->pages);
    bv_add(self->pages, bv_expand(page));
}

static void show_game(BvWindow *self, BvMatch *match, BvSaveFile *file)
{
    g_autoptr(BvSession) session = bv_session_new(match, file);
    show_page(self, bv_game_page_new(session));
}

/* Saves an open game now. TRUE if that fails. */
static gboolean has_unsaved_moves(BvWindow *self)
{
    return BV_IS_GAME_PAGE(page_of(self)) &&
           !bv_session_finish_saving(bv_game_page_session(BV_GAME_PAGE(page_of(self))));
}

/* Saves an open draft now. TRUE if that fails. */
static gboolean has_unsaved_edits(BvWindow *self)
{
    GtkWidget *page = gtk_widget_get_first_child(self->pages);
    return BV_IS_DRAFT_PAGE(page) && !bv_draft_page_keep(BV_DRAFT_PAGE(page));
}

void bv_window_finish_saving(BvWindow *self)
{
    has_unsaved_moves(self);
    has_unsaved_edits(self);
}

/* Leaves the page by calling `go`; but if that would lose moves, asks first. */
static void leave(BvWindow *self, void (*go)(GtkWidget *window, void *data), void *data,
                  GDestroyNotify free_data)
{
    if (has_unsaved_moves(self)) {
        bv_confirm(GTK_WIDGET(self), _("Leave Without Saving?"),
                   _("Your latest moves could not be saved. To keep them, cancel and use Save As."),
                   _("Leave"), go, data, free_data);
        return;
    }
    if (has_unsaved_edits(self)) {
        bv_confirm(GTK_WIDGET(self), _("Leave Without Saving?"),
                   _("Your latest changes could not be saved. To keep them, cancel and use Save "
                     "As in the editor."),
                   _("Leave"), go, data, free_data);
        return;
    }
    go(GTK_WIDGET(self), data);
    if (free_data != NULL)
        free_data(data);
}

void bv_window_edit_roster(GtkWidget *widget, const BvRosterFile *roster)
{
    g_autofree char *news = NULL;
    BvDraftFile *file = bv_draft_file_new(bv_roster_make_campaign(roster));
    /* If it cannot be saved now, the editor tries again and says why. */
    bv_draft_file_keep(file, &news, NULL);
    bv_window_edit(widget, file);
}

static void restore(GtkWidget *window, void *data)
{
    BvOpened *opened = data;
    show_game(BV_WINDOW(window), g_steal_pointer(&opened->backup), NULL);
    BvSession *session = bv_game_page_session(BV_GAME_PAGE(page_of(BV_WINDOW(window))));
    g_autofree char *name = g_filename_display_basename(bv_session_path(session));
    g_autofree char *text = g_strdup_printf(_("From now on the game is saved as %s"), name);
    bv_toast(page_of(BV_WINDOW(window)), text);
}

/* Takes `opened`. */
static void offer_backup(GtkWidget *window, BvOpened *opened)
{
    g_autoptr(BvPosition) view = bv_position_view(bv_match_game(opened->backup), BV_ONLOOKER);
    g_autofree char *standing = bv_catalog_entry(view->rules->game)->standing(view);
    g_autofree char *offer =
        /* Translators: a date and a time; then how the game stands. */
        g_strdup_printf(_("There is a good backup of %s (%s). You can play on from it in a new "
                          "file."),
                        opened->backup_time, standing);
    g_autofree char *body = g_strconcat(offer, "\n\n", opened->error->message, NULL);
    bv_suggest(window, _("Could Not Open the File"), body, _("Use the Backup"), restore, opened,
               (GDestroyNotify)bv_opened_free);
}

/* Takes `opened`. */
static void show_opened(BvWindow *self, BvOpened *opened)
{
    GtkWidget *window = GTK_WIDGET(self);
    if (opened->backup != NULL) {
        offer_backup(window, opened);
        return;
    }
    if (opened->match != NULL)
        show_game(self, g_steal_pointer(&opened->match), g_steal_pointer(&opened->file));
    else if (opened->setup != NULL)
        show_page(self, bv_new_game_page_new(g_steal_pointer(&opened->setup), opened->path));
    else if (opened->is_roster)
        bv_preview_roster(window, opened->path, NULL, bv_window_edit_roster);
    else
        bv_tell(window, _("Could Not Open the File"), opened->error->message);
    bv_opened_free(opened);
}

/* The window cancels this before it goes. */
static void on_opened(GObject *source, GAsyncResult *result, void *window)
{
    BvOpened *opened = bv_open_finish(result);
    if (opened == NULL)
        return;
    stop_opening(window);
    show_opened(window, opened);
}

static void open_path(GtkWidget *window, void *path)
{
    BvWindow *self = BV_WINDOW(window);
    stop_opening(self);
    if (bv_open_is_quick(path)) {
        show_opened(self, bv_open(path));
        return;
    }
    self->opening = g_cancellable_new();
    gtk_widget_set_sensitive(self->pages, FALSE);
    gtk_widget_set_visible(self->wait, TRUE);
    bv_open_async(path, self->opening, on_opened, self);
}

static void on_stop_opening(GtkWidget *window, const char *name, GVariant *parameter)
{
    stop_opening(BV_WINDOW(window));
}

void bv_window_open(BvWindow *self, GFile *file)
{
    const char *path = bv_local_path(GTK_WIDGET(self), file);
    if (path != NULL)
        leave(self, open_path, g_strdup(path), g_free);
}

static void open_chosen(GtkWidget *window, GFile *file)
{
    bv_window_open(BV_WINDOW(window), file);
}

static void on_open(GtkWidget *window, const char *name, GVariant *parameter)
{
    bv_choose_file(window, BV_CHOOSE_GAME, NULL, open_chosen);
}

static void on_open_path(GtkWidget *window, const char *name, GVariant *parameter)
{
    leave(BV_WINDOW(window), open_path, g_variant_dup_bytestring(parameter, NULL), g_free);
}

static void go_home(GtkWidget *window, void *data)
{
    show_page(BV_WINDOW(window), g_object_new(BV_TYPE_START_PAGE, NULL));
}

static void on_home(GtkWidget *window, const char *name, GVariant *parameter)
{
    leave(BV_WINDOW(window), go_home, NULL, NULL);
}

static void go_to_new_game(GtkWidget *window, void *data)
{
    g_autoptr(GError) error = NULL;
    BvRules *rules = bv_catalog_load_setup(data, NULL, &error);
    if (rules != NULL)
        show_page(BV_WINDOW(window), bv_new_game_page_new(rules, NULL));
    else
        bv_tell(window, _("Could Not Read the Set-Up"), error->message);
}

static void on_new(GtkWidget *window, const char *name, GVariant *parameter)
{
    const char *game =
        parameter != NULL ? g_variant_get_string(parameter, NULL) : bv_catalog[0].game->id;
    leave(BV_WINDOW(window), go_to_new_game, (void *)bv_catalog_find(game, NULL), NULL);
}

static void start(GtkWidget *window, void *data)
{
    BvWindow *self = BV_WINDOW(window);
    if (BV_IS_NEW_GAME_PAGE(page_of(self)))
        show_game(self, bv_new_game_page_start(BV_NEW_GAME_PAGE(page_of(self))), NULL);
}

static void on_start(GtkWidget *window, const char *name, GVariant *parameter)
{
    leave(BV_WINDOW(window), start, NULL, NULL);
}

static void start_again(GtkWidget *window, void *data)
{
    BvWindow *self = BV_WINDOW(window);
    if (!BV_IS_GAME_PAGE(page_of(self)))
        return;
    const BvMatch *last = bv_session_match(bv_game_page_session(BV_GAME_PAGE(page_of(self))));
    BvMatch *match = bv_match_new(last->lookup, bv_new_game_seed(), last->dice);
    memcpy(match->seats, last->seats, sizeof match->seats);
    bv_match_start(match, bv_match_game(last)->rules);
    show_game(self, match, NULL);
}

/* A new game with the open one's rules and players. */
static void on_again(GtkWidget *window, const char *name, GVariant *parameter)
{
    leave(BV_WINDOW(window), start_again, NULL, NULL);
}

static void start_learning(GtkWidget *window, void *data)
{
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_find("battle", NULL), BV_COACHED_SETUP, NULL);
    BvMatch *match = bv_match_new(&bv_catalog_lookup, bv_new_game_seed(), BV_DICE_PROGRAM);
    bv_match_start(match, rules);
    match->seats[bv_enemy(bv_coach_pupil(match))] = BV_SEAT_RECRUIT;
    show_game(BV_WINDOW(window), match, NULL);
}

static void on_learn(GtkWidget *window, const char *name, GVariant *parameter)
{
    leave(BV_WINDOW(window), start_learning, NULL, NULL);
}

static void go_to_workshop(GtkWidget *window, void *data)
{
    show_page(BV_WINDOW(window), bv_hall_new());
}

static void on_workshop(GtkWidget *window, const char *name, GVariant *parameter)
{
    leave(BV_WINDOW(window), go_to_workshop, NULL, NULL);
}

void bv_window_edit(GtkWidget *widget, BvDraftFile *file)
{
    show_page(BV_WINDOW(gtk_widget_get_root(widget)), bv_draft_page_new(file));
}

void bv_window_edit_path(GtkWidget *widget, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvDraftFile) file = bv_draft_file_open(path, &error);
    if (file == NULL)
        bv_tell(widget, _("Could Not Open the File"), error->message);
    else if (bv_editor_for(bv_draft_rules(file->draft)->game) == NULL)
        bv_tell(widget, _("Could Not Open the File"), _("The workshop cannot edit this game."));
    else
        bv_window_edit(widget, g_steal_pointer(&file));
}

void bv_window_play_draft(BvDraftPage *page, BvRules *rules)
{
    BvWindow *self = BV_WINDOW(gtk_widget_get_root(GTK_WIDGET(page)));
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_widget_set_visible(GTK_WIDGET(page), FALSE);
    bv_add(self->pages, bv_expand(GTK_WIDGET(bv_new_game_page_new_from_draft(rules))));
}

static void on_back_to_draft(GtkWidget *window, const char *name, GVariant *parameter)
{
    BvWindow *self = BV_WINDOW(window);
    if (gtk_widget_get_prev_sibling(page_of(self)) == NULL)
        return;
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_box_remove(GTK_BOX(self->pages), page_of(self));
    gtk_widget_set_visible(page_of(self), TRUE);
}

static void on_rules(GtkWidget *window, const char *name, GVariant *parameter)
{
    bv_show_rules(bv_rule_in_view(window));
}

static void on_about(GtkWidget *window, const char *name, GVariant *parameter)
{
    bv_show_about(window);
}

static void on_preferences(GtkWidget *window, const char *name, GVariant *parameter)
{
    bv_show_preferences(GTK_WINDOW(window));
}

static const char *keys_of(GtkWidget *page)
{
    if (BV_IS_GAME_PAGE(page))
        return bv_shortcuts_of(
            bv_screen_for(bv_session_view(bv_game_page_session(BV_GAME_PAGE(page)))));
    if (BV_IS_DRAFT_PAGE(page))
        return bv_draft_page_editor(BV_DRAFT_PAGE(page)) == &bv_campaign_editor
                   ? BV_WORKSHOP_KEYS
                   : BV_MAP_EDITOR_KEYS;
    return BV_GENERAL_KEYS;
}

static void on_shortcuts(GtkWidget *window, const char *name, GVariant *parameter)
{
    bv_show_shortcuts(GTK_WINDOW(window), keys_of(page_of(BV_WINDOW(window))));
}

/* The default size follows the window, except while it is maximized. */
static void remember_size(GtkWindow *window)
{
    BvPreferences preferences = *bv_preferences();
    gtk_window_get_default_size(window, &preferences.width, &preferences.height);
    preferences.maximized = (gint8)gtk_window_is_maximized(window);
    bv_preferences_set(&preferences);
}

static void restore_size(GtkWindow *window)
{
    const BvPreferences *preferences = bv_preferences();
    if (preferences->width != BV_NONE && preferences->height != BV_NONE)
        gtk_window_set_default_size(window, preferences->width, preferences->height);
    if (preferences->maximized)
        gtk_window_maximize(window);
}

static void close_anyway(GtkWidget *window, void *data)
{
    gtk_window_destroy(GTK_WINDOW(window));
}

static gboolean close_request(GtkWindow *window)
{
    remember_size(window);
    if (!has_unsaved_moves(BV_WINDOW(window)) && !has_unsaved_edits(BV_WINDOW(window)))
        return GTK_WINDOW_CLASS(bv_window_parent_class)->close_request(window);
    leave(BV_WINDOW(window), close_anyway, NULL, NULL);
    return TRUE;
}

/* A key held down must not run on through the steps, and least of all through the curtain. */
static gboolean on_event(GtkEventController *controller, GdkEvent *event, BvWindow *self)
{
    const GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_KEY_RELEASE)
        self->held_key = 0;
    if (type != GDK_KEY_PRESS)
        return FALSE;
    /* The time matters because the release may have gone to a dialog. */
    const guint key = gdk_key_event_get_keyval(event);
    const gboolean repeated =
        key == self->held_key && gdk_event_get_time(event) - self->held_at < REPEAT_MS;
    self->held_key = key;
    self->held_at = gdk_event_get_time(event);
    return repeated && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space ||
                        g_unichar_isalnum(gdk_keyval_to_unicode(key)));
}

static void bv_window_dispose(GObject *object)
{
    stop_opening(BV_WINDOW(object));
    G_OBJECT_CLASS(bv_window_parent_class)->dispose(object);
}

static void bv_window_class_init(BvWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bv_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    g_type_ensure(BV_TYPE_MAIN_MENU);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/bivouac/Bivouac/window.ui");
    gtk_widget_class_bind_template_child(widget_class, BvWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, BvWindow, wait);
    gtk_widget_class_install_action(widget_class, "win.home", NULL, on_home);
    gtk_widget_class_install_action(widget_class, "win.new", NULL, on_new);
    gtk_widget_class_install_action(widget_class, "win.new-game", "s", on_new);
    gtk_widget_class_install_action(widget_class, "win.start", NULL, on_start);
    gtk_widget_class_install_action(widget_class, "win.again", NULL, on_again);
    gtk_widget_class_install_action(widget_class, "win.learn", NULL, on_learn);
    gtk_widget_class_install_action(widget_class, "win.open", NULL, on_open);
    gtk_widget_class_install_action(widget_class, "win.open-path", "ay", on_open_path);
    gtk_widget_class_install_action(widget_class, "win.stop-opening", NULL, on_stop_opening);
    gtk_widget_class_install_action(widget_class, "win.workshop", NULL, on_workshop);
    gtk_widget_class_install_action(widget_class, "win.back-to-draft", NULL, on_back_to_draft);
    gtk_widget_class_install_action(widget_class, "win.preferences", NULL, on_preferences);
    gtk_widget_class_install_action(widget_class, "win.shortcuts", NULL, on_shortcuts);
    gtk_widget_class_install_action(widget_class, "win.rules", NULL, on_rules);
    gtk_widget_class_install_action(widget_class, "win.about", NULL, on_about);
}

static void bv_window_init(BvWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    restore_size(GTK_WINDOW(self));
    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect(events, "event", G_CALLBACK(on_event), self);
    gtk_widget_add_controller(GTK_WIDGET(self), events);
    go_home(GTK_WIDGET(self), NULL);
}
