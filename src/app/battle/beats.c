/* How each event of a battle is shown. */
#include "app/battle/battlefield.h"
#include "games/battle/board.h"
#include "games/battle/events.h"

#define RED 0xa8261d
#define GREEN 0x2c6e46

static const BvBattle *shown(const BvBattlefield *self)
{
    return bv_battle(self->shown);
}

static void set_beat(BvBattlefield *self, BvBeatKind kind, double seconds, int from, int to)
{
    self->beat = (BvBeat){kind, seconds, .n_hexes = 1 + (to != BV_NONE), .hexes = {from, to}};
}

static void note(BvBattlefield *self, int hex, int colour, const char *text)
{
    set_beat(self, BV_BEAT_NOTE, 0.75, hex, BV_NONE);
    self->beat.colour = colour;
    g_utf8_strncpy(self->beat.text, text, sizeof self->beat.text / 4 - 1);
}

/* The piece that an event means. A face-down one that leaves another behind is the leader. */
static int piece_in(const BvBattlefield *self, int tag, int hex)
{
    const int named = bv_tag_piece(tag);
    const int leader = bv_leader_at(shown(self), hex);
    if (named != BV_NONE && named < shown(self)->n_pieces &&
        shown(self)->pieces[named].where == hex)
        return named;
    const gboolean one_stays = bv_piece_at(bv_battle(self->replay->position), hex) != BV_NONE;
    return leader != BV_NONE && one_stays ? leader : bv_piece_at(shown(self), hex);
}

/* Takes the beat's piece off the shown board. It is drawn from `lifted` meanwhile. */
static void lift(BvBattlefield *self, int tag, gboolean with_leader)
{
    BvBeat *beat = &self->beat;
    const int leader = bv_leader_at(shown(self), beat->hexes[0]);
    beat->piece = piece_in(self, tag, beat->hexes[0]);
    beat->leader = with_leader && leader != beat->piece ? leader : BV_NONE;
    if (beat->piece == BV_NONE) {
        beat->kind = BV_BEAT_PAUSE;
        return;
    }
    g_clear_pointer(&self->lifted, bv_position_free);
    self->lifted = bv_position_copy(self->shown);
    bv_board_put(self->shown, beat->piece, BV_UNPLACED);
    if (beat->leader != BV_NONE)
        bv_board_put(self->shown, beat->leader, BV_UNPLACED);
}

static void slide(BvBattlefield *self, const BvEvent *event)
{
    BvBeat *beat = &self->beat;
    *beat = (BvBeat){BV_BEAT_SLIDE};
    for (; beat->n_hexes < event->n_args - 1; beat->n_hexes++)
        beat->hexes[beat->n_hexes] = event->args[beat->n_hexes + 1];
    beat->seconds = 0.22 + 0.13 * bv_hex_distance(beat->hexes[0], beat->hexes[beat->n_hexes - 1]);
    lift(self, event->args[0], TRUE);
}

void bv_beat_end(BvBattlefield *self)
{
    const BvBeat *beat = &self->beat;
    if (beat->kind == BV_BEAT_SLIDE) {
        const int to = beat->hexes[beat->n_hexes - 1];
        bv_board_put(self->shown, beat->piece, to);
        if (beat->leader != BV_NONE)
            bv_board_put(self->shown, beat->leader, to);
    }
    self->beat = (BvBeat){0};
}

/* For an event that is all that its frame does to the board. */
static void arrive(BvBattlefield *self, BvBeatKind kind, double seconds, int from, int to)
{
    bv_position_free(self->shown);
    self->shown = bv_position_view(self->replay->position, self->viewer);
    set_beat(self, kind, seconds, from, to);
}

static void roll(BvBattlefield *self, const BvEvent *event, int first, int hex)
{
    self->dice_hex = hex;
    for (self->n_dice = 0; self->n_dice < event->n_args - first; self->n_dice++)
        self->dice[self->n_dice] = event->args[first + self->n_dice];
    self->beat = (BvBeat){BV_BEAT_DICE, 0.95};
}

static void set_strength(BvBattlefield *self, int tag, int hex, int strength)
{
    const int piece = piece_in(self, tag, hex);
    if (piece != BV_NONE)
        ((BvBattle *)self->shown->state)->pieces[piece].strength =
            (gint8)CLAMP(strength, 1, BV_MAX_STRENGTH);
}

