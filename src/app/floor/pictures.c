/* Toys as widgets, and the big buttons that show them. */
#include "app/floor/panels.h"

#define BALL 30

static void paint_toy(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const BvToy *toy = data;
    const double height =
        canvas->height / (toy->rank == BV_TOY_TROOPER && !toy->mounted ? 1.06 : 1.22);
    bv_draw_toy_at(cr, toy, canvas->width / 2, canvas->height - 2, height, 0);
}

GtkWidget *bv_floor_toy_picture(const BvPosition *view, int piece, int figure, int size)
{
    const BvToy toy = bv_floor_toy(view, piece, figure);
    return bv_picture_new(NULL, (BvPictureSize){size * 3 / 4, size}, paint_toy, &toy, sizeof toy);
}

GtkWidget *bv_floor_emblem(int size)
{
    static const BvToy bear = {0, 0x2b56a8, BV_TOY_TROOPER};
    return bv_picture_new(NULL, (BvPictureSize){size, size}, paint_toy, &bear, sizeof bear);
}

static void paint_badge(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    bv_draw_floor_badge(cr, data, (BvXY){canvas->height / 2, canvas->height / 2},
                        canvas->height * 0.44);
}

GtkWidget *bv_floor_badge_picture(const BvPosition *view, int unit, int size)
{
    const BvFloorBadge badge = bv_floor_badge(view, unit);
    return bv_picture_new(NULL, (BvPictureSize){badge.ticked ? size * 5 / 3 : size, size},
                          paint_badge, &badge, sizeof badge);
}

static void paint_balls(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    for (int i = 0; i < *(const int *)data; i++)
        bv_draw_ball(cr, (i + 0.5) * BALL, BALL / 2.0, 0.43 * BALL, i);
}

GtkWidget *bv_floor_balls_picture(int balls)
{
    g_autofree char *name = g_strdup_printf(ngettext("%d ball", "%d balls", (gulong)balls), balls);
    return bv_picture_new(name, (BvPictureSize){BALL * balls, BALL}, paint_balls, &balls,
                          sizeof balls);
}

static void paint_furniture(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const BvFloorFurnishing kind = *(const BvFloorFurnishing *)data;
    const BvRect rect = bv_floor_furniture_rect(&(BvFloorFurniture){(gint8)kind});
    const double scale = MIN(canvas->width / rect.half_width, canvas->height / rect.half_depth);
    cairo_translate(cr, canvas->width / 2, canvas->height / 2);
    bv_draw_furniture(cr, kind, 0.94 * scale * rect.half_width, 0.94 * scale * rect.half_depth);
}

GtkWidget *bv_floor_furniture_picture(BvFloorFurnishing kind)
{
    return bv_picture_new(NULL, (BvPictureSize){42, 28}, paint_furniture, &kind, sizeof kind);
}

static void paint_icon(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    cairo_translate(cr, canvas->width / 2, canvas->height / 2);
    switch (*(const BvFloorIcon *)data) {
    case BV_ICON_BATON:
        cairo_rotate(cr, -G_PI / 4);
        cairo_translate(cr, -17, 0);
        bv_draw_baton(cr, 34, 7);
        break;
    case BV_ICON_BALL:
        bv_draw_ball(cr, 0, 0, 13, 0.4);
        break;
    case BV_ICON_CANNON:
        cairo_rotate(cr, G_PI / 2);
        bv_draw_toy_cannon(cr, 0x9b958a, 28);
        break;
    default:
        bv_outline(cr, "M -10 1 L -3 9 L 11 -9");
        bv_ink(cr, canvas->dark ? 0x7fd69a : 0x2f9a50, 1);
        cairo_set_line_width(cr, 5);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
        cairo_stroke(cr);
    }
}

GtkWidget *bv_floor_button(BvFloorIcon icon, const char *label, const char *note)
{
    GtkWidget *content = bv_row(10);
    if (icon == BV_ICON_DIE)
        bv_add(content, bv_die_picture(5, 32));
    else if (icon != BV_ICON_NONE)
        bv_add(content,
               bv_picture_new(NULL, (BvPictureSize){32, 32}, paint_icon, &icon, sizeof icon));
    GtkWidget *words = bv_add(content, bv_column(0));
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    gtk_label_set_max_width_chars(GTK_LABEL(bv_add(words, bv_line(NULL, "%s", label))), -1);
    if (note != NULL)
        gtk_label_set_max_width_chars(GTK_LABEL(bv_add(words, bv_line("bv-note", "%s", note))), -1);
    return bv_name(bv_style(g_object_new(GTK_TYPE_BUTTON, "child", content, NULL), "bv-toy-button"),
                   "%s", label);
}
