/* After a battle: the pursuit, the chits lost, and the end of the campaign. */
#include "app/campaign/panels.h"

/* Units of one kind are interchangeable here, so each kind is offered once. */
static gboolean is_first_of_kind(const BvEncounter *encounter, const BvOffers *offers, int index)
{
    const BvUnit *unit = &encounter->units[offers->actions[index].args[0] - 1].unit;
    for (int i = 0; i < index; i++) {
        const BvUnit *other = &encounter->units[offers->actions[i].args[0] - 1].unit;
        if (other->troop == unit->troop &&
            (other->origin == BV_ORIGIN_ALLY) == (unit->origin == BV_ORIGIN_ALLY))
            return FALSE;
    }
    return TRUE;
}

static gboolean offers_an_ally(const BvEncounter *encounter, const BvOffers *offers)
{
    for (int i = 0; i < offers->count; i++)
        if (encounter->units[offers->actions[i].args[0] - 1].unit.origin == BV_ORIGIN_ALLY)
            return TRUE;
    return FALSE;
}

GtkWidget *bv_pursuit_panel(BvStage *stage)
{
    const BvPosition *view = bv_session_view(stage->session);
    const BvEncounter *encounter = &bv_campaign(view)->encounter;
    g_autofree BvOffers *offers = bv_stage_offers(stage);
    const gboolean sabres = bv_campaign_step(view) == BV_STEP_PURSUIT_SABRES;
    GtkWidget *panel = bv_step_panel(_("The pursuit"),
                                     sabres ? _("For each sabre that your cavalry rolled, click "
                                                "the enemy infantry or cavalry that it cuts down.")
                                            : _("For each hit, click the unit that takes it."));
    if (offers_an_ally(encounter, offers))
        bv_add(
            panel,
            bv_label("bv-prose",
                     _("A unit marked “ally” is not from the pool, so its losses cost nothing.")));
    for (int i = 0; i < offers->count; i++) {
        const int number = offers->actions[i].args[0];
        if (!is_first_of_kind(encounter, offers, i))
            continue;
        GtkWidget *row =
            bv_unit_row(bv_theatre(view->rules), &encounter->units[number - 1].unit, number);
        GtkWidget *button = bv_style(g_object_new(GTK_TYPE_BUTTON, "child", row, NULL), "bv-item");
        bv_add(panel, bv_bind_action(bv_name(button, _("Hit unit %d"), number), stage->session,
                                     &offers->actions[i]));
    }
    bv_stage_add(
        stage,
        bv_style(bv_command_button("game.finish-for-me", _("Finish the Turn for Us")), "flat"));
    bv_stage_add_main(stage, bv_command_button("game.for-me", _("Do This Step for Me")));
    return panel;
}

/* The whole suggested set, found by following the suggestion on a copy. */
static void add_suggestion(GtkWidget *panel, const BvPosition *view)
{
    const int side = bv_step(view)->side;
    const BvPool *before = bv_campaign_pool(view, side);
    const gint8 arm = bv_campaign(view)->encounter.arm;
    g_autoptr(BvPosition) trial = bv_position_copy(view);
    while (bv_campaign_step(trial) == BV_STEP_LOSS_CHITS && bv_step(trial)->side == side &&
           bv_campaign(trial)->encounter.arm == arm)
        bv_position_apply(trial, &BV_ACTION(side, BV_DO_LOSE, bv_campaign_suggest_loss(trial)));

    g_autoptr(GString) text = g_string_new(NULL);
    for (const BvStack *stack = before->stacks; stack < before->stacks + before->n_stacks;
         stack++) {
        const int dying = bv_pool_count(bv_campaign_pool(trial, side), BV_IN_DEAD, stack->chit) -
                          stack->count[BV_IN_DEAD];
        g_autofree char *label = bv_chit_label(view->rules, stack->chit);
        if (dying > 0 && bv_chit_arm(view->rules, stack->chit) == (BvArm)arm)
            bv_text_add(text, ", ", "%d × %s", dying, label);
    }
    bv_add(panel, bv_label("bv-prose bv-major", _("Suggested: %s"), text->str));
}

GtkWidget *bv_losses_panel(BvStage *stage)
{
    const BvPosition *view = bv_session_view(stage->session);
    const int side = bv_session_actor(stage->session);
    g_autoptr(GArray) picks = bv_pool_list(view->rules, bv_campaign_pool(view, side), BV_IN_PICKS);
    GtkWidget *panel =
        bv_step_panel(_("Which chits are lost?"),
                      _("Click them one by one, or take the suggestion, which favours the types "
                        "that suffered most."));
    GtkWidget *flow = bv_add(panel, bv_flow(2));
    for (guint i = 0; i < picks->len; i++) {
        const BvChitCount *entry = &g_array_index(picks, BvChitCount, i);
        if (bv_chit_arm(view->rules, entry->chit) == (BvArm)bv_campaign(view)->encounter.arm)
            bv_add(flow, bv_bind_action(bv_chit_button(GTK_TYPE_BUTTON, view->rules, entry->chit,
                                                       entry->count, _("Lose")),
                                        stage->session, &BV_ACTION(side, BV_DO_LOSE, entry->chit)));
    }
    add_suggestion(panel, view);
    bv_stage_add(
        stage,
        bv_style(bv_command_button("game.finish-for-me", _("Finish the Turn for Us")), "flat"));
    bv_stage_add_main(stage, bv_command_button("game.for-me", _("Take the Suggestion")));
    return panel;
}

static void paint_trophy(cairo_t *cr, const BvCanvas *canvas, const void *colour)
{
    const double size = canvas->width;
    bv_ink(cr, BV_GOLD, 1);
    bv_draw_figure(cr, BV_FIGURE_LAUREL, 0, 0, size);
    if (*(const int *)colour == BV_NONE) {
        bv_ink(cr, canvas->ink, 0.8);
        bv_draw_figure(cr, BV_FIGURE_SABRES, size * 0.31, size * 0.27, size * 0.38);
    } else {
        bv_ink(cr, bv_canvas_colour(canvas, *(const int *)colour), 1);
        bv_draw_figure(cr, BV_FIGURE_FLAG, size * 0.3, size * 0.22, size * 0.44);
    }
}

GtkWidget *bv_victory_panel(BvStage *stage)
{
    const BvPosition *view = bv_session_view(stage->session);
    const BvCampaign *campaign = bv_campaign(view);
    const int colour =
        campaign->winner != BV_NONE ? view->rules->sides[campaign->winner].colour : BV_NONE;
    GtkWidget *panel = bv_style(bv_column(8), "bv-curtain");
    bv_add(panel,
           bv_picture_new(NULL, (BvPictureSize){180, 180}, paint_trophy, &colour, sizeof colour));
    bv_add(panel, bv_centre(campaign->winner != BV_NONE
                                ? bv_label("bv-title", _("%s Victory"),
                                           bv_side_name(view->rules, campaign->winner))
                                : bv_label("bv-title", _("Honours even"))));
    bv_add(panel, bv_centre(bv_label(NULL,
                                     ngettext("%s ended after %d turn.", "%s ended after %d turns.",
                                              (gulong)campaign->turn),
                                     bv_translate(view->rules->title), campaign->turn)));
    bv_stage_add(stage, bv_command_button("win.new", _("New Campaign")));
    bv_stage_add_main(stage, bv_command_button("page.chronicle", _("Read the Chronicle")));
    return panel;
}
