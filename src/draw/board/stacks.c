/* A skirmish's blocks. Three stand as a pyramid, which leaves the rim of the hex to the leaders, at
 * the upper right, and to the tokens of tokens.c. */
#include "draw/board/stacks.h"

#include <math.h>

#include "draw/board/geometry.h"
#include "draw/board/woodwork.h"
#include "draw/silhouette.h"

/* A block is drawn in a square place of this size, and then scaled. */
#define PLACE 60.0
#define FACE_WIDTH 56.0
#define FACE_HEIGHT 53.0
#define STEEL 0xd5dae0

typedef struct {
    BvBlockType type;
    int colour;
    gboolean facing_left;
    gboolean activated;
    gboolean ticked; /* activated, in a stack where some are not */
    gboolean left_out;
} Block;

/* One piece of wood. */
typedef struct {
    const Block *block;
    const Block *crew; /* of a gun, or NULL */
    int row;           /* from the front */
    int column;
} Piece;

typedef struct {
    Piece pieces[BV_MAX_SHOWN_BLOCKS];
    int n_pieces;
    int widths[BV_MAX_SHOWN_BLOCKS]; /* of each row, in places */
    int n_rows;
} Layout;

static void zoom(cairo_t *cr, double x, double y, double scale)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, scale, scale);
}

static int paint_of(const Block *block)
{
    const int colour =
        block->type & BV_ASLEEP ? bv_mix(block->colour, 0x14122a, 0.35) : block->colour;
    return block->activated ? bv_spent_paint(colour) : colour;
}

static int ink_of(const Block *block)
{
    if (bv_legible_on(paint_of(block)) == BV_INK)
        return BV_INK;
    return block->type & BV_ELITE ? BV_BRASS : BV_IVORY;
}

static BvBox face_of(double places, double height)
{
    const double width = FACE_WIDTH + (places - 1) * PLACE;
    return (BvBox){-width / 2, -height / 2 - 2, width, height};
}

/* As in a battle, the side that faces left has a pale edge. */
static void draw_face(cairo_t *cr, const Block *block, const BvBox *face)
{
    const BvBox inside = bv_box_grown(face, -2);
    bv_draw_wood(cr, face, paint_of(block));
    bv_rounded_box(cr, &inside, BV_WOOD_CORNER - 1.5);
    bv_ink(cr, BV_IVORY, block->facing_left ? 1 : 0.16);
    cairo_set_line_width(cr, 2.8);
    cairo_stroke(cr);
}

static void draw_figure(cairo_t *cr, const Block *block, BvFigure figure, BvPoint at, double size)
{
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, block->facing_left ? -1 : 1, 1);
    bv_ink(cr, ink_of(block), 1);
    bv_draw_figure(cr, figure, -size / 2, -size / 2, size);
    cairo_restore(cr);
}

/* Two horses are much alike when small, so the heavy one stands on a riveted plate. */
static void draw_heavy_horse(cairo_t *cr, const Block *block)
{
    draw_figure(cr, block, BV_FIGURE_DRAGOON, (BvPoint){0, -7}, 41);
    bv_rounded_box(cr, &(BvBox){-27, 14, 54, 10}, 2.5);
    bv_fill_and_edge(cr, STEEL, BV_INK, 1.4);
    bv_outline(cr, "O-18 19 2 O-6 19 2 O6 19 2 O18 19 2");
    cairo_fill(cr);
}

static void draw_sleeper(cairo_t *cr, const Block *block)
{
    draw_figure(cr, block, BV_FIGURE_TENT, (BvPoint){-3, 3}, 42);
    bv_outline(cr, "M10 -20 L21 -20 L10 -7 L21 -7");
    bv_ink(cr, ink_of(block), 1);
    cairo_set_line_width(cr, 3.2);
    cairo_stroke(cr);
}

static void draw_emblem(cairo_t *cr, const Block *block)
{
    const BvBlockKind kind = bv_block_kind(block->type);
    if (block->type & BV_ASLEEP)
        draw_sleeper(cr, block);
    else if (kind == BV_BLOCK_HEAVY_CAVALRY)
        draw_heavy_horse(cr, block);
    else
        draw_figure(cr, block, bv_figure_of_block(kind), (BvPoint){0, -2.5}, 45);
}

