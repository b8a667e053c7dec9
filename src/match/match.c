#include "match/match.h"

#include "base/error.h"

const BvWords bv_seat_words = {
    .noun = N_("player"),
    .list = (const BvWord[]){{"person", N_("A person")},
                             {"random", N_("Computer: random")},
                             {"recruit", N_("Computer: recruit")},
                             {"veteran", N_("Computer: veteran")},
                             {"marshal", N_("Computer: marshal")},
                             {0}},
};

const BvWords bv_dice_source_words = {
    .noun = N_("source of dice"),
    .list = (const BvWord[]){{"program", N_("The program’s")},
                             {"table", N_("Real ones, typed in")},
                             {0}},
};

const char *bv_seat_text(BvSeat seat)
{
    static const char *const texts[] = {
        [BV_SEAT_PERSON] = N_("Plays at this screen"),
        [BV_SEAT_RANDOM] = N_("Makes any legal move"),
        [BV_SEAT_RECRUIT] = N_("Sound, but does not look ahead"),
        [BV_SEAT_VETERAN] = N_("Looks ahead, with no wait"),
        [BV_SEAT_MARSHAL] = N_("The strongest; thinks for about a second"),
    };
    return _(texts[seat]);
}

BvMatch *bv_match_new(const BvLookup *lookup, guint64 seed, BvDiceSource dice)
{
    BvMatch *match = g_new0(BvMatch, 1);
    match->lookup = lookup;
    match->seed = seed;
    match->dice = dice;
    match->stand_in = BV_SEAT_RECRUIT;
    bv_history_init(&match->history);
    return match;
}

BvMatch *bv_match_copy(const BvMatch *match)
{
    BvMatch *copy = g_memdup2(match, sizeof *match);
    bv_history_copy(&match->history, &copy->history);
    return copy;
}

void bv_match_free(BvMatch *match)
{
    bv_history_clear(&match->history);
    g_free(match);
}

const BvPosition *bv_match_game(const BvMatch *match)
{
    return bv_history_entry(&match->history, 0)->play->position;
}

const BvPosition *bv_match_position(const BvMatch *match)
{
    return match->history.current->position;
}

BvQuestion bv_match_ask(const BvMatch *match)
{
    return bv_position_ask(bv_match_position(match));
}

static void record_action(BvMatch *match, const BvAction *action, BvAuthor by)
{
    const BvEntry *entry = bv_history_open_action(&match->history, action, by);
    bv_position_apply(entry->play->position, action);
    bv_history_close(&match->history);
}

static void record_chance(BvMatch *match, BvAuthor by)
{
    const BvPlay *play = match->history.current;
    const gboolean aside = play->position->rules->game->verbs[bv_match_ask(match).verb].aside;
    /* Draws aside count down from the far end of the stream. */
    BvRng rng = bv_rng_for(match->seed, play->stream, aside ? ~play->asides : play->chances);
    const BvAction action = bv_position_chance(play->position, &rng);
    record_action(match, &action, by);
}

static const BvGame *fight_for(const BvMatch *match, BvWay way, BvBriefing *briefing)
{
    const BvPosition *position = bv_match_position(match);
    position->rules->game->brief(position, briefing);
    return match->lookup->for_fight(briefing, way);
}

static void record_fight(BvMatch *match, BvWay way)
{
    BvBriefing briefing;
    const BvGame *game = fight_for(match, way, &briefing);
    bv_position_start(bv_history_open_fight(&match->history, game, &briefing)->play->position);
    bv_history_close(&match->history);
}

static void record_outcome(BvMatch *match)
{
    const BvPosition *fight = bv_match_position(match);
    BvOutcome outcome;
    fight->rules->game->outcome(fight, &outcome);
    bv_position_debrief(bv_history_open_outcome(&match->history)->play->position, &outcome);
    bv_history_close(&match->history);
}

static gboolean program_answers(const BvMatch *match, const BvQuestion *question)
{
    return bv_question_is_chance(question) &&
           (match->dice == BV_DICE_PROGRAM ||
            bv_match_position(match)->rules->game->verbs[question->verb].automatic);
}

static void play_on(BvMatch *match)
{
    while (TRUE) {
        const BvQuestion question = bv_match_ask(match);
        if (question.kind == BV_ASK_NOTHING && match->history.current->parent != NULL)
            record_outcome(match);
        else if (program_answers(match, &question))
            record_chance(match, BV_BY_PROGRAM);
        else
            return;
    }
}

