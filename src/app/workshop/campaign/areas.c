/* The areas, in the order in which they are fought over. */
#include "app/widgets/dialogs.h"
#include "app/workshop/campaign/sections.h"
#include "draw/map-marks.h"
#include "games/campaign/text.h"

#define SEPIA 0x6b5233
#define MOST_LAURELS 5
#define MOST_COUNTERS 12
#define COUNTER_SIZE 52

typedef struct {
    const char *name;
    int number;
    int victories;
    BvTerrainMix mix;
} Look;

static void paint_vignette(cairo_t *cr, const Look *look, double size)
{
    const BvTerrainMix *mix = &look->mix;
    cairo_save(cr);
    cairo_scale(cr, size / 100, size / 100);
    bv_rounded_box(cr, &(BvBox){1, 1, 98, 98}, 12);
    bv_ink(cr, BV_PAPER, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, SEPIA, 0.5);
    cairo_stroke_preserve(cr);
    cairo_clip(cr);
    for (int i = 0; i < 2 * mix->marsh; i++) {
        cairo_move_to(cr, 12 + 6 * (i % 2), 90 - 7 * i);
        cairo_rel_line_to(cr, 24, 0);
    }
    bv_ink(cr, 0x4f86a8, 1);
    cairo_stroke(cr);
    if (mix->hills != BV_AMOUNT_NONE)
        bv_mark_hill(cr, SEPIA, &(BvBox){0, 2, 26 + 28 * mix->hills, 22 + 20 * mix->hills},
                     look->number);
    if (mix->woods != BV_AMOUNT_NONE)
        bv_mark_wood(cr, SEPIA,
                     &(BvBox){76 - 16 * mix->woods, 74 - 16 * mix->woods, 20 + 18 * mix->woods,
                              22 + 18 * mix->woods},
                     5, look->number);
    for (int i = 0; i < mix->towns; i++)
        bv_mark_village(cr, 76 - 42 * i, 26 + 36 * i, 9, look->number + i);
    cairo_restore(cr);
}

static void paint_area(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Look *look = data;
    const double left = canvas->height + 8;
    g_autofree char *title = g_strdup_printf("%d. %s", look->number, look->name);
    g_autofree char *victories = g_strdup_printf("× %d", look->victories);
    paint_vignette(cr, look, canvas->height);
    bv_ink(cr, canvas->ink, 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 17, BV_BOLD}, title,
              &(BvBox){left, 3, canvas->width - left - 2, 24}, 0);
    if (look->victories > MOST_LAURELS)
        bv_letter(cr, &(BvFont){BV_SANS, 14}, victories, &(BvBox){left + 25, 28, 60, 21}, 0);
    bv_ink(cr, BV_GOLD, 1);
    for (int i = 0; i < (look->victories > MOST_LAURELS ? 1 : look->victories); i++)
        bv_draw_figure(cr, BV_FIGURE_LAUREL, left + 23 * i, 28, 21);
}

static int count_areas(BvForm *form, void *data)
{
    return bv_edited(form)->n_areas;
}

static char *describe_area(BvForm *form, void *data, int index, void *out)
{
    const BvArea *area = &bv_edited(form)->areas[index];
    Look *look = out;
    look->name = bv_translate(area->name);
    look->number = index + 1;
    look->victories = area->victories;
    look->mix = area->mix;
    return g_strdup_printf(_("Area %d: %s"), look->number, look->name);
}

static const BvGalleryKind areas = {
    {150, 54, .stretches = TRUE},
    paint_area,
    sizeof(Look),
    count_areas,
    describe_area,
    bv_set_pick,
    bv_get_pick,
};

static void add_area(BvForm *form, GtkWidget *button, void *data)
{
    BvPicks *picks = bv_picks(form);
    g_autofree char *full =
        g_strdup_printf(_("A campaign can have at most %d areas."), BV_MAX_AREAS);
    if (bv_pick_if_found(&picks->area, bv_campaign_add_area(bv_edited(form), picks->area)))
        bv_form_seek(form, &bv_edited(form)->areas[picks->area].name);
    else
        bv_toast(button, full);
}

static void move_area(BvForm *form, GtkWidget *button, void *step)
{
    BvPicks *picks = bv_picks(form);
    bv_edit_move(bv_campaign_field("area"), bv_edited(form), picks->area,
                 picks->area + GPOINTER_TO_INT(step));
    picks->area += GPOINTER_TO_INT(step);
}

static void show_move(BvForm *form, GtkWidget *button, void *step)
{
    const int to = bv_picks(form)->area + GPOINTER_TO_INT(step);
    gtk_widget_set_sensitive(button, to >= 0 && to < bv_edited(form)->n_areas);
}

static void remove_area(BvForm *form, GtkWidget *button, void *data)
{
    bv_edit_remove(bv_campaign_field("area"), bv_edited(form), bv_picks(form)->area);
}

static void show_remove(BvForm *form, GtkWidget *button, void *data)
{
    gtk_widget_set_sensitive(button, bv_edited(form)->n_areas > 1);
}

