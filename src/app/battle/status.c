/* How a battle stands: the cards left, and each side's hand and objectives. */
#include <string.h>

#include "app/battle/battlefield.h"
#include "app/field/status.h"
#include "app/widgets/widgets.h"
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

static void add_side(BvBattlefield *self, int side)
{
    const BvPosition *view = self->shown;
    const BvBattle *battle = bv_battle(view);
    const BvBattleSide *own = &battle->sides[side];
    const char *name = bv_side_name(view->rules, side);
    const Stars stars = {view->rules->sides[side].colour, bv_hexes_count(own->objectives),
                         battle->sides[bv_enemy(side)].captured};
    g_autofree char *aim = bv_battle_aim_text(view, side);
    g_autofree char *objectives =
        g_strdup_printf(_("%s objectives: %d held, %d lost"), name, stars.standing, stars.lost);
    GtkWidget *row = bv_status_add_side(self, side, battle->turn.side == side);
    gtk_widget_set_tooltip_text(row, aim);
    bv_add(row,
           bv_line("bv-note", _("hand %d of %d"), own->held, bv_side_hand_limit(battle, side)));
    GtkWidget *last =
        bv_battle_has_objectives(view->rules, side)
            ? bv_picture_new(objectives, (BvPictureSize){BV_OBJECTIVES * STAR, STAR + 2},
                             paint_stars, &stars, sizeof stars)
            : bv_centre(bv_line("bv-note", _("attacks")));
    gtk_widget_set_size_request(bv_add(row, last), BV_OBJECTIVES * STAR, -1);
}

void bv_battle_show_status(BvBattlefield *self)
{
    const BvBattle *battle = bv_battle(self->shown);
    g_autoptr(GString) facts = g_string_new(NULL);
    g_string_printf(facts, "%d", battle->turn.side);
    for (int side = 0; side < 2; side++)
        g_string_append_printf(
            facts, " %d %d %d %d", battle->sides[side].held, bv_side_hand_limit(battle, side),
            bv_hexes_count(battle->sides[side].objectives), battle->sides[side].captured);
    const BvStatus status = {bv_battle_step(self->shown) > BV_AT_PICKS_DRAW, battle->live,
                             _("The battle ends when a side should draw, and none is left."),
                             facts->str};
    if (!bv_status_begin(self, &status))
        return;
    for (int side = 0; side < 2; side++)
        add_side(self, side);
}
