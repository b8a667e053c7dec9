/* A nation, with its colour and its troop types. */
#include "workshop/nations.h"

#include "app/widgets/dialogs.h"
#include "app/workshop/campaign/sections.h"

#define COUNTER_SIZE 58

static const struct {
    int colour;
    const char *name;
} coats[] = {
    {0x27498f, N_("Blue")},  {0x22303c, N_("Dark blue")}, {0x5f93c4, N_("Light blue")},
    {0x2f5d3a, N_("Green")}, {0xb3312c, N_("Red")},       {0xc9702a, N_("Orange")},
    {0x97731a, N_("Ochre")}, {0xe9e4d6, N_("White")},
};

static BvTheatre *theatre_of(BvForm *form)
{
    return &bv_edited(form)->theatre;
}

static BvNation *selected(BvForm *form)
{
    return &theatre_of(form)->nations[bv_picks(form)->nation];
}

static void paint_coat(cairo_t *cr, const BvCanvas *canvas, const void *colour)
{
    bv_rounded_box(cr, &(BvBox){0.5, 0.5, canvas->width - 1, canvas->height - 1}, 6);
    bv_ink(cr, *(const int *)colour, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, canvas->ink, 0.3);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static int count_coats(BvForm *form, void *data)
{
    return G_N_ELEMENTS(coats);
}

static char *describe_coat(BvForm *form, void *data, int index, void *colour)
{
    *(int *)colour = coats[index].colour;
    return g_strdup(_(coats[index].name));
}

static void choose_coat(BvForm *form, void *data, int index)
{
    selected(form)->colour = coats[index].colour;
}

static const BvGalleryKind swatches = {{27, 24},    paint_coat,    sizeof(int),
                                       count_coats, describe_coat, choose_coat};

/* How many of the nation's types come before this one. */
static int place_of(BvForm *form, int troop)
{
    int place = 0;
    for (int i = 0; i < troop; i++)
        place += theatre_of(form)->troops[i].nation == bv_picks(form)->nation;
    return place;
}

static int type_at(BvForm *form, int index)
{
    int troop = 0;
    while (theatre_of(form)->troops[troop].nation != bv_picks(form)->nation || index-- > 0)
        troop++;
    return troop;
}

static int count_types(BvForm *form, void *data)
{
    return place_of(form, theatre_of(form)->n_troops);
}

static char *describe_type(BvForm *form, void *data, int index, void *look)
{
    const int troop = type_at(form, index);
    BvCounter *counter = look;
    counter->colour = selected(form)->colour;
    counter->figure = bv_figure_of_troop(&theatre_of(form)->troops[troop]);
    counter->caption = bv_troop_short_name(theatre_of(form), troop);
    return g_strdup(bv_troop_name(theatre_of(form), troop));
}

static void choose_type(BvForm *form, void *data, int index)
{
    bv_picks(form)->troop = type_at(form, index);
}

static int chosen_type(BvForm *form, void *data)
{
    return bv_picks(form)->troop != BV_NONE ? place_of(form, bv_picks(form)->troop) : BV_NONE;
}

static const BvGalleryKind types = {
    {COUNTER_SIZE, COUNTER_SIZE},
    bv_paint_counter,
    sizeof(BvCounter),
    count_types,
    describe_type,
    choose_type,
    chosen_type,
};

static void tell_full(GtkWidget *widget)
{
    g_autofree char *text =
        g_strdup_printf(_("There is room for %d nations and %d troop types in all."),
                        BV_MAX_NATIONS, BV_MAX_TROOPS);
    bv_toast(widget, text);
}

static void add_nation(BvForm *form, GtkWidget *button, void *data)
{
    if (bv_pick_if_found(&bv_picks(form)->nation, bv_troops_add_nation(theatre_of(form))))
        bv_form_seek(form, &selected(form)->name);
    else
        tell_full(button);
}

static void add_type(BvForm *form, GtkWidget *button, void *data)
{
    BvPicks *picks = bv_picks(form);
    if (!bv_pick_if_found(&picks->troop,
                          bv_troops_add_type(theatre_of(form), MAX(picks->troop, 0)))) {
        tell_full(button);
        return;
    }
    BvTroop *troop = &theatre_of(form)->troops[picks->troop];
    troop->nation = (gint8)picks->nation;
    bv_form_seek(form, &troop->name);
}

static void remove_nation(BvForm *form, GtkWidget *button, void *data)
{
    if (bv_troops_can_remove_nation(theatre_of(form), &bv_unedited(form)->theatre,
                                    bv_picks(form)->nation))
        bv_troops_remove_nation(theatre_of(form), bv_picks(form)->nation);
    else
        bv_toast(button, _("A side, a chit or an event still uses this nation."));
}

static void follow_name(BvForm *form, GtkWidget *control, void *data)
{
    const BvNation *before = bv_draft_before(bv_form_draft(form), selected(form));
    bv_edit_follow_name(bv_form_rules(form), bv_campaign_field("nation"), bv_picks(form)->nation,
                        before->name);
    bv_troops_follow_nation(theatre_of(form), &bv_unedited(form)->theatre, bv_picks(form)->nation,
                            before->name);
}

static void fill_nation(BvForm *form, GtkWidget *column, void *data)
{
    const int index = bv_picks(form)->nation;
    GtkWidget *row = bv_add(column, bv_row(8));
    GtkWidget *name = bv_add_stacked(row, _("Name"),
                                     bv_text_control(form, bv_campaign_field("nation/name"),
                                                     selected(form), _("Name of the nation")));
    gtk_widget_set_hexpand(bv_add_stacked(row, _("Colour"),
                                          bv_text_control(form, bv_campaign_field("nation/colour"),
                                                          selected(form), _("Colour"))),
                           FALSE);
    bv_add(column, bv_gallery_new(form, &swatches, NULL, _("Colours")));
    if (index < bv_unedited(form)->theatre.n_nations)
        return;
    bv_control_then(name, follow_name, NULL);
    row = bv_add(column, bv_row(8));
    bv_add(row, bv_line("bv-note", _("Id")));
    bv_add(row, bv_id_control(form, bv_campaign_field("nation"), bv_edited(form), index,
                              _("Id of the nation")));
    bv_add(row, bv_tool_button(form, "user-trash-symbolic", _("Remove the Nation"), remove_nation,
                               NULL));
}

static void fill(BvForm *form, GtkWidget *row, void *data)
{
    BvPicks *picks = bv_picks(form);
    GtkWidget *panel = bv_add_panel(row, NULL, NULL);
    g_object_set(panel, "width-request", 280, "hexpand", FALSE, NULL);
    GtkWidget *top = bv_add(panel, bv_row(6));
    bv_add(top, bv_expand(bv_menu_control(form, BV_PICK_FIELD(&bv_nation_words), &picks->nation,
                                          _("Nation"), NULL)));
    bv_add(top, bv_form_on_click(form, bv_button(NULL, _("New Nation")), add_nation, NULL));
    bv_add(panel,
           bv_form_region(form, bv_column(6), bv_shape_of_pick, fill_nation, &picks->nation));
    bv_add(panel, bv_line("bv-heading bv-section", _("Its troop types")));
    gtk_widget_set_vexpand(
        bv_add(panel, bv_scroller(bv_gallery_new(form, &types, NULL, _("Troop types")))), TRUE);
    bv_add(panel,
           bv_form_on_click(form, bv_button(NULL, _("New Type Like This One")), add_type, NULL));
    bv_add(bv_add_scrolling(row, 0), bv_troop_editor(form));
}

static gboolean select_at(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    const BvTheatre *theatre = &rules->theatre;
    const int troop = bv_index_within(at, theatre->troops, sizeof(BvTroop), theatre->n_troops);
    if (troop != BV_NONE) {
        picks->troop = troop;
        picks->nation = theatre->troops[troop].nation;
        bv_pick_if_found(&picks->edition, BV_INDEX_WITHIN(at, theatre->troops[troop].values));
    }
    return troop != BV_NONE || BV_IS_WITHIN(at, theatre->n_nations) ||
           BV_IS_WITHIN(at, theatre->n_troops) ||
           bv_pick_if_found(&picks->nation, BV_INDEX_WITHIN(at, theatre->nations));
}

const BvEditorSection bv_troops_section = {N_("Nations & Troops"), BV_FIGURE_GRENADIER, fill,
                                           select_at};