static gboolean choose_by_lookup(const BvMatch *match, int side, BvSeat level, BvAction *action,
                                 void *data)
{
    *action = match->lookup->choose(match, side, level);
    return TRUE;
}

/* `by` is the author of the first step, which is where an undo comes back to. */
static gboolean play_out(BvMatch *match, BvAuthor by, BvChooser choose, void *data)
{
    for (BvQuestion asked; (asked = bv_match_ask(match)).kind != BV_ASK_NOTHING;
         by = BV_BY_PROGRAM) {
        if (bv_question_is_chance(&asked)) {
            record_chance(match, by);
            continue;
        }
        const int side = g_bit_nth_lsf(asked.sides, -1);
        const BvSeat seat = match->seats[side];
        BvAction action;
        if (!choose(match, side, seat == BV_SEAT_PERSON ? match->stand_in : seat, &action, data))
            return FALSE;
        record_action(match, &action, by);
    }
    play_on(match);
    return TRUE;
}

gboolean bv_match_can_resolve(const BvMatch *match)
{
    const BvRules *rules = bv_match_position(match)->rules;
    return bv_match_ask(match).kind != BV_ASK_NOTHING && rules->game->brief == NULL &&
           !bv_rules_on_table(rules);
}

void bv_match_resolve(BvMatch *match)
{
    g_return_if_fail(bv_match_can_resolve(match));
    bv_match_resolve_by(match, NULL, choose_by_lookup, NULL);
}

gboolean bv_match_resolve_by(BvMatch *match, const BvAction *fight, BvChooser choose, void *data)
{
    if (fight != NULL) {
        record_action(match, fight, BV_BY_PERSON);
        record_fight(match, BV_WAY_COMPUTER);
    }
    return play_out(match, fight != NULL ? BV_BY_PROGRAM : BV_BY_PERSON, choose, data);
}

void bv_match_start(BvMatch *match, const BvRules *rules)
{
    bv_position_start(bv_history_open_game(&match->history, rules)->play->position);
    bv_history_close(&match->history);
    play_on(match);
}

gboolean bv_match_parse(const BvMatch *match, const char *text, BvAction *action, GError **error)
{
    const BvRules *rules = bv_match_position(match)->rules;
    /* A correction goes to the fight in hand if that has the verb, else to the outermost game. */
    const gboolean inner = bv_action_text_corrects(text, rules);
    if (!inner && bv_action_text_corrects(text, NULL))
        rules = bv_match_game(match)->rules;
    if (!bv_action_parse(rules, text, action, error))
        return FALSE;
    action->inner = (gint8)inner;
    return TRUE;
}

static gboolean begins_fight(const BvMatch *match, const BvAction *action)
{
    return action->side != BV_UMPIRE && bv_match_ask(match).kind == BV_ASK_FIGHT;
}

gboolean bv_match_action_resolves(const BvMatch *match, const BvAction *action)
{
    return begins_fight(match, action) && action->args[0] == BV_WAY_COMPUTER;
}

BvVerdict bv_match_judge(const BvMatch *match, const BvAction *action, GString *why)
{
    const BvPosition *position = action->side == BV_UMPIRE && !action->inner
                                     ? bv_match_game(match)
                                     : bv_match_position(match);
    const BvVerdict verdict = bv_position_judge(position, action, why);
    BvBriefing briefing;
    if (verdict != BV_REFUSED && begins_fight(match, action) &&
        fight_for(match, action->args[0], &briefing) == NULL)
        return BV_REFUSE(why, NULL, _("This fight cannot be settled that way."));
    return verdict;
}

void bv_match_offer(const BvMatch *match, int side, BvOffers *offers)
{
    bv_position_offer(bv_match_position(match), side, offers);
    if (bv_match_ask(match).kind != BV_ASK_FIGHT)
        return;
    const int count = offers->count;
    offers->count = 0;
    for (int i = 0; i < count; i++)
        if (bv_match_judge(match, &offers->actions[i], NULL) != BV_REFUSED)
            bv_offers_add(offers, &offers->actions[i]);
}

gboolean bv_match_act(BvMatch *match, const BvAction *action, BvAuthor by, GError **error)
{
    g_autoptr(GString) why = g_string_new(NULL);
    if (bv_match_judge(match, action, why) == BV_REFUSED)
        return BV_FAIL(error, BV_ERROR_REFUSED, "%s", why->str);
    const gboolean fight = begins_fight(match, action);
    record_action(match, action, by);
    if (fight)
        record_fight(match, action->args[0]);
    if (fight && action->args[0] == BV_WAY_COMPUTER)
        play_out(match, BV_BY_PROGRAM, choose_by_lookup, NULL);
    else
        play_on(match);
    return TRUE;
}

