#include "app/shell/new-game-page.h"

#include "app/balance/window.h"
#include "app/play/screens.h"
#include "app/rules/links.h"
#include "app/shell/level-text.h"
#include "app/shell/preferences.h"
#include "app/shell/window.h"
#include "app/widgets/dialogs.h"

struct _BvNewGamePage {
    GtkBox parent_instance;
    BvRules *rules;
    int seats[BV_MAX_SIDES];
    int dice;
    int setup; /* among the game's own, unless there is a path */
    char *path;
    int chosen_venue; /* it outlasts a change of set-up; BV_NONE until there is one */

    AdwWindowTitle *heading;
    GtkWidget *setups;
    GtkWidget *back_button;
    GtkButton *file_button;
    GtkButton *numbers_button;
    GtkButton *edit_button;
    GtkWidget *balance_button;
    GtkLabel *title;
    GtkLabel *description;
    GtkLabel *cautions;
    GtkWidget *venue;
    GtkWidget *choices;
    GtkWidget *start_button;
};

G_DEFINE_FINAL_TYPE(BvNewGamePage, bv_new_game_page, GTK_TYPE_BOX)

/* Where a row's choice goes. */
typedef struct {
    BvField field;
    void *data;
} Target;

static void on_selected(AdwComboRow *row, GParamSpec *property, const Target *target)
{
    /* A row that is being taken apart reports a choice too. */
    if (gtk_widget_get_mapped(GTK_WIDGET(row)))
        bv_field_set(&target->field, target->data,
                     target->field.words->first + (int)adw_combo_row_get_selected(row));
}

/* A row's value stays whole, and a long subtitle wraps instead. */
static void keep_whole(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *label = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    if (GTK_IS_LABEL(label))
        gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_NONE);
}

static GtkWidget *add_choice(GtkWidget *group, const char *title, const BvField *field, void *data)
{
    g_autoptr(GtkStringList) list = gtk_string_list_new(NULL);
    for (int i = 0; i < bv_words_count(field->words, NULL); i++)
        gtk_string_list_append(list, bv_words_label(field->words, NULL, field->words->first + i));
    GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "use-markup", FALSE, NULL);
    g_signal_connect_after(adw_combo_row_get_factory(ADW_COMBO_ROW(row)), "setup",
                           G_CALLBACK(keep_whole), NULL);
    adw_combo_row_set_model(ADW_COMBO_ROW(row), G_LIST_MODEL(list));
    g_autofree char *short_title = bv_text_excerpt(title);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), short_title);
    adw_combo_row_set_selected(ADW_COMBO_ROW(row),
                               (guint)(bv_field_get(field, data) - field->words->first));

    Target *target = g_new(Target, 1);
    *target = (Target){*field, data};
    g_object_set_data_full(G_OBJECT(row), "bv-target", target, g_free);
    g_signal_connect(row, "notify::selected", G_CALLBACK(on_selected), target);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
    return row;
}

static void on_typed(GtkEditable *row, const Target *target)
{
    BvRules *rules = target->data;
    const gboolean fits = bv_field_parse(&target->field, rules, rules->strings,
                                         gtk_editable_get_text(row), rules, NULL);
    (fits ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(GTK_WIDGET(row), "error");
}

/* An option that is typed, such as the players' names. */
static GtkWidget *add_text(GtkWidget *group, const BvField *option, BvRules *rules)
{
    const char *text = bv_field_get_text(option, rules);
    GtkWidget *row = g_object_new(ADW_TYPE_ENTRY_ROW, "title", _(option->label), "text",
                                  text != NULL ? text : "", "tooltip-text", _(option->help), NULL);
    Target *target = g_new(Target, 1);
    *target = (Target){*option, rules};
    g_object_set_data_full(G_OBJECT(row), "bv-target", target, g_free);
    g_signal_connect(row, "changed", G_CALLBACK(on_typed), target);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
    return row;
}

static void describe_seat(AdwComboRow *row, GParamSpec *property, const BvGame *game)
{
    const guint seat = adw_combo_row_get_selected(row);
    if (seat != GTK_INVALID_LIST_POSITION)
        adw_action_row_set_subtitle(ADW_ACTION_ROW(row), bv_level_text(game, seat));
}

static GtkWidget *add_group(BvNewGamePage *self, const char *title)
{
    return bv_add(self->choices,
                  bv_expand(g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL)));
}

