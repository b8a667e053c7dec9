#include "draw/pack/ground.h"

#include <math.h>

#include "draw/pack/features.h"
#include "draw/silhouette.h"
#include "draw/table/plan.h"

#define RIM 13.0   /* room for a side's name beside the map */
#define RULER 13.0 /* and for the measures round a plain table */
#define KEY 15.0
#define PIN 46.0 /* in board units, like the next */
#define PIN_RISE 16.0

static const BvFont small = {BV_SERIF, 8.5, BV_ROMAN};

void bv_draw_side_mark(cairo_t *cr, const BvRules *rules, int side, BvPoint centre, double size)
{
    const double half = size * 0.45;
    cairo_new_path(cr);
    if (side == 0)
        cairo_rectangle(cr, centre.x - half, centre.y - half, 2 * half, 2 * half);
    else
        cairo_arc(cr, centre.x, centre.y, size / 2, 0, 2 * G_PI);
    bv_ink(cr, 0xffffff, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, bv_ink_is_mono(cr) ? 0x000000 : bv_strong(rules->sides[side].colour), 1);
    cairo_set_line_width(cr, size * 0.075);
    cairo_stroke(cr);
    bv_ink(cr, 0x000000, 1);
}

static void draw_pin(cairo_t *cr, const BvRules *rules, const BvPin *pin, BvPoint at, double size)
{
    if (pin->side != BV_NONE) {
        bv_draw_side_mark(cr, rules, pin->side, at, size);
    } else {
        cairo_arc(cr, at.x, at.y, size / 2, 0, 2 * G_PI);
        bv_ink(cr, 0xffffff, 1);
        cairo_fill(cr);
        bv_ink(cr, 0x000000, 1);
    }
    if (pin->kind == BV_PIN_OBJECTIVE) {
        bv_star(cr, at.x, at.y + size * 0.02, size * (pin->side != BV_NONE ? 0.36 : 0.48));
        cairo_fill(cr);
    } else if (pin->kind == BV_PIN_PRIZE || pin->kind == BV_PIN_GUN) {
        bv_draw_figure(cr, pin->kind == BV_PIN_GUN ? BV_FIGURE_GUN : BV_FIGURE_BARREL,
                       at.x - size * 0.42, at.y - size * 0.42, size * 0.84);
    } else if (pin->number > 0) {
        g_autofree char *number = g_strdup_printf("%d", pin->number);
        bv_letter(cr, &(BvFont){BV_SERIF, size * 0.62, BV_BOLD}, number,
                  &(BvBox){at.x - size * 0.4, at.y - size * 0.47, size * 0.8, size}, 0.5);
    }
}

/* Those that share a hex stand in a row. */
static void draw_pins(cairo_t *cr, const BvDossier *dossier)
{
    int sharing[BV_N_HEXES] = {0};
    int drawn[BV_N_HEXES] = {0};
    const BvPin *end = dossier->pins + dossier->n_pins;
    for (const BvPin *pin = dossier->pins; pin < end; pin++)
        sharing[pin->hex]++;
    for (const BvPin *pin = dossier->pins; pin < end; pin++) {
        const double size = MIN(PIN, 1.04 * BV_HEX_WIDTH / sharing[pin->hex]);
        BvPoint at = bv_hex_centre(pin->hex, BV_SOUTH);
        at.x += size * (drawn[pin->hex]++ - (sharing[pin->hex] - 1) / 2.0);
        at.y -= dossier->table == BV_HEX_MAT ? PIN_RISE : 0;
        draw_pin(cr, dossier->rules, pin, at, size);
    }
}

static void draw_letters(cairo_t *cr, const BvDossier *dossier)
{
    g_autoptr(GArray) features = bv_map_features(&dossier->map);
    BvHexes pinned = 0;
    for (int i = 0; i < dossier->n_pins; i++)
        pinned |= bv_hex_bit(dossier->pins[i].hex);
    for (guint i = 0; i < features->len; i++) {
        const BvFeature *feature = &g_array_index(features, BvFeature, i);
        const BvPoint at = bv_hex_centre(feature->heart, BV_SOUTH);
        const BvBox tag = {at.x - 17, at.y + (bv_hexes_has(pinned, feature->heart) ? 24 : -15), 34,
                           30};
        bv_rounded_box(cr, &tag, 9);
        bv_ink(cr, 0xffffff, 1);
        cairo_fill(cr);
        bv_ink(cr, 0x000000, 1);
        bv_letter(cr, &(BvFont){BV_SERIF, 28, BV_BOLD}, feature->letter, &tag, 0.5);
    }
}

