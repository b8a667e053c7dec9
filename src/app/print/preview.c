#include "app/print/preview.h"

#include <math.h>

#include "app/widgets/widgets.h"
#include "engine/event.h"

#define WIDEST_PAGE 940
#define LEAST_PAGE 240

#define BV_TYPE_LEAF (bv_leaf_get_type())
G_DECLARE_FINAL_TYPE(BvLeaf, bv_leaf, BV, LEAF, GtkWidget)

/* One page. It keeps an outdated picture until the next is ready, so that nothing flickers. */
struct _BvLeaf {
    GtkWidget parent_instance;
    double shape; /* height for a width of 1 */
    GdkTexture *picture;
    guint edition; /* of the picture */
    GtkWidget *veil;
};

G_DEFINE_FINAL_TYPE(BvLeaf, bv_leaf, GTK_TYPE_WIDGET)

struct _BvPreview {
    AdwBin parent_instance;
    GtkWidget *column;
    GtkAdjustment *scroll;
    GBytes *document; /* a BvDocument, counted so that it can outlast the widget on a thread */
    guint edition;
    guint seen; /* a bit for each side whose secret pages are face up */
    gboolean drawing;
    guint idle;
};

G_DEFINE_FINAL_TYPE(BvPreview, bv_preview, ADW_TYPE_BIN)

static void queue_drawing(BvPreview *self);

static GtkSizeRequestMode leaf_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_leaf(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
    const gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
    *minimum = *natural =
        across ? LEAST_PAGE : (int)lround(MAX(for_size, LEAST_PAGE) * BV_LEAF(widget)->shape);
}

static void allocate_leaf(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *veil = BV_LEAF(widget)->veil;
    if (veil != NULL) {
        int least = 0;
        gtk_widget_measure(veil, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
        gtk_widget_allocate(veil, width, MAX(height / 2, least), -1, NULL);
    }
    queue_drawing(BV_PREVIEW(gtk_widget_get_ancestor(widget, BV_TYPE_PREVIEW)));
}

static void snapshot_leaf(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const BvLeaf *leaf = BV_LEAF(widget);
    if (leaf->veil != NULL)
        gtk_widget_snapshot_child(widget, leaf->veil, snapshot);
    else if (leaf->picture != NULL)
        gdk_paintable_snapshot(GDK_PAINTABLE(leaf->picture), snapshot, gtk_widget_get_width(widget),
                               gtk_widget_get_height(widget));
}

static void bv_leaf_dispose(GObject *object)
{
    g_clear_object(&BV_LEAF(object)->picture);
    g_clear_pointer(&BV_LEAF(object)->veil, gtk_widget_unparent);
    G_OBJECT_CLASS(bv_leaf_parent_class)->dispose(object);
}

static void bv_leaf_class_init(BvLeafClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bv_leaf_dispose;
    widget_class->get_request_mode = leaf_request_mode;
    widget_class->measure = measure_leaf;
    widget_class->size_allocate = allocate_leaf;
    widget_class->snapshot = snapshot_leaf;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void bv_leaf_init(BvLeaf *leaf)
{
    bv_style(GTK_WIDGET(leaf), "bv-leaf");
}

typedef struct {
    GBytes *document;
    guint page;
    int width; /* in pixels */
} Drawing;

static void free_drawing(void *drawing)
{
    g_bytes_unref(((Drawing *)drawing)->document);
    g_free(drawing);
}

static cairo_t *blank_image(int width, int height)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(image);
    cairo_surface_destroy(image);
    bv_ink(cr, 0xffffff, 1);
    cairo_paint(cr);
    return cr;
}

/* Cairo puts each letter on a whole pixel, so a small page is drawn larger and then reduced. */
static cairo_surface_t *image_of(const BvDocument *document, guint page, int width, int height)
{
    const int fine = width <= WIDEST_PAGE ? 2 : 1;
    const double scale = fine * width / document->paper.width;
    cairo_t *large = blank_image(fine * width, fine * height);
    cairo_scale(large, scale, scale);
    bv_document_draw_page(document, page, large);
    cairo_t *cr = blank_image(width, height);
    cairo_scale(cr, 1.0 / fine, 1.0 / fine);
    cairo_set_source_surface(cr, cairo_get_target(large), 0, 0);
    cairo_paint(cr);
    cairo_surface_t *image = cairo_surface_reference(cairo_get_target(cr));
    cairo_destroy(cr);
    cairo_destroy(large);
    cairo_surface_flush(image);
    return image;
}

static void draw_page(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Drawing *drawing = data;
    const BvDocument *document = g_bytes_get_data(drawing->document, NULL);
    const int height = (int)lround(drawing->width * document->paper.height / document->paper.width);
    cairo_surface_t *image = image_of(document, drawing->page, drawing->width, height);
    const gsize stride = (gsize)cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * (gsize)height,
                                   (GDestroyNotify)cairo_surface_destroy, image);
    g_task_return_pointer(
        task, gdk_memory_texture_new(drawing->width, height, GDK_MEMORY_DEFAULT, pixels, stride),
        g_object_unref);
}

