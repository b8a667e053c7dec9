#include "app/umpire/row-art.h"

#include <string.h>

#include "draw/miniatures/table.h"
#include "games/miniatures/text.h"

#define NUMBER_WIDTH 24
#define NAME_SIZE 14.0
#define FORMATION_SIZE 12.5
#define FORMATION_WIDTH 44
#define BOX_PITCH 8.0
#define BOXES_WIDTH (9 * BOX_PITCH + 3)
#define LEAST_NAME 24

static void copy_text(char *to, gsize size, const char *text)
{
    g_utf8_strncpy(to, text, size / 4 - 1);
}

static void add_tag(BvRowArt *art, BvTagKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);
static void add_tag(BvRowArt *art, BvTagKind kind, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    if (art->n_tags == BV_ROW_TAGS)
        return;
    BvRowTag *tag = &art->tags[art->n_tags++];
    tag->kind = kind;
    copy_text(tag->text, sizeof tag->text, text);
}

static const char *formation_word(const BvPosition *view, int unit)
{
    static const char *const words[BV_MINI_N_FORMATIONS] = {
        /* Translators: this and the next six are formations, in at most seven letters. */
        [BV_MINI_LINE] = N_("line"),          [BV_MINI_ATTACK_COLUMN] = N_("attack"),
        [BV_MINI_DIVISIONS] = N_("column"),   [BV_MINI_SQUARE] = N_("square"),
        [BV_MINI_GRANDE_BANDE] = N_("bande"), [BV_MINI_SKIRMISH] = N_("skirm."),
        [BV_MINI_DEEP] = N_("deep"),
    };
    return bv_mini_arm(view, unit) == BV_ARM_ARTILLERY ? ""
                                                       : _(words[bv_mini_formation(view, unit)]);
}

static void add_fight_tags(BvRowArt *art, const BvPosition *view, int unit)
{
    const BvMiniUnit *state = bv_mini_unit(view, unit);
    const int opponent = bv_mini_is_engaged(view, unit) ? bv_mini_opponent(view, unit) : BV_NONE;
    const BvSet chargers = bv_mini_against(view, unit, BV_MINI_DECLARED);
    if (opponent != BV_NONE)
        add_tag(art, BV_TAG_SABRES, "%d", bv_mini_entry(view, opponent)->number);
    else if (state->role == BV_MINI_DECLARED)
        add_tag(art, BV_TAG_BAD, "→ %d", bv_mini_entry(view, state->target)->number);
    else if (state->role == BV_MINI_SUPPORTING)
        /* Translators: this and the other marks of a roster have room for about nine letters. */
        add_tag(art, BV_TAG_PLAIN, _("aims %d"), bv_mini_entry(view, state->target)->number);
    BV_MINI_EACH (charger, view)
        if (bv_mini_among(chargers, charger) && charger != state->target)
            add_tag(art, BV_TAG_BAD, "← %d", bv_mini_entry(view, charger)->number);
}

static void add_unit_tags(BvRowArt *art, const BvPosition *view, int unit)
{
    const BvMiniUnit *state = bv_mini_unit(view, unit);
    add_fight_tags(art, view, unit);
    if (bv_mini_general_with(view, unit) != BV_NONE)
        add_tag(art, BV_TAG_STAR, "%s", "");
    if (state->fired != 0)
        add_tag(art, BV_TAG_PLAIN, _("fired"));
    if (state->command == BV_MINI_DOUBLE)
        add_tag(art, BV_TAG_GOOD, "×2");
    else if (state->command == BV_MINI_OUT_OF_COMMAND)
        add_tag(art, BV_TAG_BAD, _("no cmd"));
    else if (state->command == BV_MINI_FREED)
        add_tag(art, BV_TAG_GOOD, _("freed"));
    if (bv_mini_is_marked(view, unit, BV_MINI_OWES_RALLY))
        add_tag(art, BV_TAG_GOOD, _("rallies"));
    if (bv_mini_is_marked(view, unit, BV_MINI_STRAY))
        add_tag(art, BV_TAG_PLAIN, _("stray"));
    if (bv_mini_is_marked(view, unit, BV_MINI_SCREEN_IN))
        add_tag(art, BV_TAG_PLAIN, _("no screen"));
}

void bv_row_art_of_unit(BvRowArt *art, const BvPosition *view, int unit)
{
    const BvMiniUnit *state = bv_mini_unit(view, unit);
    memset(art, 0, sizeof *art);
    art->number = bv_mini_entry(view, unit)->number;
    art->colour = bv_mini_unit_colour(view->rules, unit);
    art->absent = state->where != BV_MINI_PRESENT;
    art->hits = state->hits + state->held;
    art->weakened_at = bv_mini_weakened_at(view->rules, unit);
    art->routed_at = bv_mini_routed_at(view->rules, unit);
    copy_text(art->name, sizeof art->name, bv_mini_unit_name(view->rules, unit));
    copy_text(art->short_name, sizeof art->short_name, bv_mini_piece(view, unit).name);
    copy_text(art->formation, sizeof art->formation,
              state->where == BV_MINI_GONE ? _("routed") : formation_word(view, unit));
    if (!art->absent)
        add_unit_tags(art, view, unit);
}

