/* The table as a widget. Each spot has a bare button over it, for the keyboard and screen readers;
 * the pointer is read here, so that cards can be dragged. */
#include "app/fort-or-fodder/screen.h"
#include "games/fort-or-fodder/text.h"

#define LEAST_WIDTH 600
#define LEAST_HEIGHT 400
#define DRAG_FROM 8 /* pixels */

G_DECLARE_FINAL_TYPE(BvFortFelt, bv_fort_felt, BV, FORT_FELT, GtkWidget)

struct _BvFortFelt {
    GtkWidget parent_instance;
    BvFortScreen screen;
};

G_DEFINE_FINAL_TYPE(BvFortFelt, bv_fort_felt, GTK_TYPE_WIDGET)

const BvBox *bv_fort_spot_box(const BvFortScreen *self, int spot)
{
    return bv_fort_spot_is_pile(spot)
               ? &self->layout.piles[bv_fort_spot_side(spot)][bv_fort_spot_pile(spot)]
               : &self->layout.hand[spot];
}

static int spot_at(const BvFortScreen *self, double x, double y)
{
    for (int spot = 0; spot < BV_FORT_N_SPOTS; spot++) {
        const BvBox *box = bv_fort_spot_box(self, spot);
        if (x >= box->x && x < box->x + box->width && y >= box->y && y < box->y + box->height)
            return spot;
    }
    return BV_NONE;
}

static void lay_out(BvFortScreen *self)
{
    const int width = MAX(gtk_widget_get_width(self->felt), LEAST_WIDTH);
    const int height = MAX(gtk_widget_get_height(self->felt), LEAST_HEIGHT);
    if (width != self->layout.width || height != self->layout.height)
        g_hash_table_remove_all(self->images);
    bv_fort_lay_out(self->view, self->viewer, self->near, width, height, &self->layout);
    if (self->next != NULL)
        bv_fort_lay_out(self->next, self->viewer, self->near, width, height, &self->next_layout);
}

static char *spot_name(const BvFortScreen *self, int spot)
{
    if (!bv_fort_spot_is_pile(spot)) {
        g_autofree char *cards =
            bv_fort_cards_text(spot, bv_fort(self->view)->sides[self->near].hand.of[spot]);
        return g_strdup_printf(_("In hand: %s"), cards);
    }
    const int side = bv_fort_spot_side(spot);
    const int pile = bv_fort_spot_pile(spot);
    if (pile == BV_FORT_NEW_PILE)
        return g_strdup(_("New wall"));
    g_autofree char *cards = bv_fort_pile_text(bv_fort_pile(self->view, side, pile));
    return g_strdup_printf(_("%s, pile %s: %s"), bv_side_name(self->view->rules, side),
                           bv_words_label(&bv_fort_pile_words, NULL, pile), cards);
}

void bv_fort_felt_update(BvFortScreen *self)
{
    lay_out(self);
    for (int spot = 0; spot < BV_FORT_N_SPOTS; spot++) {
        const gboolean there = bv_fort_spot_box(self, spot)->width > 0;
        g_autofree char *name = there ? spot_name(self, spot) : NULL;
        g_autofree char *effect = there ? bv_fort_effect_text(self, spot) : NULL;
        /* A hidden button must not keep the name of a card that is now a secret. */
        bv_describe(self->spots[spot], there ? name : "", effect != NULL ? effect : "");
        gtk_widget_set_visible(self->spots[spot], there);
    }
    /* It lies where an attack's results are shown. */
    gtk_widget_set_opacity(self->news, !bv_fort_spot_is_pile(self->picked));
    g_autofree char *standing = bv_fort_standing_text(self->view);
    bv_describe(self->felt, _("Card table"), standing);
    gtk_widget_queue_allocate(self->felt);
    gtk_widget_queue_draw(self->felt);
}

static void place(GtkWidget *child, const BvBox *box)
{
    GtkRequisition least;
    if (!gtk_widget_get_visible(child))
        return;
    gtk_widget_get_preferred_size(child, &least, NULL);
    gtk_widget_size_allocate(child,
                             &(GtkAllocation){(int)box->x, (int)box->y,
                                              MAX((int)box->width, least.width),
                                              MAX((int)box->height, least.height)},
                             -1);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    BvFortScreen *self = &BV_FORT_FELT(widget)->screen;
    if (self->view == NULL)
        return;
    lay_out(self);
    place(self->news, &self->layout.news);
    for (int spot = 0; spot < BV_FORT_N_SPOTS; spot++)
        place(self->spots[spot], bv_fort_spot_box(self, spot));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *to)
{
    BvFortScreen *self = &BV_FORT_FELT(widget)->screen;
    if (self->view == NULL)
        return;
    cairo_t *cr = gtk_snapshot_append_cairo(
        to, &GRAPHENE_RECT_INIT(0, 0, (float)self->layout.width, (float)self->layout.height));
    bv_fort_paint(self, cr);
    cairo_destroy(cr);
    GTK_WIDGET_CLASS(bv_fort_felt_parent_class)->snapshot(widget, to);
}

static void on_motion(GtkEventController *controller, double x, double y, BvFortScreen *self)
{
    const graphene_point_t pointer = GRAPHENE_POINT_INIT((float)x, (float)y);
    /* GTK also reports a resting pointer, which must not undo what the keyboard points at. */
    const gboolean rests = graphene_point_equal(&pointer, &self->pointer) ||
                           graphene_point_equal(graphene_point_zero(), &self->pointer);
    self->pointer = pointer;
    if (rests && self->picked != BV_NONE)
        return;
    const int spot = spot_at(self, x, y);
    gtk_widget_set_cursor_from_name(
        self->felt,
        bv_fort_can_pick(self, spot) || bv_fort_is_target(self, spot) ? "pointer" : NULL);
    bv_fort_point(self, spot);
}

