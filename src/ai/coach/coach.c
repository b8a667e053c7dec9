/* What the coach says. Every number in it is asked of the rules. */
#include "ai/coach/coach.h"

#include "ai/battle/outlook.h"
#include "ai/coach/exercise.h"
#include "ai/coach/record.h"
#include "games/battle/odds.h"
#include "games/battle/text.h"

/* A save keeps its scenario's title, untranslated. */
#define COACHED_TITLE "Your First Battle"

const BvWords bv_lesson_words = {
    .list = (const BvWord[]){{"cards", N_("Cards")},
                             {"orders", N_("Orders")},
                             {"fire", N_("Fire")},
                             {"melee", N_("Melee")},
                             {"objectives", N_("Objectives")},
                             {0}},
};

typedef struct {
    const BvPosition *view;
    int pupil;
    BvRecord record;
    BvExercise exercise;
    GString *text;
} Talk;

#define SAY(talk, ...) bv_text_add((talk)->text, " ", __VA_ARGS__)

const char *bv_coach_waiting_text(void)
{
    return _("Now the enemy plays a card and gives its orders, by the same rules as you. The log "
             "keeps every move and every roll.");
}

static gboolean has_learned_all(const BvRecord *record)
{
    for (BvLesson lesson = 0; lesson < BV_N_LESSONS; lesson++)
        if (!record->learned[lesson])
            return FALSE;
    return TRUE;
}

static void tell_news(Talk *talk)
{
    const BvRecord *record = &talk->record;
    if (record->captured != BV_NONE) {
        SAY(talk, _("You have captured the objective in %s."), bv_hex_name(record->captured));
    } else if (record->scored && record->score.hits > 0) {
        SAY(talk,
            ngettext("Your last attack scored %d hit.", "Your last attack scored %d hits.",
                     (gulong)record->score.hits),
            record->score.hits);
    } else if (record->scored) {
        SAY(talk, "%s",
            record->score.flags > 0
                ? _("Your last attack scored no hit, but flags can drive a unit back.")
                : _("Your last attack missed, as even a good one may."));
    }
}

static void tell_aim(Talk *talk)
{
    const BvBattle *battle = bv_battle(talk->view);
    const BvHexes entered =
        battle->sides[bv_enemy(talk->pupil)].objectives & battle->board.units[talk->pupil];
    g_autofree char *aim = bv_battle_aim_text(talk->view, talk->pupil);
    g_autofree BvOutlook *outlook = g_new(BvOutlook, 1);
    bv_outlook_init(outlook, talk->view, talk->pupil);
    if (outlook->last_turn)
        SAY(talk, "%s",
            _("The cards have run out, so no more objectives can be captured in time."));
    else if (entered != 0)
        SAY(talk,
            _("You stand on the objective in %s. To capture it, hold it through the enemy’s next "
              "turn."),
            bv_hex_name(bv_hexes_first(entered)));
    else if (has_learned_all(&talk->record))
        SAY(talk, _("You have tried all five lessons, so fight on. %s"), aim);
    else if (bv_battle_step(talk->view) == BV_AT_PLAY)
        SAY(talk, "%s",
            _("No card in your hand reaches the next lesson yet, so make good use of the turn."));
    else if (!talk->record.learned[BV_LESSON_MELEE])
        SAY(talk, "%s",
            _("Go on with this card. The large number on a unit is its strength, and each hit "
              "takes one off."));
    else
        SAY(talk, "%s",
            _("Go on with this card, and watch the cards left: when they run out, the battle "
              "ends."));
}

static void teach_card(Talk *talk)
{
    static const char *const uses[BV_N_LESSONS] = {
        [BV_LESSON_ORDERS] = N_("A new turn, and a new card. This one lets a unit move."),
        [BV_LESSON_FIRE] = N_("A new turn, and a new card. This one lets a unit fire."),
        [BV_LESSON_MELEE] = N_("A new turn, and a new card. This one brings on a melee."),
        [BV_LESSON_OBJECTIVES] =
            N_("A new turn, and a new card. This one takes a unit to an objective."),
    };
    if (!talk->record.learned[BV_LESSON_CARDS])
        SAY(talk,
            _("You command the %s army. Each turn you play one card, which says how many units "
              "you may order, and in which part of the field: left, centre or right."),
            bv_side_name(talk->view->rules, talk->pupil));
    else if (talk->exercise.lesson != BV_NONE)
        SAY(talk, "%s", _(uses[talk->exercise.lesson]));
    else
        tell_aim(talk);
}