static void on_page_drawn(GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(BvPreview) self = data;
    const Drawing *drawing = g_task_get_task_data(G_TASK(result));
    g_autoptr(GdkTexture) picture = g_task_propagate_pointer(G_TASK(result), NULL);
    self->drawing = FALSE;
    if (drawing->document == self->document) {
        GtkWidget *leaf = gtk_widget_get_first_child(self->column);
        for (guint page = 0; page < drawing->page; page++)
            leaf = gtk_widget_get_next_sibling(leaf);
        g_set_object(&BV_LEAF(leaf)->picture, picture);
        BV_LEAF(leaf)->edition = self->edition;
        gtk_widget_queue_draw(leaf);
    }
    queue_drawing(self);
}

/* How far the page is out of sight, in heights of the view. */
static double distance_of(BvPreview *self, GtkWidget *leaf)
{
    graphene_rect_t box;
    const double view = gtk_widget_get_height(GTK_WIDGET(self));
    if (view <= 0 || !gtk_widget_compute_bounds(leaf, GTK_WIDGET(self), &box))
        return G_MAXDOUBLE;
    return MAX(0, MAX(box.origin.y - view, -box.origin.y - box.size.height)) / view;
}

/* One at a time, nearest first: a recorded page cannot be replayed on two threads at once. */
static gboolean draw_next(void *data)
{
    BvPreview *self = data;
    Drawing next = {0};
    double nearest = 1.5;
    guint page = 0;
    self->idle = 0;
    for (GtkWidget *at = gtk_widget_get_first_child(self->column); at != NULL;
         at = gtk_widget_get_next_sibling(at), page++) {
        BvLeaf *leaf = BV_LEAF(at);
        const int width = gtk_widget_get_width(at) * gtk_widget_get_scale_factor(at);
        const double distance = distance_of(self, at);
        if (distance > 4)
            g_clear_object(&leaf->picture);
        const gboolean ready = leaf->picture != NULL && leaf->edition == self->edition &&
                               gdk_texture_get_width(leaf->picture) == width;
        if (!ready && width > 0 && leaf->veil == NULL && distance < nearest) {
            nearest = distance;
            next = (Drawing){self->document, page, width};
        }
    }
    if (next.document != NULL) {
        g_autoptr(GTask) task = g_task_new(NULL, NULL, on_page_drawn, g_object_ref(self));
        g_bytes_ref(next.document);
        g_task_set_task_data(task, g_memdup2(&next, sizeof next), free_drawing);
        self->drawing = TRUE;
        g_task_run_in_thread(task, draw_page);
    }
    return G_SOURCE_REMOVE;
}

static void queue_drawing(BvPreview *self)
{
    if (self->idle == 0 && !self->drawing && self->document != NULL)
        self->idle = g_idle_add(draw_next, self);
}

static void dress_leaves(BvPreview *self);

