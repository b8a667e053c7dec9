#include "app/board/map-images.h"

#include <math.h>
#include <string.h>

enum { WHOLE, DETAIL, N_SHEETS };

/* A part of the map, as drawn at one scale. */
typedef struct {
    GskRenderNode *image;
    BvBox box;
    double scale;
} Sheet;

typedef struct {
    BvMap map;
    BvMapLook look;
} Subject;

/* What a worker thread has to itself. */
typedef struct {
    Subject subject;
    guint edition;
    Sheet sheets[N_SHEETS]; /* it only asks whether they have an image */
    cairo_surface_t *drawn[N_SHEETS];
} Job;

struct BvMapImages {
    GtkWidget *board;
    Subject shown;
    BvMap wanted;
    Sheet sheets[N_SHEETS];
    guint edition; /* counts the changes that make a job's work useless */
    GCancellable *job;
};

BvMapImages *bv_map_images_new(GtkWidget *board)
{
    BvMapImages *self = g_new0(BvMapImages, 1);
    self->board = board;
    return self;
}

static void drop(BvMapImages *self, int sheet)
{
    g_clear_pointer(&self->sheets[sheet].image, gsk_render_node_unref);
    self->edition++;
}

void bv_map_images_free(BvMapImages *self)
{
    g_cancellable_cancel(self->job);
    g_clear_object(&self->job);
    drop(self, WHOLE);
    drop(self, DETAIL);
    g_free(self);
}

void bv_map_images_reset(BvMapImages *self, const BvMap *map, const BvMapLook *look)
{
    self->shown = (Subject){*map, *look};
    self->wanted = *map;
    drop(self, WHOLE);
}

static void paint(cairo_t *cr, const void *data)
{
    const Subject *subject = data;
    bv_draw_map(cr, &subject->map, &subject->look);
}

static void free_job(void *data)
{
    Job *job = data;
    for (int i = 0; i < N_SHEETS; i++)
        g_clear_pointer(&job->drawn[i], cairo_surface_destroy);
    g_free(job);
}

static void work(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Job *job = data;
    for (int i = 0; i < N_SHEETS; i++)
        if (job->sheets[i].image != NULL)
            job->drawn[i] =
                bv_image_paint(&job->sheets[i].box, job->sheets[i].scale, paint, &job->subject);
    g_task_return_boolean(task, TRUE);
}

static void on_worked(GObject *source, GAsyncResult *result, void *data)
{
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    BvMapImages *self = data;
    Job *job = g_task_get_task_data(G_TASK(result));
    g_clear_object(&self->job);
    if (job->edition == self->edition && gtk_widget_get_realized(self->board)) {
        self->shown = job->subject;
        for (int i = 0; i < N_SHEETS; i++) {
            drop(self, i);
            if (job->drawn[i] != NULL)
                self->sheets[i].image = bv_image_of(self->board, g_steal_pointer(&job->drawn[i]));
        }
    }
    bv_map_images_retouch(self, &self->wanted);
}

void bv_map_images_retouch(BvMapImages *self, const BvMap *map)
{
    self->wanted = *map;
    gtk_widget_queue_draw(self->board);
    if (!bv_map_images_exist(self) || !gtk_widget_get_realized(self->board))
        bv_map_images_reset(self, map, &self->shown.look);
    if (self->job != NULL || memcmp(map, &self->shown.map, sizeof *map) == 0)
        return;
    Job *job = g_new(Job, 1);
    *job =
        (Job){{*map, self->shown.look}, self->edition, {self->sheets[WHOLE], self->sheets[DETAIL]}};
    self->job = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->job, on_worked, self);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work);
}

const BvMap *bv_map_images_shown(const BvMapImages *self)
{
    return &self->shown.map;
}

gboolean bv_map_images_exist(const BvMapImages *self)
{
    return self->sheets[WHOLE].image != NULL;
}

gboolean bv_map_images_cover(const BvMapImages *self, const BvBox *window)
{
    const BvBox *box = &self->sheets[DETAIL].box;
    return box->x == window->x && box->y == window->y && box->width == window->width &&
           box->height == window->height;
}

static void draw_sheet(BvMapImages *self, int sheet, const BvBox *box, double scale)
{
    drop(self, sheet);
    self->sheets[sheet] =
        (Sheet){bv_image_new(self->board, box, scale, paint, &self->shown), *box, scale};
}

void bv_map_images_sharpen(BvMapImages *self, double scale, double zoom, const BvBox *window)
{
    if (!bv_map_images_exist(self) || fabs(self->sheets[WHOLE].scale - scale / zoom) > 1e-9)
        draw_sheet(self, WHOLE, &(BvBox){0, 0, BV_BOARD_WIDTH, BV_BOARD_HEIGHT}, scale / zoom);
    drop(self, DETAIL);
    if (zoom > 1)
        draw_sheet(self, DETAIL, window, scale);
}

void bv_map_images_show(const BvMapImages *self, BvScene *scene, gboolean moving)
{
    const Sheet *detail = &self->sheets[DETAIL];
    if (detail->image == NULL || moving)
        bv_scene_image(scene, self->sheets[WHOLE].image, &self->sheets[WHOLE].box);
    if (detail->image != NULL)
        bv_scene_image(scene, detail->image, &detail->box);
}
