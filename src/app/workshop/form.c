#include "app/workshop/form.h"

#include "app/rules/links.h"

struct _BvForm {
    GObject parent_instance;
    BvDraft *draft;
    void *state;
    guint due;
    const void *sought;
};

G_DEFINE_FINAL_TYPE(BvForm, bv_form, G_TYPE_OBJECT)

static guint refresh_signal;
static guint seek_signal;

typedef struct {
    BvForm *form;
    GtkWidget *widget;
    BvFormCall call;
    void *data;
} Hook;

BvForm *bv_form_new(BvDraft *draft)
{
    BvForm *self = g_object_new(BV_TYPE_FORM, NULL);
    self->draft = g_object_ref(draft);
    g_signal_connect_object(draft, "changed", G_CALLBACK(bv_form_refresh), self, G_CONNECT_SWAPPED);
    return self;
}

BvDraft *bv_form_draft(BvForm *self)
{
    return self->draft;
}

BvRules *bv_form_rules(BvForm *self)
{
    return bv_draft_rules(self->draft);
}

void *bv_form_state(BvForm *self, gsize size)
{
    if (self->state == NULL)
        self->state = g_malloc0(size);
    return self->state;
}

static gboolean on_due(void *data)
{
    g_autoptr(BvForm) self = g_object_ref(data);
    self->due = 0;
    g_signal_emit(self, refresh_signal, 0);
    if (self->sought != NULL)
        g_signal_emit(self, seek_signal, 0);
    self->sought = NULL;
    return G_SOURCE_REMOVE;
}

void bv_form_refresh(BvForm *self)
{
    /* Ahead of input, so that the next key finds the new widgets. */
    if (self->due == 0)
        self->due = g_idle_add_full(G_PRIORITY_HIGH, on_due, self, NULL);
}

void bv_form_seek(BvForm *self, const void *at)
{
    self->sought = at;
    bv_form_refresh(self);
}

static void run_hook(const Hook *hook)
{
    hook->call(hook->form, hook->widget, hook->data);
}

static void free_hook(void *data, GClosure *closure)
{
    g_object_unref(((Hook *)data)->form);
    g_free(data);
}

/* The hook goes with its widget, and keeps the form until then. */
static void connect_hook(void *source, const char *signal, void (*run)(const Hook *), Hook hook)
{
    g_object_ref(hook.form);
    GClosure *closure =
        g_cclosure_new_swap(G_CALLBACK(run), g_memdup2(&hook, sizeof hook), free_hook);
    g_object_watch_closure(G_OBJECT(hook.widget), closure);
    g_signal_connect_closure(source, signal, closure, TRUE);
}

static void *keep_with(GtkWidget *widget, const char *key, const void *data, gsize size)
{
    void *copy = g_memdup2(data, size);
    g_object_set_data_full(G_OBJECT(widget), key, copy, g_free);
    return copy;
}

typedef struct {
    const void *at;
    gsize size;
} Place;

static void focus_on(GtkWidget *widget)
{
    if (!gtk_widget_grab_focus(widget))
        gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

/* A viewport scrolls to the focus only if that has been laid out by then. */
static gboolean focus_again(GtkWidget *control, GdkFrameClock *clock, void *data)
{
    GtkRoot *root = gtk_widget_get_root(control);
    GtkWidget *focus = gtk_root_get_focus(root);
    if (focus == NULL || (focus != control && !gtk_widget_is_ancestor(focus, control)))
        return G_SOURCE_REMOVE;
    if (gtk_widget_get_width(control) == 0)
        return G_SOURCE_CONTINUE;
    gtk_root_set_focus(root, NULL);
    gtk_root_set_focus(root, focus);
    return G_SOURCE_REMOVE;
}

static void offer_focus(BvForm *self, GtkWidget *widget, void *data)
{
    const Place *place = data;
    if (!bv_is_within(self->sought, place->at, place->size) || !gtk_widget_get_mapped(widget))
        return;
    self->sought = NULL;
    focus_on(widget);
    gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(widget)), TRUE);
    if (gtk_widget_get_width(widget) == 0)
        gtk_widget_add_tick_callback(widget, focus_again, NULL, NULL);
}

GtkWidget *bv_form_mark(BvForm *self, GtkWidget *widget, const void *at, gsize size)
{
    Place *place = keep_with(widget, "bv-place", &(Place){at, size}, sizeof(Place));
    connect_hook(self, "seek", run_hook, (Hook){self, widget, offer_focus, place});
    return widget;
}