static void teach_attack(Talk *talk)
{
    const BvAction *action = &talk->exercise.action;
    const BvOrder order = bv_battle_order_for(talk->view, action->args[0]);
    const gboolean fire = action->verb == BV_ACT_FIRE;
    BvCombatForecast forecast;
    bv_forecast_attack(talk->view, &order, fire ? BV_FIRE : BV_MELEE, action->args[1], 0,
                       &forecast);
    const BvThrow *throw = &forecast.counts[BV_DEFENDER].throw;
    g_autofree char *faces = bv_throw_text(throw);
    if (fire)
        SAY(talk,
            ngettext("This unit has an enemy in range and in sight, and can fire with %d die.",
                     "This unit has an enemy in range and in sight, and can fire with %d dice.",
                     (gulong) throw->dice),
            throw->dice);
    else
        SAY(talk,
            ngettext("In this melee you roll %d die, unless the enemy reacts first.",
                     "In this melee you roll %d dice, unless the enemy reacts first.",
                     (gulong) throw->dice),
            throw->dice);
    SAY(talk, "%s", faces);
    if (forecast.struck[BV_ATTACKER])
        SAY(talk, "%s", _("If it holds its ground, it battles back."));
}

static void teach_order(Talk *talk)
{
    static const char *const moves[BV_N_LESSONS] = {
        [BV_LESSON_ORDERS] = N_("You give the card’s orders to one unit at a time. A unit moves "
                                "first, and then attacks if it can."),
        [BV_LESSON_FIRE] = N_("To fire, a unit needs an enemy in range and in sight. A move will "
                              "give this one a shot."),
        [BV_LESSON_MELEE] = N_("A melee is fought hand to hand, so first move next to the enemy."),
        [BV_LESSON_OBJECTIVES] =
            N_("Stars mark the enemy’s objectives, which decide the battle. To capture one, move "
               "onto it and hold it through the enemy’s next turn."),
    };
    const int verb = talk->exercise.action.verb;
    if (verb == BV_ACT_DONE)
        SAY(talk, "%s", _("You need not use every order, and I would give no more."));
    else if (verb == BV_ACT_HOLD)
        SAY(talk, "%s", _("You need not use all of an order, and I would stop this one here."));
    else if (talk->exercise.lesson == BV_NONE)
        tell_aim(talk);
    else if (verb == BV_ACT_MOVE)
        SAY(talk, "%s", _(moves[talk->exercise.lesson]));
    else
        teach_attack(talk);
}

static const char *aside_for(BvBattleStep step)
{
    switch (step) {
    case BV_AT_KEEP:
        return _("Your Scout card has brought you a choice of cards.");
    case BV_AT_ADVANCE:
        return _("The defender is gone, and you may advance into its hex.");
    case BV_AT_REACT:
        return _("The enemy attacks, and you choose how to meet it. Each way has its own odds.");
    case BV_AT_IGNORE:
        return _("Flags drive a unit back, but this one may ignore a flag if you wish.");
    case BV_AT_RETREAT:
    case BV_AT_RETIRE:
        return _("Your unit is falling back, and you choose where to.");
    case BV_AT_FLIGHT:
        return _("Your leader must ride for safety, and you choose where to.");
    default:
        return _("This step is beyond the five lessons, so here is what I would do.");
    }
}

static void teach(Talk *talk)
{
    const BvBattleStep step = bv_battle_step(talk->view);
    if (step == BV_AT_PLAY)
        teach_card(talk);
    else if (step == BV_AT_ORDERS || step == BV_AT_ORDER)
        teach_order(talk);
    else if (talk->exercise.lesson == BV_LESSON_OBJECTIVES)
        SAY(talk, "%s",
            _("The enemy has left an objective open. To capture it, advance and hold it through "
              "the enemy’s next turn."));
    else
        SAY(talk, "%s", aside_for(step));
}

static void take_leave(Talk *talk)
{
    g_autofree char *verdict = bv_battle_verdict_text(talk->view);
    SAY(talk, _("%s."), verdict);
    SAY(talk, "%s",
        has_learned_all(&talk->record)
            ? _("You have tried all five lessons, and are ready for a real battle or a campaign. "
                "There, Hint shows a good turn whenever you want one.")
            : _("The battle ended before you had tried every lesson. Begin it again, or go on to "
                "a real battle or a campaign, where Hint shows a good turn."));
}

static void point_at_card(BvCoaching *coaching, BvInHand in_hand)
{
    const char *name = bv_card_name(coaching->action.args[0]);
    coaching->card = coaching->action.args[0];
    if (in_hand.card == BV_NONE)
        coaching->task = g_strdup_printf(_("Click the card “%s” to pick it up."), name);
    else if (in_hand.card == coaching->card)
        coaching->task = g_strdup(_("Click the card again to confirm it."));
    else
        coaching->task = g_strdup_printf(
            _("I suggest “%s”. To keep to your own choice, click that again."), name);
}

