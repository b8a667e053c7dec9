/* A game is a deterministic machine that stops to ask a question. It is made of tables: verbs,
 * events, fields and steps. It knows nothing of files, random numbers or undo. */
#pragma once

#include "base/rng.h"
#include "engine/action.h"
#include "engine/briefing.h"
#include "engine/event.h"

/* The sequence of play. Every game's state begins with its BvSteps. */
#define BV_MAX_STEPS 8

typedef struct {
    gint8 kind;
    gint8 side;
    gint16 count; /* whatever the step counts down */
} BvStep;

typedef struct {
    int depth;
    BvStep stack[BV_MAX_STEPS];
} BvSteps;

extern const BvField bv_step_fields[];
#define BV_STEPS(type) BV_LIST("step", type, steps.stack, steps.depth, bv_step_fields)

typedef struct {
    const BvRules *rules;
    void *state;
    GArray *events; /* of BvEvent; NULL when nobody listens */
} BvPosition;

typedef enum {
    BV_ASK_DECISION,
    BV_ASK_ROLL,
    BV_ASK_DRAW,
    BV_ASK_REPORT,  /* a fact from the real table */
    BV_ASK_FIGHT,   /* the way to settle a fight; the action's argument is a BvWay */
    BV_ASK_OUTCOME, /* of that fight */
    BV_ASK_NOTHING, /* the game is over */
} BvAsk;

typedef struct {
    int n_sides;
    gint8 faces[6];
    const char *hint; /* names the faces, for a refusal */
} BvDie;

typedef struct {
    BvAsk kind;
    guint sides; /* a bit for each side that is asked, or that rolls or draws */
    int verb;    /* that answers a roll or a draw */
    int count;   /* dice to roll, or things in the pile */
    const BvDie *die;
    gboolean secret; /* the other sides must not watch the answer being given */
    gboolean lull;   /* a game that is only watched can rest here */
    int winner;      /* once it is over */
} BvQuestion;

#define BV_SIDE_BIT(side) (1U << (side))
#define BV_BOTH_SIDES (BV_SIDE_BIT(0) | BV_SIDE_BIT(1))
#define BV_VERB_BIT(verb) (G_GUINT64_CONSTANT(1) << (verb))

typedef enum { BV_ALLOWED, BV_WARNED, BV_REFUSED } BvVerdict;

/* These give a verdict, and build its reason only if `why` (a GString, or NULL) wants one. `rule`
 * is the rule's number, or NULL. */
#define BV_REFUSE(why, rule, ...) \
    ((why) != NULL ? bv_explain((why), (rule), __VA_ARGS__) : (void)0, BV_REFUSED)
#define BV_WARN(why, rule, ...) \
    ((why) != NULL ? bv_explain((why), (rule), __VA_ARGS__) : (void)0, BV_WARNED)
void bv_explain(GString *why, const char *rule, const char *format, ...) G_GNUC_PRINTF(3, 4);
BvVerdict bv_judge_range(int value, int least, int most, GString *why);

/* One step of a game keeps its question, prompt, legality, offers and effect together. */
typedef struct {
    const char *id;
    guint64 verbs;          /* that can answer it; not needed for a roll or a draw */
    gboolean can_be_passed; /* so it is no dead end, and loading need not list its offers */

    /* Optional. Does whatever needs no answer, and returns TRUE if it changed anything. */
    gboolean (*run)(BvPosition *position);
    /* Optional for a decision by the step's side. A step without a prompt never waits. */
    void (*ask)(const BvPosition *position, BvQuestion *question);
    char *(*prompt)(const BvPosition *position);
    /* Optional. The engine has already checked the side, the verb and any dice. */
    BvVerdict (*judge)(const BvPosition *position, const BvAction *action, GString *why);
    /* Lists actions, or a sample of them; the usual way on comes first. Dice need none. */
    void (*offer)(const BvPosition *position, int side, BvOffers *offers);
    /* Optional, where listing is slow: an even choice among the moves that `offer` lists. */
    BvAction (*sample)(const BvPosition *position, int side, BvRng *rng);
    /* For a draw: the thing at this place in the pile. */
    int (*pile_item)(const BvPosition *position, int index);
    void (*apply)(BvPosition *position, const BvAction *action);
} BvStepKind;

/* How a game takes a saved map, which is too much for an action to carry. The history records
 * `action` with the change that `apply` makes. */