static const BvStarting *starting_of(const BvNewGamePage *self)
{
    return &bv_screen_for_game(self->rules->game)->starting;
}

/* Its option, or NULL. */
static const BvField *venue_of(const BvNewGamePage *self)
{
    for (const BvField *option = self->rules->game->options; option->name != NULL; option++)
        if (g_strcmp0(option->name, starting_of(self)->venue) == 0)
            return option;
    return NULL;
}

static void show_cautions(BvNewGamePage *self)
{
    const BvCatalogEntry *entry = bv_catalog_entry(self->rules->game);
    g_autoptr(GError) error = NULL;
    const gboolean playable = bv_rules_check_options(self->rules, &error);
    g_autofree char *cautions =
        entry->cautions != NULL ? entry->cautions(self->rules) : g_strdup("");
    bv_label_set_cited(self->cautions, playable ? cautions : error->message);
    gtk_widget_set_visible(GTK_WIDGET(self->cautions), !playable || *cautions != '\0');
    gtk_widget_set_sensitive(self->start_button, playable);
    bv_set_topic(GTK_WIDGET(self), self->rules->game->id);
}

/* No computer player can see a real table. */
static void show_choices(BvNewGamePage *self)
{
    BvRules *rules = self->rules;
    const gboolean on_table = bv_rules_on_table(rules);
    bv_clear(self->choices);
    gtk_widget_set_visible(self->balance_button, !on_table && bv_rules_have_armies(rules));
    show_cautions(self);
    GtkWidget *players = add_group(self, on_table ? _("Dice") : _("Players and Dice"));
    for (int side = 0; side < rules->n_sides && !on_table; side++) {
        GtkWidget *row = add_choice(players, bv_side_name(rules, side),
                                    &(BvField){.size = sizeof(int), .words = &bv_seat_words},
                                    &self->seats[side]);
        g_signal_connect(row, "notify::selected", G_CALLBACK(describe_seat), (void *)rules->game);
        describe_seat(ADW_COMBO_ROW(row), NULL, rules->game);
        adw_action_row_add_prefix(ADW_ACTION_ROW(row), bv_block_picture(rules->sides[side].colour,
                                                                        BV_FIGURE_GENERAL, 32));
    }
    GtkWidget *dice =
        add_choice(players, _("Dice and draws"),
                   &(BvField){.size = sizeof(int), .words = &bv_dice_source_words}, &self->dice);
    adw_action_row_add_prefix(ADW_ACTION_ROW(dice), bv_die_picture(5, 32));

    GtkWidget *house = NULL;
    for (const BvField *option = rules->game->options; option->name != NULL; option++) {
        if (option == venue_of(self))
            continue;
        if (bv_field_is_text(option)) {
            adw_preferences_group_set_title(ADW_PREFERENCES_GROUP(players), _("Players and Dice"));
            g_signal_connect_swapped(add_text(players, option, rules), "changed",
                                     G_CALLBACK(show_cautions), self);
            continue;
        }
        house = house != NULL ? house : add_group(self, _("House Rules"));
        adw_action_row_set_subtitle(
            ADW_ACTION_ROW(add_choice(house, _(option->label), option, rules)),
            option->help != NULL ? _(option->help) : NULL);
    }
}

static void on_venue_chosen(GtkWidget *choice, int venue, void *data)
{
    BvNewGamePage *self = data;
    self->chosen_venue = venue_of(self)->words->first + venue;
    bv_field_set(venue_of(self), self->rules, self->chosen_venue);
    show_choices(self);
}

static void add_venues(BvNewGamePage *self)
{
    const BvField *venue = venue_of(self);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int i = 0; i < bv_words_count(venue->words, NULL); i++)
        g_strv_builder_add(builder, bv_words_label(venue->words, NULL, venue->words->first + i));
    g_auto(GStrv) labels = g_strv_builder_end(builder);
    GtkWidget *choice =
        bv_choice_new(_(venue->label), (const char *const *)labels, on_venue_chosen, self);
    gtk_box_set_homogeneous(GTK_BOX(choice), TRUE);
    bv_add(self->venue, bv_style(choice, "bv-venue"));
    bv_add(self->venue, bv_centre(bv_label("bv-note", "%s", _(venue->help))));
    gtk_widget_set_visible(self->venue, TRUE);
}

