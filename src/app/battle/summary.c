/* How a battle came out: the losses, and the hits rolled against those expected. */
#include "app/battle/screen.h"

enum { INFANTRY, CAVALRY, ARTILLERY, LEADERS, CAPTURED, DICE, HITS, EXPECTED, N_COLUMNS };

static char *cell_text(const BvPosition *view, int side, int column)
{
    const BvBattleSide *own = &bv_battle(view)->sides[side];
    switch (column) {
    case CAPTURED:
        return g_strdup_printf("%d", own->captured);
    case DICE:
        return g_strdup_printf("%d", own->dice);
    case HITS:
        return g_strdup_printf("%d", own->hits);
    case EXPECTED:
        return g_strdup_printf("%.1f", own->expected / 1000.0);
    default:
        return g_strdup_printf("%d", bv_battle_losses(view, side, column - INFANTRY));
    }
}

GtkWidget *bv_battle_summary(const BvPosition *view)
{
    static const char *const headings[N_COLUMNS] = {
        [INFANTRY] = N_("Infantry\nlost"),    [CAVALRY] = N_("Cavalry\nlost"),
        [ARTILLERY] = N_("Artillery\nlost"),  [LEADERS] = N_("Leaders\nkilled"),
        [CAPTURED] = N_("Objectives\ntaken"), [DICE] = N_("Dice\nrolled"),
        [HITS] = N_("Hits\nrolled"),          [EXPECTED] = N_("Hits\nexpected"),
    };
    return bv_summary_grid(view, headings, N_COLUMNS, cell_text);
}

static char *fate_text(const BvPosition *view, const BvPiece *piece)
{
    if (piece->where == BV_FALLEN)
        return g_strdup(bv_piece_arm(view, piece) == BV_ARM_LEADER ? _("killed") : _("destroyed"));
    return g_strdup_printf("−%d", piece->lost);
}

void bv_add_casualty_list(GtkWidget *column, const BvPosition *view)
{
    const BvBattle *battle = bv_battle(view);
    for (int side = 0; side < 2; side++) {
        int count = 0;
        bv_add(column, bv_label("bv-heading", _("%s losses"), bv_side_name(view->rules, side)));
        for (int i = 0; i < battle->n_pieces; i++) {
            if (battle->pieces[i].unit.side != side || battle->pieces[i].lost == 0)
                continue;
            g_autofree char *name = bv_battle_piece_name(view, i);
            g_autofree char *fate = fate_text(view, &battle->pieces[i]);
            GtkWidget *row = bv_add(column, bv_row(6));
            /* The unit's number ends its name. */
            gtk_label_set_ellipsize(
                GTK_LABEL(bv_add(row, bv_expand(bv_line("bv-prose", "%s", name)))),
                PANGO_ELLIPSIZE_MIDDLE);
            bv_add(row, bv_style(gtk_label_new(fate), "bv-prose bv-major"));
            count++;
        }
        if (count == 0)
            bv_add(column, bv_label("bv-prose", _("None")));
    }
}
