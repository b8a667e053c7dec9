/* The floor game's names and sentences. */
#pragma once

#include "games/floor/floor.h"

/* "Infantry 1", or a general's name. */
char *bv_floor_piece_name(const BvRules *rules, int piece);
/* A team's named players; there may be none. */
GStrv bv_floor_players(const BvRules *rules, int side);
int bv_floor_count_players(const BvRules *rules, int side);
/* Who leads a unit, or NULL if its team has no names. */
char *bv_floor_player_name(const BvPosition *position, int unit);
/* "Infantry 1 (Ada)". */
char *bv_floor_unit_title(const BvPosition *position, int unit);
/* "12 troops, officer, flag, marked". */
char *bv_floor_unit_text(const BvPosition *position, int unit);
/* "2 troops and the officer". */
char *bv_floor_figures_text(int figures);

/* "The Walruses win, 7 points to 3". */
char *bv_floor_result_text(const BvRules *rules, int first, int second);
char *bv_floor_standing_text(const BvPosition *view);
