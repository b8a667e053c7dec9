/* The values of the selected troop type. */
#include "app/widgets/dialogs.h"
#include "app/workshop/campaign/sections.h"

static BvTroop *selected(BvForm *form)
{
    return &bv_edited(form)->theatre.troops[bv_picks(form)->troop];
}

static gboolean is_standard(BvForm *form)
{
    return bv_picks(form)->troop < bv_unedited(form)->theatre.n_troops;
}

static void follow_name(BvForm *form, GtkWidget *control, void *data)
{
    const BvTroop *before = bv_draft_before(bv_form_draft(form), selected(form));
    if (!is_standard(form))
        bv_edit_follow_name(bv_form_rules(form), bv_campaign_field("troop"), bv_picks(form)->troop,
                            before->name);
}

static void follow_nation(BvForm *form, GtkWidget *control, void *data)
{
    bv_picks(form)->nation = selected(form)->nation;
}

static void remove_type(BvForm *form, GtkWidget *button, void *data)
{
    const int troop = bv_picks(form)->troop;
    if (bv_edit_count_uses(bv_form_rules(form), &bv_troop_words, troop) == 0)
        bv_edit_remove_word(bv_form_rules(form), bv_campaign_field("troop"), &bv_troop_words,
                            troop);
    else
        bv_toast(button, _("A chit or an event still uses this troop type."));
}

static void add_flags(BvForm *form, GtkWidget *box, const BvField *field, void *data)
{
    for (int bit = 0; bit < bv_words_count(field->words, NULL); bit++) {
        g_autofree char *label = bv_word_caption(field->words, NULL, bit);
        GtkWidget *check = bv_add(box, bv_check_control(form, field, data, bit, label));
        if (is_standard(form))
            bv_control_compare(check);
    }
}

static GtkWidget *add_attribute(BvForm *form, GtkWidget *row, const char *attribute,
                                const char *label)
{
    return bv_add_stacked(
        row, label,
        bv_field_control(form, bv_field_at(bv_troop_fields, attribute), selected(form), label));
}

static void add_identity(BvForm *form, GtkWidget *column)
{
    static const BvCaption left[] = {
        {"cost", N_("Points"), N_("For one SP or leader")},
        {"flags-ignored", N_("Flags ignored")},
        {"retreat", N_("Hexes a flag")},
        {0},
    };
    static const BvCaption right[] = {
        {"move", N_("Move"), N_("And still battle")},
        {"march", N_("March"), N_("Without battling")},
        {0},
    };
    BvTroop *troop = selected(form);
    GtkWidget *panel = bv_add_panel(column, NULL, NULL);
    GtkWidget *top = bv_add(panel, bv_row(8));
    bv_add(top, bv_control_then(bv_style(bv_text_control(form, bv_campaign_field("troop/name"),
                                                         troop, _("Name of the troop type")),
                                         "bv-prompt"),
                                follow_name, NULL));
    bv_add(top, is_standard(form) ? bv_restore_button(form, bv_troop_fields, troop, _("Troop type"))
                                  : bv_tool_button(form, "user-trash-symbolic",
                                                   _("Remove the Troop Type"), remove_type, NULL));
    GtkWidget *row = bv_add_columns(panel);
    add_attribute(form, row, "short", _("On a counter"));
    bv_control_then(add_attribute(form, row, "nation", _("Belongs to")), follow_nation, NULL);
    add_attribute(form, row, "arm", _("Arm"));
    if (!is_standard(form))
        bv_add_stacked(row, _("Id"),
                       bv_id_control(form, bv_campaign_field("troop"), bv_edited(form),
                                     bv_picks(form)->troop, _("Id of the troop type")));
    add_flags(form, bv_add(panel, bv_flow(6)), bv_campaign_field("troop/class"), troop);
    row = bv_add_columns(panel);
    bv_add_settings(form, bv_add(row, bv_column(6)), bv_troop_fields, troop, left,
                    is_standard(form));
    bv_add_settings(form, bv_add(row, bv_column(6)), bv_troop_fields, troop, right,
                    is_standard(form));
}

