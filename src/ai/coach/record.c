#include "ai/coach/record.h"

#include "games/battle/battle.h"
#include "games/battle/events.h"

static gboolean is_attack(const BvAction *action)
{
    return action->verb == BV_ACT_FIRE || action->verb == BV_ACT_MELEE ||
           action->verb == BV_ACT_COMBINE;
}

static void note_decision(BvRecord *record, const BvAction *action)
{
    record->learned[BV_LESSON_CARDS] |= action->verb == BV_ACT_PLAY;
    record->learned[BV_LESSON_ORDERS] |= action->verb == BV_ACT_MOVE;
    record->learned[BV_LESSON_FIRE] |= action->verb == BV_ACT_FIRE;
    record->learned[BV_LESSON_MELEE] |= is_attack(action) && action->verb != BV_ACT_FIRE;
    record->scored = FALSE;
    record->captured = BV_NONE;
}

static gboolean takes_unit_to(const BvRules *rules, const BvEvent *event, BvHexes hexes)
{
    if (event->kind != BV_NEWS_MOVED && event->kind != BV_NEWS_ADVANCED)
        return FALSE;
    const int troop = bv_tag_troop(event->args[0]);
    return bv_theatre(rules)->troops[troop].arm != BV_ARM_LEADER &&
           bv_hexes_has(hexes, event->args[event->n_args - 1]);
}

/* A resolve is entered as one decision of a person's, after which the program plays the cards. */
static guint resolved_from(const BvHistory *history)
{
    gboolean resolved = FALSE;
    for (guint i = history->entries->len - 1; i > 0; i--) {
        const BvEntry *entry = bv_history_entry(history, i);
        if (entry->by != BV_BY_PROGRAM)
            return resolved ? i : G_MAXUINT;
        resolved |= entry->action.verb == BV_ACT_PLAY;
    }
    return G_MAXUINT;
}

BvRecord bv_coach_record(const BvMatch *match, int pupil)
{
    const BvRules *rules = bv_match_game(match)->rules;
    BvHexes objectives = bv_battle_rules(rules)->armies[bv_enemy(pupil)].objectives;
    BvRecord record = {.captured = BV_NONE};
    const guint resolved = resolved_from(&match->history);
    int target = BV_NONE; /* of an attack whose dice are still to come */
    for (guint i = 0; i < match->history.entries->len; i++) {
        const BvEntry *entry = bv_history_entry(&match->history, i);
        const gboolean own = entry->kind == BV_ENTRY_ACTION && entry->action.side == pupil;
        const gboolean by_hand = own && entry->by == BV_BY_PERSON && i < resolved;
        if (own) {
            note_decision(&record, by_hand ? &entry->action : &BV_ACTION(pupil, BV_ACT_HOLD));
            target = by_hand && is_attack(&entry->action) ? entry->action.args[1] : BV_NONE;
        }
        for (guint j = 0; j < entry->events->len; j++) {
            const BvEvent *event = &g_array_index(entry->events, BvEvent, j);
            if (by_hand && takes_unit_to(rules, event, objectives)) {
                record.learned[BV_LESSON_OBJECTIVES] = TRUE;
            } else if (event->kind == BV_NEWS_SCORED && event->args[0] == target) {
                record.scored = TRUE;
                record.score = (BvScore){event->args[1], event->args[2]};
                target = BV_NONE;
            } else if (event->kind == BV_NEWS_CAPTURED && event->args[0] == pupil) {
                record.captured = event->args[1];
                objectives &= ~bv_hex_bit(record.captured);
            } else if (event->kind == BV_NEWS_TURN) {
                target = BV_NONE;
            }
        }
    }
    return record;
}
