#include "app/field/umpire.h"

#include "app/play/screens.h"
#include "app/rules/links.h"

const BvPosition *bv_umpire_form_position(const BvUmpireForm *self)
{
    return bv_match_position(bv_session_match(self->session));
}

gboolean bv_umpire_form_correct(BvUmpireForm *self, BvAction action)
{
    g_autoptr(GError) error = NULL;
    action.inner = TRUE;
    if (bv_umpire_form_position(self)->rules->game != self->game)
        return FALSE;
    if (bv_session_act(self->session, &action, &error))
        return TRUE;
    bv_label_set_cited(self->result, error->message);
    return FALSE;
}

static void on_apply(GtkWidget *button, BvUmpireForm *self)
{
    if (bv_umpire_form_position(self)->rules->game != self->game || self->apply(self))
        gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(button)));
}

static void on_campaign(GtkWidget *button, BvUmpireForm *self)
{
    bv_screen_for(bv_session_game(self->session))->umpire(self->parent, self->session);
    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(button)));
}

void *bv_umpire_form_add_row(BvUmpireForm *self, const char *name, GtkWidget *control)
{
    GtkWidget *row = bv_add(self->column, bv_row(12));
    bv_add(row, bv_expand(bv_label(NULL, "%s", name)));
    return bv_add(row, bv_name(control, "%s", name));
}

static void free_umpire(void *data)
{
    g_object_unref(((BvUmpireForm *)data)->session);
    g_free(data);
}

BvUmpireForm *bv_umpire_form_new(gsize size, GtkWidget *parent, BvSession *session,
                                 const char *note, gboolean (*apply)(BvUmpireForm *self))
{
    BvUmpireForm *self = g_malloc0(size);
    self->session = g_object_ref(session);
    self->parent = parent;
    self->game = bv_session_view(session)->rules->game;
    self->apply = apply;
    self->column = bv_style(bv_column(10), "bv-screen");
    bv_add(self->column, bv_label("bv-prose", "%s", note));
    return self;
}

void bv_umpire_form_present(BvUmpireForm *self)
{
    GtkWidget *content = bv_column(0);
    bv_add(content, adw_header_bar_new());
    GtkWidget *column = bv_add(content, self->column);
    self->result = GTK_LABEL(bv_add(column, bv_label("bv-prose bv-bad", " ")));
    GtkWidget *buttons = bv_add(column, bv_row(6));
    gtk_widget_set_halign(buttons, GTK_ALIGN_END);
    if (bv_session_play(self->session)->parent != NULL)
        g_signal_connect(bv_add(buttons, bv_button("flat", _("Correct the Campaign…"))), "clicked",
                         G_CALLBACK(on_campaign), self);
    g_signal_connect(bv_add(buttons, bv_button("suggested-action", _("Apply"))), "clicked",
                     G_CALLBACK(on_apply), self);

    GtkWidget *window =
        g_object_new(ADW_TYPE_WINDOW, "title", _("Umpire’s Corrections"), "content", content,
                     "transient-for", gtk_widget_get_root(self->parent), "modal", TRUE,
                     "destroy-with-parent", TRUE, "default-width", 460, NULL);
    GtkEventController *escape = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(escape),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, escape);
    g_object_set_data_full(G_OBJECT(window), "bv-umpire", self, free_umpire);
    gtk_window_present(GTK_WINDOW(window));
}
