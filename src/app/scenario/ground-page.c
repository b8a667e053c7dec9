/* The brushes, and the map generator. */
#include <string.h>

#include "app/scenario/looks.h"
#include "kit/map-report.h"

#define TILES_ACROSS 4

static const struct {
    BvBrush brush;
    char key;
} brushes[] = {
    {BV_TERRAIN_HILL, 'h'},   {BV_TERRAIN_FOREST, 'f'}, {BV_TERRAIN_TOWN, 't'},
    {BV_TERRAIN_RUGGED, 'u'}, {BV_TERRAIN_RIVER, 'r'},  {BV_TERRAIN_FORD, 'o'},
    {BV_TERRAIN_BRIDGE, 'b'}, {BV_BRUSH_ROAD, 'd'},     {BV_TERRAIN_MARSH, 'm'},
    {BV_BRUSH_CAMP, 'c'},     {BV_BRUSH_WORKS, 'w'},    {BV_BRUSH_FENCE, 'n'},
    {BV_TERRAIN_OPEN, 'e'},
};

static const BvWords amount_words = {
    .list =
        (const BvWord[]){{"none", N_("None")}, {"standard", N_("Some")}, {"more", N_("More")}, {0}},
};

static const BvWords river_words = {
    .list =
        (const BvWord[]){{"no", N_("No")}, {"yes", N_("Yes")}, {"one-in-six", N_("1 in 6")}, {0}},
};

/* Lettered, so that a long name is set smaller and not cut short. */
static void paint_name(cairo_t *cr, const BvCanvas *canvas, const void *name)
{
    bv_ink(cr, canvas->ink, 1);
    bv_letter(cr, &(BvFont){BV_SANS, 11.5, BV_ROMAN}, name,
              &(BvBox){0, 0, canvas->width, canvas->height}, 0.5);
}

static GtkWidget *palette(BvBench *self)
{
    const BvMap map = bv_scenario_map(self->rules);
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2,
                                   "column-spacing", 2, NULL);
    int shown = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(brushes); i++) {
        const BvBrush brush = brushes[i].brush;
        if (!bv_brush_suits(brush, &map))
            continue;
        const char *name = brush == BV_TERRAIN_OPEN ? _("Eraser") : bv_brush_name(brush, &map);
        GtkWidget *tile = bv_column(0);
        bv_add(tile, bv_swatch_picture(self, brush, 52));
        bv_add(tile, bv_picture_new(NULL, (BvPictureSize){52, 15, .stretches = TRUE}, paint_name,
                                    name, strlen(name) + 1));
        GtkWidget *tool =
            bv_bench_tool(self, tile, name, (gunichar)brushes[i].key, &self->brush, brush);
        gtk_grid_attach(GTK_GRID(grid), bv_style(tool, "flat bv-piece bv-tool-tile"),
                        shown % TILES_ACROSS, shown / TILES_ACROSS, 1, 1);
        shown++;
    }
    return grid;
}

static void show_if_facing(BvForm *form, GtkWidget *row, void *data)
{
    gtk_widget_set_visible(row, bv_brush_has_facing(bv_bench(form)->brush));
}

static void turn_facing(BvForm *form, GtkWidget *button, void *data)
{
    BvBench *self = bv_bench(form);
    const int pointed = bv_board_view_pointed(self->board);
    self->facing = (gint8)((self->facing + BV_N_DIRECTIONS - 1) % BV_N_DIRECTIONS);
    if (pointed != BV_NONE)
        self->point = bv_hex_centre(pointed, BV_SOUTH);
}

static void add_facing(BvBench *self, GtkWidget *page)
{
    const BvField field = {BV_WORD("facing", BvBench, facing, &bv_direction_words)};
    GtkWidget *row = bv_bench_row(page, _("Facing"),
                                  bv_menu_control(self->form, &field, self, _("Facing"), NULL));
    bv_add(row,
           bv_form_on_click(self->form,
                            bv_icon_button("object-rotate-right-symbolic", C_("verb", "Turn"), 'q'),
                            turn_facing, NULL));
    bv_form_watch(self->form, row, show_if_facing, NULL);
}