void bv_row_art_of_general(BvRowArt *art, const BvPosition *view, int general)
{
    const BvMiniGeneral *state = &bv_mini(view)->generals[general];
    const BvMiniCommander *commander = bv_mini_commander(view, general);
    g_autofree char *heading = bv_mini_general_heading(view->rules, general, state->rating);
    memset(art, 0, sizeof *art);
    art->colour = bv_mini_general_colour(view->rules, general);
    copy_text(art->name, sizeof art->name, heading);
    if (state->where == BV_MINI_COMING && commander->arrives > 0)
        add_tag(art, BV_TAG_PLAIN, _("turn %d"), commander->arrives);
    else if (state->where == BV_MINI_GONE && commander->rating > 0)
        add_tag(art, BV_TAG_BAD, _("fallen"));
    else if (state->fallen > 0)
        add_tag(art, BV_TAG_PLAIN, _("successor"));
    if (state->attached != BV_NONE)
        add_tag(art, BV_TAG_STAR, _("with %d"), bv_mini_entry(view, state->attached)->number);
}

static int good_ink(const BvCanvas *canvas)
{
    return canvas->dark ? 0x8fd6a3 : 0x23663a;
}

static int bad_ink(const BvCanvas *canvas)
{
    return canvas->dark ? 0xff9d92 : 0xa12a22;
}

/* Draws it to the left of `right`, if there is room after `left`, and gives its own left. */
static double paint_tag(cairo_t *cr, const BvCanvas *canvas, const BvRowTag *tag, double left,
                        double right)
{
    const BvFont font = {BV_SANS, 11, BV_BOLD};
    const gboolean solid = tag->kind == BV_TAG_BAD || tag->kind == BV_TAG_SABRES;
    const int ink = solid                      ? bad_ink(canvas)
                    : tag->kind == BV_TAG_GOOD ? good_ink(canvas)
                                               : canvas->ink;
    g_autoptr(PangoLayout) layout = bv_layout(cr, &font, tag->text);
    const double icon = tag->kind >= BV_TAG_STAR ? 13 : 0;
    const double words = *tag->text != '\0' ? bv_layout_width(layout) + 6 : 0;
    const BvBox box = {right - icon - words, 1.5, icon + words, BV_ROW_HEIGHT - 3};
    if (box.x < left)
        return right;
    if (tag->kind == BV_TAG_STAR) {
        bv_star(cr, box.x + 6.5, BV_ROW_HEIGHT / 2.0 + 0.5, 6.5);
        bv_ink(cr, BV_GOLD, 1);
    } else {
        bv_rounded_box(cr, &box, 3);
        bv_ink(cr, ink, solid ? 1 : 0.14);
    }
    cairo_fill(cr);
    bv_ink(cr, solid ? bv_legible_on(ink) : ink, 1);
    if (tag->kind == BV_TAG_SABRES)
        bv_draw_figure(cr, BV_FIGURE_SABRES, box.x + 2, 2, 12);
    if (words > 0)
        bv_letter(cr, &font, tag->text, &(BvBox){box.x + icon, 0, words, BV_ROW_HEIGHT}, 0.5);
    return box.x - 2;
}

/* A box for each hit. The one that weakens stands after a bar, and the last, which routs, is
 * crossed. */
static void paint_hits(cairo_t *cr, const BvCanvas *canvas, const BvRowArt *art, double left)
{
    const double pitch = MIN(BOX_PITCH, (BOXES_WIDTH - 3) / art->routed_at);
    const int ink = art->hits >= art->weakened_at ? bad_ink(canvas) : canvas->ink;
    cairo_set_line_width(cr, 1);
    for (int hit = 1; hit <= art->routed_at; hit++) {
        const double x = left + (hit - 1) * pitch + (hit >= art->weakened_at ? 3 : 0);
        const double width = pitch - 2;
        const double top = 3.5;
        const double bottom = BV_ROW_HEIGHT - 3.5;
        if (hit == art->weakened_at) {
            cairo_rectangle(cr, x - 3, 1, 2, BV_ROW_HEIGHT - 2);
            bv_ink(cr, BV_GOLD, 1);
            cairo_fill(cr);
        }
        cairo_rectangle(cr, x + 0.5, top, width, bottom - top);
        bv_ink(cr, hit <= art->hits ? ink : canvas->ink, hit <= art->hits ? 1 : 0.4);
        if (hit <= art->hits) {
            cairo_fill_preserve(cr);
        } else if (hit == art->routed_at) {
            cairo_move_to(cr, x + 0.5, top);
            cairo_line_to(cr, x + 0.5 + width, bottom);
            cairo_move_to(cr, x + 0.5, bottom);
            cairo_line_to(cr, x + 0.5 + width, top);
        }
        cairo_stroke(cr);
    }
}

