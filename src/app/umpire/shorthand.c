#include "app/umpire/shorthand.h"

#include "engine/position.h"
#include "games/miniatures/targets.h"
#include "games/miniatures/text.h"
#include "kit/dice.h"

#define MOST_DIGITS 6
#define KEY(name) BV_KEY_BIT(BV_KEY_##name)
#define FACT_KEY(name) BV_KEY_BIT(BV_KEY_FACT + BV_MINI_FACT_##name)
#define FORMATION_KEYS (KEY(TURN) - KEY(FORMATION))
#define SQUARE_KEY (BV_KEY_FORMATION + BV_MINI_SQUARE)
#define PLACE_KEYS (FACT_KEY(COVER) | FACT_KEY(UPHILL) | FACT_KEY(FLANK) | FACT_KEY(REAR))
#define SHOT_KEYS (PLACE_KEYS | FACT_KEY(SHORT) | FACT_KEY(LONG))
#define CHARGE_KEYS (PLACE_KEYS | FACT_KEY(OBSTACLE) | FACT_KEY(DOWNHILL))

typedef enum {
    NO_UNIT,
    ONE_UNIT,
    MANY_UNITS,
    UNIT_AND_TARGET,
    TARGET_ALONE,
} Shape;

/* What plain numbers mean at a step, and the letters that may follow one unit instead. */
typedef struct {
    Shape shape;
    BvMiniVerb verb;
    BvKeys facts;
    BvKeys orders;
} Form;

static const Form forms[BV_MINI_N_STEPS] = {
    [BV_MINI_AT_DEPLOY] = {NO_UNIT, .orders = FORMATION_KEYS},
    [BV_MINI_AT_DECLARE] = {UNIT_AND_TARGET, BV_MINI_DO_CHARGE, CHARGE_KEYS, KEY(TEST)},
    [BV_MINI_AT_EVADE] = {ONE_UNIT, BV_MINI_DO_EVADE},
    [BV_MINI_AT_COUNTER] = {ONE_UNIT, BV_MINI_DO_COUNTER},
    [BV_MINI_AT_SUPPORT] = {UNIT_AND_TARGET, BV_MINI_DO_SUPPORT, SHOT_KEYS,
                            FORMATION_KEYS | KEY(TURN)},
    [BV_MINI_AT_EMERGENCY] = {ONE_UNIT, BV_MINI_DO_SQUARE,
                              .orders = BV_KEY_BIT(SQUARE_KEY) | KEY(FACE)},
    [BV_MINI_AT_MOVE] = {UNIT_AND_TARGET, BV_MINI_DO_FIRE, SHOT_KEYS,
                         FORMATION_KEYS | KEY(TURN) | KEY(GRAND) | KEY(TEST)},
    [BV_MINI_AT_FIRING] = {UNIT_AND_TARGET, BV_MINI_DO_FIRE, SHOT_KEYS},
    [BV_MINI_AT_COMBATS] = {ONE_UNIT, BV_MINI_DO_FIGHT},
    [BV_MINI_AT_ATTACH] = {ONE_UNIT, BV_MINI_DO_ATTACH, .orders = KEY(ARMY_GENERAL)},
    [BV_MINI_AT_RALLY] = {MANY_UNITS, BV_MINI_DO_RALLY},
    [BV_MINI_AT_NEAR] = {MANY_UNITS, BV_MINI_DO_NEAR},
    [BV_MINI_AT_CONTACT] = {TARGET_ALONE, BV_MINI_DO_CONTACT, CHARGE_KEYS},
};

typedef struct {
    const BvPosition *position;
    const Form *form;
    guint asked;
    const char *at;
    BvReading *reading;
} Reader;

/* Each of these three ends the reading, and gives FALSE. */
#define STOP(reader, how, ...) \
    (g_string_printf((reader)->reading->why, __VA_ARGS__), (reader)->reading->state = (how), FALSE)
