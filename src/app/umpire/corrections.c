/* The umpire's corrections to a miniatures battle. Only what has been changed is corrected. */
#include "app/field/umpire.h"
#include "app/rules/links.h"
#include "app/umpire/windows.h"
#include "app/workshop/controls.h"
#include "app/workshop/menu.h"
#include "games/miniatures/text.h"

#define MOST_RATING 6

enum { X, Y, FACING, N_MEASURES };

typedef struct {
    BvUmpireForm form;
    GtkDropDown *unit;
    GtkSpinButton *hits;
    GtkDropDown *formation;
    BvMiniFormation formations[BV_MINI_N_FORMATIONS]; /* as that list has them */
    GtkDropDown *command;
    GtkCheckButton *fired;
    GtkCheckButton *engaged;
    GtkEditable *place[N_MEASURES]; /* on screen only */
    GtkDropDown *general;
    GtkSpinButton *rating;
    GtkDropDown *hill; /* NULL if there are none */
    GtkDropDown *holder;
    GtkSpinButton *turn;
} Corrections;

static const BvWords *const measures[N_MEASURES] = {&bv_inch_words, &bv_inch_words,
                                                    &bv_facing_words};

static const BvPosition *position_of(const Corrections *self)
{
    return bv_umpire_form_position(&self->form);
}

static int chosen(GtkDropDown *menu)
{
    return (int)gtk_drop_down_get_selected(menu);
}

static int number_in(GtkSpinButton *spin)
{
    gtk_spin_button_update(spin);
    return gtk_spin_button_get_value_as_int(spin);
}

static void fill_menu(GtkDropDown *menu, GStrvBuilder *builder, int selected)
{
    g_auto(GStrv) labels = g_strv_builder_end(builder);
    bv_menu_set_labels(GTK_WIDGET(menu), labels);
    gtk_drop_down_set_selected(menu, (guint)selected);
}

static void add_label(GStrvBuilder *labels, char *label)
{
    g_strv_builder_add(labels, label);
    g_free(label);
}

static void show_formations(Corrections *self, int unit)
{
    const BvRules *rules = position_of(self)->rules;
    const BvMiniFormation now = bv_mini_formation(position_of(self), unit);
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    int count = 0;
    int selected = 0;
    for (BvMiniFormation formation = 0; formation < BV_MINI_N_FORMATIONS; formation++) {
        if (formation == now)
            selected = count;
        else if (!bv_mini_can_form(rules, bv_mini_type_of(rules, unit), formation))
            continue;
        self->formations[count++] = formation;
        add_label(labels, bv_word_caption(&bv_mini_formation_words, rules, (int)formation));
    }
    fill_menu(self->formation, labels, selected);
}

static void show_unit(Corrections *self)
{
    const BvPosition *position = position_of(self);
    const int unit = chosen(self->unit);
    const BvMiniUnit *state = bv_mini_unit(position, unit);
    const gboolean engaged = bv_mini_is_engaged(position, unit);
    gtk_spin_button_set_range(self->hits, 0,
                              MAX(state->hits, bv_mini_routed_at(position->rules, unit)));
    gtk_spin_button_set_value(self->hits, state->hits);
    show_formations(self, unit);
    gtk_drop_down_set_selected(self->command, (guint)state->command);
    gtk_check_button_set_active(self->fired, state->fired != 0);
    gtk_check_button_set_active(self->engaged, engaged);
    gtk_widget_set_sensitive(GTK_WIDGET(self->engaged), engaged);

    const BvPose pose = state->stance.pose;
    const int values[N_MEASURES] = {pose.x, pose.y, pose.facing};
    for (int i = 0; i < N_MEASURES && self->place[i] != NULL; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        bv_words_write(measures[i], NULL, values[i], text);
        gtk_editable_set_text(self->place[i], text->str);
    }
}

static void show_general(Corrections *self)
{
    gtk_spin_button_set_value(self->rating,
                              bv_mini(position_of(self))->generals[chosen(self->general)].rating);
}

