/* An action in words, for a hint. */
#pragma once

#include "engine/game.h"

/* The game's own name for an argument, or NULL to leave it to the vocabulary. */
typedef char *(*BvArgNamer)(const BvPosition *view, const BvWords *words, int value);

/* Fills a translated text: {0} is the first argument, {1} the second, and {2} any more. The namer
 * may be NULL. */
char *bv_action_text(const BvPosition *view, const BvAction *action, const char *pattern,
                     BvArgNamer namer);
