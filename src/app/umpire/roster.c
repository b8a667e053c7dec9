#include "app/umpire/roster.h"

#include <string.h>

#include "app/umpire/row-art.h"
#include "games/miniatures/text.h"

#define KEY "bv-roster"
#define MOST_SCALE 2
#define GUTTER 10
#define NARROWEST_COLUMN 270

typedef struct {
    GtkWidget *button;
    int unit; /* BV_NONE in a general's line */
    int general;
    char *name; /* as last given to the button */
    BvRowArt art;
} Row;

struct _BvMiniRoster {
    GtkWidget parent_instance;
    int side;
    BvRosterClicks clicks;
    GArray *rows;
    GtkWidget *banner;
    GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE(BvMiniRoster, bv_mini_roster, GTK_TYPE_WIDGET)

static Row *row_at(const BvMiniRoster *self, guint index)
{
    return &g_array_index(self->rows, Row, index);
}

static int most_columns(int width)
{
    return MAX(1, (width + GUTTER) / (NARROWEST_COLUMN + GUTTER));
}

/* A column may end a line early, so as not to end with a heading. */
static int column_length(const BvMiniRoster *self, int columns)
{
    return ((int)self->rows->len + columns - 1) / columns + (columns > 1);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural =
        orientation == GTK_ORIENTATION_HORIZONTAL
            ? BV_ROW_WIDTH
            : BV_ROW_HEIGHT * column_length(BV_MINI_ROSTER(widget), most_columns(for_size));
}

static int line_height(const BvMiniRoster *self, int columns, int width, int height)
{
    const int widest = BV_ROW_HEIGHT * ((width + GUTTER) / columns - GUTTER) / BV_ROW_CRAMPED;
    return MIN(MIN(height / column_length(self, columns), widest + widest / 8),
               MOST_SCALE * BV_ROW_HEIGHT);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const BvMiniRoster *self = BV_MINI_ROSTER(widget);
    int columns = 1;
    for (int more = 2; more <= most_columns(width); more++)
        if (line_height(self, more, width, height) > line_height(self, columns, width, height))
            columns = more;
    const int length = column_length(self, columns);
    const int pitch = (width + GUTTER) / columns;
    GtkAllocation at = {0, 0, pitch - GUTTER, MAX(1, line_height(self, columns, width, height))};
    for (guint i = 0, line = 0; i < self->rows->len; i++, line++) {
        const gboolean heading = row_at(self, i)->unit == BV_NONE;
        if (columns > 1 && (int)line + heading >= length) {
            line = 0;
            at.x += pitch;
        }
        at.y = (int)line * at.height;
        gtk_widget_measure(row_at(self, i)->button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL,
                           NULL, NULL);
        gtk_widget_size_allocate(row_at(self, i)->button, &at, -1);
    }
}

typedef struct {
    int colour;
    BvMiniStrength strength;
    char name[256];
    char losses[128];
} Banner;

/* The army's name, and its losses as a bar that is full at the break point. */
static void paint_banner(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Banner *banner = data;
    const int ink = bv_legible_on(banner->colour);
    const double width = canvas->width - 16;
    const double share =
        MIN(1, banner->strength.halves / (double)MAX(1, banner->strength.break_point));
    bv_rounded_box(cr, &(BvBox){0, 0, canvas->width, canvas->height}, 6);
    bv_ink(cr, banner->colour, 1);
    cairo_fill(cr);
    bv_ink(cr, ink, 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 21, BV_BOLD}, banner->name, &(BvBox){8, 2, width * 0.4, 24},
              0);
    bv_letter(cr, &(BvFont){BV_SANS, 15, BV_BOLD}, banner->losses,
              &(BvBox){8 + width * 0.42, 2, width * 0.58, 24}, 1);
    cairo_rectangle(cr, 8, 27, width * share, 5);
    cairo_fill(cr);
    cairo_rectangle(cr, 8, 27, width, 5);
    bv_ink(cr, ink, 0.28);
    cairo_fill(cr);
}

static char *halves_text(int halves)
{
    return halves == 1 ? g_strdup("½") : g_strdup_printf("%d%s", halves / 2, halves % 2 ? "½" : "");
}

static void show_banner(const BvMiniRoster *self, const BvPosition *view)
{
    Banner banner = {view->rules->sides[self->side].colour, bv_mini_strength(view, self->side)};
    g_autofree char *lost = halves_text(banner.strength.halves);
    g_autofree char *limit = halves_text(banner.strength.break_point);
    g_autofree char *losses = g_strdup_printf(_("Lost %s, breaks at %s"), lost, limit);
    g_autofree char *whole = bv_mini_side_text(view, self->side);
    g_utf8_strncpy(banner.name, bv_side_name(view->rules, self->side), sizeof banner.name / 4 - 1);
    g_utf8_strncpy(banner.losses, losses, sizeof banner.losses / 4 - 1);
    bv_picture_set_data(self->banner, &banner, sizeof banner);
    bv_name(self->banner, _("%s: %s"), banner.name, losses);
    gtk_widget_set_tooltip_text(self->banner, whole);
}

static void redraw(Row *row, const BvRowArt *art)
{
    if (memcmp(&row->art, art, sizeof *art) == 0) /* NOLINT: both were zeroed first */
        return;
    memcpy(&row->art, art, sizeof *art);
    bv_picture_set_data(gtk_button_get_child(GTK_BUTTON(row->button)), art, sizeof *art);
}