/* A pioneer's axe, on a lozenge. */
static void draw_specialist(cairo_t *cr)
{
    bv_outline(cr, "M0 -13 L12 0 L0 13 L-12 0 Z");
    bv_fill_and_edge(cr, BV_IVORY, BV_INK, 1.5);
    bv_outline(cr, "M-3 -7 L-0.6 -7 L-0.6 8 L-3 8 Z M-4.5 -4.5 L1 -4.5 L4 -6.5 C7 -4 7 1 4 3 "
                   "L1 -0.5 L-4.5 -0.5 Z");
    cairo_fill(cr);
}

/* Each mark has its corner, `x` and `y` from the middle. */
static void draw_marks(cairo_t *cr, const Block *block, double x, double y)
{
    if (block->type & BV_ELITE) {
        zoom(cr, -x - 7, -y + 41, 1.15);
        bv_draw_crown(cr);
        cairo_restore(cr);
    }
    if (block->type & BV_SPECIALIST) {
        zoom(cr, -x, y - 12, 1);
        draw_specialist(cr);
        cairo_restore(cr);
    }
    if (block->type & BV_PRIZE) {
        zoom(cr, x, -y + 2, 1.25);
        bv_draw_barrel(cr);
        cairo_restore(cr);
    }
    if (block->ticked) {
        zoom(cr, x, y - 4, 1.1);
        bv_draw_tick(cr, 0, 0);
        cairo_restore(cr);
    }
}

static void begin_ghost(cairo_t *cr, const Block *block)
{
    if (block->left_out)
        cairo_push_group(cr);
}