static void paint_light(cairo_t *cr, const BvCanvas *canvas, BvRowLight light, double width)
{
    if (light == BV_ROW_PLAIN)
        return;
    bv_rounded_box(cr, &(BvBox){0.75, 0.75, width - 1.5, BV_ROW_HEIGHT - 1.5}, 3);
    bv_ink(cr, light == BV_ROW_NAMED ? BV_GOLD : good_ink(canvas),
           light == BV_ROW_NAMED ? 0.35 : 0.13);
    cairo_fill_preserve(cr);
    bv_ink(cr, canvas->ink, light == BV_ROW_NAMED ? 1 : 0);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}

static void paint_heading(cairo_t *cr, const BvCanvas *canvas, const BvRowArt *art, double width)
{
    double right = width - 2;
    for (int i = 0; i < art->n_tags; i++)
        right = paint_tag(cr, canvas, &art->tags[i], LEAST_NAME, right);
    bv_ink(cr, canvas->ink, 0.07);
    bv_rounded_box(cr, &(BvBox){0, 0.5, width, BV_ROW_HEIGHT - 1}, 3);
    cairo_fill(cr);
    bv_ink(cr, canvas->ink, 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 14, BV_BOLD}, art->name,
              &(BvBox){3, 0.5, right - 5, BV_ROW_HEIGHT}, 0);
}

static void paint_name(cairo_t *cr, const BvRowArt *art, double width)
{
    g_autoptr(PangoLayout) small = bv_layout(cr, &(BvFont){BV_SANS, 12.5, BV_ROMAN}, art->name);
    g_autoptr(PangoLayout) layout =
        bv_layout(cr, &(BvFont){BV_SANS, NAME_SIZE, BV_ROMAN}, art->name);
    if (bv_layout_width(layout) > width)
        g_set_object(&layout, small);
    if (bv_layout_width(layout) > width)
        pango_layout_set_text(layout, art->short_name, -1);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, (int)(width * PANGO_SCALE));
    cairo_move_to(cr, NUMBER_WIDTH + 5, (BV_ROW_HEIGHT - bv_layout_height(layout)) / 2 - 0.75);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void paint_unit(cairo_t *cr, const BvCanvas *canvas, const BvRowArt *art, double width)
{
    const double strength = art->absent ? 0.45 : 1;
    const double boxes = width - BOXES_WIDTH - 1;
    const double name = NUMBER_WIDTH + 5;
    const BvBox plate = {1, 1, NUMBER_WIDTH, BV_ROW_HEIGHT - 2};
    char number[16];
    g_snprintf(number, sizeof number, "%d", art->number);
    bv_rounded_box(cr, &plate, 3);
    bv_ink(cr, art->colour, art->absent ? 0.2 : 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, canvas->ink, 0.25);
    cairo_set_line_width(cr, 0.6);
    cairo_stroke(cr);
    bv_ink(cr, art->absent ? canvas->ink : bv_legible_on(art->colour), strength);
    bv_letter(cr, &(BvFont){BV_SANS, NAME_SIZE, BV_BOLD}, number, &plate, 0.5);

    paint_hits(cr, canvas, art, boxes);
    bv_ink(cr, canvas->ink, 0.8);
    bv_letter(cr, &(BvFont){BV_SANS, FORMATION_SIZE, BV_ROMAN}, art->formation,
              &(BvBox){boxes - FORMATION_WIDTH - 3, 0, FORMATION_WIDTH, BV_ROW_HEIGHT}, 1);
    g_autoptr(PangoLayout) word =
        bv_layout(cr, &(BvFont){BV_SANS, FORMATION_SIZE, BV_ROMAN}, art->formation);
    double right = boxes - MIN(FORMATION_WIDTH, bv_layout_width(word)) - 6;
    for (int i = 0; i < art->n_tags; i++)
        right = paint_tag(cr, canvas, &art->tags[i], name, right);
    bv_ink(cr, canvas->ink, strength);
    if (right - name >= LEAST_NAME)
        paint_name(cr, art, right - name);
    if (art->hits >= art->routed_at && art->absent) {
        cairo_rectangle(cr, 3, BV_ROW_HEIGHT / 2.0, right - 3, 1);
        cairo_fill(cr);
    }
}

void bv_row_art_paint(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const BvRowArt *art = data;
    const double scale = MIN(canvas->height / BV_ROW_HEIGHT, canvas->width / BV_ROW_CRAMPED);
    if (scale <= 0)
        return;
    cairo_translate(cr, 0, (int)((canvas->height - BV_ROW_HEIGHT * scale) / 2));
    cairo_scale(cr, scale, scale);
    paint_light(cr, canvas, art->light, canvas->width / scale);
    (art->number > 0 ? paint_unit : paint_heading)(cr, canvas, art, canvas->width / scale);
}
