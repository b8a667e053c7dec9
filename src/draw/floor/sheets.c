#include "draw/floor/sheets.h"

#include "draw/floor/room.h"
#include "draw/ruled-table.h"
#include "games/floor/text.h"

#define POINTS_A_MM (72 / 25.4)
#define LONGEST_STRIP 200 /* mm, which fits every paper */
#define FILE_WIDTH 30.0
#define CARD_HEAD 44.0
#define PLATE_WIDTH 1200.0

static void letter(cairo_t *cr, double size, BvCut cut, const char *text, BvBox box, double align)
{
    bv_ink(cr, BV_INK, 1);
    bv_letter(cr, &(BvFont){BV_SERIF, size, cut}, text, &box, align);
}

static void frame(cairo_t *cr, const BvBox *box)
{
    bv_rounded_box(cr, box, 8);
    bv_ink(cr, BV_INK, 1);
    cairo_set_line_width(cr, 0.7);
    cairo_stroke(cr);
}

static void cross_out(cairo_t *cr, double x, double y)
{
    cairo_move_to(cr, x - 12, y - 30);
    cairo_line_to(cr, x + 12, y);
    cairo_move_to(cr, x + 12, y - 30);
    cairo_line_to(cr, x - 12, y);
    bv_ink(cr, BV_INK, 1);
    cairo_set_line_width(cr, 2.4);
    cairo_stroke(cr);
}

static void draw_tick(cairo_t *cr, const char *label, gboolean ticked, const BvBox *card, int place)
{
    const double x = card->x + 12 + place * card->width / 2;
    const double y = card->y + card->height - 14;
    bv_draw_tick_box(cr, x, y, ticked);
    letter(cr, 11, BV_ROMAN, label, (BvBox){x + 16, y - 7, card->width / 2 - 30, 14}, 0);
}

static double card_height(const BvRules *rules, int unit)
{
    return CARD_HEAD + 38 + 36 * MAX(bv_floor_rows(bv_floor_full_strength(rules, unit)), 2);
}

/* Its figures at full strength, with the lost crossed out, and what each row is worth. */
static void draw_card(cairo_t *cr, const BvPosition *view, int unit, const BvBox *box)
{
    const int full = bv_floor_full_strength(view->rules, unit);
    const gboolean regiment = bv_floor_is_regiment(view->rules, unit);
    g_autofree char *name = bv_floor_piece_name(view->rules, unit);
    g_autofree char *player = bv_floor_player_name(view, unit);
    g_autofree char *led =
        g_strdup_printf(_("Led by %s"), player != NULL ? player : "____________________");
    frame(cr, box);
    letter(cr, 16, BV_BOLD, name, (BvBox){box->x + 10, box->y + 6, box->width - 20, 20}, 0);
    letter(cr, 11, BV_ITALIC, led, (BvBox){box->x + 10, box->y + 26, box->width - 20, 14}, 0);
    for (int i = 0; i < full; i++) {
        static const int files[] = {1, 2, 0, 3};
        const int figure = regiment ? MIN(i, BV_FLOOR_TROOPER) : BV_FLOOR_TROOPER;
        const int row = i / BV_FLOOR_RANK;
        const BvToy toy = bv_floor_toy(view, unit, figure);
        const double x = box->x + 26 + files[i % BV_FLOOR_RANK] * FILE_WIDTH;
        const double y = box->y + CARD_HEAD + 46 + 36 * row;
        bv_draw_toy_at(cr, &toy, x, y, 32, 0);
        if (i >= bv_floor_unit(view, unit)->troops)
            cross_out(cr, x, y);
    }
    for (int row = 1; row <= bv_floor_rows(full); row++) {
        const int dice = bv_floor_dice(view->rules, unit, row * BV_FLOOR_RANK);
        const int balls = bv_floor_balls_for(view->rules, unit, row * BV_FLOOR_RANK);
        g_autoptr(GString) worth = g_string_new(regiment ? NULL : _("1 ball each"));
        if (regiment)
            g_string_printf(worth, ngettext("%d ball", "%d balls", (gulong)balls), balls);
        bv_text_add(worth, " · ", ngettext("%d die", "%d dice", (gulong)dice), dice);
        letter(cr, 11, BV_ROMAN, worth->str,
               (BvBox){box->x + 142, box->y + CARD_HEAD + 36 * row - 12, box->width - 150, 14}, 0);
    }
    if (regiment) {
        draw_tick(cr, _("Officer out"), !bv_floor_unit(view, unit)->officer, box, 0);
        draw_tick(cr, _("Flag lost"), !bv_floor_unit(view, unit)->flag, box, 1);
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, box->x + 71, box->y + CARD_HEAD + 70);
    cairo_rotate(cr, G_PI / 2);
    bv_draw_toy_cannon(cr, view->rules->sides[bv_floor_side(view, unit)].colour, 44);
    cairo_restore(cr);
}

