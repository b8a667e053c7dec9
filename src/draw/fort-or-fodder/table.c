#include "draw/fort-or-fodder/table.h"

#include "games/fort-or-fodder/text.h"

#define FELT 0x3a7068
#define WHITE 0xffffff

void bv_fort_draw_tag(cairo_t *cr, const char *text, double x, double y, double size, int colour)
{
    g_autoptr(PangoLayout) layout = bv_layout(cr, &(BvFont){BV_SANS, size, BV_BOLD}, text);
    const double height = size * 1.55;
    const double width = MAX(bv_layout_width(layout) + size * 0.9, height);
    bv_rounded_box(cr, &(BvBox){x - width / 2, y - height / 2, width, height}, height / 2);
    bv_ink(cr, colour, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, bv_legible_on(colour), 1);
    cairo_set_line_width(cr, size / 12);
    cairo_stroke(cr);
    cairo_move_to(cr, x - bv_layout_width(layout) / 2, y - bv_layout_height(layout) / 2);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void draw_plate(cairo_t *cr, const BvPosition *view, const BvFortLayout *layout, int side,
                       const char *note)
{
    const BvBox *box = &layout->plates[side];
    const double unit = layout->unit;
    const gboolean out = bv_fort(view)->sides[side].out;
    const gboolean playing = bv_step(view)->side == side && bv_fort_step(view) > BV_FORT_AT_LOT;
    const int own = view->rules->sides[side].colour;
    const int colour = out ? bv_mix(own, 0x555555, 0.75) : own;
    const int ink = bv_legible_on(colour) == BV_INK ? BV_INK : WHITE;
    const int walls = bv_fort_walls(view, side);
    bv_rounded_box(cr, box, 10 * unit);
    bv_ink(cr, colour, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, WHITE, playing ? 1 : 0.3);
    cairo_set_line_width(cr, (playing ? 3.5 : 1) * unit);
    cairo_stroke(cr);

    const double left = box->x + 40 * unit;
    const double width = (side == layout->near ? 0.97 : 0.75) * box->width - 40 * unit;
    g_autofree char *name = bv_text_excerpt(bv_side_name(view->rules, side));
    g_autofree char *title =
        out ? g_strdup_printf(_("%s · out"), name)
            : g_strdup_printf(ngettext("%s · %d wall", "%s · %d walls", (gulong)walls), name,
                              walls);
    bv_ink(cr, ink, 1);
    bv_fort_emblem(cr, side, box->x + 21 * unit, box->y + box->height / 2, 11 * unit);
    cairo_fill(cr);
    bv_letter(cr, &(BvFont){BV_SANS, 16 * unit, BV_BOLD}, title,
              &(BvBox){left, box->y + unit, width, box->height * (note != NULL ? 0.58 : 0.96)}, 0);
    if (note != NULL)
        bv_letter(cr, &(BvFont){BV_SANS, 12.5 * unit, BV_ROMAN}, note,
                  &(BvBox){left, box->y + box->height * 0.52, width, box->height * 0.4}, 0);
}

static void draw_place(cairo_t *cr, const BvBox *box)
{
    cairo_save(cr);
    bv_rounded_box(cr, box, box->width * 0.09);
    bv_ink(cr, WHITE, 0.45);
    cairo_set_line_width(cr, box->width / 45);
    cairo_set_dash(cr, (const double[]){box->width / 12}, 1, 0);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_stock(cairo_t *cr, const BvRules *rules, const BvBox *box, int top, int count,
                       const char *caption)
{
    const double step = box->width / 40;
    if (count == 0)
        draw_place(cr, box);
    for (int i = MIN((count + 9) / 10, 3); i > 0 && count > 1; i--) {
        bv_rounded_box(cr, &(BvBox){box->x + i * step, box->y + i * step, box->width, box->height},
                       box->width * 0.09);
        bv_ink(cr, BV_PAPER, 1);
        cairo_fill_preserve(cr);
        bv_ink(cr, BV_INK, 0.55);
        cairo_set_line_width(cr, step / 3);
        cairo_stroke(cr);
    }
    if (count > 0)
        bv_fort_draw_card(cr, rules, top, BV_NONE, box);
    bv_ink(cr, WHITE, 1);
    bv_letter(cr, &(BvFont){BV_SANS, box->width * 0.2, BV_BOLD}, caption,
              &(BvBox){box->x - box->width * 0.25, box->y + box->height * 1.08, box->width * 1.5,
                       box->width * 0.26},
              0.5);
}

static void draw_new_pile(cairo_t *cr, const BvBox *slot)
{
    const double width = slot->width / 1.38;
    const double height = width * BV_FORT_CARD_ASPECT;
    const BvBox box = {slot->x + (slot->width - width) / 2, slot->y + slot->height - height, width,
                       height};
    draw_place(cr, &box);
    bv_ink(cr, WHITE, 0.8);
    bv_letter(cr, &(BvFont){BV_SANS, width * 0.5, BV_ROMAN}, "+",
              &(BvBox){box.x, box.y, width, height * 0.8}, 0.5);
    bv_letter(cr, &(BvFont){BV_SANS, width * 0.18, BV_BOLD}, _("New wall"),
              &(BvBox){box.x + 3, box.y + height * 0.6, width - 6, height * 0.25}, 0.5);
}

void bv_fort_draw_places(cairo_t *cr, const BvPosition *view, const BvFortLayout *layout,
                         char *const notes[BV_MAX_SIDES])
{
    const BvFort *fort = bv_fort(view);
    const double lip = 4 * layout->unit;
    for (int side = 0; side < fort->n_sides; side++) {
        const BvBox *field = &layout->fields[side];
        bv_rounded_box(
            cr, &(BvBox){field->x, field->y - lip, field->width, field->height + 2 * lip}, 3 * lip);
        bv_ink(cr, 0x000000, 0.12);
        cairo_fill(cr);
        draw_plate(cr, view, layout, side, notes != NULL ? notes[side] : NULL);
    }
    const int left = fort->draw_pile.count;
    g_autofree char *caption =
        fort->end_game ? g_strdup(_("End game"))
                       : g_strdup_printf(ngettext("%d left", "%d left", (gulong)left), left);
    draw_stock(cr, view->rules, &layout->draw_pile, BV_FORT_BACK, left, caption);
    draw_stock(cr, view->rules, &layout->discards, fort->last_discard, fort->discards.count,
               _("Discards"));
    if (layout->piles[layout->near][BV_FORT_NEW_PILE].width > 0)
        draw_new_pile(cr, &layout->piles[layout->near][BV_FORT_NEW_PILE]);
}

static double tag_size(const BvFortSprite *card)
{
    return MAX(card->box.width * 0.2, 8);
}

void bv_fort_draw_count(cairo_t *cr, const BvPosition *view, const BvFortLayout *layout, int side,
                        int pile)
{
    const BvFortSprite *wall = bv_fort_top_card(layout, side, pile, BV_FORT_IN_WALLS);
    if (wall == NULL)
        return;
    const int walls = bv_fort_pile(view, side, pile)->walls;
    const double size = tag_size(wall);
    const double y = wall->box.y + wall->box.height * (side == layout->near ? 0.72 : 0.3);
    g_autofree char *count = g_strdup_printf("×%d", walls);
    bv_fort_draw_tag(cr, bv_words_label(&bv_fort_pile_words, NULL, pile),
                     layout->piles[side][pile].x + size * 0.8, y, size * 0.72, BV_PAPER);
    if (walls > 1)
        bv_fort_draw_tag(cr, count, wall->box.x + wall->box.width - size * 0.6, y, size, BV_INK);
}

void bv_fort_draw_sum(cairo_t *cr, const BvPosition *view, const BvFortLayout *layout, int side,
                      int pile)
{
    const BvFortSprite *troop = bv_fort_top_card(layout, side, pile, BV_FORT_IN_TROOPS);
    const BvFortPile *own = bv_fort_pile(view, side, pile);
    if (troop == NULL || own->troops < 2)
        return;
    const BvBox *slot = &layout->piles[side][pile];
    const double size = tag_size(troop);
    g_autofree char *sum =
        g_strdup_printf("%d×%d = %d", own->troops, own->number, bv_fort_strength(own));
    bv_fort_draw_tag(cr, sum, slot->x + slot->width / 2,
                     troop->box.y + troop->box.height - size * 0.7, size, BV_INK);
}

gboolean bv_plate_fort(const BvPosition *view, int viewer, BvPlate *plate)
{
    g_autofree char *standing = bv_fort_standing_text(view);
    g_autofree BvFortLayout *layout = g_new(BvFortLayout, 1);
    bv_fort_lay_out(view, viewer, MAX(viewer, 0), 1100, 720, layout);
    cairo_t *cr = bv_plate_begin(plate, bv_translate(view->rules->title), standing, layout->width,
                                 layout->height);
    bv_rounded_box(cr, &(BvBox){0, 0, layout->width, layout->height}, 18);
    bv_ink(cr, FELT, 1);
    cairo_fill(cr);
    bv_fort_draw_places(cr, view, layout, NULL);
    for (int i = 0; i < layout->n_sprites; i++)
        bv_fort_draw_card(cr, view->rules, layout->sprites[i].card, layout->sprites[i].side,
                          &layout->sprites[i].box);
    for (int side = 0; side < view->rules->n_sides; side++) {
        for (int pile = 0; pile < bv_fort(view)->sides[side].n_piles; pile++) {
            bv_fort_draw_count(cr, view, layout, side, pile);
            bv_fort_draw_sum(cr, view, layout, side, pile);
        }
    }
    return TRUE;
}
