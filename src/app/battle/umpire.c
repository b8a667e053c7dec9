/* The umpire's corrections to a battle on screen. */
#include "app/field/umpire.h"
#include "app/battle/screen.h"
#include "app/rules/links.h"

typedef struct {
    BvUmpireForm form;
    GtkDropDown *unit;
    GtkSpinButton *strength;
    GtkEditable *place;
    GtkCheckButton *square;
    GtkSpinButton *cards;
} Umpire;

/* A face-down piece keeps its place to itself. */
static void show_unit(Umpire *self)
{
    const BvPosition *view = bv_session_view(self->form.session);
    const BvPiece *piece = &bv_battle(view)->pieces[gtk_drop_down_get_selected(self->unit)];
    g_autoptr(GString) place = g_string_new(NULL);
    if (bv_piece_is_known(piece, bv_session_viewer(self->form.session)))
        bv_words_write(&bv_where_words, NULL, piece->where, place);
    gtk_spin_button_set_value(self->strength, piece->strength);
    gtk_editable_set_text(self->place, place->str);
    gtk_check_button_set_active(self->square, bv_piece_is(piece, BV_MARK_SQUARE));
}

/* A section may be typed in the user's language. */
static const char *place_word(const char *typed)
{
    for (int section = 0; section < bv_words_count(&bv_section_words, NULL); section++)
        if (g_ascii_strcasecmp(typed, bv_words_label(&bv_section_words, NULL, section)) == 0)
            return bv_words_id(&bv_section_words, NULL, section);
    return typed;
}

static gboolean correct_unit(Umpire *self)
{
    const int index = (int)gtk_drop_down_get_selected(self->unit);
    const BvPiece piece = bv_battle(bv_umpire_form_position(&self->form))->pieces[index];
    const int strength = gtk_spin_button_get_value_as_int(self->strength);
    const gboolean square = gtk_check_button_get_active(self->square);
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->place)));
    g_autoptr(GError) error = NULL;
    int where = piece.where;
    if (*text != '\0' && !bv_words_parse(&bv_where_words, NULL, place_word(text), &where, &error)) {
        bv_label_set_cited(self->form.result, error->message);
        return FALSE;
    }
    return (strength == piece.strength ||
            bv_umpire_form_correct(&self->form,
                                   BV_ACTION(BV_UMPIRE, BV_MEND_STRENGTH, index, strength))) &&
           (where == piece.where || strength == 0 ||
            bv_umpire_form_correct(&self->form,
                                   BV_ACTION(BV_UMPIRE, BV_MEND_RELOCATE, index, where))) &&
           (square == bv_piece_is(&piece, BV_MARK_SQUARE) || strength == 0 ||
            bv_umpire_form_correct(&self->form,
                                   BV_ACTION(BV_UMPIRE, BV_MEND_SQUARE, index, square)));
}

static gboolean apply(BvUmpireForm *form)
{
    Umpire *self = (Umpire *)form;
    gtk_spin_button_update(self->strength);
    gtk_spin_button_update(self->cards);
    const int cards = gtk_spin_button_get_value_as_int(self->cards);
    return (cards == bv_battle(bv_umpire_form_position(form))->live ||
            bv_umpire_form_correct(form, BV_ACTION(BV_UMPIRE, BV_MEND_CARDS, cards))) &&
           correct_unit(self);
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

void bv_battle_umpire(GtkWidget *parent, BvSession *session)
{
    const BvPosition *view = bv_session_view(session);
    BvUmpireForm *form = bv_umpire_form_new(
        sizeof(Umpire), parent, session,
        _("Corrections are made when a card or an order is awaited, and each goes into the log."),
        apply);
    Umpire *self = (Umpire *)form;
    self->cards =
        bv_umpire_form_add_row(form, _("Cards left"), gtk_spin_button_new_with_range(0, 999, 1));
    gtk_spin_button_set_value(self->cards, bv_battle(view)->live);
    self->unit = bv_umpire_form_add_row(form, _("Unit"), unit_list(view));
    self->strength = bv_umpire_form_add_row(form, _("Strength"),
                                            gtk_spin_button_new_with_range(0, BV_MAX_STRENGTH, 1));
    self->place = bv_umpire_form_add_row(form, _("Hex, or left, centre or right"), gtk_entry_new());
    self->square = bv_umpire_form_add_row(form, _("In square"), gtk_check_button_new());
    if (bv_battle(view)->n_pieces > 0) {
        show_unit(self);
        g_signal_connect_swapped(self->unit, "notify::selected", G_CALLBACK(show_unit), self);
    }
    bv_umpire_form_present(form);
}
