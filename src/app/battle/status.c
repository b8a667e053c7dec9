/* How a battle stands: the cards left, and each side's hand and objectives. */
#include <string.h>

#include "app/battle/battlefield.h"
#include "app/widgets.h"
#include "draw/ink.h"

#define STAR 20

typedef struct {
    int colour;
    int standing;
    int lost;
} Stars;

static void paint_stars(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Stars *stars = data;
    for (int i = 0; i < stars->standing + stars->lost; i++) {
        const double x = canvas->width - (stars->standing + stars->lost - i - 0.5) * STAR;
        bv_star(cr, x, STAR / 2.0 + 1, STAR / 2.0 - 1);
        bv_ink(cr, bv_canvas_colour(canvas, stars->colour), i < stars->standing ? 1 : 0.6);
        if (i < stars->standing) {
            cairo_fill(cr);
            continue;
        }
        cairo_move_to(cr, x - 8, STAR - 2);
        cairo_line_to(cr, x + 8, 2);
        cairo_set_line_width(cr, 1.2);
        cairo_stroke(cr);
    }
}

static GtkWidget *side_row(const BvPosition *view, int side)
{
    const BvBattle *battle = bv_battle(view);
    const BvBattleSide *own = &battle->sides[side];
    const char *name = bv_side_name(view->rules, side);
    const Stars stars = {view->rules->sides[side].colour, bv_hexes_count(own->objectives),
                         battle->sides[bv_enemy(side)].captured};
    g_autofree char *aim = bv_battle_aim_text(view, side);
    g_autofree char *objectives =
        g_strdup_printf(_("%s objectives: %d held, %d lost"), name, stars.standing, stars.lost);
    GtkWidget *row = bv_row(6);
    gtk_widget_set_tooltip_text(row, aim);
    bv_add(row, bv_block_picture(stars.colour, BV_FIGURE_GENERAL, 22));
    bv_add(row, bv_expand(bv_line(battle->turn.side == side ? "bv-major" : NULL, "%s", name)));
    bv_add(row,
           bv_line("bv-note", _("hand %d of %d"), own->held, bv_side_hand_limit(battle, side)));
    GtkWidget *last =
        bv_battle_has_objectives(view->rules, side)
            ? bv_picture_new(objectives, (BvPictureSize){BV_OBJECTIVES * STAR, STAR + 2},
                             paint_stars, &stars, sizeof stars)
            : bv_centre(bv_line("bv-note", _("attacks")));
    gtk_widget_set_size_request(bv_add(row, last), BV_OBJECTIVES * STAR, -1);
    return row;
}

void bv_battlefield_show_status(BvBattlefield *self)
{
    const BvBattle *battle = bv_battle(self->shown);
    g_autoptr(GString) facts = g_string_new(NULL);
    g_string_printf(facts, "%d %d %d", battle->live, battle->turn.number, battle->turn.side);
    for (int side = 0; side < 2; side++)
        g_string_append_printf(
            facts, " %d %d %d %d", battle->sides[side].held, bv_side_hand_limit(battle, side),
            bv_hexes_count(battle->sides[side].objectives), battle->sides[side].captured);
    if (g_strcmp0(facts->str, g_object_get_data(G_OBJECT(self->status), "bv-facts")) == 0)
        return;
    g_object_set_data_full(G_OBJECT(self->status), "bv-facts", g_strdup(facts->str), g_free);

    bv_clear(self->status);
    gtk_widget_set_visible(self->status, bv_battle_step(self->shown) > BV_AT_PICKS_DRAW);
    GtkWidget *top = bv_add(self->status, bv_row(6));
    GtkWidget *left = bv_add(
        top, bv_expand(bv_line(battle->live <= 2 ? "bv-count bv-bad" : "bv-count",
                               ngettext("%d card left", "%d cards left", (gulong)battle->live),
                               battle->live)));
    gtk_widget_set_tooltip_text(left,
                                _("The battle ends when a side should draw, and none is left."));
    gtk_widget_set_valign(bv_add(top, battle->turn.number > 0
                                          ? bv_line("bv-note", _("Turn %d"), battle->turn.number)
                                          : bv_line("bv-note", _("Setting up"))),
                          GTK_ALIGN_CENTER);
    for (int side = 0; side < 2; side++)
        bv_add(self->status, side_row(self->shown, side));
}
