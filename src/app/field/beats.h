/* The ways to show an event, for a game's `begin_beat` and `trace`. Each sets the beat anew, and
 * the game may then change its `seconds`. Dice stay on the board until `n_dice` is set to 0. */
#pragma once

#include "app/field/battlefield.h"

/* A shot or a clash from one hex to another, or a fall or a pause in one, with BV_NONE for `to`. */
void bv_beat_set(BvBattlefield *self, BvBeatKind kind, double seconds, int from, int to);
/* A word or two that rise from a hex. */
void bv_beat_note(BvBattlefield *self, int hex, int colour, const char *text);
/* The event's arguments from `first` on are faces. They land by the hex, or mid-board if BV_NONE.
 */
void bv_beat_roll(BvBattlefield *self, const BvEvent *event, int first, int hex);
void bv_beat_card(BvBattlefield *self, int card, gboolean dwell);
/* An arrival or a swap that is all that its frame does to the board: it shows the frame's end. */
void bv_beat_arrive(BvBattlefield *self, BvBeatKind kind, double seconds, int from, int to);
/* The event's arguments from `first` on are a path of two hexes or more. */
void bv_beat_slide(BvBattlefield *self, const BvEvent *event, int first);
/* For a slide or a fall: copies `shown` to `lifted`. The game then takes the load off `shown`. */
void bv_beat_lift(BvBattlefield *self);

/* A side's turn begins, and the last turn's trails go. */
void bv_trails_begin(BvBattlefield *self, int side);
/* The event's arguments from `first` on are a path. */
void bv_trails_add(BvBattlefield *self, const BvEvent *event, int first);
