/* Whole battles in which every action is judged and every position checked. */
#pragma once

#include "catalog/catalog.h"

/* `option` is KEY=VALUE. */
BvRules *battle_rules_with(const char *setup, const char *option);

/* Gives the number of turns. A refused action, a broken invariant, a concession or a stall aborts
 * the program, naming the seed. */
int play_checked(const BvRules *rules, guint64 seed, BvSeat first, BvSeat second);

/* Seeds from 1, changing sides. */
BvResults swapped_games(const BvRules *rules, int games, BvSeat first, BvSeat second);
