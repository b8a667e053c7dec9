#include "app/floor/panels.h"

#include "app/play/fight-buttons.h"

void bv_floor_fight_trace(BvFloorFight *fight, const BvEvent *event)
{
    if (event == NULL || event->kind == BV_FLOOR_EV_USED)
        fight->n_rolls = 0;
    else if (event->kind == BV_FLOOR_EV_DICE && fight->n_rolls < 2)
        fight->rolls[fight->n_rolls++] = *event;
}

static GtkWidget *roll_row(const BvPosition *view, const BvEvent *roll)
{
    GtkWidget *row = bv_row(4);
    g_autofree char *name = bv_floor_piece_name(view->rules, roll->args[0]);
    bv_add(row, bv_floor_toy_picture(view, roll->args[0], BV_FLOOR_TROOPER, 36));
    gtk_label_set_width_chars(GTK_LABEL(bv_add(row, bv_line("bv-major", "%s", name))), 10);
    for (int i = 3; i < roll->n_args; i++)
        bv_add(row, bv_die_picture(roll->args[i], 32));
    if (roll->args[2] > 0)
        gtk_label_set_wrap(
            GTK_LABEL(bv_add(row, bv_label("bv-large", "+%d", roll->args[2] * (roll->n_args - 3)))),
            FALSE);
    GtkWidget *total = bv_add(row, bv_expand(bv_label("bv-figure", "= %d", roll->args[1])));
    g_object_set(total, "xalign", 1.0F, "wrap", FALSE, NULL);
    return row;
}

GtkWidget *bv_floor_fight_card(const BvPosition *view, const BvFloorFight *fight)
{
    GtkWidget *card = bv_style(bv_column(2), "bv-panel bv-status");
    gtk_widget_set_hexpand(card, FALSE);
    for (int i = 0; i < fight->n_rolls; i++)
        bv_add(card, roll_row(view, &fight->rolls[i]));
    return card;
}

GtkWidget *bv_floor_action_button(BvSession *session, const BvAction *action, BvFloorIcon icon,
                                  const char *label, const char *note)
{
    return bv_bind_action(bv_floor_button(icon, label, note), session, action);
}

char *bv_floor_odds_text(const BvPosition *view, int unit, int target)
{
    if (bv_floor_is_general(target))
        return g_strdup_printf(_("%d points, and the game ends"),
                               bv_floor_deed_points(BV_FLOOR_GENERAL_CAPTURED));
    const int times = (int)round(10 * bv_floor_odds(view, unit, target));
    if (times == 0 || times == 10)
        return g_strdup(times == 0 ? _("Hardly ever wins the roll")
                                   : _("Nearly always wins the roll"));
    return g_strdup_printf(ngettext("Wins %d roll in 10", "Wins %d rolls in 10", (gulong)times),
                           times);
}

static GtkWidget *choice_button(BvSession *session, const BvAction *action)
{
    const BvPosition *view = bv_session_view(session);
    const int unit = action->args[0];
    g_autofree char *target = bv_floor_piece_name(view->rules, action->args[1]);
    g_autofree char *label = NULL;
    g_autofree char *note = NULL;
    const int balls = bv_floor_balls(view, unit);
    switch (action->verb) {
    case BV_FLOOR_DO_SHOOT:
        note = g_strdup_printf(ngettext("%d ball", "%d balls", (gulong)balls), balls);
        return bv_floor_action_button(session, action, BV_ICON_BALL, _("Shoot"), note);
    case BV_FLOOR_DO_CREW:
        label = g_strdup_printf(_("Send %d to %s"), action->args[2], target);
        return bv_floor_action_button(session, action, BV_ICON_CANNON, label, NULL);
    case BV_FLOOR_DO_DONE:
        return bv_floor_action_button(
            session, action, BV_ICON_TICK,
            bv_floor(view)->active == unit ? _("End the Turn") : _("Wait"), NULL);
    default:
        label = g_strdup_printf(action->verb == BV_FLOOR_DO_FIGHT ? _("Fight %s") : _("Charge %s"),
                                target);
        note = bv_floor_odds_text(view, unit, action->args[1]);
        return bv_floor_action_button(session, action, BV_ICON_DIE, label, note);
    }
}

