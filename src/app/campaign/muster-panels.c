/* The smaller steps of raising the armies. */
#include "app/campaign/panels.h"
#include "app/play/map-chooser.h"
#include "app/widgets/pop-menu.h"
#include "games/campaign/text.h"
#include "kit/battle-text.h"
#include "kit/map-report.h"
#include "kit/saved-map.h"
#include "kit/skirmish-text.h"

static BvAction own_action(const BvStage *stage, BvCampaignVerb verb)
{
    return BV_ACTION(bv_session_actor(stage->session), verb);
}

static void add_main(BvStage *stage, const BvAction *action, const char *label)
{
    bv_stage_add_main(stage, bv_bind_action(bv_button(NULL, "%s", label), stage->session, action));
}

/* Small chits first, so that the key 1 draws 1 SP. */
static int compare_chits(const void *first, const void *second, void *rules)
{
    const BvChit a = *(const BvChit *)first;
    const BvChit b = *(const BvChit *)second;
    if (bv_chit_troop(a) == bv_chit_troop(b) && bv_chit_sp(a) != bv_chit_sp(b))
        return bv_chit_sp(a) - bv_chit_sp(b);
    return bv_chit_compare(rules, a, b);
}

GtkWidget *bv_draw_panel(BvStage *stage)
{
    static const char keys[] = "123456789abcdefghijklmnopqrstuvwxyz";
    const BvPosition *view = bv_session_view(stage->session);
    const BvPool *pool = bv_campaign_pool(view, bv_session_actor(stage->session));
    GtkWidget *panel = bv_step_panel(_("What came out of the cup?"),
                                     _("Click each chit as you draw it, or press its key."));

    /* Chits that have all been drawn stay in the row, so that the keys stay the same. */
    g_autoptr(GArray) chits = g_array_new(FALSE, FALSE, sizeof(BvChit));
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++)
        if (stack->count[BV_IN_POOL] + stack->count[BV_IN_PICKS] > 0)
            g_array_append_val(chits, stack->chit);
    g_array_sort_with_data(chits, compare_chits, (void *)view->rules);

    GtkWidget *flow = bv_add(panel, bv_flow(2));
    for (guint i = 0; i < chits->len; i++) {
        const BvChit chit = g_array_index(chits, BvChit, i);
        GtkWidget *cell = bv_add(flow, bv_column(0));
        GtkWidget *button =
            bv_chit_button(GTK_TYPE_BUTTON, view->rules, chit,
                           bv_pool_count(pool, BV_IN_POOL, chit), C_("chit", "Drawn"));
        bv_add(cell,
               bv_bind_action(button, stage->session, &BV_ACTION(BV_CHANCE, BV_DO_DRAW, chit)));
        if (stage->focus == NULL && gtk_widget_get_sensitive(button))
            stage->focus = button;
        if (i < sizeof keys - 1) {
            bv_set_key(button, (gunichar)keys[i]);
            bv_add(cell, bv_centre(bv_label("bv-key", "%c", keys[i])));
        }
    }
    bv_stage_add(stage, bv_command_button("game.for-me", _("Draw for Me")));
    return panel;
}

GtkWidget *bv_leaders_panel(BvStage *stage)
{
    const BvPosition *view = bv_session_view(stage->session);
    g_autofree BvOffers *offers = bv_stage_offers(stage);
    GtkWidget *panel = bv_step_panel(
        _("Trade a leader?"),
        _("Each leader adds a card to your hand in the battle. Click one to send him "
          "back, and draw a random chit in his place. Your artillery is not affected."));
    GtkWidget *flow = bv_add(panel, bv_flow(2));
    for (const BvAction *trade = offers->actions; trade < offers->actions + offers->count;
         trade++) {
        if (trade->verb != BV_DO_TRADE)
            continue;
        const int copies =
            bv_pool_count(bv_campaign_pool(view, trade->side), BV_IN_PICKS, trade->args[0]);
        bv_add(flow, bv_bind_action(bv_chit_button(GTK_TYPE_BUTTON, view->rules, trade->args[0],
                                                   copies, _("Trade")),
                                    stage->session, trade));
    }
    const BvAction done = own_action(stage, BV_DO_DONE);
    add_main(stage, &done, _("Keep Them"));
    return panel;
}