#define WRONG(reader, ...) STOP(reader, BV_READ_WRONG, __VA_ARGS__)
#define WANT(reader, ...) STOP(reader, BV_READ_UNFINISHED, __VA_ARGS__)

/* The next character that is not a gap, or 0. The plus is for a number pad. */
static gunichar peek(Reader *reader)
{
    for (;; reader->at = g_utf8_next_char(reader->at)) {
        const gunichar next = g_utf8_get_char(reader->at);
        if (!g_unichar_isspace(next) && next != ',' && next != '+')
            return g_unichar_tolower(next);
    }
}

static gboolean at_number(Reader *reader)
{
    return g_unichar_isdigit(peek(reader));
}

static int take_number(Reader *reader)
{
    int number = 0;
    for (int digits = 0; g_unichar_isdigit(g_utf8_get_char(reader->at)); digits++) {
        if (digits < MOST_DIGITS)
            number = number * 10 + g_unichar_digit_value(g_utf8_get_char(reader->at));
        reader->at = g_utf8_next_char(reader->at);
    }
    return number;
}

/* Takes one of these keys if it is next, or else gives BV_NONE. */
static int take_key(Reader *reader, BvKeys keys)
{
    const gunichar letter = peek(reader);
    if (letter == 0)
        reader->reading->next |= keys;
    for (int key = 0; key < BV_N_KEYS && letter != 0; key++) {
        if ((keys & BV_KEY_BIT(key)) != 0 && bv_key_letter(key) == letter) {
            reader->at = g_utf8_next_char(reader->at);
            return key;
        }
    }
    return BV_NONE;
}

static gboolean unexpected(Reader *reader)
{
    if (at_number(reader))
        return WRONG(reader, _("That is one number too many."));
    g_autofree char *letter = g_utf8_substring(reader->at, 0, 1);
    g_autofree char *shown = bv_text_excerpt(letter);
    return WRONG(reader, _("“%s” means nothing here."), shown);
}

static gboolean take_unit(Reader *reader, int *unit)
{
    if (!at_number(reader))
        return unexpected(reader);
    const char *digits = reader->at;
    *unit = bv_mini_unit_numbered(reader->position->rules, take_number(reader));
    if (*unit == BV_NONE) {
        g_autofree char *typed = g_strndup(digits, (gsize)(reader->at - digits));
        g_autofree char *shown = bv_text_excerpt(typed);
        return WRONG(reader, _("There is no unit %s. Put a space between numbers."), shown);
    }
    if (bv_mini_among(reader->reading->named, *unit))
        return WRONG(reader, _("Unit %d is named twice."),
                     bv_mini_entry(reader->position, *unit)->number);
    reader->reading->named |= bv_mini_bit(*unit);
    return TRUE;
}

/* A unit's own side acts for it, if that is asked. If not, the rules say whose turn it is. */
static int side_for(const Reader *reader, int unit)
{
    const int own =
        unit != BV_NONE ? bv_mini_side(reader->position, unit) : bv_step(reader->position)->side;
    return own != BV_NONE && (reader->asked & BV_SIDE_BIT(own)) != 0
               ? own
               : g_bit_nth_lsf(reader->asked, -1);
}

static gboolean finish(Reader *reader, BvAction action)
{
    if (peek(reader) != 0)
        return unexpected(reader);
    reader->reading->action = action;
    reader->reading->state = BV_READ_WHOLE;
    return TRUE;
}

/* The facts that leave no room for this one. */
static BvKeys rivals_of(int key)
{
    static const BvKeys pairs[] = {FACT_KEY(SHORT) | FACT_KEY(LONG),
                                   FACT_KEY(FLANK) | FACT_KEY(REAR),
                                   FACT_KEY(UPHILL) | FACT_KEY(DOWNHILL)};
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
        if ((pairs[i] & BV_KEY_BIT(key)) != 0)
            return pairs[i];
    return BV_KEY_BIT(key);
}

