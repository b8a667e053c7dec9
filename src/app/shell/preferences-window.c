#include "app/shell/preferences-window.h"

#include "app/shell/preferences.h"
#include "app/widgets/part-names.h"
#include "app/widgets/widgets.h"
#include "draw/document.h"
#include "match/match.h"

#define ROW(id, member, vocabulary, title) \
    BV_WORD(id, BvPreferences, member, vocabulary), .label = (title)

static const BvField screen_rows[] = {
    {ROW("style", style, &bv_style_words, N_("Style"))},
    {ROW("speed", pace, &bv_pace_words, N_("Speed")),
     .help = N_("How fast moves and dice are shown")},
    {ROW("hex-names", names, &bv_yes_no_words, N_("Hex names")),
     .help = N_("Show each hex’s name")},
    {0},
};

static const BvField game_rows[] = {
    {ROW("dice", dice, &bv_dice_source_words, N_("Dice and draws"))},
    {ROW("level", level, &bv_opponent_words, N_("Opponent")),
     .help = N_("For every game but the campaign")},
    {0},
};

static const BvField print_rows[] = {
    {ROW("paper", paper, &bv_paper_words, N_("Paper"))},
    {ROW("mono", mono, &bv_yes_no_words, N_("Mono printing")),
     .help = N_("For a printer with only black ink")},
    {0},
};

static void store(const BvField *field, int value)
{
    BvPreferences preferences = *bv_preferences();
    bv_field_set(field, &preferences, value);
    bv_preferences_set(&preferences);
}

static void on_switched(GtkSwitch *toggle, GParamSpec *property, const BvField *field)
{
    store(field, gtk_switch_get_active(toggle));
}

static void on_selected(AdwComboRow *row, GParamSpec *property, const BvField *field)
{
    /* A row that is being taken apart reports a choice too. */
    if (gtk_widget_get_mapped(GTK_WIDGET(row)))
        store(field, field->words->first + (int)adw_combo_row_get_selected(row));
}

static GtkWidget *switch_row(const BvField *field, int value)
{
    GtkWidget *toggle =
        g_object_new(GTK_TYPE_SWITCH, "active", value, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "activatable-widget", toggle, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), bv_name(toggle, "%s", _(field->label)));
    g_signal_connect(toggle, "notify::active", G_CALLBACK(on_switched), (void *)field);
    return row;
}

static GtkWidget *choice_row(const BvField *field, int value)
{
    const BvWords *words = field->words;
    g_autoptr(GtkStringList) list = gtk_string_list_new(NULL);
    for (int i = 0; i < bv_words_count(words, NULL); i++)
        gtk_string_list_append(list, bv_words_label(words, NULL, words->first + i));
    GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "model", list, NULL);
    adw_combo_row_set_selected(ADW_COMBO_ROW(row), (guint)(value - words->first));
    g_signal_connect(row, "notify::selected", G_CALLBACK(on_selected), (void *)field);
    return row;
}

static void add_group(AdwPreferencesPage *page, const char *title, const BvField *rows)
{
    BvPreferences shown = *bv_preferences();
    shown.paper = (gint8)bv_preferred_paper();
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    for (const BvField *field = rows; field->name != NULL; field++) {
        const int value = bv_field_get(field, &shown);
        GtkWidget *row =
            field->words == &bv_yes_no_words ? switch_row(field, value) : choice_row(field, value);
        g_object_set(row, "title", _(field->label), "subtitle",
                     field->help != NULL ? _(field->help) : "", NULL);
        adw_preferences_group_add(group, row);
    }
    adw_preferences_page_add(page, group);
}

void bv_show_preferences(GtkWindow *parent)
{
    AdwPreferencesPage *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", _("General"), NULL);
    add_group(page, _("On Screen"), screen_rows);
    add_group(page, _("New Games"), game_rows);
    add_group(page, _("Printing"), print_rows);
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    AdwPreferencesWindow *window =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Preferences"), "transient-for",
                     parent, "destroy-with-parent", TRUE, "search-enabled", FALSE, "default-width",
                     560, "default-height", 660, NULL);
    adw_preferences_window_add(window, page);
    G_GNUC_END_IGNORE_DEPRECATIONS
    bv_name_parts(GTK_WIDGET(window));
    gtk_window_present(GTK_WINDOW(window));
}