typedef struct {
    BvAction action;
    BvVerdict (*judge)(const BvPosition *position, const BvSavedMap *map, GString *why);
    void (*apply)(BvPosition *position, const BvSavedMap *map);
} BvMapTaker;

struct BvGame {
    const char *id;
    const char *name;

    gsize rules_size;
    const BvField *rules_fields; /* NULL for a game that lives only inside another */
    const BvField *options;      /* those of the rule fields that players choose */
    gboolean (*prepare)(BvRules *rules, GError **error);
    /* Optional. Whether prepared rules can still be played with the options as they now stand. */
    gboolean (*check_options)(const BvRules *rules, GError **error);

    gsize state_size;
    const BvField *state_fields;
    const BvVerb *verbs;
    const BvEventKind *events;
    const BvStepKind *const *steps; /* ends with NULL */
    const BvStepKind *corrections;  /* optional: judges and applies the umpire's verbs */
    const BvMapTaker *map_taker;    /* optional */

    void (*start)(BvPosition *position);
    /* Optional. Rebuilds the parts of a state that its fields leave out. */
    void (*derive)(BvPosition *position);
    /* What must hold beyond the fields' ranges for a position to be safe to play on. */
    gboolean (*check)(const BvPosition *position, GError **error);
    /* Optional. Whether it is played on a real table, which no computer player can see. */
    gboolean (*is_on_table)(const BvRules *rules);

    /* For a game with secrets: blank what the viewer may not see; fill the blanks in at random. */
    void (*conceal)(BvPosition *position, int viewer);
    void (*imagine)(BvPosition *position, int viewer, BvRng *rng);

    /* For a game that has fights. */
    void (*brief)(const BvPosition *position, BvBriefing *briefing);
    void (*debrief)(BvPosition *position, const BvOutcome *outcome);

    /* For a game that can be a fight. The rules may point into the parent's. */
    void (*adopt)(BvRules *rules, const BvRules *parent, const BvBriefing *briefing);
    void (*outcome)(const BvPosition *position, BvOutcome *outcome);
};

extern const BvWords bv_ask_words;
extern const BvWords bv_way_words;

static inline gboolean bv_rules_on_table(const BvRules *rules)
{
    return rules->game->is_on_table != NULL && rules->game->is_on_table(rules);
}

/* A campaign, or a game that can be one of its fights: two armies, whose chances can be told. */
static inline gboolean bv_rules_have_armies(const BvRules *rules)
{
    return rules->game->brief != NULL || rules->game->adopt != NULL;
}

static inline gboolean bv_rules_check_options(const BvRules *rules, GError **error)
{
    return rules->game->check_options == NULL || rules->game->check_options(rules, error);
}

/* Serves as BvGame.is_on_table for a game that is played nowhere else. */
gboolean bv_always_on_table(const BvRules *rules);

/* For the steps' own use. */

static inline BvStep *bv_step(const BvPosition *position)
{
    BvSteps *steps = position->state;
    return &steps->stack[steps->depth - 1];
}

static inline void bv_step_go(BvPosition *position, int kind, int side, int count)
{
    *bv_step(position) = (BvStep){(gint8)kind, (gint8)side, (gint16)count};
}

static inline void bv_step_push(BvPosition *position, int kind, int side, int count)
{
    ((BvSteps *)position->state)->depth++;
    bv_step_go(position, kind, side, count);
}

static inline void bv_step_pop(BvPosition *position)
{
    *bv_step(position) = (BvStep){0};
    ((BvSteps *)position->state)->depth--;
}

static inline void bv_emit(BvPosition *position, const BvEvent *event)
{
    if (position->events != NULL)
        g_array_append_vals(position->events, event, 1);
}

#define BV_EVENT(what, who, ...) \
    ((BvEvent){.kind = (gint8)(what), .audience = (gint8)(who), BV_ARGS(__VA_ARGS__)})
#define BV_EMIT_TO(position, who, what, ...) \
    ((position)->events != NULL ? bv_emit((position), &BV_EVENT(what, who, __VA_ARGS__)) : (void)0)
#define BV_EMIT(position, what, ...) BV_EMIT_TO(position, BV_NONE, what, __VA_ARGS__)

void bv_ask_roll(BvQuestion *question, int verb, const BvDie *die, int count);

/* Adds the action if it is legal. */
void bv_offer(const BvPosition *position, BvOffers *offers, const BvAction *action);