static void generate(BvForm *form, GtkWidget *button, void *data)
{
    BvBench *self = bv_bench(form);
    const BvSkirmishNumbers *numbers = &bv_theatre(self->rules)->skirmishing;
    BvBriefing wish = *bv_fight_briefing(self->rules);
    if (self->skirmish) {
        wish.terrain_least = numbers->terrain_least;
        wish.terrain_most = numbers->terrain_most;
    }
    wish.terrain_least = MIN(wish.terrain_least, wish.terrain_most);
    wish.river = self->river;
    bv_scenario_generate(self->rules, &wish, g_random_int_range(0, BV_MAP_SEEDS));
    bv_bench_notify(self, NULL);
    bv_bench_commit(self, NULL);
}

static void clear(BvForm *form, GtkWidget *button, void *data)
{
    bv_scenario_set_map(bv_form_rules(form), &(BvMap){0});
}

static void show_clear(BvForm *form, GtkWidget *button, void *data)
{
    const BvMap map = bv_scenario_map(bv_form_rules(form));
    gtk_widget_set_sensitive(button, !bv_map_is_blank(&map));
}

/* The terms can ask for a river only while they draw the map themselves. */
static void keep_river(BvForm *form, GtkWidget *control, void *data)
{
    if (bv_scenario_draws_its_map(bv_form_rules(form)))
        ((BvFightRules *)bv_form_rules(form))->briefing.river = bv_bench(form)->river;
}

static void follow_river(BvForm *form, GtkWidget *widget, void *data)
{
    if (bv_scenario_draws_its_map(bv_form_rules(form)))
        bv_bench(form)->river = bv_fight_briefing(bv_form_rules(form))->river;
}

static void add_choice(BvBench *self, GtkWidget *section, const char *id, const char *caption)
{
    const BvField field =
        bv_field_reworded(bv_fields_find(bv_terrain_mix_fields, id), &amount_words);
    bv_bench_row(section, caption,
                 bv_choice_control(self->form, &field, &((BvFightRules *)self->rules)->briefing.mix,
                                   caption, NULL));
}

static void add_mix(BvBench *self, GtkWidget *section)
{
    const BvField river = {BV_WORD("river", BvBench, river, &river_words)};
    bv_form_watch(self->form, section, follow_river, NULL);
    bv_bench_row(section, _("River"),
                 bv_control_then(bv_choice_control(self->form, &river, self, _("River"), NULL),
                                 keep_river, NULL));
    add_choice(self, section, "hills", _("Hills"));
    add_choice(self, section, "woods", _("Woods"));
    add_choice(self, section, "towns", _("Towns"));
    add_choice(self, section, "marsh", _("Marsh"));
}

static void add_extent(BvBench *self, GtkWidget *section, const char *id, const char *caption)
{
    const BvField *group = bv_bench_field(self, self->skirmish ? "skirmish-numbers" : "terms");
    bv_bench_row(section, caption,
                 bv_number_control(self->form, bv_fields_find(group->members, id),
                                   bv_field_element(group, self->rules, 0), caption));
}

static char *summary_text(BvForm *form, void *data)
{
    const BvMap map = bv_scenario_map(bv_form_rules(form));
    return bv_scenario_draws_its_map(bv_form_rules(form))
               ? g_strdup(_("While the board is empty, each game gets a new map, made like this."))
               : bv_map_summary(&map);
}

GtkWidget *bv_ground_page(BvBench *self)
{
    GtkWidget *page = bv_column(6);
    bv_add(page, palette(self));
    add_facing(self, page);

    GtkWidget *section = bv_add(page, bv_style(bv_column(5), "bv-section"));
    GtkWidget *buttons = bv_add(section, bv_row(6));
    GtkWidget *make = bv_with_key(bv_expand(bv_button(NULL, _("Generate a Map"))), 'g');
    GtkWidget *wipe = bv_name(bv_button(NULL, _("Clear")), _("Clear the Map"));
    gtk_widget_set_focus_on_click(make, FALSE);
    gtk_widget_set_focus_on_click(wipe, FALSE);
    bv_add(buttons, bv_form_on_click(self->form, make, generate, NULL));
    bv_add(buttons, bv_form_watch(self->form, bv_form_on_click(self->form, wipe, clear, NULL),
                                  show_clear, NULL));
    bv_add(section, bv_form_label(self->form, bv_label("bv-note", "%s", ""), summary_text, NULL));
    add_extent(self, section, "terrain-least", _("Fewest hexes of terrain"));
    add_extent(self, section, "terrain-most", _("Most hexes of terrain"));
    if (!self->skirmish)
        add_mix(self, section);
    return page;
}
