/* What each kind of ground does in a battle. */
#include "app/workshop/campaign/sections.h"
#include "draw/board/terrain.h"

#define TILE 64
#define RIVER_ROW 4

/* Every kind is cut from one map, where it lies on this hex. */
static const int specimens[BV_N_TERRAINS] = {
    [BV_TERRAIN_OPEN] = 27,         [BV_TERRAIN_HILL] = 14,   [BV_TERRAIN_FOREST] = 17,
    [BV_TERRAIN_TOWN] = 20,         [BV_TERRAIN_RUGGED] = 23, [BV_TERRAIN_MARSH] = 89,
    [BV_TERRAIN_RIVER] = 52,        [BV_TERRAIN_FORD] = 55,   [BV_TERRAIN_BRIDGE] = 58,
    [BV_TERRAIN_HILL_TO_HILL] = 93, [BV_TERRAIN_WORKS] = 98,
};

typedef struct {
    cairo_surface_t *image;
    gboolean dark;
} Atlas;

typedef struct {
    Atlas *atlas;
    BvTerrain terrain;
} Look;

static void free_atlas(void *data)
{
    g_clear_pointer(&((Atlas *)data)->image, cairo_surface_destroy);
    g_free(data);
}

static void draw_atlas(Atlas *atlas, gboolean dark)
{
    BvMap map = {0};
    for (BvTerrain terrain = BV_TERRAIN_HILL; terrain < BV_N_HEX_TERRAINS; terrain++)
        map.of[terrain] = bv_hex_bit(specimens[terrain]);
    const int bridge = specimens[BV_TERRAIN_BRIDGE];
    for (int step = -1; step <= 1; step++) {
        map.of[BV_TERRAIN_HILL] |= bv_hex_bit(specimens[BV_TERRAIN_HILL_TO_HILL] + step);
        map.road |= bv_hex_bit(bridge + 13 * step);
    }
    map.of[BV_TERRAIN_RIVER] =
        bv_grid.rows[RIVER_ROW] & ~(map.of[BV_TERRAIN_FORD] | map.of[BV_TERRAIN_BRIDGE]);
    map.works[BV_NORTH_EAST].hexes = map.works[BV_NORTH_WEST].hexes =
        bv_hex_bit(specimens[BV_TERRAIN_WORKS]);

    g_clear_pointer(&atlas->image, cairo_surface_destroy);
    *atlas = (Atlas){
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)BV_BOARD_WIDTH, (int)BV_BOARD_HEIGHT),
        dark};
    cairo_t *cr = cairo_create(atlas->image);
    bv_draw_map(cr, &map, &(BvMapLook){BV_SOUTH, dark ? BV_MAP_NIGHT : BV_MAP_DAY});
    cairo_destroy(cr);
}

static void paint_ground(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Look *look = data;
    if (look->atlas->image == NULL || look->atlas->dark != canvas->dark)
        draw_atlas(look->atlas, canvas->dark);
    bv_ink(cr, canvas->ink, 1);
    bv_letter(cr, &(BvFont){BV_SANS, 12, BV_BOLD},
              bv_words_label(&bv_terrain_words, NULL, look->terrain),
              &(BvBox){0, canvas->height - 18, canvas->width, 18}, 0.5);
    const BvPoint centre = bv_hex_centre(specimens[look->terrain], BV_SOUTH);
    const double scale = (canvas->height - 20) / (2 * BV_HEX_RADIUS);
    cairo_translate(cr, canvas->width / 2, 2 + BV_HEX_RADIUS * scale);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -centre.x, -centre.y);
    bv_hex_path(cr, centre, 1);
    cairo_set_source_surface(cr, look->atlas->image, 0, 0);
    cairo_fill_preserve(cr);
    bv_ink(cr, canvas->ink, 0.4);
    cairo_stroke(cr);
}

static int count_grounds(BvForm *form, void *data)
{
    return BV_N_TERRAINS;
}

static char *describe_ground(BvForm *form, void *data, int terrain, void *out)
{
    Look *look = out;
    look->atlas = g_object_get_data(G_OBJECT(form), "bv-atlas");
    look->terrain = terrain;
    return g_strdup(bv_words_label(&bv_terrain_words, NULL, terrain));
}

static const BvGalleryKind grounds = {
    {TILE, TILE + 26}, paint_ground, sizeof(Look), count_grounds,
    describe_ground,   bv_set_pick,  bv_get_pick,
};

static void fill_ground(BvForm *form, GtkWidget *panel, void *data)
{
    static const BvCaption words[] = {
        {"entering", N_("A unit enters")},
        {"battle", N_("Who may battle on entering")},
        {"cover", N_("Cover, with figures")},
        {0},
    };
    static const BvCaption checks[] = {
        {"blocks-sight", N_("It blocks sight")},
        {"square", N_("A square can form")},
        {"guns", N_("Artillery may enter")},
        {0},
    };
    static const BvCaption dice[] = {
        {"fire-into", N_("Fire into it")},
        {"melee-into", N_("Melee into it")},
        {"fire-from", N_("Fire from it")},
        {"melee-from", N_("Melee from it")},
        {0},
    };
    const char *name = bv_words_label(&bv_terrain_words, NULL, bv_picks(form)->ground);
    BvTerrainRules *ground = &bv_edited(form)->theatre.ground[bv_picks(form)->ground];
    GtkWidget *top = bv_add(panel, bv_row(6));
    bv_add(top, bv_expand(bv_line("bv-prompt", "%s", name)));
    bv_add(top, bv_restore_button(form, bv_terrain_rules_fields, ground, name));
    GtkWidget *halves = bv_add_columns(panel);
    bv_add_settings(form, bv_add(halves, bv_column(6)), bv_terrain_rules_fields, ground, words,
                    TRUE);
    bv_add_settings(form, bv_add(halves, bv_column(8)), bv_terrain_rules_fields, ground, checks,
                    TRUE);
    bv_add(panel,
           bv_line("bv-heading bv-section", _("Dice added or taken away, by the arm that rolls")));
    GtkWidget *grid = bv_entries_grid(form, bv_campaign_field("ground/dice"), ground, dice, 0);
    g_object_set(bv_add(panel, grid), "halign", GTK_ALIGN_START, "width-request", 540, NULL);
}

static void fill(BvForm *form, GtkWidget *row, void *data)
{
    int *pick = &bv_picks(form)->ground;
    if (g_object_get_data(G_OBJECT(form), "bv-atlas") == NULL)
        g_object_set_data_full(G_OBJECT(form), "bv-atlas", g_new0(Atlas, 1), free_atlas);
    GtkWidget *column = bv_add_scrolling(row, 0);
    bv_add(bv_add_panel(column, NULL, NULL), bv_gallery_new(form, &grounds, pick, _("Ground")));
    bv_form_region(form, bv_add_panel(column, NULL, NULL), bv_shape_of_pick, fill_ground, pick);
}

static gboolean select_at(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    return bv_pick_if_found(&picks->ground, BV_INDEX_WITHIN(at, rules->theatre.ground));
}

const BvEditorSection bv_ground_section = {N_("Ground"), BV_FIGURE_GUN, fill, select_at};