static void draw_generals(BvDocument *document, const BvPosition *view, int side)
{
    const BvToy toy = bv_floor_toy(view, BV_FLOOR_GENERAL + side, BV_FLOOR_TROOPER);
    for (int i = 0; i < 2; i++) {
        bv_draw_toy_at(document->cr, &toy, document->left + (i == 0 ? 28 : document->width - 28),
                       document->y - 14, 44, 0);
    }
}

static void add_army(const BvPosition *view, int side, BvDocument *document)
{
    g_autofree char *general = bv_floor_piece_name(view->rules, BV_FLOOR_GENERAL + side);
    const double width = (document->width - 10) / 2;
    double tallest = 0;
    int column = 0;
    bv_document_masthead(document, _("Army Sheet"), bv_side_name(view->rules, side), general);
    draw_generals(document, view, side);
    bv_document_paragraph(document, NULL,
                          _("For each figure that falls, cross one out from the back. The last row "
                            "left gives your balls and dice."));
    document->y += 6;
    for (int unit = 0; unit < bv_floor(view)->n_units; unit++) {
        if (bv_floor_side(view, unit) != side)
            continue;
        const double height = card_height(view->rules, unit);
        if (column == 2 || height > bv_document_room(document)) {
            document->y += tallest + 10;
            tallest = column = 0;
            bv_document_need(document, height);
        }
        draw_card(document->cr, view, unit,
                  &(BvBox){document->left + column++ * (width + 10), document->y, width, height});
        tallest = MAX(tallest, height);
    }
    document->y += tallest + 8;
    bv_document_paragraph(document, _("Your turn."),
                          _("Pick a unit with no marker. Move 1 baton (cavalry 2), shoot, or "
                            "charge. A regiment may move and then shoot. Then mark the unit."));
    bv_document_paragraph(document, _("A fight."),
                          _("Both roll and add up. Cavalry that charged adds 1 to each die. The "
                            "lower total loses the difference in troops."));
}

gboolean bv_sheet_floor_armies(const BvPosition *view, BvDocument *document)
{
    bv_document_set_title(document, bv_translate(view->rules->title));
    document->has_sides = TRUE;
    for (int side = 0; side < 2; side++)
        if (bv_document_side_page(document, view->rules, side, FALSE))
            add_army(view, side, document);
    return TRUE;
}

/* A star to colour in for each time that it can be done. */
static void draw_stars(cairo_t *cr, const BvBox *box, int stars, int won)
{
    const double step = MIN(26, (box->width - 44) / stars);
    for (int i = 0; i < stars; i++) {
        cairo_new_path(cr);
        bv_star(cr, box->x + (i + 0.5) * step, box->y + box->height / 2, 0.47 * step);
        bv_ink(cr, BV_GOLD, i < won);
        cairo_fill_preserve(cr);
        bv_ink(cr, BV_INK, 1);
        cairo_set_line_width(cr, 0.7);
        cairo_stroke(cr);
    }
}

static void add_team_score(const BvPosition *view, int side, BvDocument *document)
{
    const BvRules *rules = view->rules;
    const BvFloorTeam *team = &bv_floor(view)->teams[side];
    const int regiments =
        bv_floor_team_size(rules) - bv_floor_rules(rules)->units[BV_FLOOR_BATTERY];
    const int most[BV_FLOOR_N_DEEDS] = {bv_floor_team_size(rules), regiments, regiments, 1, 1};
    const BvToy toy = bv_floor_toy(view, BV_FLOOR_GENERAL + side, BV_FLOOR_TROOPER);
    const BvBox box = {document->left, document->y + 6, document->width, 232};
    cairo_t *cr = document->cr;
    frame(cr, &box);
    bv_draw_toy_at(cr, &toy, box.x + 62, box.y + 150, 104, 0);
    letter(cr, 20, BV_BOLD, bv_side_name(rules, side), (BvBox){box.x + 130, box.y + 10, 300, 26},
           0);
    for (BvFloorDeed deed = 0; deed < BV_FLOOR_N_DEEDS; deed++) {
        const double y = box.y + 42 + 36 * deed;
        const int points = bv_floor_deed_points(deed);
        g_autofree char *worth = g_strdup_printf(
            ngettext("%d point a star", "%d points a star", (gulong)points), points);
        letter(cr, 13, BV_BOLD, bv_words_label(&bv_floor_deed_words, NULL, (int)deed),
               (BvBox){box.x + 130, y + 2, 130, 16}, 0);
        letter(cr, 10, BV_ITALIC, worth, (BvBox){box.x + 130, y + 17, 130, 13}, 0);
        draw_stars(cr, &(BvBox){box.x + 266, y, box.width - 240, 32},
                   MAX(most[deed], team->deeds[deed]), team->deeds[deed]);
    }
    const BvBox total = {box.x + 22, box.y + 178, 80, 42};
    g_autofree char *points = g_strdup_printf("%d", bv_floor_points(view, side));
    frame(cr, &total);
    letter(cr, 11, BV_ITALIC, _("Total"), (BvBox){total.x, total.y - 16, total.width, 14}, 0.5);
    if (bv_floor_step(view) == BV_FLOOR_AT_OVER)
        letter(cr, 28, BV_BOLD, points, total, 0.5);
    document->y += box.height + 12;
}

