/* The umpire's corrections to a skirmish on screen. */
#include "app/field/umpire.h"
#include "app/rules/links.h"
#include "app/skirmish/screen.h"
#include "kit/skirmish-text.h"

typedef struct {
    BvUmpireForm form;
    GtkSpinButton *cards;
    GtkSpinButton *counts[2]; /* NULL where the scenario has none to correct */
    GtkDropDown *objective;   /* the same */
    GtkDropDown *holder;
    GtkDropDown *side;
    GtkDropDown *kind;
    GtkCheckButton *elite;
    GtkCheckButton *specialist;
    GtkCheckButton *manned;
    GtkEditable *from;
    GtkEditable *to;
} Umpire;

static const BvSkirmish *state_of(const Umpire *self)
{
    return bv_skirmish(bv_umpire_form_position(&self->form));
}

static int selected(GtkDropDown *list)
{
    return (int)gtk_drop_down_get_selected(list);
}

/* An empty entry gives BV_NONE. */
static gboolean read_place(const Umpire *self, GtkEditable *entry, int *where)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    g_autoptr(GError) error = NULL;
    *where = BV_NONE;
    if (*text == '\0' || bv_words_parse(&bv_skirmish_where_words, NULL, text, where, &error))
        return TRUE;
    bv_label_set_cited(self->form.result, error->message);
    return FALSE;
}

static gboolean correct_block(Umpire *self)
{
    const BvBlockKind kind = selected(self->kind);
    const int side = selected(self->side);
    const gboolean crewed = kind == BV_BLOCK_GUN && gtk_check_button_get_active(self->manned);
    BvBlockType type = (int)kind | (crewed ? BV_CREW : 0);
    int from = BV_NONE;
    int to = BV_NONE;
    if (bv_block_is_troop(type))
        type |= (gtk_check_button_get_active(self->elite) ? BV_ELITE : 0) |
                (gtk_check_button_get_active(self->specialist) ? BV_SPECIALIST : 0);
    if (!read_place(self, self->from, &from) || !read_place(self, self->to, &to))
        return FALSE;
    const BvAction add = BV_ACTION(BV_UMPIRE, BV_SK_MEND_ADD, side, type, to);
    /* A block is not taken up unless it can be put down. */
    if (to != BV_NONE &&
        bv_position_judge(bv_umpire_form_position(&self->form), &add, NULL) == BV_REFUSED)
        return bv_umpire_form_correct(&self->form, add);
    if (from != BV_NONE &&
        (!bv_umpire_form_correct(&self->form,
                                 BV_ACTION(BV_UMPIRE, BV_SK_MEND_REMOVE, side, type, from)) ||
         (crewed &&
          !bv_umpire_form_correct(&self->form, BV_ACTION(BV_UMPIRE, BV_SK_MEND_REMOVE, side,
                                                         BV_BLOCK_INFANTRY, from)))))
        return FALSE;
    return to == BV_NONE || bv_umpire_form_correct(&self->form, add);
}

static int holder_of(const BvSkirmish *skirmish, int hex)
{
    return bv_hexes_has(skirmish->sides[0].held, hex)   ? 0
           : bv_hexes_has(skirmish->sides[1].held, hex) ? 1
                                                        : BV_NONE;
}

static gboolean correct_control(Umpire *self)
{
    const int hex = bv_hexes_nth(state_of(self)->objectives, selected(self->objective));
    const int holder = selected(self->holder) - 1;
    return holder == holder_of(state_of(self), hex) ||
           bv_umpire_form_correct(&self->form,
                                  BV_ACTION(BV_UMPIRE, BV_SK_MEND_CONTROL, hex, holder));
}

static int value_of(GtkSpinButton *button)
{
    gtk_spin_button_update(button);
    return gtk_spin_button_get_value_as_int(button);
}

static gboolean is_in_hand(const Umpire *self)
{
    return bv_umpire_form_position(&self->form)->rules->game == &bv_skirmish_game;
}

/* Any correction may end the skirmish. */
static gboolean apply(BvUmpireForm *form)
{
    Umpire *self = (Umpire *)form;
    const int cards = value_of(self->cards);
    if ((cards != state_of(self)->cards &&
         !bv_umpire_form_correct(form, BV_ACTION(BV_UMPIRE, BV_SK_MEND_CARDS, cards))) ||
        (self->objective != NULL && !correct_control(self)) || !correct_block(self))
        return FALSE;
    for (int side = 0; side < 2 && is_in_hand(self); side++) {
        const int was =
            self->counts[side] != NULL
                ? GPOINTER_TO_INT(g_object_get_data(G_OBJECT(self->counts[side]), "bv-was"))
                : 0;
        const int count = self->counts[side] != NULL ? value_of(self->counts[side]) : 0;
        if (count != was &&
            !bv_umpire_form_correct(form, BV_ACTION(BV_UMPIRE, BV_SK_MEND_COUNT, side, count)))
            return FALSE;
    }
    return TRUE;
}