static void add_list(BvForm *form, GtkWidget *row)
{
    GtkWidget *panel = bv_add(row, bv_style(bv_column(6), "bv-pane bv-army"));
    g_object_set(panel, "width-request", 236, "hexpand", FALSE, NULL);
    gtk_widget_set_vexpand(
        bv_add(panel, bv_scroller(bv_gallery_new(form, &areas, &bv_picks(form)->area, _("Areas")))),
        TRUE);
    GtkWidget *tools = bv_add(panel, bv_row(4));
    GtkWidget *add = bv_form_on_click(form, bv_name(bv_button(NULL, _("Add")), _("Add an Area")),
                                      add_area, NULL);
    bv_add(tools, bv_form_mark(form, bv_expand(add), &bv_edited(form)->n_areas, sizeof(int)));
    for (int step = -1; step <= 1; step += 2)
        bv_add(tools,
               bv_form_watch(form,
                             bv_tool_button(form, step < 0 ? "go-up-symbolic" : "go-down-symbolic",
                                            step < 0 ? _("Fight It Earlier") : _("Fight It Later"),
                                            move_area, GINT_TO_POINTER(step)),
                             show_move, GINT_TO_POINTER(step)));
    bv_add(tools, bv_form_watch(form,
                                bv_tool_button(form, "user-trash-symbolic", _("Remove the Area"),
                                               remove_area, NULL),
                                show_remove, NULL));
}

static void go_to_reinforcements(BvForm *form, GtkWidget *button, void *side)
{
    bv_show_levy(form, (BvLevy){GPOINTER_TO_INT(side), bv_picks(form)->area});
}

static void add_reinforcements(BvForm *form, GtkWidget *row, int side)
{
    const BvCampaignRules *rules = bv_edited(form);
    const BvLevy levy = {side, bv_picks(form)->area};
    const char *owner = bv_side_name(bv_form_rules(form), side);
    const BvPoolTotals totals = bv_levy_summary(rules, levy).totals;
    g_autofree char *sum = bv_totals_text(&totals);
    GtkWidget *column = bv_add(row, bv_column(2));
    GtkWidget *top = bv_add(column, bv_row(6));
    bv_add(top, bv_expand(bv_line("bv-heading", "%s", owner)));
    GtkWidget *button =
        bv_name(bv_button("bv-small", "%s", totals.chits > 0 ? _("Change…") : _("Add…")),
                _("Reinforce %s"), owner);
    bv_add(top, bv_form_on_click(form, button, go_to_reinforcements, GINT_TO_POINTER(side)));
    bv_add(column, bv_line("bv-note", "%s", totals.chits > 0 ? sum : _("none")));
    GtkWidget *flow = bv_add(column, bv_flow(2));
    const int size = bv_levy_size(rules, levy);
    for (int i = 0; i < MIN(size, MOST_COUNTERS); i++) {
        BvCounter counter = {0};
        g_autofree char *name = bv_describe_stack(rules, bv_levy_stack(rules, levy, i), &counter);
        bv_add(flow, bv_picture_new(name, (BvPictureSize){COUNTER_SIZE, COUNTER_SIZE},
                                    bv_paint_counter, &counter, sizeof counter));
    }
    if (size > MOST_COUNTERS)
        bv_add(column, bv_line("bv-note", _("and %d more"), size - MOST_COUNTERS));
}

static guint levies_shape(BvForm *form, void *data)
{
    const BvArea *area = data;
    g_autoptr(GBytes) bytes = g_bytes_new_static(
        area->reinforcements, sizeof(BvChitEntry) * (gsize)area->n_reinforcements);
    return g_bytes_hash(bytes);
}

static void fill_levies(BvForm *form, GtkWidget *row, void *data)
{
    for (int side = 0; side < 2; side++)
        add_reinforcements(form, row, side);
}

static void fill_area(BvForm *form, GtkWidget *column, void *data)
{
    static const BvCaption terms[] = {
        {"victories", N_("Victories to take it")},
        {"turn-limit", N_("Turn limit")},
        {0},
    };
    static const BvCaption amounts[] = {{"hills", N_("Hills")},
                                        {"woods", N_("Woods")},
                                        {"towns", N_("Towns")},
                                        {"marsh", N_("Marsh")}};
    if (bv_picks(form)->area == BV_NONE)
        return;
    BvArea *area = &bv_edited(form)->areas[bv_picks(form)->area];
    GtkWidget *panel = bv_add_panel(column, NULL, NULL);
    bv_add(panel, bv_style(bv_text_control(form, bv_campaign_field("area/name"), area,
                                           _("Name of the area")),
                           "bv-title"));
    GtkWidget *halves = bv_add_columns(panel);
    GtkWidget *settings = bv_add(halves, bv_column(6));
    bv_add_settings(form, settings, bv_campaign_field("area")->members, area, terms, FALSE);
    for (const BvCaption *amount = amounts; amount < amounts + G_N_ELEMENTS(amounts); amount++)
        bv_add_setting(settings, _(amount->label), NULL,
                       bv_choice_control(form, bv_field_at(bv_terrain_mix_fields, amount->field),
                                         &area->mix, _(amount->label), NULL));
    bv_add(halves, bv_sample_map(form, &area->mix));

    panel = bv_add_panel(column, _("Reinforcements"),
                         _("They join the force pools as the area begins."));
    bv_form_region(form, bv_add_columns(panel), levies_shape, fill_levies, area);
}

static void fill(BvForm *form, GtkWidget *row, void *data)
{
    add_list(form, row);
    bv_form_region(form, bv_add_scrolling(row, 0), bv_shape_of_pick, fill_area,
                   &bv_picks(form)->area);
}

static gboolean select_at(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    const int index = BV_INDEX_WITHIN(at, rules->areas);
    return BV_IS_WITHIN(at, rules->n_areas) ||
           (index != BV_NONE &&
            bv_is_within(at, &rules->areas[index], offsetof(BvArea, n_reinforcements)) &&
            bv_pick_if_found(&picks->area, index));
}

const BvEditorSection bv_areas_section = {N_("Areas"), BV_FIGURE_LAUREL, fill, select_at};