gboolean bv_sheet_floor_score(const BvPosition *view, BvDocument *document)
{
    g_autofree char *standing = bv_floor_standing_text(view);
    bv_document_set_title(document, bv_translate(view->rules->title));
    bv_document_new_page(document);
    bv_document_masthead(document, bv_translate(view->rules->title), _("Score Card"),
                         bv_floor(view)->round > 0 ? standing
                                                   : _("Colour in a star each time you score"));
    for (int side = 0; side < 2; side++)
        add_team_score(view, side, document);
    bv_document_paragraph(document, _("The end."),
                          _("The game stops when a general is shot or captured. The higher score "
                            "wins, whoever took the general. If your own ball knocks your troops "
                            "over, the other team scores."));
    return TRUE;
}

/* The piece from `from` to `to` mm of a baton, running down the page. */
static void draw_strip(cairo_t *cr, const BvPosition *view, int side, BvXY top, int from, int to)
{
    const int whole = bv_floor_rules(view->rules)->baton_mm;
    const BvToy toy = bv_floor_toy(view, BV_FLOOR_GENERAL + side, BV_FLOOR_TROOPER);
    const BvBox box = {top.x, top.y, 70, (to - from) * POINTS_A_MM};
    const double quarter = whole * POINTS_A_MM / 4;
    const double start = top.y - from * POINTS_A_MM;
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_clip(cr);
    for (int i = 0; i < 4; i++) {
        cairo_rectangle(cr, box.x, start + i * quarter, box.width, quarter);
        bv_ink(cr, toy.colour, i % 2 == 0 ? 0.16 : 0);
        cairo_fill(cr);
        if (i % 2 == 1)
            bv_draw_toy_at(cr, &toy, box.x + 35, start + (i + 0.5) * quarter + 28, 56, 0);
        else
            letter(cr, 15, BV_BOLD, _("Baton"), (BvBox){box.x, start + i * quarter, 70, quarter},
                   0.5);
    }
    cairo_restore(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    bv_ink(cr, BV_INK, 1);
    cairo_set_line_width(cr, 0.7);
    cairo_stroke(cr);
}

gboolean bv_sheet_floor_baton(const BvPosition *view, BvDocument *document)
{
    const int whole = bv_floor_rules(view->rules)->baton_mm;
    const int pieces = whole > LONGEST_STRIP ? 2 : 1;
    g_autofree char *note = g_strdup_printf(
        pieces == 1 ? _("Print at full size and cut out. Each is %d mm long.")
                    : _("Print at full size, cut out, and tape each pair into one of %d mm."),
        whole);
    bv_document_set_title(document, bv_translate(view->rules->title));
    bv_document_new_page(document);
    bv_document_masthead(document, bv_translate(view->rules->title), _("Batons"), note);
    for (int i = 0; i < 4; i++) {
        const int piece = i % pieces;
        draw_strip(document->cr, view, i / 2,
                   (BvXY){document->left + document->width * (i + 0.5) / 4 - 35, document->y + 4},
                   whole * piece / pieces, whole * (piece + 1) / pieces);
    }
    return TRUE;
}

gboolean bv_plate_floor(const BvPosition *view, int viewer, BvPlate *plate)
{
    const BvXY size = bv_floor_size(view->rules);
    const BvBox box = {0, 30, PLATE_WIDTH, PLATE_WIDTH * size.y / size.x};
    const BvFloorLens lens = bv_floor_lens_fitting(view->rules, &box);
    g_autofree char *standing = bv_floor_standing_text(view);
    g_autofree char *subtitle =
        bv_floor_is_real(view)
            ? g_strdup_printf(_("%s · as set up: the game is on a real floor"), standing)
            : g_strdup(standing);
    cairo_t *cr = bv_plate_begin(plate, bv_translate(view->rules->title), subtitle, PLATE_WIDTH,
                                 box.height + 84);
    bv_draw_floor_room(cr, &lens, view);
    bv_draw_floor_armies(cr, &lens, view, NULL);
    cairo_save(cr);
    cairo_translate(cr, 0, box.height + 66);
    bv_draw_baton(cr, BV_BATON * lens.scale, 10);
    cairo_restore(cr);
    letter(cr, 19, BV_ROMAN, _("1 baton"),
           (BvBox){BV_BATON * lens.scale + 10, box.height + 54, 200, 24}, 0);
    return TRUE;
}