static GtkWidget *side_list(const BvRules *rules, gboolean nobody)
{
    GtkStringList *names = gtk_string_list_new(NULL);
    if (nobody)
        gtk_string_list_append(names, _("Nobody"));
    for (int side = 0; side < 2; side++)
        gtk_string_list_take(names, bv_text_excerpt(bv_side_name(rules, side)));
    return gtk_drop_down_new(G_LIST_MODEL(names), NULL);
}

static void show_holder(Umpire *self)
{
    const BvPosition *view = bv_session_view(self->form.session);
    if (view->rules->game == &bv_skirmish_game)
        gtk_drop_down_set_selected(
            self->holder,
            (guint)(1 + holder_of(bv_skirmish(view), bv_hexes_nth(bv_skirmish(view)->objectives,
                                                                  selected(self->objective)))));
}

static void add_score(Umpire *self, const BvPosition *view)
{
    const BvScenarioId scenario = bv_skirmish_scenario(view);
    const gboolean controlled =
        scenario == BV_SCENARIO_FORAGE || scenario == BV_SCENARIO_SUPPLY_LINE;
    for (int side = 0; side < 2 && !controlled; side++) {
        const char *what = bv_skirmish_count_text(bv_fight_briefing(view->rules), side);
        if (what == NULL)
            continue;
        g_autofree char *name =
            g_strdup_printf(_("%s by %s"), what, bv_side_name(view->rules, side));
        self->counts[side] = bv_umpire_form_add_row(
            &self->form, name, gtk_spin_button_new_with_range(0, BV_MAX_OBJECTIVES, 1));
        gtk_spin_button_set_value(self->counts[side], bv_skirmish_count(view, side));
        g_object_set_data(G_OBJECT(self->counts[side]), "bv-was",
                          GINT_TO_POINTER(bv_skirmish_count(view, side)));
    }
    if (!controlled || bv_skirmish(view)->objectives == 0)
        return;
    GtkStringList *hexes = gtk_string_list_new(NULL);
    BV_EACH_HEX (hex, bv_skirmish(view)->objectives)
        gtk_string_list_append(hexes, bv_hex_name(hex));
    self->objective = bv_umpire_form_add_row(&self->form, _("Objective"),
                                             gtk_drop_down_new(G_LIST_MODEL(hexes), NULL));
    self->holder = bv_umpire_form_add_row(&self->form, _("Held by"), side_list(view->rules, TRUE));
    show_holder(self);
    g_signal_connect_swapped(self->objective, "notify::selected", G_CALLBACK(show_holder), self);
}

static void show_marks(Umpire *self)
{
    gtk_widget_set_sensitive(GTK_WIDGET(self->elite), bv_block_is_troop(selected(self->kind)));
    gtk_widget_set_sensitive(GTK_WIDGET(self->specialist), bv_block_is_troop(selected(self->kind)));
    gtk_widget_set_sensitive(GTK_WIDGET(self->manned), selected(self->kind) == BV_BLOCK_GUN);
}

static void add_block(Umpire *self, const BvPosition *view)
{
    BvUmpireForm *form = &self->form;
    GtkStringList *kinds = gtk_string_list_new(NULL);
    for (int kind = 0; kind < BV_N_BLOCK_KINDS; kind++)
        gtk_string_list_take(kinds, bv_blocks_text(kind, 1));
    bv_add(form->column, bv_label("bv-prose bv-section",
                                  _("To move a block, fill in both places. With only one, it is "
                                    "removed or added. A place is a hex, or “off”.")));
    self->side = bv_umpire_form_add_row(form, _("Side"), side_list(view->rules, FALSE));
    self->kind =
        bv_umpire_form_add_row(form, _("Block"), gtk_drop_down_new(G_LIST_MODEL(kinds), NULL));
    GtkWidget *marks = bv_add(form->column, bv_row(8));
    gtk_widget_set_halign(marks, GTK_ALIGN_END);
    self->elite = GTK_CHECK_BUTTON(bv_add(marks, gtk_check_button_new_with_label(_("Elite"))));
    self->specialist =
        GTK_CHECK_BUTTON(bv_add(marks, gtk_check_button_new_with_label(_("Specialist"))));
    self->manned =
        GTK_CHECK_BUTTON(bv_add(marks, gtk_check_button_new_with_label(_("With its crew"))));
    self->from = bv_umpire_form_add_row(form, _("Take it from"), gtk_entry_new());
    self->to = bv_umpire_form_add_row(form, _("Put it in"), gtk_entry_new());
    show_marks(self);
    g_signal_connect_swapped(self->kind, "notify::selected", G_CALLBACK(show_marks), self);
}

void bv_sk_umpire(GtkWidget *parent, BvSession *session)
{
    const BvPosition *view = bv_session_view(session);
    BvUmpireForm *form = bv_umpire_form_new(
        sizeof(Umpire), parent, session,
        _("Corrections are made between activations, and each goes into the log."), apply);
    Umpire *self = (Umpire *)form;
    self->cards =
        bv_umpire_form_add_row(form, _("Cards left"), gtk_spin_button_new_with_range(0, 999, 1));
    gtk_spin_button_set_value(self->cards, bv_skirmish(view)->cards);
    add_score(self, view);
    add_block(self, view);
    bv_umpire_form_present(form);
}
