/* A skirmish in words, the same in the window and on the command line. */
#pragma once

#include "games/skirmish/skirmish.h"
#include "games/skirmish/trades.h"

/* "Turn 7, 41 cards left". */
char *bv_skirmish_standing_text(const BvPosition *view);
/* What a side plays for, in a sentence or two. */
char *bv_skirmish_aim_text(const BvPosition *view, int side);
/* "4 objectives", "1 of 4 charges"; NULL for a side that counts nothing. */
char *bv_skirmish_score_text(const BvPosition *view, int side);
/* Once it is over: what it does to that side's supply and card in a campaign. */
char *bv_skirmish_result_text(const BvPosition *view, int side);

/* What lies in a hex besides its stack: objectives, prizes, charges and unmanned guns. */
char *bv_skirmish_tokens_text(const BvPosition *view, int hex);
/* Its terrain, its stack and those. */
char *bv_skirmish_hex_text(const BvPosition *view, int hex);

/* "3 MP and 1 FP". */
char *bv_trade_text(const BvTrade *trade);
/* "3 stacks", or after an Assault card "infantry 2, any 1"; for a garrison, its figures too. */
char *bv_activations_text(const BvPosition *view);
