#include "app/workshop/gallery.h"

#include <string.h>

#define BATCH 40 /* of new tiles between two frames */

typedef struct {
    BvForm *form;
    const BvGalleryKind *kind;
    void *data;
    GtkWidget *widget;
    GPtrArray *tiles; /* buttons */
    GArray *looks;
    GPtrArray *names;
    int current; /* the tile that Tab reaches */
    guint growth;
    GHashTable *unpainted; /* pictures that were out of sight */
} Gallery;

/* A picture's data. */
typedef struct {
    Gallery *gallery;
    GtkWidget *picture;
    max_align_t look[];
} Tile;

static void free_gallery(void *data)
{
    Gallery *gallery = data;
    g_clear_handle_id(&gallery->growth, g_source_remove);
    g_hash_table_unref(gallery->unpainted);
    g_ptr_array_unref(gallery->tiles);
    g_array_unref(gallery->looks);
    g_ptr_array_unref(gallery->names);
    g_free(gallery);
}

static int count_of(const Gallery *gallery)
{
    return (int)gallery->tiles->len;
}

static GtkWidget *tile_at(const Gallery *gallery, int index)
{
    return gallery->tiles->pdata[index];
}

static void *look_at(GArray *looks, int index)
{
    return looks->data + (gsize)index * g_array_get_element_size(looks);
}

static void make_current(Gallery *gallery, int index, gboolean focus)
{
    gallery->current = index;
    gtk_widget_set_focusable(tile_at(gallery, index), TRUE);
    if (focus)
        gtk_widget_grab_focus(tile_at(gallery, index));
    for (int i = 0; i < count_of(gallery); i++)
        gtk_widget_set_focusable(tile_at(gallery, i), i == index);
}

static void finish_edit(const Gallery *gallery)
{
    bv_draft_commit(bv_form_draft(gallery->form), NULL);
    bv_form_refresh(gallery->form);
}

static void on_clicked(GtkWidget *tile, Gallery *gallery)
{
    guint index = 0;
    if (!g_ptr_array_find(gallery->tiles, tile, &index))
        return;
    make_current(gallery, (int)index, TRUE);
    gallery->kind->choose(gallery->form, gallery->data, (int)index);
    finish_edit(gallery);
}

static int count_columns(const Gallery *gallery)
{
    GtkAllocation first;
    GtkAllocation other;
    gtk_widget_get_allocation(tile_at(gallery, 0), &first);
    for (int i = 1; i < count_of(gallery); i++) {
        gtk_widget_get_allocation(tile_at(gallery, i), &other);
        if (other.y > first.y)
            return i;
    }
    return count_of(gallery);
}

static gboolean on_key(GtkEventController *keys, guint key, guint code, GdkModifierType held,
                       Gallery *gallery)
{
    if (count_of(gallery) == 0 || (held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
        return FALSE;
    int to = gallery->current;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right) {
        to += key == GDK_KEY_Left ? -1 : 1;
    } else if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
        to += (key == GDK_KEY_Up ? -1 : 1) * count_columns(gallery);
    } else if (key == GDK_KEY_Home || key == GDK_KEY_End) {
        to = key == GDK_KEY_Home ? 0 : count_of(gallery) - 1;
    } else if (gallery->kind->key != NULL &&
               gallery->kind->key(gallery->form, gallery->widget, gallery->data, to, key)) {
        finish_edit(gallery);
        return TRUE;
    } else {
        return FALSE;
    }
    if (to < 0 || (to >= count_of(gallery) && gallery->kind->columns > 0))
        return TRUE;
    make_current(gallery, MIN(to, count_of(gallery) - 1), TRUE);
    if (gallery->kind->chosen != NULL)
        on_clicked(tile_at(gallery, gallery->current), gallery);
    return TRUE;
}

static gboolean is_in_sight(GtkWidget *picture)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(picture, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;
    if (viewport == NULL || !gtk_widget_compute_bounds(picture, viewport, &box))
        return TRUE;
    /* A page either way, which is as far as a key scrolls. */
    const float page = (float)gtk_widget_get_height(viewport);
    return box.origin.y > -page && box.origin.y < 2 * page;
}

