#include "app/miniatures/ground-images.h"

#include "engine/position.h"

#define SETTLE_MS 120

enum { WHOLE, DETAIL, N_SHEETS };

/* A part of the table, as one lens shows it. */
typedef struct {
    BvMiniLens lens;
    BvBox box;
    int device_scale;
    int moment;
} Cut;

typedef struct {
    int sheet;
    Cut cut;
    BvPosition *view;
    cairo_surface_t *drawn;
} Job;

struct BvGroundImages {
    GtkWidget *widget;
    BvPosition *view; /* whose troops the names keep clear of */
    GskRenderNode *images[N_SHEETS];
    Cut cuts[N_SHEETS];
    int next; /* the sheet to draw, once the camera has settled */
    Cut wanted;
    guint settler;
    GCancellable *job;
};

BvGroundImages *bv_ground_images_new(GtkWidget *widget)
{
    BvGroundImages *self = g_new0(BvGroundImages, 1);
    self->widget = widget;
    return self;
}

void bv_ground_images_free(BvGroundImages *self)
{
    g_cancellable_cancel(self->job);
    g_clear_object(&self->job);
    g_clear_handle_id(&self->settler, g_source_remove);
    g_clear_pointer(&self->view, bv_position_free);
    for (int i = 0; i < N_SHEETS; i++)
        g_clear_pointer(&self->images[i], gsk_render_node_unref);
    g_free(self);
}

static void paint(cairo_t *cr, const void *data)
{
    const Job *job = data;
    bv_draw_mini_ground(cr, &job->cut.lens, job->view);
}

static void work(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Job *job = data;
    job->drawn = bv_image_paint(&job->cut.box, job->cut.device_scale, paint, job);
    g_task_return_boolean(task, TRUE);
}

static void free_job(void *data)
{
    Job *job = data;
    g_clear_pointer(&job->drawn, cairo_surface_destroy);
    bv_position_free(job->view);
    g_free(job);
}

static void on_worked(GObject *source, GAsyncResult *result, void *data)
{
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    BvGroundImages *self = data;
    Job *job = g_task_get_task_data(G_TASK(result));
    g_clear_object(&self->job);
    if (!gtk_widget_get_realized(self->widget))
        return;
    g_clear_pointer(&self->images[job->sheet], gsk_render_node_unref);
    self->images[job->sheet] = bv_image_of(self->widget, g_steal_pointer(&job->drawn));
    self->cuts[job->sheet] = job->cut;
    gtk_widget_queue_draw(self->widget);
}

static gboolean start_job(void *data)
{
    BvGroundImages *self = data;
    Job *job = g_new(Job, 1);
    *job = (Job){self->next, self->wanted, bv_position_copy(self->view)};
    self->settler = 0;
    self->job = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->job, on_worked, self);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work);
    return G_SOURCE_REMOVE;
}

static gboolean is_same(const Cut *a, const Cut *b)
{
    return fabs(a->lens.inch - b->lens.inch) < 1e-6 && a->lens.origin.x == b->lens.origin.x &&
           a->lens.origin.y == b->lens.origin.y && a->lens.style == b->lens.style &&
           a->box.width == b->box.width && a->box.height == b->box.height &&
           a->device_scale == b->device_scale && a->moment == b->moment;
}

static gboolean has(const BvGroundImages *self, int sheet, const Cut *cut)
{
    return self->images[sheet] != NULL && is_same(&self->cuts[sheet], cut);
}

static void ask_for(BvGroundImages *self, int sheet, const Cut *cut)
{
    if (self->job != NULL || (self->settler != 0 && is_same(cut, &self->wanted)))
        return;
    g_clear_handle_id(&self->settler, g_source_remove);
    self->next = sheet;
    self->wanted = *cut;
    self->settler = g_timeout_add(self->images[WHOLE] != NULL ? SETTLE_MS : 0, start_job, self);
}

static void show(const BvGroundImages *self, BvScene *scene, const BvMiniLens *lens, int sheet)
{
    const Cut *cut = &self->cuts[sheet];
    if (self->images[sheet] == NULL || (sheet == DETAIL && cut->lens.style != lens->style))
        return;
    const double stretch = lens->inch / cut->lens.inch;
    bv_scene_image(scene, self->images[sheet],
                   &(BvBox){lens->origin.x + (cut->box.x - cut->lens.origin.x) * stretch,
                            lens->origin.y + (cut->box.y - cut->lens.origin.y) * stretch,
                            cut->box.width * stretch, cut->box.height * stretch});
}

/* The names are laid out anew once the armies are set up, and after each turn's movement. */
static int moment_of(const BvPosition *view)
{
    return bv_mini(view)->turn + (bv_mini_phase(view) > BV_MINI_PHASE_MOVEMENT);
}

static Cut whole_cut(const BvScene *scene, const BvMiniLens *lens, const BvPosition *view)
{
    const BvBox box = bv_lens_sheet(lens, bv_mini_ground(view));
    return (Cut){*lens,
                 {floor(box.x), floor(box.y), ceil(box.width) + 1, ceil(box.height) + 1},
                 scene->device_scale,
                 moment_of(view)};
}

void bv_ground_images_show(BvGroundImages *self, BvScene *scene, const BvMiniLens *lens,
                           double zoom, const BvPosition *view)
{
    if (self->view != NULL && moment_of(self->view) != moment_of(view))
        g_clear_pointer(&self->view, bv_position_free);
    if (self->view == NULL)
        self->view = bv_position_copy(view);
    const Cut whole = whole_cut(scene, &(BvMiniLens){{0, 0}, lens->inch / zoom, lens->style}, view);
    const Cut detail = {
        *lens,
        {0, 0, gtk_widget_get_width(self->widget), gtk_widget_get_height(self->widget)},
        scene->device_scale,
        moment_of(view)};
    const gboolean sharp = zoom > 1 && has(self, DETAIL, &detail);
    if (!sharp)
        show(self, scene, lens, WHOLE);
    if (zoom > 1)
        show(self, scene, lens, DETAIL);
    if (zoom > 1 && !sharp && self->images[WHOLE] != NULL)
        ask_for(self, DETAIL, &detail);
    else if (!has(self, WHOLE, &whole))
        ask_for(self, WHOLE, &whole);
}
