/* A battlefield such as an area's terrain would give. It is drawn on a thread. */
#include <string.h>

#include "app/workshop/campaign/sections.h"
#include "draw/board/terrain.h"

#define WIDTH 420
#define HEIGHT ((int)(WIDTH * BV_BOARD_HEIGHT / BV_BOARD_WIDTH))
#define OVERSAMPLING 2
#define SEED 1808

typedef struct {
    BvTerrainMix mix;
    BvTerrainCount count;
    gint8 dark;
} Wish;

typedef struct {
    BvForm *form;
    const BvTerrainMix *mix;
    Wish drawn; /* or being drawn */
    gboolean busy;
    cairo_surface_t *image;
} Sample;

static void free_sample(void *data)
{
    Sample *sample = data;
    g_clear_pointer(&sample->image, cairo_surface_destroy);
    g_free(sample);
}

static void paint(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Sample *sample = *(Sample *const *)data;
    bv_rounded_box(cr, &(BvBox){0, 0, canvas->width, canvas->height}, 6);
    cairo_scale(cr, canvas->width / WIDTH / OVERSAMPLING, canvas->width / WIDTH / OVERSAMPLING);
    if (sample->image != NULL)
        cairo_set_source_surface(cr, sample->image, 0, 0);
    else
        bv_ink(cr, canvas->ink, 0.06);
    cairo_fill(cr);
}

static void draw(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Wish *wish = data;
    const BvBriefing briefing = {
        .terrain_least = wish->count.hexes, .terrain_most = wish->count.hexes, .mix = wish->mix};
    BvMap map = {0};
    bv_map_generate(&map, &briefing, SEED);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH * OVERSAMPLING, HEIGHT * OVERSAMPLING);
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, WIDTH * OVERSAMPLING / BV_BOARD_WIDTH, WIDTH * OVERSAMPLING / BV_BOARD_WIDTH);
    bv_draw_map(cr, &map, &(BvMapLook){BV_SOUTH, wish->dark ? BV_MAP_NIGHT : BV_MAP_DAY});
    cairo_destroy(cr);
    g_task_return_pointer(task, image, (GDestroyNotify)cairo_surface_destroy);
}

static Sample *sample_of(GtkWidget *picture)
{
    return g_object_get_data(G_OBJECT(picture), "bv-sample");
}

static void update(GtkWidget *picture);

/* The picture is kept by this callback, and not by the task, so that no other thread lets it go. */
static void on_drawn(GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(GtkWidget) picture = data;
    Sample *sample = sample_of(picture);
    g_clear_pointer(&sample->image, cairo_surface_destroy);
    sample->image = g_task_propagate_pointer(G_TASK(result), NULL);
    sample->busy = FALSE;
    gtk_widget_queue_draw(picture);
    update(picture);
}

static void update(GtkWidget *picture)
{
    Sample *sample = sample_of(picture);
    if (sample->busy || !gtk_widget_get_mapped(picture))
        return;
    const Wish wish = {*sample->mix, bv_edited(sample->form)->terrain[BV_GROUND_NO_ADVANTAGE],
                       (gint8)adw_style_manager_get_dark(adw_style_manager_get_default())};
    if (sample->image != NULL && memcmp(&wish, &sample->drawn, sizeof wish) == 0)
        return;
    sample->drawn = wish;
    sample->busy = TRUE;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_drawn, g_object_ref(picture));
    g_task_set_task_data(task, g_memdup2(&wish, sizeof wish), g_free);
    g_task_run_in_thread(task, draw);
}

static void show(BvForm *form, GtkWidget *picture, void *data)
{
    update(picture);
}

GtkWidget *bv_sample_map(BvForm *form, const BvTerrainMix *mix)
{
    Sample *sample = g_memdup2(&(Sample){form, mix}, sizeof(Sample));
    GtkWidget *column = bv_column(2);
    GtkWidget *picture =
        bv_add(column, bv_picture_new(_("A battlefield such as this area would give"),
                                      (BvPictureSize){WIDTH, HEIGHT, 200}, paint, &sample,
                                      sizeof(Sample *)));
    bv_add(column, bv_centre(bv_line("bv-note", _("Such a battlefield as it would give"))));
    g_object_set_data_full(G_OBJECT(picture), "bv-sample", sample, free_sample);
    g_signal_connect_after(picture, "map", G_CALLBACK(update), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(update),
                            picture, G_CONNECT_SWAPPED);
    bv_form_watch(form, picture, show, NULL);
    return column;
}