static void on_turn_up(GtkWidget *button, void *side)
{
    BvPreview *self = BV_PREVIEW(gtk_widget_get_ancestor(button, BV_TYPE_PREVIEW));
    self->seen |= 1U << GPOINTER_TO_INT(side);
    gtk_widget_grab_focus(adw_bin_get_child(ADW_BIN(self)));
    dress_leaves(self);
}

static GtkWidget *veil_new(const BvDocument *document, int side)
{
    GtkWidget *column = bv_style(bv_column(12), "bv-screen");
    gtk_widget_set_valign(column, GTK_ALIGN_CENTER);
    bv_add(column, bv_centre(bv_line("bv-title", "%s", document->warnings[side])));
    bv_add(column, bv_centre(bv_line(NULL, _("This page is printed, but not shown."))));
    g_signal_connect(bv_add(column, bv_centre(bv_button(NULL, _("Turn It Up")))), "clicked",
                     G_CALLBACK(on_turn_up), GINT_TO_POINTER(side));
    return column;
}

static void dress_leaves(BvPreview *self)
{
    const BvDocument *document = g_bytes_get_data(self->document, NULL);
    GtkWidget *at = gtk_widget_get_first_child(self->column);
    for (guint page = 0; page < document->pages->len; page++) {
        if (at == NULL)
            at = bv_add(self->column, g_object_new(BV_TYPE_LEAF, NULL));
        BvLeaf *leaf = BV_LEAF(at);
        const int owner = bv_document_owner(document, page);
        leaf->shape = document->paper.height / document->paper.width;
        bv_name(at, _("Page %u of %u"), page + 1, document->pages->len);
        g_clear_pointer(&leaf->veil, gtk_widget_unparent);
        gtk_widget_remove_css_class(at, "bv-veiled");
        if (owner != BV_NONE && (self->seen >> owner & 1) == 0) {
            leaf->veil = veil_new(document, owner);
            gtk_widget_set_parent(leaf->veil, bv_style(at, "bv-veiled"));
            g_clear_object(&leaf->picture);
        }
        gtk_widget_queue_resize(at);
        at = gtk_widget_get_next_sibling(at);
    }
    while (at != NULL) {
        GtkWidget *spare = at;
        at = gtk_widget_get_next_sibling(at);
        gtk_box_remove(GTK_BOX(self->column), spare);
    }
}

void bv_preview_show(BvPreview *self, BvDocument *document, gboolean afresh)
{
    g_clear_pointer(&self->document, g_bytes_unref);
    self->document = g_bytes_new_with_free_func(document, sizeof *document,
                                                (GDestroyNotify)bv_document_free, document);
    self->edition++;
    dress_leaves(self);
    if (afresh)
        gtk_adjustment_set_value(self->scroll, 0);
}

GtkWidget *bv_preview_new(int viewer)
{
    BvPreview *self = g_object_new(BV_TYPE_PREVIEW, NULL);
    self->seen = viewer == BV_ALL_SEEING ? ~0U : viewer == BV_ONLOOKER ? 0 : 1U << viewer;
    return GTK_WIDGET(self);
}

static void bv_preview_dispose(GObject *object)
{
    BvPreview *self = BV_PREVIEW(object);
    g_clear_pointer(&self->document, g_bytes_unref);
    g_clear_handle_id(&self->idle, g_source_remove);
    G_OBJECT_CLASS(bv_preview_parent_class)->dispose(object);
}

static void bv_preview_class_init(BvPreviewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = bv_preview_dispose;
}

static void bv_preview_init(BvPreview *self)
{
    self->column = bv_style(bv_column(16), "bv-pages");
    gtk_widget_set_valign(self->column, GTK_ALIGN_START);
    GtkWidget *scroller =
        bv_scroller(g_object_new(ADW_TYPE_CLAMP, "maximum-size", WIDEST_PAGE,
                                 "tightening-threshold", WIDEST_PAGE, "child", self->column, NULL));
    adw_bin_set_child(ADW_BIN(self), bv_name(scroller, _("Preview")));
    self->scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(queue_drawing), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->scroll, "changed", G_CALLBACK(queue_drawing), self,
                            G_CONNECT_SWAPPED);
}
