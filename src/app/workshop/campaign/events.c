/* The event tables. */
#include "app/workshop/campaign/sections.h"
#include "games/campaign/text.h"

#define COUNTER_SIZE 50

static const BvWords *table_words(void)
{
    return bv_campaign_field("army/events")->words;
}

static BvEventTable *selected(BvForm *form)
{
    return &bv_edited(form)->event_tables[bv_picks(form)->event_table];
}

static gboolean is_own(BvForm *form)
{
    return bv_picks(form)->event_table >= bv_unedited(form)->n_event_tables;
}

static gboolean is_unit(const BvRules *rules, int troop)
{
    return troop != BV_NONE && bv_theatre(rules)->troops[troop].arm != BV_ARM_LEADER;
}

static void tidy(BvForm *form, GtkWidget *control, void *event)
{
    bv_event_tidy(bv_edited(form), selected(form), event);
}

static void show_troops(BvForm *form, GtkWidget *row, void *event)
{
    gtk_widget_set_visible(row, bv_event_brings_troops(event));
}

static void show_count(BvForm *form, GtkWidget *control, void *event)
{
    gtk_widget_set_sensitive(control,
                             ((const BvTableEvent *)event)->effect != BV_EFFECT_SPECIALISTS);
}

static void show_counter(BvForm *form, GtkWidget *picture, void *data)
{
    const BvTableEvent *event = data;
    BvCounter counter = {0};
    gtk_widget_set_visible(picture, event->troop != BV_NONE && bv_event_brings_troops(event));
    if (event->troop != BV_NONE)
        g_free(bv_describe_stack(bv_edited(form), &(BvChitEntry){0, event->troop, 1, event->count},
                                 &counter));
    bv_picture_set_data(picture, &counter, sizeof counter);
}

static char *effect_text(BvForm *form, void *event)
{
    return bv_event_effect_text(bv_form_rules(form), event);
}

static GtkWidget *control_for(BvForm *form, int roll, const char *attribute, const char *label)
{
    const BvField *field = bv_field_at(bv_campaign_field("events/event")->members, attribute);
    BvTableEvent *event = &selected(form)->events[roll - 1];
    g_autofree char *name = g_strdup_printf(_("Roll of %d: %s"), roll, label);
    return bv_control_then(field->words == &bv_troop_or_none_words
                               ? bv_menu_control(form, field, event, name, is_unit)
                               : bv_field_control(form, field, event, name),
                           tidy, event);
}

static void add_event(BvForm *form, GtkWidget *panel, int roll)
{
    BvTableEvent *event = &selected(form)->events[roll - 1];
    GtkWidget *row = bv_add(panel, bv_style(bv_row(10), roll > 1 ? "bv-section" : NULL));
    bv_add(row, bv_die_picture(roll, 40));
    GtkWidget *column = bv_add(row, bv_expand(bv_column(4)));
    GtkWidget *what = bv_add(column, bv_row(6));
    gtk_entry_set_placeholder_text(
        GTK_ENTRY(bv_add(what, control_for(form, roll, "name", _("Name")))), _("Name"));
    gtk_widget_set_size_request(bv_add(what, control_for(form, roll, "effect", _("Effect"))), 200,
                                -1);
    GtkWidget *detail = bv_add(column, bv_row(6));
    GtkWidget *note =
        bv_add(detail, bv_form_label(form, bv_label("bv-note", "%s", ""), effect_text, event));
    gtk_label_set_max_width_chars(GTK_LABEL(bv_expand(note)), 30);
    GtkWidget *troops = bv_add(detail, bv_form_watch(form, bv_row(6), show_troops, event));
    g_object_set(troops, "hexpand", FALSE, "width-request", 320, NULL);
    bv_add(troops, bv_expand(control_for(form, roll, "troop", _("Troop type"))));
    bv_add(troops,
           bv_form_watch(form, control_for(form, roll, "count", _("Units")), show_count, event));
    GtkWidget *place = bv_add(row, bv_row(0));
    gtk_widget_set_size_request(place, COUNTER_SIZE, -1);
    bv_add(place, bv_form_watch(form,
                                bv_picture_new(NULL, (BvPictureSize){COUNTER_SIZE, COUNTER_SIZE},
                                               bv_paint_counter, NULL, 0),
                                show_counter, event));
}