static gboolean read_facts(Reader *reader, BvAction action)
{
    BvKeys open = reader->form->facts;
    for (int key = 0; (key = take_key(reader, open)) != BV_NONE; open &= ~rivals_of(key))
        action.args[action.n_args++] = key - BV_KEY_FACT;
    const int again = peek(reader) != 0 ? take_key(reader, reader->form->facts) : BV_NONE;
    if (again != BV_NONE)
        return WRONG(reader, _("“%s” repeats or contradicts an earlier letter."),
                     bv_key_text(again));
    return finish(reader, action);
}

static gboolean read_turn(Reader *reader, int unit)
{
    const int way = take_key(reader, KEY(LEFT) | KEY(RIGHT) | KEY(ABOUT));
    if (way == BV_NONE)
        return peek(reader) == 0 ? WANT(reader, _("Which way?")) : unexpected(reader);
    const BvAspect aspect = way == BV_KEY_LEFT    ? BV_ASPECT_LEFT
                            : way == BV_KEY_RIGHT ? BV_ASPECT_RIGHT
                                                  : BV_ASPECT_REAR;
    return finish(reader, BV_ACTION(side_for(reader, unit), BV_MINI_DO_TURN, unit, aspect));
}

static gboolean read_general(Reader *reader, int unit, int general)
{
    const int side = side_for(reader, unit);
    return finish(reader, bv_mini(reader->position)->generals[general].attached == unit
                              ? BV_ACTION(side, BV_MINI_DO_DETACH, general)
                              : BV_ACTION(side, BV_MINI_DO_ATTACH, general, unit));
}

static gboolean read_order(Reader *reader, int unit, BvKey key)
{
    const BvPosition *position = reader->position;
    const int side = side_for(reader, unit);
    switch (key) {
    case BV_KEY_TURN:
        return read_turn(reader, unit);
    case BV_KEY_GRAND:
        return finish(reader, BV_ACTION(side, BV_MINI_DO_GRAND, unit));
    case BV_KEY_FACE:
        return finish(reader, BV_ACTION(side, BV_MINI_DO_FACE, unit));
    case BV_KEY_ARMY_GENERAL:
        return read_general(reader, unit, bv_mini_side(position, unit));
    case BV_KEY_STRAY:
        return finish(reader, BV_ACTION(side, BV_MINI_DO_STRAY, unit,
                                        !bv_mini_is_marked(position, unit, BV_MINI_STRAY)));
    case BV_KEY_SCREEN:
        return finish(reader, BV_ACTION(side, BV_MINI_DO_SCREEN, unit,
                                        bv_mini_is_marked(position, unit, BV_MINI_SCREEN_IN)));
    default:
        return finish(reader, reader->form->verb == BV_MINI_DO_SQUARE
                                  ? BV_ACTION(side, BV_MINI_DO_SQUARE, unit)
                                  : BV_ACTION(side, BV_MINI_DO_FORM, unit, key - BV_KEY_FORMATION));
    }
}

static gboolean read_one(Reader *reader, int unit)
{
    const BvPosition *position = reader->position;
    const BvAction action = BV_ACTION(side_for(reader, unit), reader->form->verb, unit);
    if (action.verb == BV_MINI_DO_ATTACH) {
        const int with = bv_mini_general_with(position, unit);
        return read_general(reader, unit,
                            with != BV_NONE ? with : bv_mini_entry(position, unit)->general);
    }
    /* A unit that has only one emergency action needs no letter. */
    const BvAction face = BV_ACTION(action.side, BV_MINI_DO_FACE, unit);
    const gboolean faces =
        action.verb == BV_MINI_DO_SQUARE &&
        bv_position_judge(position, &face, NULL) < bv_position_judge(position, &action, NULL);
    return finish(reader, faces ? face : action);
}

static gboolean read_many(Reader *reader, BvMiniVerb verb, int unit)
{
    BvAction action = BV_ACTION(side_for(reader, unit), verb, unit);
    while (at_number(reader)) {
        if (action.n_args == BV_MAX_ARGS)
            return WRONG(reader, _("A line takes at most %d units."), BV_MAX_ARGS);
        if (!take_unit(reader, &unit))
            return FALSE;
        action.args[action.n_args++] = unit;
    }
    if (verb == BV_MINI_DO_TEST)
        take_key(reader, KEY(TEST));
    return finish(reader, action);
}

