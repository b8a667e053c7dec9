/* Each team's general and units, as cards to tap. */
#include "app/floor/keeper.h"

#define CELL 42
#define SMALL_CELL 26

typedef struct {
    BvToy toy;
    gboolean down;
} Look;

static Look look_of(const BvPosition *view, int piece, int figure)
{
    return (Look){bv_floor_toy(view, piece, figure),
                  (bv_floor_fallen(view, piece) & BV_FIGURE_BIT(figure)) != 0};
}

static void paint_figure(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Look *look = data;
    const gboolean tall = look->toy.rank == BV_TOY_BEARER || look->toy.rank == BV_TOY_GENERAL;
    const double height = canvas->height / (tall ? 1.36 : 1.04 + 0.06 * look->toy.mounted);
    bv_draw_toy_at(cr, &look->toy, canvas->width / 2,
                   canvas->height - (look->down ? 0.2 * height : 1), height, look->down);
}

static void on_figure(GtkWidget *button, BvKeeper *self)
{
    const BvPosition *view = bv_session_view(self->session);
    const int id = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "bv-figure"));
    const int piece = id / BV_FLOOR_N_FIGURES;
    const int figure = id % BV_FLOOR_N_FIGURES;
    BvAction action = BV_ACTION(
        bv_step(view)->side,
        look_of(view, piece, figure).down ? BV_FLOOR_DO_STAND : BV_FLOOR_DO_TOPPLE, piece, figure);
    action.n_args = bv_floor_is_general(piece) ? 1 : 2;
    bv_request(button, self->session, &action);
}

static char *figure_name(const BvPosition *view, int piece, int figure)
{
    g_autofree char *name = bv_floor_piece_name(view->rules, piece);
    if (bv_floor_is_general(piece))
        return g_steal_pointer(&name);
    if (figure >= BV_FLOOR_TROOPER)
        return g_strdup_printf(_("%s: troop %d"), name, figure - BV_FLOOR_TROOPER + 1);
    return g_strdup_printf(figure == BV_FLOOR_OFFICER ? _("%s: officer") : _("%s: flag bearer"),
                           name);
}

static GtkWidget *figure_button(BvKeeper *self, int piece, int figure, int size)
{
    const BvPosition *view = bv_session_view(self->session);
    const Look look = look_of(view, piece, figure);
    g_autofree char *name = figure_name(view, piece, figure);
    GtkWidget *picture =
        bv_picture_new(NULL, (BvPictureSize){size, size}, paint_figure, &look, sizeof look);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", picture, NULL);
    g_object_set_data(G_OBJECT(button), "bv-figure",
                      GINT_TO_POINTER(piece * BV_FLOOR_N_FIGURES + figure));
    g_signal_connect(button, "clicked", G_CALLBACK(on_figure), self);
    self->figures[piece][figure] = button;
    return bv_name(bv_style(button, "flat bv-toy"), "%s", name);
}

void bv_keeper_update_figures(BvKeeper *self)
{
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++) {
        for (int figure = 0; figure < BV_FLOOR_N_FIGURES; figure++) {
            GtkWidget *button = self->figures[piece][figure];
            if (button == NULL)
                continue;
            const Look look = look_of(bv_session_view(self->session), piece, figure);
            bv_picture_set_data(gtk_button_get_child(GTK_BUTTON(button)), &look, sizeof look);
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), look.down);
        }
    }
}

static GtkWidget *figure_grid(BvKeeper *self, int unit)
{
    static const int files[] = {1, 2, 0, 3};
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, NULL);
    guint left = (guint)bv_floor_figures(bv_session_view(self->session), unit);
    for (int place = 0; left != 0; left &= left - 1, place++)
        gtk_grid_attach(grid, figure_button(self, unit, __builtin_ctz(left), CELL),
                        files[place % BV_FLOOR_RANK], place / BV_FLOOR_RANK, 1, 1);
    return GTK_WIDGET(grid);
}

typedef struct {
    BvToy toys[BV_FLOOR_MOST_TROOPS];
    int count;
    int cannon; /* its colour, or BV_NONE */
} Ranks;

static void paint_ranks(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    static const double files[] = {-0.5, 0.5, -1.5, 1.5};
    const Ranks *ranks = data;
    const double gap =
        MIN(SMALL_CELL, (canvas->height - 56) / MAX(bv_floor_rows(ranks->count) - 1, 1));
    for (int i = 0; i < ranks->count; i++) {
        const int row = i / BV_FLOOR_RANK;
        bv_draw_toy_at(cr, &ranks->toys[i], canvas->width / 2 + files[i % BV_FLOOR_RANK] * 34,
                       55 + row * gap, 39, 0);
    }
    if (ranks->cannon == BV_NONE)
        return;
    cairo_translate(cr, canvas->width / 2, 96);
    cairo_rotate(cr, G_PI / 2);
    bv_draw_toy_cannon(cr, ranks->cannon, 60);
}

static GtkWidget *ranks_picture(const BvPosition *view, int unit)
{
    Ranks ranks = {.cannon = BV_NONE};
    for (guint left = (guint)bv_floor_figures(view, unit); left != 0; left &= left - 1)
        ranks.toys[ranks.count++] = bv_floor_toy(view, unit, __builtin_ctz(left));
    if (!bv_floor_is_regiment(view->rules, unit))
        ranks.cannon = bv_floor_badge(view, unit).colour;
    return bv_picture_new(NULL, (BvPictureSize){150, 140}, paint_ranks, &ranks, sizeof ranks);
}

