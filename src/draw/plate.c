#include "draw/plate.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "draw/failure.h"

#define MARGIN 36
#define HEAD 122
#define PIXELS 1.5 /* to a unit: enough to read a hex's name */

struct BvPlate {
    BvPlateFormat format;
    GByteArray *bytes;
    cairo_t *cr;
};

const BvWords bv_plate_format_words = {
    .noun = N_("kind of picture"),
    .list = (const BvWord[]){{"png"}, {"svg"}, {"pdf"}, {0}},
};

BvPlate *bv_plate_new(BvPlateFormat format)
{
    BvPlate *plate = g_new0(BvPlate, 1);
    plate->format = format;
    plate->bytes = g_byte_array_new();
    return plate;
}

void bv_plate_free(BvPlate *plate)
{
    g_clear_pointer(&plate->cr, cairo_destroy);
    g_byte_array_unref(plate->bytes);
    g_free(plate);
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_t *open_surface(const BvPlate *plate, const char *title, double width, double height)
{
    cairo_surface_t *surface = NULL;
    double scale = 1;
    if (plate->format == BV_PLATE_PNG) {
        scale = PIXELS;
        surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)ceil(width * scale),
                                             (int)ceil(height * scale));
    } else if (plate->format == BV_PLATE_SVG) {
        surface = cairo_svg_surface_create_for_stream(collect, plate->bytes, width, height);
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    } else {
        /* It fits across a sheet of A4 or US Letter. */
        scale = MIN(792 / width, 595 / height);
        surface = cairo_pdf_surface_create_for_stream(collect, plate->bytes, width * scale,
                                                      height * scale);
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Bivouac");
    }
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_scale(cr, scale, scale);
    return cr;
}

static void draw_border(cairo_t *cr, double inset, double weight, double width, double height)
{
    cairo_rectangle(cr, inset, inset, width - 2 * inset, height - 2 * inset);
    cairo_set_line_width(cr, weight);
    cairo_stroke(cr);
}

cairo_t *bv_plate_begin(BvPlate *plate, const char *title, const char *subtitle, double width,
                        double height)
{
    const double whole_width = ceil(width) + 2 * MARGIN;
    const double whole_height = ceil(height) + HEAD + MARGIN;
    cairo_t *cr = plate->cr = open_surface(plate, title, whole_width, whole_height);
    bv_ink(cr, bv_mix(BV_PAPER, 0xffffff, 0.45), 1);
    cairo_paint(cr);
    bv_ink(cr, BV_INK, 1);
    draw_border(cr, 12, 2.4, whole_width, whole_height);
    draw_border(cr, 17, 0.7, whole_width, whole_height);
    bv_letter(cr, &(BvFont){BV_SERIF, 42, BV_BOLD}, title, &(BvBox){MARGIN, 32, width, 50}, 0.5);
    bv_letter(cr, &(BvFont){BV_SERIF, 22, BV_ITALIC}, subtitle, &(BvBox){MARGIN, 82, width, 28},
              0.5);
    cairo_translate(cr, MARGIN, HEAD);
    return cr;
}

GBytes *bv_plate_finish(BvPlate *plate, GError **error)
{
    cairo_surface_t *surface = cairo_get_target(plate->cr);
    cairo_status_t status = cairo_status(plate->cr);
    if (status == CAIRO_STATUS_SUCCESS && plate->format == BV_PLATE_PNG)
        status = cairo_surface_write_to_png_stream(surface, collect, plate->bytes);
    cairo_surface_finish(surface);
    if (!bv_drawing_check(status, error) || !bv_drawing_check(cairo_surface_status(surface), error))
        return NULL;
    return g_bytes_new(plate->bytes->data, plate->bytes->len);
}