static void on_press(GtkGestureDrag *gesture, double x, double y, BvFortScreen *self)
{
    self->pressed = spot_at(self, x, y);
}

static void on_drag(GtkGestureDrag *gesture, double x, double y, BvFortScreen *self)
{
    if (!self->dragging && ABS(x) + ABS(y) > DRAG_FROM && bv_fort_can_pick(self, self->pressed)) {
        if (self->picked != self->pressed)
            bv_fort_pick(self, self->pressed, G_MAXINT);
        self->dragging = TRUE;
    }
    self->drag = GRAPHENE_POINT_INIT((float)x, (float)y);
    if (self->dragging)
        gtk_widget_queue_draw(self->felt);
}

static void on_release(GtkGestureDrag *gesture, double x, double y, BvFortScreen *self)
{
    double start_x = 0;
    double start_y = 0;
    gtk_gesture_drag_get_start_point(gesture, &start_x, &start_y);
    const int spot = spot_at(self, start_x + x, start_y + y);
    const gboolean dragged = self->dragging;
    self->dragging = FALSE;
    if (dragged)
        bv_fort_drop(self, spot);
    else if (spot == self->pressed)
        bv_fort_click(self, spot);
    self->pressed = BV_NONE;
    gtk_widget_queue_draw(self->felt);
}

static int spot_of(GtkWidget *button)
{
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "bv-spot"));
}

static void on_spot_clicked(GtkWidget *button, BvFortScreen *self)
{
    const int before = self->picked;
    bv_fort_click(self, spot_of(button));
    GtkWidget *target = bv_fort_first_spot(self);
    if (self->picked != BV_NONE && self->picked != before && target != NULL)
        gtk_widget_grab_focus(target);
}

static void on_spot_focus(GtkWidget *button, GParamSpec *property, BvFortScreen *self)
{
    if (gtk_widget_has_focus(button) && self->picked != BV_NONE)
        bv_fort_point(self, spot_of(button));
}

static gboolean on_escape(GtkWidget *widget, GVariant *args, void *key)
{
    BvFortScreen *self = &BV_FORT_FELT(widget)->screen;
    if (self->picked == BV_NONE)
        return FALSE;
    bv_fort_pick(self, BV_NONE, 0);
    return TRUE;
}

static void bv_fort_felt_dispose(GObject *object)
{
    BvFortScreen *self = &BV_FORT_FELT(object)->screen;
    GtkWidget *child = NULL;
    self->actor = self->picked = BV_NONE;
    g_clear_weak_pointer(&self->counter);
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(bv_fort_felt_parent_class)->dispose(object);
}

static void bv_fort_felt_finalize(GObject *object)
{
    BvFortScreen *self = &BV_FORT_FELT(object)->screen;
    for (int side = 0; side < BV_MAX_SIDES; side++)
        g_free(self->notes[side]);
    g_clear_pointer(&self->view, bv_position_free);
    g_clear_pointer(&self->next, bv_position_free);
    g_clear_pointer(&self->replay, bv_replay_free);
    g_hash_table_unref(self->images);
    g_object_unref(self->session);
    G_OBJECT_CLASS(bv_fort_felt_parent_class)->finalize(object);
}

static void bv_fort_felt_class_init(BvFortFeltClass *class)
{
    G_OBJECT_CLASS(class)->dispose = bv_fort_felt_dispose;
    G_OBJECT_CLASS(class)->finalize = bv_fort_felt_finalize;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "felt");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void add_children(BvFortScreen *self)
{
    for (int spot = 0; spot < BV_FORT_N_SPOTS; spot++) {
        GtkWidget *button = self->spots[spot] =
            g_object_new(GTK_TYPE_BUTTON, "can-target", FALSE, "visible", FALSE, NULL);
        g_object_set_data(G_OBJECT(button), "bv-spot", GINT_TO_POINTER(spot));
        g_signal_connect(button, "clicked", G_CALLBACK(on_spot_clicked), self);
        g_signal_connect(button, "notify::has-focus", G_CALLBACK(on_spot_focus), self);
        gtk_widget_set_parent(button, self->felt);
    }
    self->news =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "halign", GTK_ALIGN_CENTER,
                     "valign", GTK_ALIGN_CENTER, "can-target", FALSE, "visible", FALSE, NULL);
    gtk_widget_set_parent(self->news, self->felt);
}

static void bv_fort_felt_init(BvFortFelt *felt)
{
    BvFortScreen *self = &felt->screen;
    self->felt = GTK_WIDGET(felt);
    self->images = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
    self->actor = self->picked = self->pointed = self->pressed = BV_NONE;
    self->beat = BV_FORT_AT_REST;
    gtk_widget_set_size_request(self->felt, LEAST_WIDTH, LEAST_HEIGHT);
    add_children(self);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);
    gtk_widget_add_controller(self->felt, motion);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_release), self);
    gtk_widget_add_controller(self->felt, GTK_EVENT_CONTROLLER(drag));
    bv_set_keys(self->felt, (const guint[]){GDK_KEY_Escape, 0}, on_escape);
}

BvFortScreen *bv_fort_felt_new(BvSession *session)
{
    BvFortFelt *felt = g_object_new(bv_fort_felt_get_type(), NULL);
    felt->screen.session = g_object_ref(session);
    return &felt->screen;
}
