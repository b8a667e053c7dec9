/* How a battle beside a real table came out. */
#include "app/campaign/costs.h"
#include "app/umpire/panes.h"
#include "games/miniatures/text.h"

/* The campaign has played on by now, so the costs are those of a copy that is taken back. */
static void add_costs(GtkWidget *panel, BvSession *session)
{
    const BvPosition *fight = bv_session_view(session);
    const BvHistory *history = &bv_session_match(session)->history;
    guint before = history->entries->len - 1;
    while (bv_history_entry(history, before)->fight != bv_session_play(session))
        before--;
    g_autoptr(BvMatch) copy = bv_match_copy(bv_session_match(session));
    while (copy->history.entries->len > before)
        bv_history_pop(&copy->history);
    g_autoptr(BvPosition) campaign = bv_position_view(bv_match_game(copy), BV_ONLOOKER);
    BvOutcome outcome = {0};
    fight->rules->game->outcome(fight, &outcome);

    bv_add(panel, bv_label("bv-heading bv-section", _("What It Costs")));
    GtkWidget *sides = bv_add(panel, bv_row(12));
    gtk_box_set_homogeneous(GTK_BOX(sides), TRUE);
    bv_add_battle_costs(sides, campaign, &outcome);
}

GtkWidget *bv_ending_new(BvSession *session)
{
    const BvPosition *view = bv_session_view(session);
    const int winner = bv_mini(view)->winner;
    g_autofree char *verdict = bv_mini_verdict(view);
    GtkWidget *panel = bv_style(bv_column(6), "bv-panel");
    GtkWidget *top = bv_add(panel, bv_row(10));
    if (winner != BV_NONE)
        bv_add(top, bv_block_picture(view->rules->sides[winner].colour, BV_FIGURE_LAUREL, 44));
    bv_add(top, bv_expand(winner != BV_NONE ? bv_label("bv-title", _("Victory: %s"),
                                                       bv_side_name(view->rules, winner))
                                            : bv_label("bv-title", _("A Draw"))));
    bv_add(panel, bv_label(NULL, "%s", verdict));
    for (int side = 0; side < 2; side++) {
        g_autofree char *text = bv_mini_side_text(view, side);
        bv_add(panel, bv_label("bv-prose", _("%s: %s"), bv_side_name(view->rules, side), text));
    }
    if (bv_session_play(session)->parent != NULL)
        add_costs(panel, session);
    return panel;
}