static void show_venue(BvNewGamePage *self)
{
    const BvField *venue = venue_of(self);
    if (venue == NULL)
        return;
    if (gtk_widget_get_first_child(self->venue) == NULL)
        add_venues(self);
    if (self->chosen_venue != BV_NONE)
        bv_field_set(venue, self->rules, self->chosen_venue);
    bv_choice_set(gtk_widget_get_first_child(self->venue),
                  bv_field_get(venue, self->rules) - venue->words->first);
}

static void show_rules(BvNewGamePage *self, BvRules *rules)
{
    bv_clear(self->choices);
    g_clear_pointer(&self->rules, bv_rules_unref);
    self->rules = rules;
    gtk_label_set_text(self->title, bv_translate(rules->title));
    gtk_label_set_text(self->description, bv_translate(rules->description));
    show_venue(self);
    show_choices(self);
}

static void load_setup(GtkWidget *widget, GFile *file)
{
    BvNewGamePage *self = BV_NEW_GAME_PAGE(widget);
    const char *path = bv_local_path(widget, file);
    if (path == NULL)
        return;
    g_autoptr(GError) error = NULL;
    BvRules *rules = bv_catalog_load_setup(bv_catalog_entry(self->rules->game), path, &error);
    if (rules == NULL) {
        bv_tell(widget, _(starting_of(self)->unreadable), error->message);
        return;
    }
    g_free(self->path);
    self->path = g_strdup(path);
    show_rules(self, rules);
    if (gtk_widget_get_first_child(self->setups) != NULL)
        bv_choice_set(gtk_widget_get_first_child(self->setups), BV_NONE);
}

static void on_setup_chosen(GtkWidget *choice, int setup, void *data)
{
    BvNewGamePage *self = data;
    const BvCatalogEntry *entry = bv_catalog_entry(self->rules->game);
    self->setup = setup;
    g_clear_pointer(&self->path, g_free);
    show_rules(self, bv_catalog_load_setup(entry, entry->setups[setup], NULL));
}

static void list_setups(BvNewGamePage *self, int chosen)
{
    const BvCatalogEntry *entry = bv_catalog_entry(self->rules->game);
    g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
    if (entry->setups[1] == NULL)
        return;
    for (const char *const *setup = entry->setups; *setup != NULL; setup++) {
        g_autoptr(BvRules) rules = bv_catalog_load_setup(entry, *setup, NULL);
        g_strv_builder_add(titles, bv_translate(rules->title));
    }
    g_auto(GStrv) labels = g_strv_builder_end(titles);
    bv_choice_set(
        bv_add(self->setups, bv_choice_new(C_("scenario", "Set-up"), (const char *const *)labels,
                                           on_setup_chosen, self)),
        chosen);
    gtk_widget_set_visible(self->setups, TRUE);
}

static void on_choose_file(GtkWidget *widget, const char *name, GVariant *parameter)
{
    bv_choose_file(widget, starting_of(BV_NEW_GAME_PAGE(widget))->file, NULL, load_setup);
}

static void on_balance(GtkWidget *widget, const char *name, GVariant *parameter)
{
    bv_test_balance(widget, BV_NEW_GAME_PAGE(widget)->rules);
}

static void on_numbers(GtkWidget *widget, const char *name, GVariant *parameter)
{
    const BvNewGamePage *self = BV_NEW_GAME_PAGE(widget);
    starting_of(self)->show_numbers(widget, self->rules);
}

static void on_edit(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_autoptr(BvNewGamePage) self = g_object_ref(BV_NEW_GAME_PAGE(widget));
    if (self->path != NULL) {
        bv_window_edit_path(widget, self->path);
        return;
    }
    const BvCatalogEntry *entry = bv_catalog_entry(self->rules->game);
    BvRules *copy = bv_workshop_copy(entry, entry->setups[self->setup]);
    for (const BvField *option = entry->game->options; option->name != NULL; option++)
        bv_field_set(option, copy, bv_field_get(option, self->rules));
    bv_window_edit(widget, bv_draft_file_new(copy));
}