static char *describe(const BvPosition *view, const Row *row)
{
    if (row->unit != BV_NONE) {
        g_autofree char *label = bv_mini_unit_label(view->rules, row->unit);
        g_autofree char *state = bv_mini_unit_state(view, row->unit);
        return g_strdup_printf(_("%s: %s"), label, state);
    }
    GString *text = g_string_new(row->art.name);
    for (int i = 0; i < row->art.n_tags; i++)
        bv_text_add(text, ", ", "%s", row->art.tags[i].text);
    return bv_text_finish(text);
}

static void name_row(const BvPosition *view, Row *row)
{
    g_autofree char *name = describe(view, row);
    if (g_strcmp0(name, row->name) == 0)
        return;
    bv_name(row->button, "%s", name);
    if (row->unit != BV_NONE) {
        g_autofree char *details = bv_mini_unit_details(view->rules, row->unit);
        g_autofree char *tooltip =
            g_strdup_printf(_("%s\n%s; weakened at %d hits, routed at %d"), name, details,
                            row->art.weakened_at, row->art.routed_at);
        gtk_widget_set_tooltip_text(row->button, tooltip);
    }
    g_free(row->name);
    row->name = g_steal_pointer(&name);
}

void bv_mini_roster_show(GtkWidget *pane, const BvPosition *view)
{
    const BvMiniRoster *self = g_object_get_data(G_OBJECT(pane), KEY);
    show_banner(self, view);
    for (guint i = 0; i < self->rows->len; i++) {
        Row *row = row_at(self, i);
        BvRowArt art;
        if (row->unit != BV_NONE)
            bv_row_art_of_unit(&art, view, row->unit);
        else
            bv_row_art_of_general(&art, view, row->general);
        art.light = row->art.light;
        redraw(row, &art);
        name_row(view, row);
    }
}

void bv_mini_roster_light(GtkWidget *pane, BvSet named, BvSet invited)
{
    const BvMiniRoster *self = g_object_get_data(G_OBJECT(pane), KEY);
    for (guint i = 0; i < self->rows->len; i++) {
        Row *row = row_at(self, i);
        if (row->unit == BV_NONE)
            continue;
        BvRowArt art;
        memcpy(&art, &row->art, sizeof art);
        art.light = bv_mini_among(named, row->unit)     ? BV_ROW_NAMED
                    : bv_mini_among(invited, row->unit) ? BV_ROW_INVITED
                                                        : BV_ROW_PLAIN;
        GtkAllocation at;
        gtk_widget_get_allocation(row->button, &at);
        if (art.light == BV_ROW_NAMED && row->art.light != BV_ROW_NAMED && at.height > 0)
            gtk_adjustment_clamp_page(self->scroll, at.y, at.y + at.height);
        redraw(row, &art);
    }
}

static void on_clicked(GtkWidget *button, BvMiniRoster *self)
{
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = row_at(self, i);
        if (row->button == button && row->unit != BV_NONE)
            self->clicks.unit(button, row->unit, self->clicks.data);
        else if (row->button == button)
            self->clicks.general(button, row->general, self->clicks.data);
    }
}

/* The entry line keeps the focus: a number reaches a unit sooner than Tab would. */
static void add_row(BvMiniRoster *self, int general, int unit)
{
    Row row = {.unit = unit, .general = general};
    GtkWidget *picture = bv_picture_new(NULL, (BvPictureSize){1, 1, .stretches = TRUE},
                                        bv_row_art_paint, &row.art, sizeof row.art);
    row.button = bv_style(g_object_new(GTK_TYPE_BUTTON, "child", picture, "can-focus", FALSE, NULL),
                          "flat bv-roster-line");
    g_signal_connect(row.button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_widget_set_parent(row.button, GTK_WIDGET(self));
    g_array_append_val(self->rows, row);
}

GtkWidget *bv_mini_roster_pane_new(const BvPosition *view, int side, BvRosterClicks clicks)
{
    BvMiniRoster *self = g_object_new(BV_TYPE_MINI_ROSTER, NULL);
    self->side = side;
    self->clicks = clicks;
    for (int general = 0; general < bv_mini(view)->n_generals; general++) {
        if (bv_mini_commander(view, general)->side != side)
            continue;
        add_row(self, general, BV_NONE);
        for (int unit = 0; unit < bv_mini(view)->n_units; unit++)
            if (bv_mini_entry(view, unit)->general == general)
                add_row(self, general, unit);
    }

    GtkWidget *pane = bv_expand(bv_style(bv_column(2), "bv-pane bv-roster-pane"));
    self->banner = bv_add(pane, bv_picture_new(bv_side_name(view->rules, side),
                                               (BvPictureSize){120, 37, .stretches = TRUE},
                                               paint_banner, &(Banner){0}, sizeof(Banner)));
    GtkWidget *scroller = bv_add(pane, bv_scroller(GTK_WIDGET(self)));
    gtk_widget_set_vexpand(scroller, TRUE);
    self->scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    g_object_set_data(G_OBJECT(pane), KEY, self);
    return pane;
}

static void clear_row(void *data)
{
    Row *row = data;
    gtk_widget_unparent(row->button);
    g_free(row->name);
}

static void bv_mini_roster_dispose(GObject *object)
{
    g_clear_pointer(&BV_MINI_ROSTER(object)->rows, g_array_unref);
    G_OBJECT_CLASS(bv_mini_roster_parent_class)->dispose(object);
}

static void bv_mini_roster_class_init(BvMiniRosterClass *class)
{
    G_OBJECT_CLASS(class)->dispose = bv_mini_roster_dispose;
    GTK_WIDGET_CLASS(class)->get_request_mode = get_request_mode;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void bv_mini_roster_init(BvMiniRoster *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(self->rows, clear_row);
}