static void point_at_unit(BvCoaching *coaching, const BvPosition *view)
{
    const int piece = coaching->action.args[0];
    const int where = bv_battle(view)->pieces[piece].where;
    g_autofree char *name = bv_battle_piece_name(view, piece);
    coaching->hex = bv_is_hex(where) ? where : BV_NONE;
    coaching->task = g_strdup_printf(_("Click the unit at the blue arrow: %s."), name);
}

static void point_at_hex(BvCoaching *coaching, int hex)
{
    const int verb = coaching->action.verb;
    coaching->hex = hex;
    if (verb == BV_ACT_FIRE)
        coaching->task = g_strdup(_("Point at the marked enemy for the odds, and click to fire."));
    else if (verb == BV_ACT_MELEE)
        coaching->task =
            g_strdup(_("Point at the marked enemy for the odds, and click to attack."));
    else if (coaching->lesson == BV_LESSON_ORDERS)
        coaching->task = g_strdup(_("Dots show where it can go, and crossed sabres where it could "
                                    "still attack. Click the hex at the blue arrow."));
    else
        coaching->task = g_strdup(_("Click the hex at the blue arrow."));
}

static void point(BvCoaching *coaching, const BvPosition *view, BvInHand in_hand)
{
    const BvAction *action = &coaching->action;
    switch (action->verb) {
    case BV_ACT_PLAY:
    case BV_ACT_KEEP:
        point_at_card(coaching, in_hand);
        break;
    case BV_ACT_MOVE:
    case BV_ACT_FIRE:
    case BV_ACT_MELEE:
        if (in_hand.piece != action->args[0])
            point_at_unit(coaching, view);
        else if (in_hand.target != action->args[1])
            point_at_hex(coaching, action->args[1]);
        break;
    case BV_ACT_RALLY:
        point_at_unit(coaching, view);
        break;
    case BV_ACT_REGROUP:
        point_at_hex(coaching, bv_battle(view)->pieces[action->args[1]].where);
        break;
    case BV_ACT_RETREAT:
        if (bv_is_hex(action->args[0]))
            point_at_hex(coaching, action->args[0]);
        break;
    default:
        break;
    }
}

int bv_coach_pupil(const BvMatch *match)
{
    const BvPosition *game = bv_match_game(match);
    /* A copy that has to be set up is somebody's own scenario. */
    if (game->rules->game != &bv_battle_game || g_strcmp0(game->rules->title, COACHED_TITLE) != 0 ||
        !bv_battle_has_begun(game))
        return BV_NONE;
    const int attacker = bv_fight_briefing(game->rules)->attacker;
    return attacker != BV_NONE && match->seats[attacker] == BV_SEAT_PERSON ? attacker : BV_NONE;
}

BvCoaching *bv_coach(const BvMatch *match, BvInHand in_hand)
{
    const int pupil = bv_coach_pupil(match);
    g_autoptr(BvPosition) view = bv_position_view(bv_match_game(match), pupil);
    const BvQuestion question = bv_position_ask(view);
    Talk talk = {view, pupil, bv_coach_record(match, pupil), {BV_NONE}, g_string_new(NULL)};
    BvCoaching *coaching = g_new(BvCoaching, 1);
    *coaching = (BvCoaching){
        .lesson = BV_NONE,
        .finished = question.kind == BV_ASK_NOTHING || has_learned_all(&talk.record),
        .suggests = question.kind == BV_ASK_DECISION && bv_question_asks(&question, pupil),
        .card = BV_NONE,
        .hex = BV_NONE,
    };
    for (BvLesson lesson = 0; lesson < BV_N_LESSONS; lesson++)
        coaching->learned[lesson] = talk.record.learned[lesson];

    if (question.kind == BV_ASK_NOTHING) {
        take_leave(&talk);
    } else if (coaching->suggests) {
        talk.exercise = bv_coach_exercise(view, pupil, talk.record.learned, in_hand);
        coaching->action = talk.exercise.action;
        coaching->lesson = bv_battle_step(view) == BV_AT_PLAY && !coaching->learned[BV_LESSON_CARDS]
                               ? BV_LESSON_CARDS
                               : talk.exercise.lesson;
        tell_news(&talk);
        teach(&talk);
        point(coaching, view, in_hand);
    } else if (bv_question_is_chance(&question)) {
        SAY(&talk, "%s", _("You are using your own dice and cards, so enter what they give."));
    } else if (bv_battle(view)->turn.side == pupil) {
        SAY(&talk, "%s", _("The enemy must answer your attack."));
    } else {
        tell_news(&talk);
        SAY(&talk, "%s", bv_coach_waiting_text());
    }
    coaching->text = g_string_free(talk.text, FALSE);
    return coaching;
}

void bv_coaching_free(BvCoaching *coaching)
{
    g_free(coaching->text);
    g_free(coaching->task);
    g_free(coaching);
}