GtkWidget *bv_floor_add_choices(GtkWidget *box, BvSession *session, int unit, BvFloorVerb verb)
{
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    GtkWidget *first = NULL;
    bv_position_offer(bv_session_view(session), BV_NONE, offers);
    for (const BvAction *at = offers->actions; at < offers->actions + offers->count; at++) {
        if (at->verb != (int)verb || at->args[0] != unit)
            continue;
        GtkWidget *button = bv_add(box, choice_button(session, at));
        first = first != NULL ? first : button;
    }
    return first;
}

BvAction bv_floor_give_action(const BvPosition *view, int unit)
{
    const BvFloorUnit *own = bv_floor_unit(view, unit);
    const int players = MAX(bv_floor_count_players(view->rules, own->side), 1);
    return BV_ACTION(own->side, BV_FLOOR_DO_GIVE, unit, (own->player + 1) % players + 1);
}

static void add_score_row(GtkGrid *grid, int row, const char *label, const int points[2],
                          const char *style)
{
    gtk_grid_attach(grid, bv_centre(bv_label("bv-prose", "%s", label)), 1, row, 1, 1);
    for (int side = 0; side < 2; side++)
        gtk_grid_attach(grid, bv_centre(bv_label(style, "%d", points[side])), 2 * side, row, 1, 1);
}

GtkWidget *bv_floor_result_card(const BvPosition *view)
{
    const BvFloorTeam *teams = bv_floor(view)->teams;
    const int winner = bv_floor_leader(view);
    GtkWidget *card = bv_style(bv_column(4), "bv-curtain");
    GtkWidget *row = bv_row(18);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 20, NULL);
    bv_add(card, bv_centre(winner == BV_NONE ? bv_label("bv-title", _("A draw!"))
                                             : bv_label("bv-title", _("The %s win!"),
                                                        bv_side_name(view->rules, winner))));
    bv_add(card, bv_centre(bv_label(
                     "bv-note", "%s",
                     bv_words_label(&bv_floor_ending_words, NULL, bv_floor(view)->ending))));
    for (BvFloorDeed deed = 0; deed < BV_FLOOR_N_DEEDS; deed++) {
        const int each = bv_floor_deed_points(deed);
        add_score_row(grid, (int)deed, bv_words_label(&bv_floor_deed_words, NULL, (int)deed),
                      (int[]){teams[0].deeds[deed] * each, teams[1].deeds[deed] * each},
                      "bv-major");
    }
    if (teams[0].extra != 0 || teams[1].extra != 0)
        add_score_row(grid, BV_FLOOR_N_DEEDS, _("From the umpire"),
                      (int[]){teams[0].extra, teams[1].extra}, "bv-major");
    add_score_row(grid, BV_FLOOR_N_DEEDS + 1, _("Points"),
                  (int[]){bv_floor_points(view, 0), bv_floor_points(view, 1)}, "bv-figure");
    for (int side = 0; side < 2; side++) {
        GtkWidget *general = bv_floor_toy_picture(view, BV_FLOOR_GENERAL + side, BV_FLOOR_TROOPER,
                                                  winner == bv_enemy(side) ? 84 : 132);
        gtk_widget_set_valign(bv_add(row, general), GTK_ALIGN_END);
        if (side == 0)
            bv_add(row, GTK_WIDGET(grid));
    }
    bv_add(card, bv_centre(row));
    return card;
}

void bv_floor_add_ending_buttons(BvStage *stage)
{
    const BvPosition *view = bv_session_view(stage->session);
    const int actor = bv_session_actor(stage->session);
    const BvAction stop = BV_ACTION(actor, BV_FLOOR_DO_STOP);
    if (bv_floor_step(view) == BV_FLOOR_AT_OVER) {
        if (bv_floor_is_real(view))
            bv_stage_add_main(stage, bv_command_button("win.new-game::floor", _("Play Again")));
        else
            bv_stage_add_closing(stage, &(BvFightWording){.watch = N_("Watch the Game"),
                                                          .another = N_("Play Again")});
    } else if (actor != BV_NONE && bv_floor_step(view) == BV_FLOOR_AT_STOP) {
        bv_stage_add_action(stage, &stop, _("Yes, Stop"), 0);
        bv_stage_add_main_action(stage, &BV_ACTION(actor, BV_FLOOR_DO_PLAY_ON), _("Play On"));
    } else if (actor != BV_NONE && bv_position_judge(view, &stop, NULL) != BV_REFUSED) {
        bv_style(bv_stage_add_action(stage, &stop, _("Ask to Stop"), 0), "flat");
    }
}