static void on_choose(GtkWidget *button, BvKeeper *self)
{
    if (!bv_session_is_shown(self->session))
        return;
    self->held = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "bv-unit"));
    self->mode = BV_KEEPER_CHOOSING;
    bv_session_announce(self->session);
}

static gboolean allows(const BvPosition *view, const BvAction *action)
{
    return bv_position_judge(view, action, NULL) != BV_REFUSED;
}

/* Makes a card a button, if a tap on it means something now. */
static GtkWidget *wrap_card(BvKeeper *self, int piece, GtkWidget *content)
{
    const BvPosition *view = bv_session_view(self->session);
    const BvFloor *floor = bv_floor(view);
    const gboolean is_unit = !bv_floor_is_general(piece);
    const int side = bv_floor_side(view, piece);
    BvAction action = BV_ACTION(bv_step(view)->side, BV_FLOOR_DO_CHARGE, self->held, piece);
    gboolean acts = self->mode == BV_KEEPER_CHARGING && allows(view, &action);
    const gboolean chooses = is_unit && bv_floor_step(view) == BV_FLOOR_AT_TURN &&
                             side == bv_step(view)->side && bv_floor_is_fresh(view, piece) &&
                             (floor->active == BV_NONE || floor->active == piece);
    if (is_unit && bv_floor_step(view) == BV_FLOOR_AT_SET_UP) {
        action = bv_floor_give_action(view, piece);
        acts = bv_floor_count_players(view->rules, side) > 1;
    }
    if (!acts && !chooses)
        return bv_style(content, piece == floor->active || piece == floor->foe
                                     ? "bv-toy-card bv-to-play"
                                     : "bv-toy-card");
    g_autofree char *name = bv_floor_piece_name(view->rules, piece);
    GtkWidget *button = bv_name(g_object_new(GTK_TYPE_BUTTON, "child", content, NULL), "%s", name);
    bv_style(button, piece == self->held ? "bv-toy-card bv-to-play" : "bv-toy-card");
    if (acts)
        return bv_bind_action(button, self->session, &action);
    g_object_set_data(G_OBJECT(button), "bv-unit", GINT_TO_POINTER(piece));
    g_signal_connect(button, "clicked", G_CALLBACK(on_choose), self);
    if (piece < 9)
        bv_set_key(button, (gunichar)('1' + piece));
    return button;
}

static GtkWidget *unit_card(BvKeeper *self, int unit)
{
    const BvPosition *view = bv_session_view(self->session);
    g_autofree char *title = bv_floor_unit_title(view, unit);
    g_autofree char *state = bv_floor_unit_text(view, unit);
    GtkWidget *content = bv_column(0);
    GtkWidget *head = bv_add(content, bv_row(6));
    bv_add(head, bv_floor_badge_picture(view, unit, 24));
    bv_add(head, bv_expand(bv_line("bv-major", "%s", title)));
    if (self->tapping != BV_NONE) {
        bv_add(content, figure_grid(self, unit));
    } else {
        GtkWidget *ranks = bv_add(content, ranks_picture(view, unit));
        gtk_widget_set_opacity(ranks, bv_floor_unit(view, unit)->marked ? 0.5 : 1);
        GtkWidget *note = bv_add(content, bv_label("bv-note", "%s", state));
        g_object_set(note, "max-width-chars", 1, "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER,
                     NULL);
    }
    return wrap_card(self, unit, content);
}

static GtkWidget *general_card(BvKeeper *self, int side)
{
    const BvPosition *view = bv_session_view(self->session);
    const int general = BV_FLOOR_GENERAL + side;
    const int points = bv_floor_points(view, side);
    GtkWidget *content = bv_column(6);
    bv_add(content, bv_centre(bv_line("bv-heading", "%s", bv_side_name(view->rules, side))));
    bv_add(content, bv_centre(self->tapping != BV_NONE
                                  ? figure_button(self, general, BV_FLOOR_TROOPER, 104)
                                  : bv_floor_toy_picture(view, general, BV_FLOOR_TROOPER, 96)));
    bv_add(content, bv_centre(bv_label("bv-figure",
                                       ngettext("%d point", "%d points", (gulong)points), points)));
    GtkWidget *card = wrap_card(self, general, content);
    g_object_set(card, "width-request", 140, "hexpand", FALSE, NULL);
    return card;
}

GtkWidget *bv_keeper_fill_team(BvKeeper *self, int side)
{
    const BvPosition *view = bv_session_view(self->session);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6,
                                 "row-spacing", 6, "hexpand", TRUE, NULL);
    GtkWidget *first = NULL;
    int count = 0;
    bv_clear(self->teams[side]);
    bv_add(self->teams[side], general_card(self, side));
    bv_add(self->teams[side], GTK_WIDGET(grid));
    for (int unit = 0; unit < bv_floor(view)->n_units; unit++) {
        if (bv_floor_side(view, unit) != side)
            continue;
        GtkWidget *card = unit_card(self, unit);
        gtk_grid_attach(grid, card, count % 4, count / 4, 1, 1);
        first = first == NULL && GTK_IS_BUTTON(card) ? card : first;
        count++;
    }
    return first;
}
