/* Lets a test read as a script: actions in words, typed dice, and facts compared as text. */
#pragma once

#include "catalog/catalog.h"
#include "games/campaign/campaign.h"

enum { FRENCH, BRITISH };

BvRules *rules_from_xml(const char *xml, GError **error);

/* Armies are lists such as "3*french-line french-line:2 french-leader:Ney". `extra` is more of the
 * campaign's XML; without an <area>, it has one of three victories. The hands are standard. */
BvRules *custom_rules(const char *french, const char *british, const char *extra, GError **error);

/* These start with typed dice. */
BvMatch *custom(const char *french, const char *british, const char *extra);
BvMatch *peninsular(void);

BvMatch *start_match(const BvRules *rules, guint64 seed, BvDiceSource dice);

/* Each takes armies of up to ten chits, all of which are picked, past the event dice. */
#define FRENCH_ATTACK "french play attack; british play observe; 2*roll 6 6; roll 1 2; "
#define BRITISH_ATTACK "french play observe; british play attack; 2*roll 6 6; roll 1 2; "
#define MEETING "french play flank; british play flank; 2*roll 6 6; roll 1 2; "

/* A turn in which nothing happens. */
#define QUIET_TURN "french play probe; british play flank; roll 6; "

/* Does actions separated by semicolons. "3*roll 1" does one three times. */
#define play(match, ...) play_at(G_STRLOC, (match), __VA_ARGS__)
void play_at(const char *where, BvMatch *match, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The reason must hold these words, and a refused action must change nothing. */
#define assert_refused(match, action, words) \
    assert_verdict_at(G_STRLOC, (match), (action), BV_REFUSED, (words))
#define assert_warned(match, action, words) \
    assert_verdict_at(G_STRLOC, (match), (action), BV_WARNED, (words))
#define assert_allowed(match, action) assert_verdict_at(G_STRLOC, (match), (action), BV_ALLOWED, "")
void assert_verdict_at(const char *where, BvMatch *match, const char *text, BvVerdict expected,
                       const char *words);

#define assert_contains(text, words) assert_contains_at(G_STRLOC, (text), (words))
void assert_contains_at(const char *where, const char *text, const char *words);

/* The strings from here on are never to be freed. */

/* The step, and the side if only one is asked: "picks-roll french". */
const char *step_of(const BvMatch *match);
const char *offers_of(const BvMatch *match);
const char *log_of(const BvMatch *match, int viewer);
/* "2*french-line:1 french-leader". */
const char *chits_of(const BvMatch *match, int side, BvPlace place);
/* In the order of their numbers: "2*french-line french-light/event". */
const char *units_of(const BvMatch *match, int side);
const char *spent_of(const BvMatch *match, int side);

#define assert_step(match, text) g_assert_cmpstr(step_of(match), ==, (text))
#define assert_offers(match, text) g_assert_cmpstr(offers_of(match), ==, (text))
#define assert_logged(match, words) assert_contains(log_of((match), BV_ONLOOKER), (words))
#define assert_pool(match, side, text) g_assert_cmpstr(chits_of(match, side, BV_IN_POOL), ==, text)
#define assert_picks(match, side, text) \
    g_assert_cmpstr(chits_of(match, side, BV_IN_PICKS), ==, text)
#define assert_dead(match, side, text) g_assert_cmpstr(chits_of(match, side, BV_IN_DEAD), ==, text)
#define assert_units(match, side, text) g_assert_cmpstr(units_of(match, side), ==, text)
#define assert_spent(match, french, british) \
    G_STMT_START \
    { \
        g_assert_cmpstr(spent_of(match, FRENCH), ==, french); \
        g_assert_cmpstr(spent_of(match, BRITISH), ==, british); \
    } \
    G_STMT_END

/* Compares a member of BvCampaignSide for both sides. */
#define assert_both(match, member, french, british) \
    G_STMT_START \
    { \
        g_assert_cmpint(state_of(match)->sides[FRENCH].member, ==, french); \
        g_assert_cmpint(state_of(match)->sides[BRITISH].member, ==, british); \
    } \
    G_STMT_END

const BvCampaign *state_of(const BvMatch *match);
const BvTheatre *theatre_of(const BvMatch *match);
BvPoolTotals totals_in(const BvMatch *match, int side, BvPlace place);
/* It lasts until the next call. */
const BvBriefing *briefing_of(const BvMatch *match);
/* The winner of a campaign that must be over. */
int winner_of(const BvMatch *match);