/* Any number of units may stand before the test's letter. */
static gboolean ends_in_test(Reader ahead)
{
    while (at_number(&ahead))
        take_number(&ahead);
    return take_key(&ahead, ahead.form->orders & KEY(TEST)) != BV_NONE;
}

/* A unit that cannot act at all is not left to find that out after its target. */
static gboolean want_target(Reader *reader, int unit)
{
    const BvPosition *position = reader->position;
    BvReading *reading = reader->reading;
    const gboolean moves = reader->form->verb == BV_MINI_DO_FIRE && reader->form->orders != 0 &&
                           bv_mini_side(position, unit) == bv_mini(position)->mover;
    if (side_for(reader, unit) != bv_mini_side(position, unit))
        reading->verdict = BV_REFUSE(reading->why, NULL, _("Unit %d belongs to %s."),
                                     bv_mini_entry(position, unit)->number,
                                     bv_side_name(position->rules, bv_mini_side(position, unit)));
    else if (!moves)
        reading->verdict = reader->form->verb == BV_MINI_DO_CHARGE
                               ? bv_mini_judge_charger(position, unit, reading->why)
                               : bv_mini_judge_firer(position, unit, reading->why);
    if (reading->verdict != BV_ALLOWED)
        return FALSE;
    return WANT(reader, "%s", moves ? _("What does it do?") : _("Now its target’s number."));
}

static gboolean read_units(Reader *reader)
{
    const Form *form = reader->form;
    int unit = BV_NONE;
    int target = BV_NONE;
    if (!take_unit(reader, &unit))
        return FALSE;
    if (ends_in_test(*reader))
        return read_many(reader, BV_MINI_DO_TEST, unit);
    const int order = take_key(reader, form->orders | KEY(STRAY) | KEY(SCREEN));
    if (order != BV_NONE)
        return read_order(reader, unit, order);
    switch (form->shape) {
    case NO_UNIT:
        return peek(reader) == 0 ? WANT(reader, _("What does it do?")) : unexpected(reader);
    case ONE_UNIT:
        return read_one(reader, unit);
    case MANY_UNITS:
        return read_many(reader, form->verb, unit);
    case TARGET_ALONE:
        return read_facts(reader, BV_ACTION(side_for(reader, BV_NONE), form->verb, unit));
    default:
        if (peek(reader) == 0)
            return want_target(reader, unit);
        return take_unit(reader, &target) &&
               read_facts(reader, BV_ACTION(side_for(reader, unit), form->verb, unit, target));
    }
}

int bv_shorthand_next_holder(const BvPosition *position, int hill)
{
    const int holder = bv_mini(position)->hills[hill].holder;
    return holder == 1 ? BV_NONE : holder + 1;
}

BvAction bv_shorthand_hill_action(const BvPosition *position, int hill, int holder)
{
    return BV_ACTION(MAX(0, g_bit_nth_lsf(bv_position_ask(position).sides, -1)), BV_MINI_DO_HILL,
                     hill + 1, holder);
}

static gboolean read_hill(Reader *reader)
{
    const BvPosition *position = reader->position;
    const int count = bv_mini(position)->n_hills;
    if (peek(reader) == 0)
        return WANT(reader, _("Now the hill’s number."));
    if (!at_number(reader))
        return unexpected(reader);
    const int hill = take_number(reader) - 1;
    if (hill < 0 || hill >= count)
        return WRONG(reader, _("The hills are numbered from 1 to %d."), count);
    const int holder =
        at_number(reader) ? take_number(reader) - 1 : bv_shorthand_next_holder(position, hill);
    if (holder > 1)
        return WRONG(reader, _("After the hill comes 1 for %s, 2 for %s or 0 for nobody."),
                     bv_side_name(position->rules, 0), bv_side_name(position->rules, 1));
    return finish(reader, bv_shorthand_hill_action(position, hill, holder));
}