GtkWidget *bv_specialists_panel(BvStage *stage)
{
    const BvPosition *view = bv_session_view(stage->session);
    g_autofree BvOffers *offers = bv_stage_offers(stage);
    GtkWidget *panel =
        bv_step_panel(_("Specialists"), _("They serve for this battle only. A unit that you leave "
                                          "out goes back to the pool, and comes to no harm."));
    for (const BvAction *action = offers->actions; action < offers->actions + offers->count;
         action++)
        if (action->verb == BV_DO_LEAVE_OUT)
            bv_add(panel, bv_bind_action(
                              bv_button("bv-item", _("Leave out %s, and add two"),
                                        bv_troop_name(bv_theatre(view->rules), action->args[0])),
                              stage->session, action));
    const BvAction add = own_action(stage, BV_DO_ADD_ONE);
    add_main(stage, &add, _("Add One"));
    return panel;
}

GtkWidget *bv_decline_panel(BvStage *stage)
{
    const BvPosition *view = bv_session_view(stage->session);
    const BvAction decline = own_action(stage, BV_DO_DECLINE);
    const BvAction accept = own_action(stage, BV_DO_ACCEPT);
    GtkWidget *panel = bv_step_panel(
        _("Will you give battle?"),
        bv_campaign_rules(view->rules)->decline == BV_DECLINE_TRANSFER
            ? _("If you decline, both armies go home unharmed, but you hand one of your victories "
                "to the enemy.")
            : _("If you decline, both armies go home unharmed, but the enemy gains a victory."));
    gtk_widget_set_halign(bv_add(panel, bv_bind_action(bv_button(NULL, _("Decline the Battle")),
                                                       stage->session, &decline)),
                          GTK_ALIGN_START);
    add_main(stage, &accept, _("Give Battle"));
    return panel;
}

static GtkWidget *batteries_button(BvSession *session, const BvAction *action)
{
    const BvRules *rules = bv_session_view(session)->rules;
    g_autofree char *batteries = bv_batteries_text(action->args[0], action->args[1]);
    g_autofree char *label = g_strdup_printf(_("Take %s"), batteries);
    GtkWidget *content = bv_row(3);
    bv_add(content, bv_expand(bv_line("bv-prose", "%s", label)));
    for (int i = 0; i < action->args[0] + action->args[1]; i++)
        bv_add(content, bv_block_picture(rules->sides[action->side].colour, BV_FIGURE_GUN, 24));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, NULL);
    return bv_bind_action(bv_name(bv_style(button, "bv-item"), "%s", label), session, action);
}

GtkWidget *bv_artillery_panel(BvStage *stage)
{
    const BvNumbers *numbers = &bv_campaign_rules(bv_session_view(stage->session)->rules)->numbers;
    g_autofree BvOffers *offers = bv_stage_offers(stage);
    g_autofree char *rule =
        g_strdup_printf(_("A foot battery for each leader in your first draw, at most %d, and a "
                          "horse battery with %d cavalry "
                          "units. Guns cost nothing, and serve for this battle only."),
                        numbers->foot_batteries, numbers->horse_escort);
    GtkWidget *panel = bv_step_panel(_("Artillery"), rule);
    GtkWidget *list = bv_add(panel, bv_column(3));
    for (int i = 0; i < offers->count; i++)
        bv_add(list, batteries_button(stage->session, &offers->actions[i]));
    add_main(stage, &offers->actions[0], _("Take All Guns"));
    return panel;
}

static GtkWidget *map_section(BvSession *session, const BvBriefing *briefing)
{
    GtkWidget *row = bv_row(10);
    if (briefing->n_maps == 0) {
        bv_add(row, bv_expand(bv_label("bv-prose", _("A new map will be drawn."))));
        bv_add(row, bv_saved_map_button(session, _("Use a Saved Map…")));
        return row;
    }
    const BvMap map = bv_briefing_map(briefing);
    g_autofree char *summary = bv_map_summary(&map);
    bv_add(row, bv_map_thumbnail(summary, &map, 200));
    GtkWidget *column = bv_add(row, bv_expand(bv_column(6)));
    bv_add(column, bv_label("bv-heading", _("A saved map")));
    bv_add(column, bv_saved_map_button(session, _("Change…")));
    bv_add(column, bv_bind_action(bv_button(NULL, _("Put Away")), session,
                                  &BV_ACTION(BV_UMPIRE, BV_FIX_DRAWN_MAP)));
    return row;
}

