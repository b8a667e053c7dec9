#include "app/scenario/looks.h"

#include "draw/board/terrain.h"

#define SWATCH_SPAN (2 * BV_HEX_RADIUS + 2)
#define PIECE_SPAN 84.0

static void dab(BvMap *map, BvBrush brush, int hex, BvDirection facing)
{
    bv_dab_paint(map, &(BvDab){brush, hex, facing}, NULL);
}

static void run_through(BvMap *map, BvBrush brush, int hex, BvDirection from, BvDirection to)
{
    dab(map, brush, bv_grid.neighbour[hex][from], from);
    dab(map, brush, hex, from);
    dab(map, brush, bv_grid.neighbour[hex][to], to);
}

static BvMap sample_of(const BvSwatch *swatch, int hex)
{
    const BvBrush brush = swatch->brush;
    BvMap map = {.skirmish = swatch->skirmish};
    if (brush == BV_TERRAIN_RIVER || brush == BV_TERRAIN_FORD || brush == BV_TERRAIN_BRIDGE)
        run_through(&map, BV_TERRAIN_RIVER, hex, BV_WEST, BV_EAST);
    if (brush == BV_BRUSH_ROAD || brush == BV_TERRAIN_BRIDGE)
        run_through(&map, BV_BRUSH_ROAD, hex, BV_SOUTH_WEST, BV_NORTH_EAST);
    for (BvDirection side = BV_EAST; side <= BV_WEST; side++)
        dab(&map, brush, hex, side);
    return map;
}

void bv_paint_swatch(cairo_t *cr, const void *data)
{
    const BvSwatch *swatch = data;
    const int hex = BV_N_HEXES / 2;
    const BvMap map = sample_of(swatch, hex);
    const BvPoint centre = bv_hex_centre(hex, BV_SOUTH);
    cairo_save(cr);
    /* A fence stands on the very sides of its hex. */
    if (swatch->brush == BV_BRUSH_FENCE)
        cairo_scale(cr, 0.82, 0.82);
    bv_hex_path(cr, (BvPoint){0, 0}, swatch->brush == BV_BRUSH_FENCE ? -11 : 0);
    cairo_clip(cr);
    cairo_translate(cr, -centre.x, -centre.y);
    bv_draw_map(cr, &map, &(BvMapLook){BV_SOUTH, swatch->dark ? BV_MAP_NIGHT : BV_MAP_DAY});
    cairo_restore(cr);
}