/* Its lines are counted from the south-west corner, as all places are. */
static void draw_grid(cairo_t *cr, const BvTableScale *scale, const BvBox *box)
{
    const double ratio = box->width / scale->width;
    const double foot = box->y + box->height;
    for (int line = 0; line * scale->grid <= scale->width; line++) {
        const double along = line * scale->grid * ratio;
        g_autofree char *number = bv_table_number_text(scale, line * scale->grid);
        bv_ink(cr, 0x000000, 1);
        bv_letter(cr, &small, number, &(BvBox){box->x + along - 12, foot + 1, 24, 11}, 0.5);
        if (line > 0 && along <= box->height + 0.01)
            bv_letter(cr, &small, number, &(BvBox){box->x - RULER - 2, foot - along - 5, RULER, 11},
                      1);
        cairo_move_to(cr, box->x + along, foot);
        cairo_rel_line_to(cr, 0, -box->height);
        if (along < box->height) {
            cairo_move_to(cr, box->x, foot - along);
            cairo_rel_line_to(cr, box->width, 0);
        }
        bv_ink(cr, 0x000000, 0.6);
        cairo_set_line_width(cr, 0.4);
        cairo_stroke(cr);
    }
    cairo_rectangle(cr, box->x, box->y, box->width, box->height);
    bv_ink(cr, 0x000000, 1);
    cairo_set_line_width(cr, 1.2);
    cairo_stroke(cr);
}

/* From here on, board units have the board in the middle of the box. */
static void enter_board(cairo_t *cr, const BvBox *box, double ratio)
{
    cairo_save(cr);
    cairo_translate(cr, box->x + box->width / 2, box->y + box->height / 2);
    cairo_scale(cr, ratio, ratio);
    cairo_translate(cr, -BV_BOARD_WIDTH / 2, -BV_BOARD_HEIGHT / 2);
}

static void draw_plain_table(cairo_t *cr, const BvDossier *dossier, const BvBox *box)
{
    const BvTableScale scale = bv_table_scale(dossier->table);
    const double ratio = box->width / scale.width * scale.hex / BV_HEX_WIDTH;
    const BvBox field = {BV_BOARD_MARGIN, BV_BOARD_MARGIN, BV_BOARD_WIDTH - 2 * BV_BOARD_MARGIN,
                         BV_BOARD_HEIGHT - 2 * BV_BOARD_MARGIN};
    enter_board(cr, box, ratio);
    cairo_rectangle(cr, field.x, field.y, field.width, field.height);
    cairo_clip(cr);
    bv_draw_map(cr, &dossier->map, &(BvMapLook){BV_SOUTH, BV_MAP_PRINT, .hexless = TRUE});
    cairo_restore(cr);
    draw_grid(cr, &scale, box);
    enter_board(cr, box, ratio);
    cairo_rectangle(cr, field.x, field.y, field.width, field.height);
    cairo_set_line_width(cr, 0.8 / ratio);
    cairo_set_dash(cr, (const double[]){1 / ratio, 2 / ratio}, 2, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    draw_letters(cr, dossier);
    draw_pins(cr, dossier);
    cairo_restore(cr);
}

static void draw_mat(cairo_t *cr, const BvDossier *dossier, const BvBox *box)
{
    enter_board(cr, box, box->width / BV_BOARD_WIDTH);
    bv_draw_table_plan(cr, &dossier->map, BV_MAP_PRINT);
    draw_pins(cr, dossier);
    cairo_restore(cr);
}

/* The room between a rim and the map. */
static double ruler_at(const BvDossier *dossier, BvRim rim)
{
    return dossier->table != BV_HEX_MAT && (rim == BV_RIM_SOUTH || rim == BV_RIM_WEST) ? RULER : 0;
}

static double room_at(const BvDossier *dossier, BvRim rim)
{
    return ruler_at(dossier, rim) + (dossier->rims[rim] != BV_NONE ? RIM : 0);
}

static void draw_rim(cairo_t *cr, const BvDossier *dossier, BvRim rim, const BvBox *box)
{
    static const BvPoint outwards[] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    const BvPoint way = outwards[rim];
    const double out = ruler_at(dossier, rim) + RIM / 2;
    const double length = way.x != 0 ? box->height : box->width;
    const BvSide *side = &dossier->rules->sides[dossier->rims[rim]];
    cairo_save(cr);
    cairo_translate(cr, box->x + box->width / 2 + way.x * (box->width / 2 + out),
                    box->y + box->height / 2 + way.y * (box->height / 2 + out));
    cairo_rotate(cr, way.x * G_PI_2);
    bv_ink(cr, bv_ink_is_mono(cr) ? 0x000000 : bv_strong(side->colour), 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 10, BV_BOLD},
              bv_side_name(dossier->rules, dossier->rims[rim]),
              &(BvBox){-length / 2, -RIM / 2, length, RIM}, 0.5);
    cairo_restore(cr);
}