GtkWidget *bv_form_watch(BvForm *self, GtkWidget *widget, BvFormCall show, void *data)
{
    connect_hook(self, "refresh", run_hook, (Hook){self, widget, show, data});
    show(self, widget, data);
    return widget;
}

static void run_edit(const Hook *hook)
{
    g_autoptr(BvForm) self = g_object_ref(hook->form);
    run_hook(hook);
    bv_draft_commit(self->draft, NULL);
    bv_form_refresh(self);
}

GtkWidget *bv_form_on_click(BvForm *self, GtkWidget *button, BvFormCall edit, void *data)
{
    connect_hook(button, "clicked", run_edit, (Hook){self, button, edit, data});
    return button;
}

typedef struct {
    BvFormShape shape;
    BvFormCall fill;
    void *data;
    gboolean filled;
    guint shown;
} Region;

/* The number of the child at each level, from the box down to the focus. */
static GArray *path_to_focus(GtkWidget *box)
{
    GArray *path = g_array_new(FALSE, FALSE, sizeof(int));
    GtkRoot *root = gtk_widget_get_root(box);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    if (focus == NULL || !gtk_widget_is_ancestor(focus, box))
        return path;
    for (; focus != box; focus = gtk_widget_get_parent(focus)) {
        int place = 0;
        for (GtkWidget *at = focus; (at = gtk_widget_get_prev_sibling(at)) != NULL;)
            place++;
        g_array_prepend_val(path, place);
    }
    return path;
}

static gboolean focus_along(GtkWidget *widget, const GArray *path, guint level)
{
    GtkWidget *child = level < path->len ? gtk_widget_get_first_child(widget) : NULL;
    for (int i = 0; child != NULL && i < g_array_index(path, int, level) &&
                    gtk_widget_get_next_sibling(child) != NULL;
         i++)
        child = gtk_widget_get_next_sibling(child);
    if (child != NULL && gtk_widget_get_mapped(child) && focus_along(child, path, level + 1))
        return TRUE;
    return gtk_widget_get_focusable(widget) ? gtk_widget_grab_focus(widget)
                                            : gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void show_region(BvForm *self, GtkWidget *box, void *data)
{
    Region *region = data;
    const guint shape = region->shape(self, region->data);
    if (region->filled && shape == region->shown)
        return;
    region->filled = TRUE;
    region->shown = shape;
    g_autoptr(GArray) path = path_to_focus(box);
    if (path->len > 0)
        gtk_root_set_focus(gtk_widget_get_root(box), NULL);
    bv_clear(box);
    region->fill(self, box, region->data);
    if (path->len > 0)
        focus_along(box, path, 0);
}

GtkWidget *bv_form_region(BvForm *self, GtkWidget *box, BvFormShape shape, BvFormCall fill,
                          void *data)
{
    return bv_form_watch(self, box, show_region,
                         keep_with(box, "bv-region", &(Region){shape, fill, data}, sizeof(Region)));
}

typedef struct {
    BvFormText text;
    void *data;
} Wording;

static void show_label(BvForm *self, GtkWidget *label, void *data)
{
    const Wording *wording = data;
    g_autofree char *text = wording->text(self, wording->data);
    if (!g_str_equal(text, gtk_label_get_text(GTK_LABEL(label))))
        bv_label_set_cited(GTK_LABEL(label), text);
    gtk_widget_set_visible(label, *text != '\0');
}

GtkWidget *bv_form_label(BvForm *self, GtkWidget *label, BvFormText text, void *data)
{
    return bv_form_watch(self, label, show_label,
                         keep_with(label, "bv-wording", &(Wording){text, data}, sizeof(Wording)));
}

static void bv_form_finalize(GObject *object)
{
    BvForm *self = BV_FORM(object);
    g_clear_handle_id(&self->due, g_source_remove);
    g_object_unref(self->draft);
    g_free(self->state);
    G_OBJECT_CLASS(bv_form_parent_class)->finalize(object);
}

static void bv_form_class_init(BvFormClass *class)
{
    G_OBJECT_CLASS(class)->finalize = bv_form_finalize;
    refresh_signal = g_signal_new("refresh", BV_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    seek_signal =
        g_signal_new("seek", BV_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bv_form_init(BvForm *self)
{
}
