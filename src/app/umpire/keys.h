/* The letters of the short forms. One letter may have several meanings, but never in one place. */
#pragma once

#include "games/miniatures/miniatures.h"

typedef enum {
    /* At the start of a line. */
    BV_KEY_PASS,
    BV_KEY_SIDE_A,
    BV_KEY_SIDE_B,
    BV_KEY_HILL,
    /* After a unit. The formations are in their own order. */
    BV_KEY_FORMATION,
    BV_KEY_TURN = BV_KEY_FORMATION + BV_MINI_N_FORMATIONS,
    BV_KEY_GRAND,
    BV_KEY_TEST,
    BV_KEY_FACE,
    BV_KEY_ARMY_GENERAL,
    BV_KEY_STRAY,
    BV_KEY_SCREEN,
    /* After a turn. */
    BV_KEY_LEFT,
    BV_KEY_RIGHT,
    BV_KEY_ABOUT,
    /* After a target, in the facts' own order. */
    BV_KEY_FACT,
    BV_N_KEYS = BV_KEY_FACT + BV_MINI_N_FACTS,
} BvKey;

/* A set of them. */
typedef guint32 BvKeys;
#define BV_KEY_BIT(key) ((BvKeys)1 << (key))

/* In lower case, and in the user's language. */
gunichar bv_key_letter(BvKey key);
const char *bv_key_text(BvKey key);
const char *bv_key_label(BvKey key);
