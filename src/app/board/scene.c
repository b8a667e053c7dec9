#include "app/board/scene.h"

#include <math.h>

#define USUAL_REACH 62.0
#define MOST_STAMPS 400

GHashTable *bv_stamps_new(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                 (GDestroyNotify)gsk_render_node_unref);
}

/* Both take the surface. */
static GskRenderNode *cairo_node_for(cairo_surface_t *surface, const graphene_rect_t *bounds)
{
    GskRenderNode *node = gsk_cairo_node_new(bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return node;
}

static GskRenderNode *texture_node_for(cairo_surface_t *surface, const graphene_rect_t *bounds)
{
    const int height = cairo_image_surface_get_height(surface);
    const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * (gsize)height,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    g_autoptr(GdkTexture) texture = gdk_memory_texture_new(
        cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT, pixels, stride);
    return gsk_texture_node_new(texture, bounds);
}

cairo_surface_t *bv_image_paint(const BvBox *box, double scale,
                                void (*paint)(cairo_t *cr, const void *data), const void *data)
{
    const int width = MAX((int)lround(box->width * scale), 1);
    const int height = MAX((int)lround(box->height * scale), 1);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -box->x, -box->y);
    paint(cr, data);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return surface;
}

GskRenderNode *bv_image_of(GtkWidget *widget, cairo_surface_t *surface)
{
    const graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(0, 0, (float)cairo_image_surface_get_width(surface),
                           (float)cairo_image_surface_get_height(surface));
    GskRenderer *renderer = gtk_native_get_renderer(gtk_widget_get_native(widget));
    /* The software renderer would convert a texture's every pixel in every frame. */
    return GSK_IS_CAIRO_RENDERER(renderer) ? cairo_node_for(surface, &bounds)
                                           : texture_node_for(surface, &bounds);
}

GskRenderNode *bv_image_new(GtkWidget *widget, const BvBox *box, double scale,
                            void (*paint)(cairo_t *cr, const void *data), const void *data)
{
    return bv_image_of(widget, bv_image_paint(box, scale, paint, data));
}

static float to_pixel(const BvScene *scene, double length)
{
    return (float)(round(length * scene->device_scale) / scene->device_scale);
}

/* On whole pixels, an image at its own size is copied, not resampled. */
static graphene_rect_t widget_box(const BvScene *scene, const BvBox *box)
{
    return GRAPHENE_RECT_INIT(to_pixel(scene, scene->offset.x + box->x * scene->scale),
                              to_pixel(scene, scene->offset.y + box->y * scene->scale),
                              to_pixel(scene, box->width * scene->scale),
                              to_pixel(scene, box->height * scene->scale));
}

void bv_scene_image(BvScene *scene, GskRenderNode *image, const BvBox *box)
{
    const graphene_rect_t bounds = widget_box(scene, box);
    graphene_rect_t pixels;
    gsk_render_node_get_bounds(image, &pixels);
    gtk_snapshot_save(scene->snapshot);
    gtk_snapshot_translate(scene->snapshot, &bounds.origin);
    gtk_snapshot_scale(scene->snapshot, bounds.size.width / pixels.size.width,
                       bounds.size.height / pixels.size.height);
    gtk_snapshot_append_node(scene->snapshot, image);
    gtk_snapshot_restore(scene->snapshot);
}

void bv_scene_stamp(BvScene *scene, const BvStamp *stamp, BvPoint at, double size, double opacity)
{
    const double reach = stamp->reach > 0 ? stamp->reach : USUAL_REACH;
    const double height = stamp->height > 0 ? stamp->height : reach;
    GByteArray *bytes = g_byte_array_new();
    g_byte_array_append(bytes, (const guint8 *)&stamp->paint, sizeof stamp->paint);
    g_byte_array_append(bytes, stamp->key != NULL ? stamp->key : stamp->data,
                        (guint)stamp->key_size);
    g_autoptr(GBytes) key = g_byte_array_free_to_bytes(bytes);
    GskRenderNode *image = g_hash_table_lookup(scene->stamps, key);
    if (image == NULL) {
        if (g_hash_table_size(scene->stamps) >= MOST_STAMPS)
            g_hash_table_remove_all(scene->stamps);
        image = bv_image_new(scene->widget, &(BvBox){-reach, -height, 2 * reach, 2 * height},
                             scene->stamp_scale, stamp->paint, stamp->data);
        g_hash_table_insert(scene->stamps, g_bytes_ref(key), image);
    }
    if (opacity < 1)
        gtk_snapshot_push_opacity(scene->snapshot, opacity);
    bv_scene_image(
        scene, image,
        &(BvBox){at.x - reach * size, at.y - height * size, 2 * reach * size, 2 * height * size});
    if (opacity < 1)
        gtk_snapshot_pop(scene->snapshot);
}

cairo_t *bv_scene_sketch(BvScene *scene, const BvBox *box)
{
    const graphene_rect_t bounds = widget_box(scene, box);
    cairo_t *cr = gtk_snapshot_append_cairo(scene->snapshot, &bounds);
    cairo_translate(cr, scene->offset.x, scene->offset.y);
    cairo_scale(cr, scene->scale, scene->scale);
    return cr;
}
