/* Using the advantage: swaps and purchases. */
#include "app/campaign/panels.h"

/* A swap is made as soon as both its chits are chosen. */
typedef struct {
    BvSession *session;
    GtkToggleButton *chosen[2]; /* by BvPlace: in the pool, and among the picks */
} Swap;

static BvChit chit_of(GtkToggleButton *button)
{
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "bv-chit"));
}

static void on_chit(GtkToggleButton *button, Swap *swap)
{
    const BvPlace place = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "bv-place"));
    if (swap->chosen[place] != NULL && swap->chosen[place] != button)
        gtk_toggle_button_set_active(swap->chosen[place], FALSE);
    swap->chosen[place] = gtk_toggle_button_get_active(button) ? button : NULL;
    if (swap->chosen[BV_IN_POOL] == NULL || swap->chosen[BV_IN_PICKS] == NULL)
        return;
    const BvAction action =
        BV_ACTION(bv_session_actor(swap->session), BV_DO_SWAP, chit_of(swap->chosen[BV_IN_PICKS]),
                  chit_of(swap->chosen[BV_IN_POOL]));
    gtk_toggle_button_set_active(button, FALSE);
    swap->chosen[place] = NULL;
    bv_request(GTK_WIDGET(button), swap->session, &action);
}

static void add_chits(GtkWidget *panel, Swap *swap, BvPlace place, const char *purpose)
{
    const BvPosition *view = bv_session_view(swap->session);
    g_autoptr(GArray) chits =
        bv_pool_list(view->rules, bv_campaign_pool(view, bv_session_actor(swap->session)), place);
    GtkWidget *column = bv_add(panel, bv_column(0));
    bv_add(column, bv_line("bv-note", "%s", purpose));
    GtkWidget *flow = bv_add(column, bv_flow(0));
    for (guint i = 0; i < chits->len; i++) {
        const BvChitCount *entry = &g_array_index(chits, BvChitCount, i);
        GtkWidget *button = bv_add(flow, bv_chit_button(GTK_TYPE_TOGGLE_BUTTON, view->rules,
                                                        entry->chit, entry->count, purpose));
        g_object_set_data(G_OBJECT(button), "bv-chit", GINT_TO_POINTER(entry->chit));
        g_object_set_data(G_OBJECT(button), "bv-place", GINT_TO_POINTER(place));
        g_signal_connect_after(button, "clicked", G_CALLBACK(on_chit), swap);
    }
}

static void add_swap(GtkWidget *column, BvSession *session)
{
    const BvPosition *view = bv_session_view(session);
    const int cost = bv_campaign_swap_cost(view);
    if (cost > bv_campaign(view)->encounter.points)
        return;
    g_autofree char *heading =
        cost == 0 ? g_strdup(_("Swap a pick for a chit in the pool: free"))
                  : g_strdup_printf(_("Swap a pick for a chit in the pool: %d AP"), cost);
    GtkWidget *panel = bv_add(column, bv_step_panel(heading, NULL));
    Swap *swap = g_new0(Swap, 1);
    swap->session = session;
    g_object_set_data_full(G_OBJECT(panel), "bv-swap", swap, g_free);
    add_chits(panel, swap, BV_IN_PICKS, _("Give back"));
    add_chits(panel, swap, BV_IN_POOL, _("Take"));
}

static GtkWidget *purchase_button(BvSession *session, BvPurchase purchase)
{
    static const char *const effects[BV_N_PURCHASES] = {
        [BV_PURCHASE_SET_UP] = N_("The enemy places all its units before you place any."),
        [BV_PURCHASE_LENGTH] = N_("Roll a die: 1 to 3 adds two cards, 4 or 5 four, and 6 six."),
        [BV_PURCHASE_BASELINE] = N_("You choose your edge of the map, with no scouting roll."),
        [BV_PURCHASE_EVENT] = N_(
            "Roll on your own table, for more units, a captured courier or a shifted objective."),
        [BV_PURCHASE_RIVER] = N_("A river runs from edge to edge, with at least two crossings."),
    };
    const BvPosition *view = bv_session_view(session);
    const char *label = bv_words_label(&bv_purchase_words, NULL, purchase);
    const int cost = bv_campaign_rules(view->rules)->prices[purchase].cost;
    const gboolean bought = (bv_campaign(view)->encounter.bought & 1 << purchase) != 0;
    GtkWidget *content = bv_row(6);
    bv_add(content, bv_expand(bv_label("bv-prose", bought ? "✓ %s" : "%s", label)));
    g_autofree char *price = g_strdup_printf(_("%d AP"), cost);
    bv_add(content, bv_style(gtk_label_new(price), "bv-price"));
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", content, "tooltip-text", _(effects[purchase]), NULL);
    bv_name(bv_style(button, "bv-item"), _("%s: %s"), label, price);
    return bv_bind_action(button, session,
                          &BV_ACTION(bv_session_actor(session), BV_DO_PURCHASE, purchase));
}

GtkWidget *bv_advantage_panel(BvStage *stage)
{
    const int points = bv_campaign(bv_session_view(stage->session))->encounter.points;
    GtkWidget *column = bv_column(6);
    add_swap(column, stage->session);
    stage->focus = column; /* and not Done, which a second Enter would press */

    g_autofree char *heading =
        g_strdup_printf(ngettext("Spend %d advantage point now, or lose it",
                                 "Spend %d advantage points now, or lose them", (gulong)points),
                        points);
    if (points > 0) {
        GtkWidget *panel = bv_add(column, bv_step_panel(heading, NULL));
        GtkWidget *grid =
            bv_add(panel, g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4,
                                       "column-homogeneous", TRUE, NULL));
        for (int i = 0; i < BV_N_PURCHASES - BV_PURCHASE_SET_UP; i++)
            gtk_grid_attach(GTK_GRID(grid), purchase_button(stage->session, BV_PURCHASE_SET_UP + i),
                            i % 2, i / 2, 1, 1);
    }
    bv_stage_add_main(stage,
                      bv_bind_action(bv_button(NULL, _("Done")), stage->session,
                                     &BV_ACTION(bv_session_actor(stage->session), BV_DO_DONE)));
    return column;
}
