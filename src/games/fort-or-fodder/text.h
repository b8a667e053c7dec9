/* Fort or Fodder in words. */
#pragma once

#include "games/fort-or-fodder/fort.h"

/* "a wall", "two 5s". */
char *bv_fort_cards_text(int card, int count);
/* The name under its picture; empty if the deck gives none. */
const char *bv_fort_card_name(const BvRules *rules, int card);
/* "two walls behind three 5s". */
char *bv_fort_pile_text(const BvFortPile *pile);
/* What so many of a number do to a card, as a sentence: "15 beats 10: the 10 goes." */
char *bv_fort_result_text(int number, int count, int card);

/* Who has won, and why. The reason is a sentence. */
char *bv_fort_verdict_text(const BvPosition *view);
char *bv_fort_reason_text(BvFortEnding ending, gboolean drawn, int most_walls);
char *bv_fort_standing_text(const BvPosition *view);

typedef struct {
    const char *heading;
    char *text;
} BvFortParagraph;

#define BV_FORT_N_PARAGRAPHS 7

/* One part of how to play. The caller frees its text. */
BvFortParagraph bv_fort_how_to_play(const BvRules *rules, int index);
