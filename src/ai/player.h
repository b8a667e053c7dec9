/* Computer players. They see only their side's view, and leave legality to the rules. */
#pragma once

#include <gio/gio.h>

#include "match/match.h"

typedef struct BvThinking BvThinking;

/* A game's own judgement: what `recruit` does. `scratch` is room to list offers in. */
typedef BvAction (*BvJudgement)(const BvPosition *view, int side, BvOffers *scratch, BvRng *rng);

/* How the computer plays one game. */
typedef struct {
    BvJudgement recruit;
    /* For `veteran` and `marshal`. Once cancelled, it soon gives some legal action. */
    BvAction (*ponder)(const BvPosition *view, int side, const BvThinking *thinking);
} BvMind;

typedef const BvMind *(*BvMindFinder)(const BvGame *game);

/* What a player has to decide with. */
struct BvThinking {
    BvSeat level;
    BvRng *rng;
    BvMindFinder mind_for;
    const BvLookup *lookup;    /* for the fights that it may try out */
    BvOffers *scratch;         /* NULL to have some allocated */
    GCancellable *cancellable; /* may be NULL */
};

/* The seats that are computer players. */
BvWords bv_level_words(void);

/* The side must be asked for a decision. */
BvAction bv_player_decide(const BvThinking *thinking, const BvPosition *view, int side);