static void add_table(BvForm *form, GtkWidget *button, void *data)
{
    BvPicks *picks = bv_picks(form);
    if (bv_pick_if_found(&picks->event_table,
                         bv_campaign_add_event_table(bv_edited(form), picks->event_table)))
        bv_form_seek(form, &selected(form)->id);
}

static void remove_table(BvForm *form, GtkWidget *button, void *data)
{
    bv_edit_remove_word(bv_form_rules(form), bv_campaign_field("events"), table_words(),
                        bv_picks(form)->event_table);
}

static void show_add(BvForm *form, GtkWidget *button, void *data)
{
    gtk_widget_set_sensitive(button,
                             bv_edited(form)->n_event_tables < bv_campaign_field("events")->max);
}

static void show_remove(BvForm *form, GtkWidget *button, void *data)
{
    gtk_widget_set_sensitive(button, bv_edit_count_uses(bv_form_rules(form), table_words(),
                                                        bv_picks(form)->event_table) == 0);
}

static void use_table(BvForm *form, GtkWidget *button, void *army)
{
    ((BvArmy *)army)->event_table = (gint8)bv_picks(form)->event_table;
}

static void show_use(BvForm *form, GtkWidget *button, void *army)
{
    gtk_widget_set_visible(button,
                           ((const BvArmy *)army)->event_table != bv_picks(form)->event_table);
}

static char *users_text(BvForm *form, void *data)
{
    g_autoptr(GString) users = g_string_new(NULL);
    for (int side = 0; side < 2; side++)
        if (bv_edited(form)->armies[side].event_table == bv_picks(form)->event_table)
            bv_text_add(users, _(" and "), "%s", bv_side_name(bv_form_rules(form), side));
    return users->len > 0 ? g_strdup_printf(_("The table for %s"), users->str)
                          : g_strdup(_("Neither side uses this table"));
}

static void fill_table(BvForm *form, GtkWidget *panel, void *data)
{
    BvCampaignRules *rules = bv_edited(form);
    GtkWidget *top = bv_add(panel, bv_row(6));
    bv_add(top, bv_expand(bv_form_label(form, bv_line("bv-prompt", "%s", ""), users_text, NULL)));
    for (int side = 0; side < 2; side++) {
        GtkWidget *button =
            bv_button("bv-small", _("Give It to %s"), bv_side_name(bv_form_rules(form), side));
        bv_add(top,
               bv_form_watch(form, bv_form_on_click(form, button, use_table, &rules->armies[side]),
                             show_use, &rules->armies[side]));
    }
    if (is_own(form)) {
        GtkWidget *id =
            bv_add(top, bv_id_control(form, bv_campaign_field("events"), rules,
                                      bv_picks(form)->event_table, _("Id of the table")));
        g_object_set(id, "hexpand", FALSE, "max-width-chars", 12, NULL);
        bv_add(top, bv_form_watch(form,
                                  bv_tool_button(form, "user-trash-symbolic", _("Remove the Table"),
                                                 remove_table, NULL),
                                  show_remove, NULL));
    } else {
        bv_add(top, bv_restore_button(form, bv_campaign_field("events")->members, selected(form),
                                      _("Event table")));
    }
    for (int roll = 1; roll <= 6; roll++)
        add_event(form, panel, roll);
}

static void fill(BvForm *form, GtkWidget *row, void *data)
{
    BvPicks *picks = bv_picks(form);
    GtkWidget *column = bv_add_scrolling(row, 0);
    GtkWidget *bar = bv_add(column, bv_row(8));
    gtk_widget_set_size_request(
        bv_add(bar, bv_menu_control(form, BV_PICK_FIELD(table_words()), &picks->event_table,
                                    _("Event table"), NULL)),
        180, -1);
    bv_add(bar, bv_form_watch(
                    form, bv_form_on_click(form, bv_button(NULL, _("New Table")), add_table, NULL),
                    show_add, NULL));
    bv_add(bar, bv_expand(bv_label("bv-prose", _("A side rolls on its table when an event falls to "
                                                 "it before a battle. (Rule C5.4)"))));
    bv_form_region(form, bv_add_panel(column, NULL, NULL), bv_shape_of_pick, fill_table,
                   &picks->event_table);
}

static gboolean select_at(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    return BV_IS_WITHIN(at, rules->n_event_tables) ||
           bv_pick_if_found(&picks->event_table, BV_INDEX_WITHIN(at, rules->event_tables));
}

const BvEditorSection bv_events_section = {N_("Events"), BV_FIGURE_HORSEMAN, fill, select_at};