static void begin_combat_beat(BvBattlefield *self, const BvEvent *event)
{
    const gint32 *args = event->args;
    g_autofree char *text = NULL;
    switch (event->kind) {
    case BV_NEWS_FIRED:
    case BV_NEWS_ATTACKED:
        self->n_dice = 0;
        set_beat(self, event->kind == BV_NEWS_FIRED ? BV_BEAT_SHOT : BV_BEAT_CLASH, 0.55, args[1],
                 args[3]);
        break;
    case BV_NEWS_JOINED_IN:
        set_beat(self, BV_BEAT_SHOT, 0.45, args[1], args[2]);
        break;
    case BV_NEWS_STRUCK_FIRST:
        note(self, args[1], BV_INK, _("First Strike!"));
        break;
    case BV_NEWS_DICE:
        self->n_dice = 0;
        self->dice_hex = args[2];
        if (args[2] == shown(self)->combat.parties[BV_ATTACKER].hex)
            set_beat(self, BV_BEAT_CLASH, 0.45, args[1], args[2]);
        break;
    case BV_NEWS_ROLLED:
        roll(self, event, 1, self->dice_hex);
        break;
    case BV_NEWS_TASK_CHECK:
        roll(self, event, 5, args[1]);
        break;
    case BV_NEWS_LEADER_DICE:
        roll(self, event, 2, args[1]);
        break;
    case BV_NEWS_SCORED:
        if (args[1] + args[2] == 0)
            note(self, args[0], BV_INK, _("No effect"));
        break;
    case BV_NEWS_HIT:
        set_strength(self, args[0], args[1], args[3]);
        text = g_strdup_printf("−%d", args[2]);
        note(self, args[1], RED, text);
        break;
    case BV_NEWS_DESTROYED:
    case BV_NEWS_LEADER_KILLED:
    case BV_NEWS_LEADER_LEFT:
        set_beat(self, BV_BEAT_FALL, 0.7, args[1], BV_NONE);
        lift(self, args[0], FALSE);
        break;
    case BV_NEWS_IGNORED:
        note(self, args[1], GREEN, _("Stands firm"));
        break;
    case BV_NEWS_HELD_FAST:
        note(self, args[1], RED, _("No way back"));
        break;
    default:
        break;
    }
}

void bv_beat_begin(BvBattlefield *self, const BvEvent *event, gboolean dwell)
{
    const gint32 *args = event->args;
    self->beat = (BvBeat){0};
    switch (event->kind) {
    case BV_NEWS_MOVED:
        self->n_dice = 0;
        slide(self, event);
        break;
    case BV_NEWS_RETREATED:
    case BV_NEWS_BOUNCED:
    case BV_NEWS_ADVANCED:
        slide(self, event);
        break;
    case BV_NEWS_PLACED:
    case BV_NEWS_OBJECTIVE:
        arrive(self, BV_BEAT_ARRIVE, dwell ? 0.14 : 0, args[1], BV_NONE);
        break;
    case BV_NEWS_ENTERED:
        arrive(self, BV_BEAT_ARRIVE, 0.35, args[1], BV_NONE);
        break;
    case BV_NEWS_SWAPPED:
        arrive(self, BV_BEAT_SWAP, 0.45, args[1], args[3]);
        break;
    case BV_NEWS_PLAYED:
        self->n_dice = 0;
        self->beat = (BvBeat){BV_BEAT_CARD, dwell ? 1.1 : 0, .card = args[1]};
        break;
    case BV_NEWS_COMMAND_DICE:
        roll(self, event, 1, BV_NONE);
        break;
    case BV_NEWS_STOOD_FIRM:
    case BV_NEWS_ROUTED:
        roll(self, &BV_EVENT(0, 0, args[1], args[2]), 0, BV_NONE);
        self->beat.seconds = 1.6;
        break;
    case BV_NEWS_MERGED:
    case BV_NEWS_NOT_MERGED:
        roll(self, event, 4, args[1]);
        break;
    case BV_NEWS_RALLIED:
        set_strength(self, args[0], args[1], args[2]);
        note(self, args[1], GREEN, "+1");
        break;
    case BV_NEWS_CAPTURED:
        self->n_dice = 0;
        note(self, args[1], self->shown->rules->sides[args[0]].colour, _("Captured!"));
        self->beat.seconds = 1.3;
        break;
    default:
        begin_combat_beat(self, event);
    }
}

void bv_beat_trace(BvBattlefield *self, const BvEvent *event)
{
    if (event->kind == BV_NEWS_PLAYED) {
        self->n_trails = 0;
        self->trails[0].side = event->args[0];
    }
    if ((event->kind != BV_NEWS_MOVED && event->kind != BV_NEWS_ADVANCED) ||
        self->n_trails == BV_MAX_TRAILS)
        return;
    BvTrail *trail = &self->trails[self->n_trails++];
    trail->side = self->trails[0].side;
    trail->n_hexes = MIN(event->n_args - 1, (int)G_N_ELEMENTS(trail->hexes));
    for (int i = 0; i < trail->n_hexes; i++)
        trail->hexes[i] = event->args[i + 1];
}