/* What the rules make of the numbers. */
static char *dice_text(BvForm *form, void *data)
{
    const BvTroop *troop = data;
    const BvEdition edition = bv_picks(form)->edition;
    const int strength = troop->values[edition].strength;
    const int range = bv_troop_range(troop, edition, strength);
    GString *text = g_string_new(NULL);
    if (troop->arm == BV_ARM_LEADER)
        return bv_text_finish(text);
    bv_text_add(text, " ", _("Dice at full strength: %d in melee"),
                bv_troop_melee_dice(troop, edition, strength));
    if (range > 0)
        bv_text_add(text, _("; "), _("%d at range %d, or %d after moving"),
                    bv_troop_fire_dice(troop, edition, strength, range, FALSE), range,
                    bv_troop_fire_dice(troop, edition, strength, range, TRUE));
    return bv_text_finish(text);
}

static void add_gunnery(BvForm *form, GtkWidget *column, const BvField *fields,
                        BvTroopValues *values)
{
    static const BvCaption captions[] = {
        {"strength", N_("Least strength")},
        {"melee", N_("Melee")},
        {"range-1", N_("Range 1")},
        {"range-2", N_("Range 2")},
        {"range-3", N_("Range 3")},
        {"range-4", N_("Range 4")},
        {"range-5", N_("Range 5")},
        {"moved-range", N_("Range moved")},
        {0},
    };
    /* A file cannot empty a list of the standard data's. */
    const BvTroopValues *usual = bv_draft_in_standard(bv_form_draft(form), values);
    bv_add(column, bv_line("bv-heading bv-section", _("Gunnery")));
    bv_add(column,
           bv_label("bv-note",
                    _("A row gives the dice while the battery has at least that strength.")));
    bv_add(column, bv_entries_grid(form, bv_field_at(fields, "gunnery"), values, captions,
                                   MIN(usual->n_gunnery, 1)));
}

static void fill_values(BvForm *form, GtkWidget *column, void *data)
{
    static const BvCaption captions[BV_N_EDITIONS][2][4] = {
        [BV_EDITION_BLOCKS] = {{{"strength", N_("Blocks in a unit")},
                                {"range", N_("Infantry’s range")}},
                               {{"fire", N_("Fire dice added")},
                                {"melee", N_("Melee dice added")}}},
        [BV_EDITION_FIGURES] = {{{"strength", N_("Figures in a unit")},
                                 {"range", N_("Infantry’s range")},
                                 {"fire", N_("Most fire dice")}},
                                {{"moved-dice", N_("Dice lost by moving")},
                                 {"melee", N_("Melee dice added")},
                                 {"charge", N_("Charge dice added")}}},
    };
    const BvEdition edition = bv_picks(form)->edition;
    const BvField *fields = bv_campaign_field("troop/blocks")->members;
    BvTroopValues *values = &selected(form)->values[edition];
    GtkWidget *row = bv_add_columns(column);
    for (int half = 0; half < 2; half++)
        bv_add_settings(form, bv_add(row, bv_column(6)), fields, values, captions[edition][half],
                        is_standard(form));
    bv_add(column, bv_form_label(form, bv_label("bv-prose bv-dispatch", "%s", ""), dice_text,
                                 selected(form)));
    if (selected(form)->arm == BV_ARM_ARTILLERY)
        add_gunnery(form, column, fields, values);
    bv_add(column, bv_line("bv-heading bv-section", _("Special rules")));
    add_flags(form, bv_add(column, bv_style(bv_column(0), "bv-prose")),
              bv_field_at(fields, "traits"), values);
}

static guint values_shape(BvForm *form, void *data)
{
    return (guint)(2 * bv_picks(form)->edition + (selected(form)->arm == BV_ARM_ARTILLERY));
}

static void fill(BvForm *form, GtkWidget *column, void *data)
{
    if (bv_picks(form)->troop == BV_NONE)
        return;
    add_identity(form, column);
    GtkWidget *panel = bv_add_panel(column, NULL, NULL);
    GtkWidget *top = bv_add_columns(panel);
    bv_add(top, bv_line("bv-prompt", _("In battle, with")));
    bv_add(top, bv_choice_control(form, BV_PICK_FIELD(&bv_edition_words), &bv_picks(form)->edition,
                                  _("Values for"), NULL));
    bv_add(panel, bv_form_region(form, bv_column(6), values_shape, fill_values, NULL));
}

GtkWidget *bv_troop_editor(BvForm *form)
{
    return bv_form_region(form, bv_column(12), bv_shape_of_pick, fill, &bv_picks(form)->troop);
}