/* GTK would have every one of 500 counters drawn, whatever the viewport hides. */
static void paint_tile(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Tile *tile = data;
    if (is_in_sight(tile->picture))
        tile->gallery->kind->paint(cr, canvas, tile->look);
    else
        g_hash_table_add(tile->gallery->unpainted, tile->picture);
}

static gboolean comes_into_sight(void *picture, void *value, void *data)
{
    if (!is_in_sight(picture))
        return FALSE;
    gtk_widget_queue_draw(picture);
    return TRUE;
}

/* Between laying out and painting, whatever has moved the tiles. */
static void on_layout(GdkFrameClock *clock, GtkWidget *widget)
{
    const Gallery *gallery = g_object_get_data(G_OBJECT(widget), "bv-gallery");
    g_hash_table_foreach_remove(gallery->unpainted, comes_into_sight, NULL);
}

static void on_map(GtkWidget *widget)
{
    g_signal_connect_after(gtk_widget_get_frame_clock(widget), "layout", G_CALLBACK(on_layout),
                           widget);
}

static void on_unmap(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(gtk_widget_get_frame_clock(widget), on_layout, widget);
}

static void set_look(Gallery *gallery, GtkWidget *button, const void *look)
{
    const gsize size = sizeof(Tile) + gallery->kind->look_size;
    g_autofree Tile *tile = g_malloc(size);
    tile->gallery = gallery;
    tile->picture = gtk_button_get_child(GTK_BUTTON(button));
    memcpy(tile->look, look, gallery->kind->look_size);
    bv_picture_set_data(tile->picture, tile, size);
}

static void insert_tile(Gallery *gallery, int index)
{
    const BvGalleryKind *kind = gallery->kind;
    GtkWidget *tile = g_object_new(kind->chosen != NULL ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON,
                                   "child", bv_picture_new(NULL, kind->size, paint_tile, NULL, 0),
                                   "focusable", FALSE, NULL);
    g_signal_connect(bv_style(tile, "flat bv-piece"), "clicked", G_CALLBACK(on_clicked), gallery);
    if (kind->columns > 0)
        gtk_grid_attach(GTK_GRID(gallery->widget), bv_expand(tile), 1 + index % kind->columns,
                        1 + index / kind->columns, 1, 1);
    else
        gtk_widget_insert_after(tile, gallery->widget,
                                index > 0 ? tile_at(gallery, index - 1) : NULL);
    g_ptr_array_insert(gallery->tiles, index, tile);
    g_ptr_array_insert(gallery->names, index, g_strdup(""));
    g_autofree void *blank = g_malloc0(kind->look_size);
    g_array_insert_vals(gallery->looks, (guint)index, blank, 1);
}

static void remove_tile(Gallery *gallery, int index)
{
    g_hash_table_remove(gallery->unpainted,
                        gtk_button_get_child(GTK_BUTTON(tile_at(gallery, index))));
    gtk_widget_unparent(g_ptr_array_remove_index(gallery->tiles, (guint)index));
    g_ptr_array_remove_index(gallery->names, (guint)index);
    g_array_remove_index(gallery->looks, (guint)index);
}

/* Tiles come and go where the lists first differ, so that those after keep their pictures. */
static void update_tiles(Gallery *gallery, int count)
{
    const BvGalleryKind *kind = gallery->kind;
    g_autoptr(GArray) looks = g_array_new(FALSE, TRUE, (guint)kind->look_size);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_array_set_size(looks, (guint)count);
    for (int i = 0; i < count; i++)
        g_ptr_array_add(names, kind->describe(gallery->form, gallery->data, i, look_at(looks, i)));

    int same = 0;
    while (same < MIN(count, count_of(gallery)) &&
           memcmp(look_at(looks, same), look_at(gallery->looks, same), kind->look_size) == 0)
        same++;
    while (count_of(gallery) > count)
        remove_tile(gallery, same);
    for (int i = same; count_of(gallery) < count; i++)
        insert_tile(gallery, i);

    for (int i = 0; i < count; i++) {
        GtkWidget *tile = tile_at(gallery, i);
        if (*(char *)gallery->names->pdata[i] == '\0' ||
            memcmp(look_at(looks, i), look_at(gallery->looks, i), kind->look_size) != 0)
            set_look(gallery, tile, look_at(looks, i));
        if (!g_str_equal(names->pdata[i], gallery->names->pdata[i]))
            gtk_widget_set_tooltip_text(bv_name(tile, "%s", (char *)names->pdata[i]),
                                        names->pdata[i]);
    }
    g_array_unref(gallery->looks);
    g_ptr_array_unref(gallery->names);
    gallery->looks = g_steal_pointer(&looks);
    gallery->names = g_steal_pointer(&names);
}

