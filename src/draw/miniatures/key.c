#include "draw/miniatures/key.h"

#include "draw/miniatures/plan.h"
#include "games/miniatures/dice.h"
#include "games/miniatures/text.h"

#define CAPTION 0.28 /* of the box's height */
#define N_KINDS (BV_MINI_N_FORMATIONS + 2)

typedef struct {
    cairo_t *cr;
    BvBox cell;
} Row;

static Row row_of(cairo_t *cr, const BvBox *box, int cells)
{
    return (Row){cr, {box->x, box->y, box->width / cells, box->height}};
}

/* Letters the next cell, and saves the context with its origin where the sample goes. */
static void begin(Row *row, const char *caption)
{
    const BvBox cell = row->cell;
    const double height = CAPTION * cell.height;
    row->cell.x += cell.width;
    cairo_save(row->cr);
    bv_ink(row->cr, 0x000000, 0.9);
    bv_letter(row->cr, &(BvFont){BV_SERIF, 0.8 * height, BV_ITALIC}, caption,
              &(BvBox){cell.x + 2, cell.y + cell.height - height, cell.width - 4, height}, 0.5);
    cairo_translate(row->cr, cell.x + cell.width / 2, cell.y + (cell.height - height) / 2);
}

static int kind_of(const BvMiniPiece *piece)
{
    return piece->arm == BV_ARM_INFANTRY ? (int)piece->formation
                                         : BV_MINI_N_FORMATIONS + (piece->arm != BV_ARM_CAVALRY);
}

static const char *kind_name(int kind)
{
    if (kind < BV_MINI_N_FORMATIONS)
        return bv_words_label(&bv_mini_formation_words, NULL, kind);
    return kind == BV_MINI_N_FORMATIONS ? _("cavalry") : _("battery");
}

/* Shrunk if the house numbers make it too large. */
static void draw_sample(Row *row, const BvMiniLens *lens, BvMiniPiece piece, const char *caption)
{
    const double facing = piece.depth > 2 * piece.width ? 90 : 0;
    const double across = bv_lens_length(lens, facing > 0 ? piece.depth : piece.width);
    const double down = bv_lens_length(lens, facing > 0 ? piece.width : piece.depth);
    const double fit =
        fmin(1, fmin(0.85 * row->cell.width / across, 0.5 * row->cell.height / down));
    piece.name = NULL;
    begin(row, caption);
    cairo_scale(row->cr, fit, fit);
    bv_draw_mini_unit(row->cr, lens, &piece, facing);
    cairo_restore(row->cr);
}

void bv_draw_mini_key(cairo_t *cr, const BvMiniLens *lens, const BvPosition *view, const BvBox *box)
{
    BvMiniPiece samples[N_KINDS] = {0};
    const gboolean hilly = bv_mini_ground(view)->n_hills > 0;
    int cells = hilly ? 4 : 1;
    int screened = BV_NONE;
    BV_MINI_EACH (unit, view) {
        if (screened == BV_NONE && bv_mini_screen_is_out(view, unit))
            screened = unit;
        const BvMiniPiece piece = bv_mini_piece(view, unit);
        BvMiniPiece *sample = &samples[kind_of(&piece)];
        if (sample->width > 0)
            continue;
        cells++;
        *sample = piece;
        sample->number = sample->hits = sample->marks = 0;
    }
    Row row = row_of(cr, box, cells + (screened != BV_NONE));
    for (int kind = 0; kind < N_KINDS; kind++)
        if (samples[kind].width > 0)
            draw_sample(&row, lens, samples[kind], kind_name(kind));
    if (screened != BV_NONE) {
        begin(&row, _("screen"));
        bv_draw_mini_screen(cr, lens, &(BvRect){{0}, {0, 1}, 2 * BV_INCH, BV_INCH / 4.0},
                            bv_mini_unit_colour(view->rules, screened));
        cairo_restore(cr);
    }
    begin(&row, _("army general"));
    bv_draw_mini_general(cr, lens, view->rules->sides[0].colour, 0, '\0');
    cairo_restore(cr);
    if (!hilly)
        return;
    begin(&row, _("crest"));
    bv_draw_mini_crest(cr, lens->style, (BvPoint){-0.4 * box->height, 0},
                       (BvPoint){0.4 * box->height, 0}, box->height / 42);
    cairo_restore(cr);
    for (int side = 0; side < 2; side++) {
        g_autofree char *held = g_strdup_printf(_("hill: %s"), bv_side_name(view->rules, side));
        begin(&row, held);
        cairo_translate(cr, 0, 0.8 * bv_mini_general_radius(lens));
        bv_draw_mini_hill_flag(cr, lens, view->rules, BV_NONE, side);
        cairo_restore(cr);
    }
}

void bv_draw_mini_marks_key(cairo_t *cr, const BvMiniLens *lens, const BvPosition *view,
                            const BvBox *box)
{
    const struct {
        const char *caption;
        int hits;
        int marks;
    } samples[] = {
        {_("with hits"), 2, 0},
        {_("weakened"), 4, 0},
        {_("has fired"), 0, BV_MINI_SHOW_FIRED},
        {_("charging"), 0, BV_MINI_SHOW_CHARGING},
        {_("double move"), 0, BV_MINI_SHOW_DOUBLE},
        {_("out of command"), 0, BV_MINI_SHOW_OUT_OF_COMMAND},
    };
    Row row = row_of(cr, box, G_N_ELEMENTS(samples));
    for (guint i = 0; i < G_N_ELEMENTS(samples); i++)
        draw_sample(&row, lens,
                    (BvMiniPiece){.width = 4 * BV_INCH,
                                  .depth = BV_INCH,
                                  .colour = view->rules->sides[0].colour,
                                  .number = 1,
                                  .hits = samples[i].hits,
                                  .weakened_at = 4,
                                  .routed_at = 7,
                                  .marks = samples[i].marks},
                    samples[i].caption);
}