/* A picture's drawing is replayed in every frame that touches it, so it is given an image. */
static void paint_by_image(cairo_t *cr, const BvCanvas *canvas, double span,
                           void (*paint)(cairo_t *cr, const void *data), const void *data)
{
    const int sharpness = 2;
    const BvBox box = {-span / 2, -span / 2, span, span};
    cairo_surface_t *image = bv_image_paint(&box, sharpness * canvas->width / span, paint, data);
    cairo_surface_set_device_scale(image, sharpness, sharpness);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

static void paint_swatch_picture(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    BvSwatch swatch = *(const BvSwatch *)data;
    swatch.dark = canvas->dark;
    paint_by_image(cr, canvas, SWATCH_SPAN, bv_paint_swatch, &swatch);
}

GtkWidget *bv_swatch_picture(const BvBench *self, BvBrush brush, int size)
{
    const BvSwatch swatch = {brush, self->skirmish};
    return bv_centre(bv_picture_new(NULL, (BvPictureSize){size, size}, paint_swatch_picture,
                                    &swatch, sizeof swatch));
}

static BvTroopsLook empty_look(const BvBench *self, int side)
{
    const int faces_right = self->skirmish ? MAX(bv_scenario_first_edge(self->rules), 0) : 0;
    return (BvTroopsLook){.theatre = self->skirmish ? NULL : bv_theatre(self->rules),
                          .stack = {bv_scenario_colour(self->rules, side), side != faces_right}};
}

static void add_block(BvTroopsLook *look, BvBlockType type)
{
    if (look->stack.n_blocks < BV_MAX_SHOWN_BLOCKS)
        look->stack.types[look->stack.n_blocks++] = type;
}

static void add_unit(BvTroopsLook *look, int troop, int strength, int number)
{
    const BvTroop *kind = &look->theatre->troops[troop];
    const int shown =
        strength > 0 ? strength : MAX(kind->values[look->theatre->edition].strength, 1);
    *(kind->arm == BV_ARM_LEADER ? &look->leader : &look->unit) =
        (BvBlock){number, troop, shown, shown};
}

static void add_entry(const BvBench *self, BvTroopsLook *look, BvLineupEntry entry, int count)
{
    if (!self->skirmish) {
        const BvArmyEntry *unit = bv_lineup_data(self->rules, entry);
        add_unit(look, unit->troop, unit->strength, bv_lineup_number(self->rules, entry));
        return;
    }
    const BvBlockEntry *blocks = bv_lineup_data(self->rules, entry);
    const gboolean gun = blocks->kind == BV_BLOCK_GUN;
    look->lone_gun |= gun && !blocks->manned;
    for (int i = 0; i < count && (!gun || blocks->manned); i++)
        add_block(look, bv_entry_type(blocks) | (gun ? BV_CREW : 0));
}

static void man_guns(BvStackLook *stack)
{
    int wanted = 0;
    for (int i = 0; i < stack->n_blocks; i++)
        wanted += bv_block_kind(stack->types[i]) == BV_BLOCK_GUN;
    for (int i = 0; i < stack->n_blocks; i++)
        if (bv_block_kind(stack->types[i]) == BV_BLOCK_INFANTRY && wanted-- > 0)
            stack->types[i] |= BV_CREW;
}

BvTroopsLook bv_look_of_hex(const BvBench *self, int hex)
{
    BvTroopsLook look = empty_look(self, bv_lineup_at(self->rules, hex).side);
    BV_EACH_ENTRY (entry, self->rules)
        if (bv_lineup_place(self->rules, entry) == hex)
            add_entry(self, &look, entry, bv_lineup_count(self->rules, entry));
    man_guns(&look.stack);
    return look;
}

BvTroopsLook bv_look_of_entry(const BvBench *self, BvLineupEntry entry)
{
    BvTroopsLook look = empty_look(self, entry.side);
    add_entry(self, &look, entry, 1);
    return look;
}

BvTroopsLook bv_look_of_type(const BvBench *self, int side, int type)
{
    BvTroopsLook look = empty_look(self, side);
    if (self->skirmish)
        add_block(&look, type);
    else
        add_unit(&look, type, 0, 0);
    return look;
}

void bv_paint_troops(cairo_t *cr, const void *data)
{
    const BvTroopsLook *look = data;
    if (look->unit.strength > 0)
        bv_draw_block(cr, look->theatre, &look->unit, look->stack.facing_left);
    if (look->leader.strength > 0)
        bv_draw_leader(cr, look->theatre, &look->leader, look->unit.strength > 0);
    if (look->stack.n_blocks > 0)
        bv_draw_stack(cr, &look->stack);
    if (look->lone_gun)
        bv_draw_lone_gun(cr, look->stack.colour, look->stack.n_blocks > 0);
}

static void paint_piece(cairo_t *cr, const void *data)
{
    const BvTroopsLook *look = data;
    if (look->stack.n_blocks == 1) {
        cairo_scale(cr, 1.15, 1.15);
        bv_draw_single_block(cr, look->stack.colour, look->stack.types[0] & ~BV_CREW,
                             look->stack.facing_left);
        return;
    }
    cairo_translate(cr, 0, look->unit.number + look->leader.number > 0 ? -4 : 1);
    bv_paint_troops(cr, look);
}

static void paint_troops_picture(cairo_t *cr, const BvCanvas *canvas, const void *look)
{
    paint_by_image(cr, canvas, PIECE_SPAN, paint_piece, look);
}

GtkWidget *bv_troops_picture(const BvTroopsLook *look, int size)
{
    return bv_centre(bv_picture_new(NULL, (BvPictureSize){size, size}, paint_troops_picture, look,
                                    sizeof *look));
}

GtkWidget *bv_entry_button(const BvBench *self, BvLineupEntry entry)
{
    const BvTroopsLook look = bv_look_of_entry(self, entry);
    g_autofree char *text = bv_lineup_text(self->rules, entry);
    GtkWidget *row = bv_row(0);
    bv_add(row, bv_troops_picture(&look, 42));
    if (bv_lineup_count(self->rules, entry) > 1)
        bv_add(row, bv_line("bv-price", "×%d", bv_lineup_count(self->rules, entry)));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", row, "tooltip-text", text,
                                     "focus-on-click", FALSE, NULL);
    return bv_name(bv_style(button, "flat bv-piece"), _("Pick %s"), text);
}

guint bv_entry_shape(const BvBench *self, BvLineupEntry entry)
{
    const BvTroopsLook look = bv_look_of_entry(self, entry);
    g_autoptr(GBytes) bytes = g_bytes_new_static(&look, BV_TROOPS_LOOK_SIZE);
    g_autofree char *text = bv_lineup_text(self->rules, entry);
    return g_bytes_hash(bytes) * 31 + g_str_hash(text) + (guint)entry.index;
}

void bv_paint_objective(cairo_t *cr, const void *look)
{
    if (*(const int *)look != BV_NONE)
        bv_draw_objective(cr, *(const int *)look);
    else
        bv_draw_control(cr, BV_NONE, FALSE);
}