static void show_hill(Corrections *self)
{
    const int holder = bv_mini(position_of(self))->hills[chosen(self->hill)].holder;
    gtk_drop_down_set_selected(self->holder, (guint)(holder - BV_NONE));
}

static gboolean correct(Corrections *self, BvMiniVerb verb, int what, int was, int wanted)
{
    return was == wanted ||
           bv_umpire_form_correct(&self->form, BV_ACTION(BV_UMPIRE, verb, what, wanted));
}

static gboolean read_place(Corrections *self, int values[N_MEASURES])
{
    for (int i = 0; i < N_MEASURES && self->place[i] != NULL; i++) {
        g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->place[i])));
        g_autoptr(GError) error = NULL;
        if (!bv_words_parse(measures[i], NULL, text, &values[i], &error)) {
            bv_label_set_cited(self->form.result, error->message);
            return FALSE;
        }
    }
    return TRUE;
}

/* Hits that bring a unit back come before the rest, and hits that rout it after. */
static gboolean correct_unit(Corrections *self)
{
    const int unit = chosen(self->unit);
    const BvMiniUnit was = *bv_mini_unit(position_of(self), unit);
    const BvPose pose = was.stance.pose;
    const int hits = number_in(self->hits);
    int place[N_MEASURES] = {pose.x, pose.y, pose.facing};
    if (!read_place(self, place))
        return FALSE;
    const gboolean moves = place[X] != pose.x || place[Y] != pose.y || place[FACING] != pose.facing;
    const gboolean parts =
        bv_mini_is_engaged(position_of(self), unit) && !gtk_check_button_get_active(self->engaged);
    return correct(self, BV_MINI_FIX_HITS, unit, was.hits, MIN(hits, was.hits)) &&
           (!parts ||
            bv_umpire_form_correct(&self->form, BV_ACTION(BV_UMPIRE, BV_MINI_FIX_PART, unit))) &&
           (!moves ||
            bv_umpire_form_correct(&self->form, BV_ACTION(BV_UMPIRE, BV_MINI_FIX_PLACE, unit,
                                                          place[X], place[Y], place[FACING]))) &&
           correct(self, BV_MINI_FIX_FORMATION, unit, was.stance.formation,
                   (int)self->formations[chosen(self->formation)]) &&
           correct(self, BV_MINI_FIX_COMMAND, unit, was.command, chosen(self->command)) &&
           correct(self, BV_MINI_FIX_FIRED, unit, was.fired != 0,
                   gtk_check_button_get_active(self->fired)) &&
           correct(self, BV_MINI_FIX_HITS, unit, was.hits, MAX(hits, was.hits));
}

static gboolean apply(BvUmpireForm *form)
{
    Corrections *self = (Corrections *)form;
    const BvMiniatures *game = bv_mini(position_of(self));
    const int general = chosen(self->general);
    const int turn = number_in(self->turn);
    return (self->hill == NULL ||
            correct(self, BV_MINI_FIX_HOLDER, chosen(self->hill) + 1,
                    game->hills[chosen(self->hill)].holder, chosen(self->holder) + BV_NONE)) &&
           correct(self, BV_MINI_FIX_RATING, general, game->generals[general].rating,
                   number_in(self->rating)) &&
           (turn == MAX(game->turn, 1) ||
            bv_umpire_form_correct(form, BV_ACTION(BV_UMPIRE, BV_MINI_FIX_TURN, turn))) &&
           (self->unit == NULL || correct_unit(self));
}

static GtkDropDown *add_menu(Corrections *self, const char *name, GStrvBuilder *labels)
{
    GtkDropDown *menu = bv_umpire_form_add_row(&self->form, name, bv_menu_new());
    gtk_widget_set_size_request(GTK_WIDGET(menu), 240, -1);
    fill_menu(menu, labels, 0);
    return menu;
}

