#include "app/field/beats.h"

void bv_beat_set(BvBattlefield *self, BvBeatKind kind, double seconds, int from, int to)
{
    self->beat = (BvBeat){kind, seconds, .n_hexes = 1 + (to != BV_NONE), .hexes = {from, to}};
}

void bv_beat_note(BvBattlefield *self, int hex, int colour, const char *text)
{
    bv_beat_set(self, BV_BEAT_NOTE, 0.75, hex, BV_NONE);
    self->beat.colour = colour;
    g_utf8_strncpy(self->beat.text, text, sizeof self->beat.text / 4 - 1);
}

void bv_beat_arrive(BvBattlefield *self, BvBeatKind kind, double seconds, int from, int to)
{
    bv_position_free(self->shown);
    self->shown = bv_position_view(self->reel.replay->position, self->viewer);
    bv_beat_set(self, kind, seconds, from, to);
}

void bv_beat_roll(BvBattlefield *self, const BvEvent *event, int first, int hex)
{
    self->dice_hex = hex;
    for (self->n_dice = 0; self->n_dice < event->n_args - first; self->n_dice++)
        self->dice[self->n_dice] = event->args[first + self->n_dice];
    self->beat = (BvBeat){BV_BEAT_DICE, 0.95};
}

void bv_beat_card(BvBattlefield *self, int card, gboolean dwell)
{
    self->n_dice = 0;
    self->beat = (BvBeat){BV_BEAT_CARD, dwell ? 1.1 : 0, .card = card};
}

/* Gives its length. */
static int read_path(const BvEvent *event, int first, int *hexes)
{
    for (int i = first; i < event->n_args; i++)
        hexes[i - first] = event->args[i];
    return event->n_args - first;
}

void bv_beat_slide(BvBattlefield *self, const BvEvent *event, int first)
{
    BvBeat *beat = &self->beat;
    *beat = (BvBeat){BV_BEAT_SLIDE};
    beat->n_hexes = read_path(event, first, beat->hexes);
    beat->seconds = 0.22 + 0.13 * bv_hex_distance(beat->hexes[0], beat->hexes[beat->n_hexes - 1]);
}

void bv_beat_lift(BvBattlefield *self)
{
    g_clear_pointer(&self->lifted, bv_position_free);
    self->lifted = bv_position_copy(self->shown);
}

void bv_trails_begin(BvBattlefield *self, int side)
{
    self->n_trails = 0;
    self->trail_side = side;
}

void bv_trails_add(BvBattlefield *self, const BvEvent *event, int first)
{
    if (self->n_trails == BV_MAX_TRAILS)
        return;
    BvTrail *trail = &self->trails[self->n_trails++];
    trail->side = self->trail_side;
    trail->n_hexes = read_path(event, first, trail->hexes);
}