/* Waits for the tile to be laid out. */
static gboolean scroll_to_current(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    const Gallery *gallery = data;
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    if (viewport == NULL || gallery->current >= count_of(gallery))
        return G_SOURCE_REMOVE;
    GtkWidget *tile = tile_at(gallery, gallery->current);
    graphene_rect_t box;
    if (gtk_widget_get_mapped(tile) && gtk_widget_get_width(tile) == 0)
        return G_SOURCE_CONTINUE;
    if (gtk_widget_compute_bounds(tile, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &box))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  box.origin.y, box.origin.y + box.size.height + 16);
    return G_SOURCE_REMOVE;
}

static void show(BvForm *form, GtkWidget *widget, void *data);

static gboolean grow(void *data)
{
    Gallery *gallery = data;
    gallery->growth = 0;
    if (gtk_widget_get_root(gallery->widget) != NULL)
        show(gallery->form, gallery->widget, gallery);
    return G_SOURCE_REMOVE;
}

static void show(BvForm *form, GtkWidget *widget, void *data)
{
    Gallery *gallery = data;
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    const gboolean focused = focus != NULL && gtk_widget_get_parent(focus) == widget;
    const int count = gallery->kind->count(form, gallery->data);
    const int chosen =
        gallery->kind->chosen != NULL ? gallery->kind->chosen(form, gallery->data) : BV_NONE;
    if (focused && count < count_of(gallery))
        gtk_root_set_focus(root, NULL);
    update_tiles(gallery, MIN(count, count_of(gallery) + BATCH));
    if (count_of(gallery) < count && gallery->growth == 0)
        gallery->growth = g_idle_add(grow, gallery);
    if (count_of(gallery) <= MAX(chosen, 0))
        return;

    if (chosen != BV_NONE && chosen != gallery->current)
        gtk_widget_add_tick_callback(widget, scroll_to_current, gallery, NULL);
    for (int i = 0; gallery->kind->chosen != NULL && i < count_of(gallery); i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tile_at(gallery, i)), i == chosen);
    make_current(gallery, MIN(chosen != BV_NONE ? chosen : gallery->current, count_of(gallery) - 1),
                 focused);
}

GtkWidget *bv_gallery_new(BvForm *form, const BvGalleryKind *kind, void *data, const char *name)
{
    GtkWidget *widget = kind->columns > 0      ? gtk_grid_new()
                        : kind->size.stretches ? bv_column(0)
                                               : bv_flow(0);
    Gallery *gallery = g_new(Gallery, 1);
    *gallery = (Gallery){form,
                         kind,
                         data,
                         widget,
                         g_ptr_array_new(),
                         g_array_new(FALSE, TRUE, (guint)kind->look_size),
                         g_ptr_array_new_with_free_func(g_free),
                         .unpainted = g_hash_table_new(NULL, NULL)};
    g_object_set_data_full(G_OBJECT(widget), "bv-gallery", gallery, free_gallery);
    g_signal_connect(widget, "map", G_CALLBACK(on_map), NULL);
    g_signal_connect(widget, "unmap", G_CALLBACK(on_unmap), NULL);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), gallery);
    gtk_widget_add_controller(widget, keys);
    return bv_form_watch(form, bv_name(widget, "%s", name), show, gallery);
}