static BvNewGamePage *new_page(BvRules *rules)
{
    BvNewGamePage *self = g_object_new(BV_TYPE_NEW_GAME_PAGE, NULL);
    const BvStarting *starting = &bv_screen_for_game(rules->game)->starting;
    adw_window_title_set_title(self->heading, _(starting->title));
    gtk_button_set_label(self->file_button, _(starting->use_file));
    gtk_button_set_label(GTK_BUTTON(self->start_button), _(starting->start));
    if (starting->numbers != NULL)
        g_object_set(self->numbers_button, "label", _(starting->numbers), "visible", TRUE, NULL);
    self->chosen_venue = BV_NONE;
    for (int side = 1; side < BV_MAX_SIDES; side++)
        self->seats[side] =
            starting->opponent == BV_SEAT_PERSON ? BV_SEAT_PERSON : bv_preferences()->level;
    self->dice = bv_preferences()->dice;
    show_rules(self, rules);
    return self;
}

BvNewGamePage *bv_new_game_page_new(BvRules *rules, const char *path)
{
    BvNewGamePage *self = new_page(rules);
    self->path = g_strdup(path);
    list_setups(self, path != NULL ? BV_NONE : 0);
    gtk_widget_set_visible(GTK_WIDGET(self->edit_button), bv_editor_for(rules->game) != NULL);
    return self;
}

BvNewGamePage *bv_new_game_page_new_from_draft(BvRules *rules)
{
    BvNewGamePage *self = new_page(rules);
    const char *back = _("Back to the Editor");
    gtk_widget_set_visible(GTK_WIDGET(self->file_button), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->edit_button), FALSE);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->back_button), "win.back-to-draft");
    gtk_widget_set_tooltip_text(bv_name(self->back_button, "%s", back), back);
    return self;
}

guint64 bv_new_game_seed(void)
{
    const char *text = g_getenv("BIVOUAC_SEED");
    guint64 seed = 0;
    return text != NULL && g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT32, &seed, NULL)
               ? seed
               : g_random_int();
}

BvMatch *bv_new_game_page_start(BvNewGamePage *self)
{
    BvMatch *match = bv_match_new(&bv_catalog_lookup, bv_new_game_seed(), self->dice);
    for (int side = 0; side < self->rules->n_sides; side++)
        match->seats[side] = bv_rules_on_table(self->rules) ? BV_SEAT_PERSON : self->seats[side];
    bv_match_start(match, self->rules);
    return match;
}

static void on_map(BvNewGamePage *self)
{
    gtk_widget_grab_focus(self->start_button);
}

static void bv_new_game_page_dispose(GObject *object)
{
    BvNewGamePage *self = BV_NEW_GAME_PAGE(object);
    gtk_widget_dispose_template(GTK_WIDGET(self), BV_TYPE_NEW_GAME_PAGE);
    G_OBJECT_CLASS(bv_new_game_page_parent_class)->dispose(object);
    g_clear_pointer(&self->rules, bv_rules_unref);
    g_clear_pointer(&self->path, g_free);
}

static void bv_new_game_page_class_init(BvNewGamePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bv_new_game_page_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/bivouac/Bivouac/new-game-page.ui");
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, heading);
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, setups);
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, back_button);
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, file_button);
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, edit_button);
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, title);
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, description);
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, cautions);
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, numbers_button);
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, balance_button);
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, venue);
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, choices);
    gtk_widget_class_bind_template_child(widget_class, BvNewGamePage, start_button);
    gtk_widget_class_install_action(widget_class, "page.choose-file", NULL, on_choose_file);
    gtk_widget_class_install_action(widget_class, "page.numbers", NULL, on_numbers);
    gtk_widget_class_install_action(widget_class, "page.edit", NULL, on_edit);
    gtk_widget_class_install_action(widget_class, "page.balance", NULL, on_balance);
}

static void bv_new_game_page_init(BvNewGamePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(on_map), NULL);
}