static void add_battle_terms(GtkWidget *panel, BvSession *session, const BvBriefing *briefing)
{
    const BvPosition *view = bv_session_view(session);
    g_auto(GStrv) fortunes = bv_campaign_fortunes_text(view);
    g_auto(GStrv) set_up = bv_battle_set_up_text(bv_theatre(view->rules), briefing);
    g_auto(GStrv) victory = bv_battle_victory_text(bv_theatre(view->rules), briefing);
    g_autofree char *heading = g_strdup_printf(_("A battle of %d cards"), briefing->length);
    GtkWidget *paper = bv_add(panel, bv_row(6));
    bv_add(paper, bv_command_button("game.print-at-once", _("Print the Pack…")));
    bv_add(paper, bv_style(bv_command_button("game.export", _("Preview or Save…")), "flat"));
    bv_add(panel, map_section(session, briefing));
    bv_add(panel, bv_prose(heading, fortunes));
    bv_add(panel, bv_prose(_("Set-up"), set_up));
    bv_add(panel, bv_prose(_("Victory"), victory));
}

static void add_skirmish_terms(GtkWidget *panel, const BvRules *rules, const BvBriefing *briefing)
{
    g_auto(GStrv) stakes = bv_skirmish_stakes_text(bv_theatre(rules), briefing);
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (int side = 0; side < 2; side++) {
        const char *role = bv_skirmish_role_text(briefing, side);
        g_autofree char *forces = bv_skirmish_forces_text(bv_theatre(rules), briefing, side);
        g_autofree char *line =
            role != NULL
                ? g_strdup_printf(_("%s (%s): %s."), bv_side_name(rules, side), role, forces)
                : g_strdup_printf(_("%s: %s."), bv_side_name(rules, side), forces);
        g_strv_builder_add(lines, line);
    }
    g_strv_builder_add(lines,
                       _("They do not come from the pools, which a skirmish leaves as they are."));
    g_auto(GStrv) forces = g_strv_builder_end(lines);
    bv_add(panel, bv_prose(_("Forces"), forces));
    bv_add(panel, bv_prose(_("At stake"), stakes));
}

static void add_miniatures(BvStage *stage, int side)
{
    GtkWidget *menu = bv_stage_add(stage, bv_pop_menu_new(_("Miniatures Rules")));
    gtk_widget_set_tooltip_text(menu, _("Fight it under the miniatures rules, on an open table"));
    bv_pop_menu_add(menu, bv_bind_action(bv_button(NULL, _("Miniatures on Screen")), stage->session,
                                         &BV_ACTION(side, BV_DO_FIGHT, BV_WAY_MINIATURES)));
    bv_pop_menu_add(menu,
                    bv_bind_action(bv_button(NULL, _("Miniatures on My Table, with an Umpire")),
                                   stage->session,
                                   &BV_ACTION(side, BV_DO_FIGHT, BV_WAY_MINIATURES_TABLE)));
}

/* Two people who roll real dice are most likely at a real table. */
static BvWay usual_way(const BvMatch *match)
{
    const gboolean people = match->seats[0] == BV_SEAT_PERSON && match->seats[1] == BV_SEAT_PERSON;
    return people && match->dice == BV_DICE_TABLE ? BV_WAY_TABLE : BV_WAY_SCREEN;
}

GtkWidget *bv_fight_panel(BvStage *stage)
{
    const BvPosition *view = bv_session_view(stage->session);
    GtkWidget *panel = bv_style(bv_column(10), "bv-panel");
    BvBriefing briefing;
    bv_campaign_brief(view, &briefing);
    if (briefing.kind == BV_FIGHT_SKIRMISH)
        add_skirmish_terms(panel, view->rules, &briefing);
    else
        add_battle_terms(panel, stage->session, &briefing);

    const int side = bv_session_actor(stage->session);
    if (briefing.kind != BV_FIGHT_SKIRMISH)
        add_miniatures(stage, side);
    static const char *const labels[] = {
        [BV_WAY_TABLE] = N_("Fight on My Table"), [BV_WAY_SCREEN] = N_("Fight on Screen")};
    const BvWay usual = usual_way(bv_session_match(stage->session));
    const BvWay other = usual == BV_WAY_TABLE ? BV_WAY_SCREEN : BV_WAY_TABLE;
    bv_stage_add(stage, bv_bind_action(bv_button(NULL, "%s", _(labels[other])), stage->session,
                                       &BV_ACTION(side, BV_DO_FIGHT, other)));
    bv_stage_add(stage, bv_bind_action(bv_button(NULL, _("Resolve Automatically")), stage->session,
                                       &BV_ACTION(side, BV_DO_FIGHT, BV_WAY_COMPUTER)));
    add_main(stage, &BV_ACTION(side, BV_DO_FIGHT, usual), _(labels[usual]));
    g_free(stage->prompt);
    stage->prompt = g_strdup(_("Choose how to fight"));
    return panel;
}
