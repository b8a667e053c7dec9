#include "draw/ink.h"

#include <math.h>

#include "draw/direction.h"

#define LEAST_SHRINK 0.72
#define LEAST_SQUEEZE 0.78

static double channel(int colour, int shift)
{
    return (colour >> shift & 0xff) / 255.0;
}

static double brightness(int colour)
{
    return 0.3 * channel(colour, 16) + 0.59 * channel(colour, 8) + 0.11 * channel(colour, 0);
}

static const cairo_user_data_key_t mono_key;

void bv_ink_set_mono(cairo_t *cr, gboolean mono)
{
    cairo_set_user_data(cr, &mono_key, mono ? cr : NULL, NULL);
}

gboolean bv_ink_is_mono(cairo_t *cr)
{
    return cairo_get_user_data(cr, &mono_key) != NULL;
}

void bv_ink(cairo_t *cr, int colour, double alpha)
{
    const double grey = brightness(colour);
    if (bv_ink_is_mono(cr))
        cairo_set_source_rgba(cr, grey, grey, grey, alpha);
    else
        cairo_set_source_rgba(cr, channel(colour, 16), channel(colour, 8), channel(colour, 0),
                              alpha);
}

int bv_mix(int first, int second, double share)
{
    int mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8)
        mixed |= (int)(255 * (channel(first, shift) * (1 - share) + channel(second, shift) * share))
                 << shift;
    return mixed;
}

int bv_legible_on(int colour)
{
    return brightness(colour) > 0.58 ? BV_INK : BV_PAPER;
}

int bv_strong(int colour)
{
    return bv_legible_on(colour) == BV_INK ? bv_mix(colour, BV_INK, 0.55) : colour;
}

void bv_rounded_box(cairo_t *cr, const BvBox *box, double radius)
{
    const double right = box->x + box->width - radius;
    const double bottom = box->y + box->height - radius;
    cairo_new_sub_path(cr);
    cairo_arc(cr, right, box->y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, box->x + radius, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, box->x + radius, box->y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void bv_star(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    for (int point = 0; point < 10; point++) {
        const double reach = point % 2 == 0 ? radius : radius * 0.44;
        cairo_line_to(cr, x + reach * sin(point * G_PI / 5), y - reach * cos(point * G_PI / 5));
    }
    cairo_close_path(cr);
}

static const char *read_numbers(const char *text, double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = g_ascii_strtod(text, &end);
        text = end;
    }
    return text;
}

void bv_outline(cairo_t *cr, const char *outline)
{
    double n[6];
    while (*outline != '\0') {
        switch (*outline++) {
        case 'M':
            outline = read_numbers(outline, n, 2);
            cairo_move_to(cr, n[0], n[1]);
            break;
        case 'L':
            outline = read_numbers(outline, n, 2);
            cairo_line_to(cr, n[0], n[1]);
            break;
        case 'C':
            outline = read_numbers(outline, n, 6);
            cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
            break;
        case 'O':
            outline = read_numbers(outline, n, 3);
            cairo_new_sub_path(cr);
            cairo_arc(cr, n[0], n[1], n[2], 0, 2 * G_PI);
            break;
        case 'Z':
            cairo_close_path(cr);
            break;
        default:
            break;
        }
    }
}

void bv_fill_outline(cairo_t *cr, const char *outline, int colour)
{
    bv_outline(cr, outline);
    bv_ink(cr, colour, 1);
    cairo_fill(cr);
}

void bv_stroke_outline(cairo_t *cr, const char *outline, int colour, double width)
{
    bv_outline(cr, outline);
    bv_ink(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void set_font(PangoLayout *layout, const BvFont *font, double shrink)
{
    g_autoptr(PangoFontDescription) description = pango_font_description_new();
    pango_font_description_set_family_static(description, font->family);
    pango_font_description_set_absolute_size(description, font->size * shrink * PANGO_SCALE);
    if (font->cut == BV_BOLD)
        pango_font_description_set_weight(description, PANGO_WEIGHT_BOLD);
    if (font->cut == BV_ITALIC)
        pango_font_description_set_style(description, PANGO_STYLE_ITALIC);
    pango_layout_set_font_description(layout, description);
}

PangoLayout *bv_layout(cairo_t *cr, const BvFont *font, const char *text)
{
    PangoContext *context = pango_cairo_create_context(cr);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);

    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    set_font(layout, font, 1);
    g_autofree char *marked = bv_direction_mark(text);
    pango_layout_set_text(layout, marked != NULL ? marked : text, -1);
    return layout;
}

double bv_layout_width(PangoLayout *layout)
{
    int width = 0;
    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width);
}

double bv_layout_height(PangoLayout *layout)
{
    int height = 0;
    pango_layout_get_size(layout, NULL, &height);
    return pango_units_to_double(height);
}

void bv_letter(cairo_t *cr, const BvFont *font, const char *text, const BvBox *box, double align)
{
    g_autoptr(PangoLayout) layout = bv_layout(cr, font, text);
    const double shrink = 0.98 * box->width / MAX(bv_layout_width(layout), 1);
    if (shrink < 1)
        set_font(layout, font, MAX(shrink, LEAST_SHRINK));
    /* A word that is only a little too long is set narrow, and stays whole. */
    const gboolean cut = shrink < LEAST_SHRINK * LEAST_SQUEEZE;
    const double squeeze = cut ? 1 : MIN(shrink / LEAST_SHRINK, 1);
    if (cut) {
        pango_layout_set_width(layout, pango_units_from_double(box->width));
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
        pango_layout_set_auto_dir(layout, FALSE);
    }
    cairo_move_to(cr, box->x + (box->width - squeeze * bv_layout_width(layout)) * align,
                  box->y + (box->height - bv_layout_height(layout)) / 2);
    cairo_save(cr);
    cairo_scale(cr, squeeze, 1);
    pango_cairo_show_layout(cr, layout);
    cairo_restore(cr);
    cairo_new_path(cr);
}
