/* A drawing that cairo gives up on is an error, and never a blank or broken file. A name keeps its
 * place in a line. */
#include <string.h>

#include "base/error.h"
#include "draw/direction.h"
#include "draw/document.h"
#include "draw/plate.h"

/* With `spoilt` of 0 or 1, cairo fails on that page. */
static GBytes *two_pages(int spoilt, GError **error)
{
    g_autoptr(BvDocument) document = bv_document_new(&(BvPrintSettings){bv_papers[BV_PAPER_A4]});
    for (int page = 0; page < 2; page++) {
        bv_document_new_page(document);
        bv_document_rule(document, 100, 1);
        if (page == spoilt)
            cairo_scale(document->cr, 0, 0);
    }
    return bv_document_to_pdf(document, error);
}

/* Under a leak checker, this also shows that the recorded pages are let go. */
static void test_sound_document(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) pdf = two_pages(-1, &error);
    g_assert_no_error(error);
    g_assert_cmpmem(g_bytes_get_data(pdf, NULL), strlen("%PDF"), "%PDF", strlen("%PDF"));
}

static void test_spoilt_page(void)
{
    for (int page = 0; page < 2; page++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) pdf = two_pages(page, &error);
        g_assert_null(pdf);
        g_assert_error(error, BV_ERROR, BV_ERROR_REFUSED);
    }
}

static void test_spoilt_picture(void)
{
    for (BvPlateFormat format = BV_PLATE_PNG; format <= BV_PLATE_PDF; format++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(BvPlate) plate = bv_plate_new(format);
        cairo_scale(bv_plate_begin(plate, "Title", "Subtitle", 200, 100), 0, 0);
        g_autoptr(GBytes) picture = bv_plate_finish(plate, &error);
        g_assert_null(picture);
        g_assert_error(error, BV_ERROR, BV_ERROR_REFUSED);
    }
}

/* Cairo's images end at 32767 pixels. */
static void test_picture_too_wide(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvPlate) plate = bv_plate_new(BV_PLATE_PNG);
    bv_plate_begin(plate, "Title", "Subtitle", 40000, 100);
    g_autoptr(GBytes) picture = bv_plate_finish(plate, &error);
    g_assert_null(picture);
    g_assert_error(error, BV_ERROR, BV_ERROR_REFUSED);
}

static void test_name_from_right_to_left(void)
{
    const char *text = "צבא 2% ± 1";
    guint index = (guint)(strstr(text, "±") - text);
    g_autofree char *marked = bv_direction_mark_at(text, &index);
    g_assert_cmpstr(marked, ==, "\u200eצבא\u200e 2% ± 1");
    g_assert_cmpstr(marked + index, ==, "± 1");
    g_assert_null(bv_direction_mark(marked));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/drawing/sound-document", test_sound_document);
    g_test_add_func("/drawing/spoilt-page", test_spoilt_page);
    g_test_add_func("/drawing/spoilt-picture", test_spoilt_picture);
    g_test_add_func("/drawing/picture-too-wide", test_picture_too_wide);
    g_test_add_func("/drawing/name-from-right-to-left", test_name_from_right_to_left);
    return g_test_run();
}
