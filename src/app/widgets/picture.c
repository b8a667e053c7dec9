#include "app/widgets/picture.h"

#include "kit/dice.h"

struct _BvPicture {
    GtkWidget parent_instance;
    BvPictureSize size;
    BvPaint paint;
    void *data;
};

G_DEFINE_FINAL_TYPE(BvPicture, bv_picture, GTK_TYPE_WIDGET)

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return BV_PICTURE(widget)->size.least_width > 0 ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                                    : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    const BvPictureSize *size = &BV_PICTURE(widget)->size;
    const int least = size->least_width > 0 ? size->least_width : size->width;
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = least;
        *natural = size->width;
        return;
    }
    const int width = for_size >= 0 ? CLAMP(for_size, least, size->width) : size->width;
    *natural = size->height * width / size->width;
    *minimum = for_size >= 0 ? *natural : size->height * least / size->width;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *to)
{
    const BvPicture *self = BV_PICTURE(widget);
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    const gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    BvCanvas canvas = {width, height, dark, dark ? 0xeee4cf : BV_INK};
    if (!self->size.stretches) {
        const double scale =
            MIN(1, MIN(canvas.width / self->size.width, canvas.height / self->size.height));
        canvas.width = self->size.width * scale;
        canvas.height = self->size.height * scale;
    }
    cairo_t *cr =
        gtk_snapshot_append_cairo(to, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    cairo_translate(cr, (int)((width - canvas.width) / 2), (int)((height - canvas.height) / 2));
    self->paint(cr, &canvas, self->data);
    cairo_destroy(cr);
}

static void bv_picture_finalize(GObject *object)
{
    g_free(BV_PICTURE(object)->data);
    G_OBJECT_CLASS(bv_picture_parent_class)->finalize(object);
}

static void bv_picture_class_init(BvPictureClass *class)
{
    G_OBJECT_CLASS(class)->finalize = bv_picture_finalize;
    GTK_WIDGET_CLASS(class)->get_request_mode = get_request_mode;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
}

static void bv_picture_init(BvPicture *self)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void bv_picture_set_data(GtkWidget *picture, const void *data, gsize data_size)
{
    BvPicture *self = BV_PICTURE(picture);
    g_free(self->data);
    self->data = g_memdup2(data, data_size);
    gtk_widget_queue_draw(picture);
}

GtkWidget *bv_picture_new(const char *name, BvPictureSize size, BvPaint paint, const void *data,
                          gsize data_size)
{
    GtkWidget *picture = g_object_new(
        BV_TYPE_PICTURE, "accessible-role",
        name != NULL ? GTK_ACCESSIBLE_ROLE_IMG : GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    BV_PICTURE(picture)->size = size;
    BV_PICTURE(picture)->paint = paint;
    bv_picture_set_data(picture, data, data_size);
    if (name != NULL)
        gtk_accessible_update_property(GTK_ACCESSIBLE(picture), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
    return picture;
}

int bv_canvas_colour(const BvCanvas *canvas, int colour)
{
    return canvas->dark ? bv_mix(colour, 0xffffff, 0.42) : bv_strong(colour);
}

static void paint_die(cairo_t *cr, const BvCanvas *canvas, const void *face)
{
    bv_draw_die(cr, *(const int *)face, canvas->width);
}

GtkWidget *bv_die_picture(int face, int size)
{
    return bv_picture_new(NULL, (BvPictureSize){size, size}, paint_die, &face, sizeof face);
}

typedef struct {
    int colour;
    BvFigure figure;
} Emblem;

static void paint_block(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Emblem *emblem = data;
    bv_draw_emblem(cr, emblem->colour, emblem->figure, canvas->width);
}

GtkWidget *bv_block_picture(int colour, BvFigure figure, int size)
{
    return bv_picture_new(NULL, (BvPictureSize){size, size}, paint_block, &(Emblem){colour, figure},
                          sizeof(Emblem));
}

static void paint_figure(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Emblem *emblem = data;
    bv_ink(cr, emblem->colour != BV_NONE ? emblem->colour : canvas->ink, 1);
    bv_draw_figure(cr, emblem->figure, 0, 0, canvas->width);
}

GtkWidget *bv_figure_picture(BvFigure figure, int colour, int size)
{
    return bv_picture_new(NULL, (BvPictureSize){size, size}, paint_figure,
                          &(Emblem){colour, figure}, sizeof(Emblem));
}
