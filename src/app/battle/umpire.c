/* The umpire's corrections to a battle on screen. */
#include "app/battle/screen.h"
#include "app/screens.h"

typedef struct {
    BvSession *session;
    GtkWidget *parent;
    GtkDropDown *unit;
    GtkSpinButton *strength;
    GtkEditable *place;
    GtkCheckButton *square;
    GtkSpinButton *cards;
    GtkLabel *result;
} Umpire;

static const BvPosition *position_of(const Umpire *self)
{
    return bv_match_position(bv_session_match(self->session));
}

/* A face-down piece keeps its place to itself. */
static void show_unit(Umpire *self)
{
    const BvPosition *view = bv_session_view(self->session);
    const BvPiece *piece = &bv_battle(view)->pieces[gtk_drop_down_get_selected(self->unit)];
    g_autoptr(GString) place = g_string_new(NULL);
    if (bv_piece_is_known(piece, bv_session_viewer(self->session)))
        bv_words_write(&bv_where_words, NULL, piece->where, place);
    gtk_spin_button_set_value(self->strength, piece->strength);
    gtk_editable_set_text(self->place, place->str);
    gtk_check_button_set_active(self->square, bv_piece_is(piece, BV_MARK_SQUARE));
}

static gboolean correct(Umpire *self, BvAction action)
{
    g_autoptr(GError) error = NULL;
    action.inner = TRUE;
    if (position_of(self)->rules->game != &bv_battle_game)
        return FALSE;
    if (bv_session_act(self->session, &action, &error))
        return TRUE;
    gtk_label_set_text(self->result, error->message);
    return FALSE;
}

static gboolean correct_unit(Umpire *self)
{
    const int index = (int)gtk_drop_down_get_selected(self->unit);
    const BvPiece piece = bv_battle(position_of(self))->pieces[index];
    const int strength = gtk_spin_button_get_value_as_int(self->strength);
    const gboolean square = gtk_check_button_get_active(self->square);
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->place)));
    g_autoptr(GError) error = NULL;
    int where = piece.where;
    if (*text != '\0' && !bv_words_parse(&bv_where_words, NULL, text, &where, &error)) {
        gtk_label_set_text(self->result, error->message);
        return FALSE;
    }
    return (strength == piece.strength ||
            correct(self, BV_ACTION(BV_UMPIRE, BV_MEND_STRENGTH, index, strength))) &&
           (where == piece.where || strength == 0 ||
            correct(self, BV_ACTION(BV_UMPIRE, BV_MEND_RELOCATE, index, where))) &&
           (square == bv_piece_is(&piece, BV_MARK_SQUARE) || strength == 0 ||
            correct(self, BV_ACTION(BV_UMPIRE, BV_MEND_SQUARE, index, square)));
}

static void on_apply(GtkWidget *button, Umpire *self)
{
    gtk_spin_button_update(self->strength);
    gtk_spin_button_update(self->cards);
    const int cards = gtk_spin_button_get_value_as_int(self->cards);
    if (position_of(self)->rules->game != &bv_battle_game ||
        ((cards == bv_battle(position_of(self))->live ||
          correct(self, BV_ACTION(BV_UMPIRE, BV_MEND_CARDS, cards))) &&
         correct_unit(self)))
        gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(button)));
}

static void on_campaign(GtkWidget *button, Umpire *self)
{
    bv_screen_for(bv_session_game(self->session))->umpire(self->parent, self->session);
    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(button)));
}

static void *add_row(GtkWidget *column, const char *name, GtkWidget *control)
{
    GtkWidget *row = bv_add(column, bv_row(12));
    bv_add(row, bv_expand(bv_label(NULL, "%s", name)));
    return bv_add(row, bv_name(control, "%s", name));
}

static GtkWidget *unit_list(const BvPosition *view)
{
    GtkStringList *names = gtk_string_list_new(NULL);
    for (int i = 0; i < bv_battle(view)->n_pieces; i++) {
        g_autofree char *name = bv_battle_piece_name(view, i);
        gtk_string_list_take(names, bv_text_excerpt(name));
    }
    return gtk_drop_down_new(G_LIST_MODEL(names), NULL);
}

static void free_umpire(void *data)
{
    g_object_unref(((Umpire *)data)->session);
    g_free(data);
}

void bv_battle_umpire(GtkWidget *parent, BvSession *session)
{
    const BvPosition *view = bv_session_view(session);
    Umpire *self = g_new0(Umpire, 1);
    self->session = g_object_ref(session);
    self->parent = parent;
    GtkWidget *content = bv_column(0);
    bv_add(content, adw_header_bar_new());
    GtkWidget *column = bv_add(content, bv_style(bv_column(10), "bv-screen"));
    bv_add(column, bv_label("bv-prose", _("Corrections are made when a card or an order is "
                                          "awaited, and each goes into the log.")));
    self->cards = add_row(column, _("Cards left"), gtk_spin_button_new_with_range(0, 999, 1));
    gtk_spin_button_set_value(self->cards, bv_battle(view)->live);
    self->unit = add_row(column, _("Unit"), unit_list(view));
    self->strength =
        add_row(column, _("Strength"), gtk_spin_button_new_with_range(0, BV_MAX_STRENGTH, 1));
    self->place = add_row(column, _("Hex, or left, centre or right"), gtk_entry_new());
    self->square = add_row(column, _("In square"), gtk_check_button_new());
    self->result = GTK_LABEL(bv_add(column, bv_label("bv-prose bv-bad", " ")));
    GtkWidget *buttons = bv_add(column, bv_row(6));
    gtk_widget_set_halign(buttons, GTK_ALIGN_END);
    if (bv_session_play(session)->parent != NULL)
        g_signal_connect(bv_add(buttons, bv_button("flat", _("Correct the Campaign…"))), "clicked",
                         G_CALLBACK(on_campaign), self);
    g_signal_connect(bv_add(buttons, bv_button("suggested-action", _("Apply"))), "clicked",
                     G_CALLBACK(on_apply), self);
    if (bv_battle(view)->n_pieces > 0) {
        show_unit(self);
        g_signal_connect_swapped(self->unit, "notify::selected", G_CALLBACK(show_unit), self);
    }

    GtkWidget *window = g_object_new(ADW_TYPE_WINDOW, "title", _("Umpire’s Corrections"), "content",
                                     content, "transient-for", gtk_widget_get_root(parent), "modal",
                                     TRUE, "destroy-with-parent", TRUE, "default-width", 460, NULL);
    GtkEventController *escape = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(escape),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, escape);
    g_object_set_data_full(G_OBJECT(window), "bv-umpire", self, free_umpire);
    gtk_window_present(GTK_WINDOW(window));
}
