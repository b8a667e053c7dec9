#include "draw/campaign/annals.h"

static void clear_annal(void *annal)
{
    g_array_unref(((BvAnnal *)annal)->events);
}

static BvAnnal *last_of(const GArray *annals)
{
    return &g_array_index(annals, BvAnnal, annals->len - 1);
}

static void add_annal(GArray *annals, int area)
{
    const BvAnnal annal = {
        .area = area,
        .cards = {BV_NONE, BV_NONE},
        .cell = {BV_NONE, BV_NONE, BV_NONE},
        .scenario = BV_NONE,
        .winner = BV_NONE,
        .area_winner = BV_NONE,
        .events = g_array_new(FALSE, FALSE, sizeof(BvEvent)),
    };
    g_array_append_val(annals, annal);
}

static void end(BvAnnal *annal, BvAnnalEnding ending, int winner)
{
    annal->ending = ending;
    annal->winner = winner;
}

static void note(BvAnnal *annal, const BvEvent *event)
{
    const gint32 *args = event->args;
    g_array_append_vals(annal->events, event, 1);
    switch (event->kind) {
    case BV_EV_TURN:
        annal->turn = args[0];
        for (int side = 0; side < 2; side++) {
            annal->sp[side] = args[1 + 2 * side];
            annal->supply[side] = args[2 + 2 * side];
        }
        break;
    case BV_EV_REVEALED:
        annal->cards[0] = args[1];
        annal->cards[1] = args[3];
        break;
    case BV_EV_ENCOUNTER:
        annal->cell = (BvCell){(gint8)args[0], (gint8)args[1], (gint8)args[2], (gint8)args[3]};
        break;
    case BV_EV_SKIRMISH:
        annal->scenario = args[0];
        break;
    case BV_EV_QUIET:
        end(annal, BV_ANNAL_QUIET, BV_NONE);
        break;
    case BV_EV_SKIRMISH_ENDED:
        end(annal, BV_ANNAL_SKIRMISH, args[1]);
        break;
    case BV_EV_DECLINED:
    case BV_EV_DECLINED_AT_A_PRICE:
        end(annal, BV_ANNAL_DECLINED, bv_enemy(args[0]));
        break;
    case BV_EV_BATTLE_WON:
        end(annal, BV_ANNAL_BATTLE, args[0]);
        break;
    case BV_EV_ROUTED:
        end(annal, BV_ANNAL_ROUT, args[0]);
        break;
    case BV_EV_BATTLE_DRAWN:
        end(annal, BV_ANNAL_BATTLE, BV_NONE);
        break;
    case BV_EV_AREA_ENDED:
        annal->closes_area = TRUE;
        annal->area_winner = args[1];
        break;
    default:
        break;
    }
}

GArray *bv_campaign_annals(const BvMatch *match)
{
    const int n_areas = bv_campaign_rules(bv_match_game(match)->rules)->n_areas;
    GArray *annals = g_array_new(FALSE, FALSE, sizeof(BvAnnal));
    g_array_set_clear_func(annals, clear_annal);
    add_annal(annals, 1);
    for (guint i = 0; i < match->history.entries->len; i++) {
        const BvEntry *entry = bv_history_entry(&match->history, i);
        if (entry->play->parent != NULL) {
            last_of(annals)->fight = entry->play;
            continue;
        }
        for (guint k = 0; k < entry->events->len; k++) {
            const BvEvent *event = &g_array_index(entry->events, BvEvent, k);
            const BvAnnal *last = last_of(annals);
            /* An area and its reinforcements are told before its first turn, and go with it. */
            if ((event->kind == BV_EV_AREA || event->kind == BV_EV_TURN) && last->turn != 0)
                add_annal(annals, MIN(last->area + (event->kind == BV_EV_AREA), n_areas));
            if (bv_event_is_seen_by(event, BV_ONLOOKER))
                note(last_of(annals), event);
        }
    }
    last_of(annals)->in_hand = bv_campaign_step(bv_match_game(match)) != BV_STEP_OVER;
    return annals;
}

int bv_annal_dead(const BvAnnal *annal, int side)
{
    int sp = 0;
    for (guint i = 0; i < annal->events->len; i++) {
        const BvEvent *event = bv_annal_event(annal, i);
        if (event->kind == BV_EV_DIED && event->args[0] == side)
            sp += bv_chit_sp(event->args[1]);
    }
    return sp;
}

int bv_annal_fallen(const BvAnnal *annal, int side, BvArm arm)
{
    for (guint i = 0; i < annal->events->len; i++) {
        const BvEvent *event = bv_annal_event(annal, i);
        if (event->kind == BV_EV_LOSS && event->args[0] == side && event->args[1] == (int)arm)
            return event->args[3];
    }
    return 0;
}