BvVerdict bv_match_judge_map(const BvMatch *match, const BvSavedMap *map, GString *why)
{
    const BvPosition *position = bv_match_position(match);
    const BvMapTaker *taker = position->rules->game->map_taker;
    const BvQuestion question = bv_match_ask(match);
    if (taker == NULL || bv_question_is_chance(&question))
        return BV_REFUSE(why, NULL,
                         _("A saved map is for a campaign’s battle: when the armies are ready, or "
                           "while its result form is open."));
    return taker->judge(position, map, why);
}

gboolean bv_match_use_map(BvMatch *match, const BvSavedMap *map, GError **error)
{
    g_autoptr(GString) why = g_string_new(NULL);
    if (bv_match_judge_map(match, map, why) == BV_REFUSED)
        return BV_FAIL(error, BV_ERROR_REFUSED, "%s", why->str);
    const BvMapTaker *taker = bv_match_position(match)->rules->game->map_taker;
    const BvEntry *entry = bv_history_open_action(&match->history, &taker->action, BV_BY_PERSON);
    taker->apply(entry->play->position, map);
    bv_history_close(&match->history);
    return TRUE;
}

void bv_match_roll(BvMatch *match)
{
    const BvQuestion question = bv_match_ask(match);
    g_return_if_fail(bv_question_is_chance(&question));
    record_chance(match, BV_BY_PROGRAM);
    play_on(match);
}

void bv_match_set_dice(BvMatch *match, BvDiceSource dice)
{
    match->dice = dice;
    play_on(match);
}

BvRng bv_match_player_rng(const BvMatch *match)
{
    const BvHistory *history = &match->history;
    return bv_rng_for(match->seed, BV_PLAYER_STREAM, history->entries->len - history->n_automatic);
}

static gboolean is_decision(const BvMatch *match, const BvEntry *entry, BvUndoScope scope)
{
    if (entry->kind != BV_ENTRY_ACTION || entry->by == BV_BY_PROGRAM)
        return FALSE;
    /* With the program's dice, play cannot rest at a roll. */
    if (entry->action.side == BV_CHANCE)
        return match->dice == BV_DICE_TABLE;
    return scope == BV_UNDO_ANY_DECISION || entry->by == BV_BY_PERSON ||
           (entry->action.side >= 0 && match->seats[entry->action.side] == BV_SEAT_PERSON);
}

static gboolean tells_something_new(const BvEntry *entry)
{
    for (guint i = 0; i < entry->events->len; i++) {
        const BvEvent *event = &g_array_index(entry->events, BvEvent, i);
        if (bv_event_kind(entry->play->position->rules, event)->tone == BV_TONE_REVEAL)
            return TRUE;
    }
    return entry->kind == BV_ENTRY_ACTION && entry->action.side == BV_CHANCE &&
           !bv_entry_is_automatic(entry);
}

/* Sets `kept` to the number of entries that an undo would leave. */
static BvUndo plan_undo(const BvMatch *match, BvUndoScope scope, guint *kept)
{
    BvUndo undo = BV_UNDO_FREE;
    for (*kept = match->history.entries->len - 1; *kept > 0; (*kept)--) {
        const BvEntry *entry = bv_history_entry(&match->history, *kept);
        if (tells_something_new(entry))
            undo = BV_UNDO_TAKE_BACK;
        if (is_decision(match, entry, scope))
            return undo;
    }
    return BV_UNDO_NOTHING;
}

BvUndo bv_match_can_undo(const BvMatch *match, BvUndoScope scope)
{
    guint kept = 0;
    return plan_undo(match, scope, &kept);
}

BvUndo bv_match_undo(BvMatch *match, BvUndoScope scope)
{
    guint kept = 0;
    const BvUndo undo = plan_undo(match, scope, &kept);
    while (undo != BV_UNDO_NOTHING && match->history.entries->len > kept)
        bv_history_pop(&match->history);
    if (undo == BV_UNDO_TAKE_BACK)
        bv_history_entry(&match->history, kept - 1)->take_backs++;
    /* A correction may have been made at a typed roll, before the dice became the program's. */
    if (undo != BV_UNDO_NOTHING)
        play_on(match);
    return undo;
}