static GtkSpinButton *add_number(Corrections *self, const char *name, int least, int most)
{
    return bv_umpire_form_add_row(&self->form, name,
                                  gtk_spin_button_new_with_range(least, most, 1));
}

/* The rows under a list show its chosen entry. */
static void follow(Corrections *self, GtkDropDown *menu, void (*show)(Corrections *self))
{
    show(self);
    g_signal_connect_swapped(menu, "notify::selected", G_CALLBACK(show), self);
    bv_add(self->form.column, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
}

static void add_place(Corrections *self)
{
    const char *const names[N_MEASURES] = {_("Inches from the west edge"),
                                           _("Inches from the south edge"),
                                           _("Facing, in degrees from north")};
    GtkWidget *row = bv_umpire_form_add_row(&self->form, _("East, north and facing"), bv_row(6));
    for (int i = 0; i < N_MEASURES; i++) {
        GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 6,
                                        "tooltip-text", names[i], NULL);
        self->place[i] = GTK_EDITABLE(bv_add(row, bv_name(entry, "%s", names[i])));
    }
}

static void add_unit_rows(Corrections *self, const BvPosition *position)
{
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    for (int unit = 0; unit < bv_mini(position)->n_units; unit++)
        add_label(labels, bv_mini_unit_label(position->rules, unit));
    self->unit = add_menu(self, _("Unit"), labels);
    self->hits = add_number(self, _("Hits"), 0, 1);
    self->formation = add_menu(self, _("Formation"), labels);
    for (int i = 0; i < bv_words_count(&bv_mini_command_words, NULL); i++)
        add_label(labels, bv_word_caption(&bv_mini_command_words, position->rules, i));
    self->command = add_menu(self, _("Command"), labels);
    self->fired = bv_umpire_form_add_row(&self->form, _("Has fired"), gtk_check_button_new());
    self->engaged =
        bv_umpire_form_add_row(&self->form, _("In close combat"), gtk_check_button_new());
    if (!bv_mini_on_table(position))
        add_place(self);
    follow(self, self->unit, show_unit);
}

static void add_general_rows(Corrections *self, const BvPosition *position)
{
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    for (int general = 0; general < bv_mini(position)->n_generals; general++)
        add_label(labels, bv_mini_general_label(position->rules, general));
    self->general = add_menu(self, _("General"), labels);
    self->rating = add_number(self, _("Rating"), 0, MOST_RATING);
    follow(self, self->general, show_general);
}

static void add_hill_rows(Corrections *self, const BvPosition *position)
{
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    for (int hill = 0; hill < bv_mini(position)->n_hills; hill++)
        add_label(labels, bv_mini_hill_label(position->rules, hill));
    self->hill = add_menu(self, _("Hill"), labels);
    g_strv_builder_add_many(labels, _("Nobody"), bv_side_name(position->rules, 0),
                            bv_side_name(position->rules, 1), NULL);
    self->holder = add_menu(self, _("Held by"), labels);
    follow(self, self->hill, show_hill);
}

void bv_mini_corrections_open(GtkWidget *parent, BvSession *session)
{
    Corrections *self = (Corrections *)bv_umpire_form_new(
        sizeof(Corrections), parent, session,
        _("Apply corrects the unit, general and hill shown here. Each change goes into the log. "
          "Fewer hits bring a routed unit back."),
        apply);
    const BvPosition *position = position_of(self);
    gtk_box_set_spacing(GTK_BOX(bv_style(self->form.column, "bv-form")), 5);
    if (bv_mini(position)->n_units > 0)
        add_unit_rows(self, position);
    add_general_rows(self, position);
    if (bv_mini(position)->n_hills > 0)
        add_hill_rows(self, position);
    self->turn = add_number(self, _("Turn"), 1, bv_mini_rules(position->rules)->turns);
    gtk_spin_button_set_value(self->turn, bv_mini(position)->turn);
    bv_umpire_form_present(&self->form);
}
