/* A game in progress: its fights, who answers for each side, its dice, and undo. */
#pragma once

#include "match/history.h"

/* Who plays a side: a person, or a computer level. */
typedef enum {
    BV_SEAT_PERSON,
    BV_SEAT_RANDOM,
    BV_SEAT_RECRUIT,
    BV_SEAT_VETERAN,
    BV_SEAT_MARSHAL
} BvSeat;
typedef enum { BV_DICE_PROGRAM, BV_DICE_TABLE } BvDiceSource;

extern const BvWords bv_seat_words;
extern const BvWords bv_dice_source_words;

/* What such a player is like, in a few words. */
const char *bv_seat_text(BvSeat seat);

/* Dice streams count up from 0, one for each game of the match. */
#define BV_PLAYER_STREAM G_MAXUINT64

typedef struct BvMatch BvMatch;

/* How a match finds games, which are NULL where there is none, and computer players. */
typedef struct {
    const BvGame *(*by_id)(const char *id);
    const BvGame *(*for_fight)(const BvBriefing *briefing, BvWay way);
    BvAction (*choose)(const BvMatch *match, int side, BvSeat level);
} BvLookup;

struct BvMatch {
    const BvLookup *lookup;
    guint64 seed;
    BvDiceSource dice;
    BvSeat seats[BV_MAX_SIDES];
    BvSeat stand_in; /* plays for a person when the computer resolves a fight; not saved */
    BvHistory history;
};

/* An empty match, to be started or to have its history read into it. */
BvMatch *bv_match_new(const BvLookup *lookup, guint64 seed, BvDiceSource dice);
BvMatch *bv_match_copy(const BvMatch *match);
void bv_match_free(BvMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvMatch, bv_match_free)

void bv_match_start(BvMatch *match, const BvRules *rules);

/* The outermost game, and the one being played. These hold every secret: see bv_position_view(). */
const BvPosition *bv_match_game(const BvMatch *match);
const BvPosition *bv_match_position(const BvMatch *match);
BvQuestion bv_match_ask(const BvMatch *match);

gboolean bv_match_parse(const BvMatch *match, const char *text, BvAction *action, GError **error);
BvVerdict bv_match_judge(const BvMatch *match, const BvAction *action, GString *why);

/* As bv_position_offer(), without the ways to fight that no game provides. */
void bv_match_offer(const BvMatch *match, int side, BvOffers *offers);

/* Does the action unless it is refused, and plays on to the next question that the program does
 * not answer by itself. */
gboolean bv_match_act(BvMatch *match, const BvAction *action, BvAuthor by, GError **error);

/* Gives the battle in hand a saved map, unless that is refused. It is a person's decision. */
BvVerdict bv_match_judge_map(const BvMatch *match, const BvSavedMap *map, GString *why);
gboolean bv_match_use_map(BvMatch *match, const BvSavedMap *map, GError **error);

/* Whether the computer could play out the innermost game from here: a fight, or a game that has
 * none. */
gboolean bv_match_can_resolve(const BvMatch *match);
/* It does so with the program's dice. One undo takes all of it back. */
void bv_match_resolve(BvMatch *match);

/* Whether the action would have the computer play a whole fight. */
gboolean bv_match_action_resolves(const BvMatch *match, const BvAction *action);

/* Makes a decision in a fight that is being resolved, or gives FALSE to stop. */
typedef gboolean (*BvChooser)(const BvMatch *match, int side, BvSeat level, BvAction *action,
                              void *data);
/* Resolves with the caller's own chooser: the fight that a person's legal action begins, or with
 * NULL the one in hand. If the chooser stops, it gives FALSE, and leaves the fight unfinished. */
gboolean bv_match_resolve_by(BvMatch *match, const BvAction *fight, BvChooser choose, void *data);

/* The program answers the waiting roll or draw, whoever's dice are in use. */
void bv_match_roll(BvMatch *match);
void bv_match_set_dice(BvMatch *match, BvDiceSource dice);

/* The generator for a computer player's next decision. It is apart from the dice. */
BvRng bv_match_player_rng(const BvMatch *match);

typedef enum {
    BV_UNDO_NOTHING,
    BV_UNDO_FREE,
    BV_UNDO_TAKE_BACK, /* it goes back past a roll or a reveal, and the log will say so */
} BvUndo;

typedef enum {
    BV_UNDO_ANY_DECISION,
    BV_UNDO_PEOPLE_ONLY, /* passes over the decisions of sides that the computer plays */
} BvUndoScope;

BvUndo bv_match_can_undo(const BvMatch *match, BvUndoScope scope);
BvUndo bv_match_undo(BvMatch *match, BvUndoScope scope);