/* A block that is left out fades to a broken outline. */
static void end_ghost(cairo_t *cr, const Block *block, const BvBox *outline, double corner)
{
    if (!block->left_out)
        return;
    cairo_pattern_t *picture = cairo_pop_group(cr);
    cairo_save(cr);
    bv_rounded_box(cr, outline, corner);
    bv_ink(cr, BV_IVORY, 0.6);
    cairo_fill_preserve(cr);
    cairo_set_source(cr, picture);
    cairo_paint_with_alpha(cr, 0.3);
    cairo_pattern_destroy(picture);
    bv_ink(cr, BV_INK, 0.9);
    cairo_set_line_width(cr, 2);
    cairo_set_dash(cr, (const double[]){6, 6}, 2, 0);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_block(cairo_t *cr, const Block *block)
{
    const BvBox face = face_of(1, FACE_HEIGHT);
    begin_ghost(cr, block);
    draw_face(cr, block, &face);
    draw_emblem(cr, block);
    draw_marks(cr, block, 19, 22);
    end_ghost(cr, block, &face, BV_WOOD_CORNER);
}

static void draw_wagon(cairo_t *cr, const Block *block, double height)
{
    const BvBox face = face_of(2, height);
    begin_ghost(cr, block);
    draw_face(cr, block, &face);
    draw_figure(cr, block, BV_FIGURE_WAGON, (BvPoint){0, -2 - height * 0.06}, height * 1.1);
    draw_marks(cr, block, 49, height / 2 - 4);
    end_ghost(cr, block, &face, BV_WOOD_CORNER);
}

/* A crew may leave its gun, so each end of the piece shows the state of its own block. */
static void draw_gun_end(cairo_t *cr, const Block *block, double side)
{
    const BvBox face = face_of(2, FACE_HEIGHT);
    begin_ghost(cr, block);
    draw_face(cr, block, &face);
    if (bv_block_kind(block->type) == BV_BLOCK_GUN) {
        draw_figure(cr, block, BV_FIGURE_GUN, (BvPoint){side * 22, -4}, 56);
        draw_marks(cr, block, side > 0 ? 49 : -12, 22);
    } else {
        zoom(cr, side * 30, 0, 1);
        draw_emblem(cr, block);
        draw_marks(cr, block, 19, 22);
        cairo_restore(cr);
    }
    end_ghost(cr, block, &face, BV_WOOD_CORNER);
}

static void draw_manned_gun(cairo_t *cr, const Block *gun, const Block *crew)
{
    const double ahead = gun->facing_left ? -1 : 1;
    for (int end = 0; end < 2; end++) {
        const double side = end == 0 ? ahead : -ahead;
        cairo_save(cr);
        /* Without antialiasing, the two ends meet with no seam. */
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
        cairo_rectangle(cr, -7 * ahead, -PLACE, side * 2 * PLACE, 2 * PLACE);
        cairo_clip(cr);
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
        draw_gun_end(cr, end == 0 ? gun : crew, side);
        cairo_restore(cr);
    }
}

static void draw_leader(cairo_t *cr, const Block *leader)
{
    begin_ghost(cr, leader);
    bv_draw_medal(cr, leader->colour, paint_of(leader));
    draw_marks(cr, leader, 18, 19);
    end_ghost(cr, leader, &(BvBox){-28, -28, 56, 56}, 28);
}

static int places_of(const Piece *piece)
{
    return piece->crew != NULL || bv_block_kind(piece->block->type) == BV_BLOCK_WAGON ? 2 : 1;
}

static const Block *find_crew(const Block *blocks, int count, guint *taken)
{
    for (int i = 0; i < count; i++) {
        if ((blocks[i].type & (BV_KIND_BITS | BV_CREW)) == (BV_BLOCK_INFANTRY | BV_CREW) &&
            (*taken & 1U << i) == 0) {
            *taken |= 1U << i;
            return &blocks[i];
        }
    }
    return NULL;
}

/* Wide pieces come first, so that they stand in front. */
static void gather_pieces(Layout *layout, const Block *blocks, int count)
{
    guint taken = 0;
    for (int i = 0; i < count; i++) {
        const BvBlockKind kind = bv_block_kind(blocks[i].type);
        if (kind == BV_BLOCK_GUN || kind == BV_BLOCK_WAGON)
            layout->pieces[layout->n_pieces++] =
                (Piece){&blocks[i], kind == BV_BLOCK_GUN ? find_crew(blocks, count, &taken) : NULL};
    }
    for (int i = 0; i < count; i++)
        if (bv_block_is_troop(blocks[i].type) && (taken & 1U << i) == 0)
            layout->pieces[layout->n_pieces++] = (Piece){&blocks[i]};
}

static void fill_rows(Layout *layout)
{
    int places = 0;
    for (int i = 0; i < layout->n_pieces; i++)
        places += places_of(&layout->pieces[i]);
    const int across = places <= 4 ? 2 : places <= 9 ? 3 : 4;
    for (int i = 0; i < layout->n_pieces; i++) {
        Piece *piece = &layout->pieces[i];
        while (layout->widths[piece->row] + places_of(piece) > across)
            piece->row++;
        piece->column = layout->widths[piece->row];
        layout->widths[piece->row] += places_of(piece);
        layout->n_rows = MAX(layout->n_rows, piece->row + 1);
    }
}

static double scale_of(const Layout *layout)
{
    if (layout->n_rows == 1)
        return layout->widths[0] == 1 ? 0.9 : 0.73;
    const int widest = MAX(layout->widths[0], layout->widths[1]);
    return MIN(88.0 / widest, (layout->widths[1] == 1 ? 75.0 : 68.0) / layout->n_rows) / PLACE;
}

/* Returns the lower right corner of what it drew. */
static BvPoint draw_pieces(cairo_t *cr, const Layout *layout)
{
    if (layout->n_pieces == 1 && bv_block_kind(layout->pieces[0].block->type) == BV_BLOCK_WAGON) {
        zoom(cr, 0, 0, 0.64);
        draw_wagon(cr, layout->pieces[0].block, 84);
        cairo_restore(cr);
        return (BvPoint){38, 28};
    }
    const double pitch = scale_of(layout) * PLACE;
    const double front = (layout->n_rows - 1) * pitch / 2 - (layout->n_rows > 1 ? 3 : 0);
    for (int row = layout->n_rows - 1; row >= 0; row--) {
        for (int i = 0; i < layout->n_pieces; i++) {
            const Piece *piece = &layout->pieces[i];
            if (piece->row != row)
                continue;
            zoom(cr, (piece->column + (places_of(piece) - layout->widths[row]) / 2.0) * pitch,
                 front - row * pitch, pitch / PLACE);
            if (piece->crew != NULL)
                draw_manned_gun(cr, piece->block, piece->crew);
            else if (places_of(piece) == 2)
                draw_wagon(cr, piece->block, FACE_HEIGHT);
            else
                draw_block(cr, piece->block);
            cairo_restore(cr);
        }
    }
    return (BvPoint){layout->widths[0] * pitch / 2, front + pitch / 2};
}

static void zoom_to_leader(cairo_t *cr, int nth, int count, const Layout *layout)
{
    if (layout->n_pieces == 0) {
        const double angle = G_PI + 2 * G_PI * nth / count;
        const double radius = count == 1 ? 0 : 15 + 2.4 * count;
        zoom(cr, radius * cos(angle), radius * sin(angle), count == 1 ? 0.85 : 0.76 - 0.04 * count);
        return;
    }
    /* An overstacked hex has no room at its upper right. */
    const double first = layout->widths[1] > 1 ? -G_PI_2 : -0.7;
    const double angle = first + (nth + (count > 1 ? -0.25 : 0)) * MIN(0.5, 1.3 / count);
    zoom(cr, 43 * cos(angle), 43 * sin(angle), count == 1 ? 0.47 : 0.42);
}

static void draw_leaders(cairo_t *cr, const Block *blocks, int count, const Layout *layout)
{
    int leaders = 0;
    for (int i = 0; i < count; i++)
        leaders += bv_block_kind(blocks[i].type) == BV_BLOCK_LEADER;
    for (int i = 0, nth = 0; i < count; i++) {
        if (bv_block_kind(blocks[i].type) != BV_BLOCK_LEADER)
            continue;
        zoom_to_leader(cr, nth++, leaders, layout);
        draw_leader(cr, &blocks[i]);
        cairo_restore(cr);
    }
}

/* A block's own barrel is small, so a stack shows its prizes again, on gold. */
static void draw_booty(cairo_t *cr, const Block *blocks, int count)
{
    int shown = 0;
    for (int i = 0; i < count && shown < BV_HEX_ROOM; i++) {
        if ((blocks[i].type & BV_PRIZE) == 0 || blocks[i].left_out)
            continue;
        zoom(cr, -32 + 13 * shown, -27 - 7 * shown, 1.2);
        bv_outline(cr, "O0 0 14.5");
        bv_fill_and_edge(cr, BV_BRASS, BV_INK, 1.3);
        bv_draw_barrel(cr);
        cairo_restore(cr);
        shown++;
    }
}

void bv_draw_stack(cairo_t *cr, const BvStackLook *look)
{
    const int count = CLAMP(look->n_blocks, 0, BV_MAX_SHOWN_BLOCKS);
    const guint all = (1U << count) - 1;
    Block blocks[BV_MAX_SHOWN_BLOCKS];
    for (int i = 0; i < count; i++)
        blocks[i] = (Block){.type = look->types[i],
                            .colour = look->colour,
                            .facing_left = look->facing_left,
                            .activated = (look->activated & 1U << i) != 0,
                            .left_out = (look->left_out & 1U << i) != 0};
    Layout layout = {0};
    gather_pieces(&layout, blocks, count);
    fill_rows(&layout);
    /* When all have had their turn, one tick does for them. */
    const gboolean done = (look->activated & all) == all && layout.n_pieces > 0;
    for (int i = 0; i < count; i++)
        blocks[i].ticked = blocks[i].activated && !done;

    bv_begin_piece(cr);
    /* It keeps the ghosts' groups small. */
    cairo_rectangle(cr, -BV_HEX_WIDTH, -BV_HEX_WIDTH, 2 * BV_HEX_WIDTH, 2 * BV_HEX_WIDTH);
    cairo_clip(cr);
    if (layout.n_pieces > 0) {
        const BvPoint corner = draw_pieces(cr, &layout);
        if (done)
            bv_draw_tick(cr, corner.x - 4, corner.y - 3);
    }
    draw_leaders(cr, blocks, count, &layout);
    draw_booty(cr, blocks, count);
    cairo_restore(cr);
}

void bv_draw_single_block(cairo_t *cr, int colour, BvBlockType type, gboolean facing_left)
{
    const Block block = {type, colour, facing_left};
    bv_begin_piece(cr);
    if (bv_block_kind(type) == BV_BLOCK_LEADER)
        draw_leader(cr, &block);
    else
        draw_block(cr, &block);
    cairo_restore(cr);
}