/* Close combats cannot be passed, so an empty line takes the first that waits. */
static BvAction usual_way_on(const Reader *reader)
{
    const int side = side_for(reader, BV_NONE);
    BV_MINI_EACH (unit, reader->position) {
        const BvAction fight = BV_ACTION(side, BV_MINI_DO_FIGHT, unit);
        if (reader->form->verb == BV_MINI_DO_FIGHT &&
            bv_position_judge(reader->position, &fight, NULL) == BV_ALLOWED) {
            reader->reading->named = bv_mini_bit(unit);
            return fight;
        }
    }
    return BV_ACTION(side, BV_MINI_DO_DONE);
}

static gboolean read_pass(Reader *reader, int side)
{
    const BvStepKind *step = reader->position->rules->game->steps[bv_mini_step(reader->position)];
    if ((step->verbs & BV_VERB_BIT(BV_MINI_DO_SKIP)) == 0)
        return WRONG(reader, _("The phase cannot be passed at this step. Answer it first."));
    return finish(reader, BV_ACTION(side, BV_MINI_DO_SKIP));
}

static gboolean read_decision(Reader *reader)
{
    const gboolean choosing = bv_mini_step(reader->position) == BV_MINI_AT_SIDES;
    const int side = side_for(reader, BV_NONE);
    const int key = take_key(reader, KEY(PASS) | (choosing ? KEY(SIDE_A) | KEY(SIDE_B) : 0) |
                                         (bv_mini(reader->position)->n_hills > 0 ? KEY(HILL) : 0));
    if (key == BV_KEY_PASS)
        return read_pass(reader, side);
    if (key == BV_KEY_HILL)
        return read_hill(reader);
    if (key == BV_NONE && peek(reader) != 0)
        return read_units(reader);
    return finish(reader, choosing ? BV_ACTION(side, BV_MINI_DO_GO, key == BV_KEY_SIDE_B)
                                   : usual_way_on(reader));
}

static gboolean read_dice(Reader *reader, const BvQuestion *question)
{
    g_autoptr(GError) error = NULL;
    BvAction *roll = &reader->reading->action;
    *roll = BV_ACTION(BV_CHANCE, question->verb);
    if (!bv_dice_read_keys(reader->at, question->die, roll, &error))
        return WRONG(reader, "%s", error->message);
    const int missing = question->count - roll->n_args;
    if (missing > 0)
        return WANT(reader,
                    roll->n_args == 0 ? ngettext("Throw %d die, and type it.",
                                                 "Throw %d dice, and type them.", (gulong)missing)
                                      : ngettext("%d more die.", "%d more dice.", (gulong)missing),
                    missing);
    reader->reading->state = BV_READ_WHOLE;
    return TRUE;
}

BvReading *bv_shorthand_read(const BvPosition *position, const char *line)
{
    const BvQuestion question = bv_position_ask(position);
    g_autofree char *valid = g_utf8_make_valid(line, -1);
    BvReading *reading = g_new0(BvReading, 1);
    reading->why = g_string_new(NULL);
    Reader reader = {position, &forms[bv_mini_step(position)], question.sides, valid, reading};
    if (question.kind == BV_ASK_NOTHING)
        (void)WRONG(&reader, _("The battle is over."));
    else if (question.kind == BV_ASK_ROLL ? read_dice(&reader, &question) : read_decision(&reader))
        reading->verdict = bv_position_judge(position, &reading->action, reading->why);
    if (reading->state == BV_READ_WRONG) {
        reading->verdict = BV_REFUSED;
        reading->next = 0;
    }
    return reading;
}

void bv_reading_free(BvReading *reading)
{
    g_string_free(reading->why, TRUE);
    g_free(reading);
}

gboolean bv_shorthand_takes_list(const BvPosition *position)
{
    return forms[bv_mini_step(position)].shape == MANY_UNITS;
}
