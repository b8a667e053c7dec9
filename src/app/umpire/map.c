/* The table as it is set up. */
#include "app/umpire/panes.h"
#include "draw/miniatures/set-up.h"

static void paint_map(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const BvPosition *start = *(const BvPosition *const *)data;
    if (MIN(canvas->width, canvas->height) <= 4 * BV_MINI_BORDER)
        return;
    const BvMiniLens lens =
        bv_lens_fitting(bv_mini_ground(start), &(BvBox){0, 0, canvas->width, canvas->height},
                        canvas->dark ? BV_MAP_NIGHT : BV_MAP_DAY);
    bv_draw_mini_ground(cr, &lens, start);
    bv_draw_mini_forces(cr, &lens, start);
}

GtkWidget *bv_set_up_map_new(const BvPosition *view)
{
    BvPosition *start = bv_mini_set_up(view);
    GtkWidget *picture =
        bv_picture_new(_("The table’s map"), (BvPictureSize){100, 100, .stretches = TRUE},
                       paint_map, &start, sizeof(BvPosition *));
    g_object_set_data_full(G_OBJECT(picture), "bv-start", start, (GDestroyNotify)bv_position_free);
    gtk_widget_set_vexpand(picture, TRUE);
    return picture;
}