static char *key_text(const BvDossier *dossier, const BvPin *pin)
{
    if (pin->kind != BV_PIN_UNIT && pin->kind != BV_PIN_STACK)
        return bv_pin_name(dossier, pin);
    for (const BvPin *other = pin; other < dossier->pins + dossier->n_pins; other++)
        if (other->kind == BV_PIN_UNIT && other->side == pin->side && other->number == 0)
            return g_strdup_printf(_("%s unit; blank if face down"),
                                   bv_side_name(dossier->rules, pin->side));
    return g_strdup_printf(pin->kind == BV_PIN_UNIT ? _("%s unit, by number") : _("%s blocks"),
                           bv_side_name(dossier->rules, pin->side));
}

static void add_key(BvDocument *document, const BvDossier *dossier)
{
    const BvPin *kinds[BV_N_PIN_KINDS * 3];
    const int count = bv_pin_kinds(dossier, kinds);
    const double width = MIN(document->width / MAX(count, 1), 140);
    for (int i = 0; i < count; i++) {
        const double x = document->left + (document->width - count * width) / 2 + i * width;
        g_autofree char *text = key_text(dossier, kinds[i]);
        draw_pin(document->cr, dossier->rules, &(BvPin){kinds[i]->kind, 0, kinds[i]->side},
                 (BvPoint){x + 12, document->y + KEY / 2}, 10);
        bv_letter(document->cr, &(BvFont){BV_SERIF, 8.5, BV_ITALIC}, text,
                  &(BvBox){x + 21, document->y + 0.5, width - 21, KEY}, 0);
    }
    document->y += count > 0 ? KEY : 0;
}

void bv_sheet_ground(BvDocument *document, const BvDossier *dossier, double most)
{
    const BvTableScale scale = bv_table_scale(dossier->table);
    const double shape =
        dossier->table == BV_HEX_MAT ? BV_BOARD_HEIGHT / BV_BOARD_WIDTH : scale.depth / scale.width;
    const double above = 3 + room_at(dossier, BV_RIM_NORTH);
    const double below = 3 + room_at(dossier, BV_RIM_SOUTH);
    const double west = room_at(dossier, BV_RIM_WEST);
    const double across = document->width - west - room_at(dossier, BV_RIM_EAST);
    const double width = MIN(across, (most - above - below - KEY) / shape);
    const BvBox box = {document->left + west + (across - width) / 2, document->y + above, width,
                       width * shape};
    (dossier->table == BV_HEX_MAT ? draw_mat : draw_plain_table)(document->cr, dossier, &box);
    for (BvRim rim = 0; rim < BV_N_RIMS; rim++)
        if (dossier->rims[rim] != BV_NONE)
            draw_rim(document->cr, dossier, rim, &box);
    document->y = box.y + box.height + below;
    add_key(document, dossier);
}
