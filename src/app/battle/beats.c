/* How each event of a battle is shown. */
#include "app/field/beats.h"
#include "app/battle/battlefield.h"
#include "games/battle/board.h"
#include "games/battle/events.h"

static const BvBattle *shown(const BvBattlefield *self)
{
    return bv_battle(self->shown);
}

/* The piece that an event means. A face-down one that leaves another behind is the leader. */
static int piece_in(const BvBattlefield *self, int tag, int hex)
{
    const int named = bv_tag_piece(tag);
    const int leader = bv_leader_at(shown(self), hex);
    if (named != BV_NONE && named < shown(self)->n_pieces &&
        shown(self)->pieces[named].where == hex)
        return named;
    const gboolean one_stays = bv_piece_at(bv_battle(self->reel.replay->position), hex) != BV_NONE;
    return leader != BV_NONE && one_stays ? leader : bv_piece_at(shown(self), hex);
}

/* Takes the beat's piece off the shown board. It is drawn from `lifted` meanwhile. */
static void lift(BvBattlefield *self, int tag, gboolean with_leader)
{
    BvBeat *beat = &self->beat;
    const int piece = piece_in(self, tag, beat->hexes[0]);
    const int there = bv_leader_at(shown(self), beat->hexes[0]);
    const int leader = with_leader && there != piece ? there : BV_NONE;
    if (piece == BV_NONE) {
        beat->kind = BV_BEAT_PAUSE;
        return;
    }
    beat->load[BV_LOAD_PIECE] = piece;
    beat->load[BV_LOAD_LEADER] = leader;
    bv_beat_lift(self);
    bv_board_put(self->shown, piece, BV_UNPLACED);
    if (leader != BV_NONE)
        bv_board_put(self->shown, leader, BV_UNPLACED);
}

static void slide(BvBattlefield *self, const BvEvent *event)
{
    bv_beat_slide(self, event, 1);
    lift(self, event->args[0], TRUE);
}

void bv_battle_end_beat(BvBattlefield *self)
{
    const BvBeat *beat = &self->beat;
    for (int i = BV_LOAD_PIECE; i <= BV_LOAD_LEADER && beat->kind == BV_BEAT_SLIDE; i++)
        if (beat->load[i] != BV_NONE)
            bv_board_put(self->shown, (int)beat->load[i], beat->hexes[beat->n_hexes - 1]);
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
        bv_beat_set(self, event->kind == BV_NEWS_FIRED ? BV_BEAT_SHOT : BV_BEAT_CLASH, 0.55,
                    args[1], args[3]);
        break;
    case BV_NEWS_JOINED_IN:
        bv_beat_set(self, BV_BEAT_SHOT, 0.45, args[1], args[2]);
        break;
    case BV_NEWS_STRUCK_FIRST:
        bv_beat_note(self, args[1], BV_INK, _("First Strike!"));
        break;
    case BV_NEWS_DICE:
        self->n_dice = 0;
        self->dice_hex = args[2];
        if (args[2] == shown(self)->combat.parties[BV_ATTACKER].hex)
            bv_beat_set(self, BV_BEAT_CLASH, 0.45, args[1], args[2]);
        break;
    case BV_NEWS_ROLLED:
        bv_beat_roll(self, event, 1, self->dice_hex);
        break;
    case BV_NEWS_TASK_CHECK:
        bv_beat_roll(self, event, 5, args[1]);
        break;
    case BV_NEWS_LEADER_DICE:
        bv_beat_roll(self, event, 2, args[1]);
        break;
    case BV_NEWS_SCORED:
        if (args[1] + args[2] == 0)
            bv_beat_note(self, args[0], BV_INK, _("No effect"));
        break;
    case BV_NEWS_HIT:
        set_strength(self, args[0], args[1], args[3]);
        text = g_strdup_printf("−%d", args[2]);
        bv_beat_note(self, args[1], BV_NOTE_BAD, text);
        break;
    case BV_NEWS_DESTROYED:
    case BV_NEWS_LEADER_KILLED:
    case BV_NEWS_LEADER_LEFT:
        bv_beat_set(self, BV_BEAT_FALL, 0.7, args[1], BV_NONE);
        lift(self, args[0], FALSE);
        break;
    case BV_NEWS_IGNORED:
        bv_beat_note(self, args[1], BV_NOTE_GOOD, _("Stands firm"));
        break;
    case BV_NEWS_HELD_FAST:
        bv_beat_note(self, args[1], BV_NOTE_BAD, _("No way back"));
        break;
    default:
        break;
    }
}

void bv_battle_begin_beat(BvBattlefield *self, const BvEvent *event, gboolean dwell)
{
    const gint32 *args = event->args;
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
        bv_beat_arrive(self, BV_BEAT_ARRIVE, dwell ? 0.14 : 0, args[1], BV_NONE);
        break;
    case BV_NEWS_ENTERED:
        bv_beat_arrive(self, BV_BEAT_ARRIVE, 0.35, args[1], BV_NONE);
        break;
    case BV_NEWS_SWAPPED:
        bv_beat_arrive(self, BV_BEAT_SWAP, 0.45, args[1], args[3]);
        break;
    case BV_NEWS_PLAYED:
        bv_beat_card(self, args[1], dwell);
        break;
    case BV_NEWS_COMMAND_DICE:
        bv_beat_roll(self, event, 1, BV_NONE);
        break;
    case BV_NEWS_STOOD_FIRM:
    case BV_NEWS_ROUTED:
        bv_beat_roll(self, &BV_EVENT(0, 0, args[1], args[2]), 0, BV_NONE);
        self->beat.seconds = 1.6;
        break;
    case BV_NEWS_MERGED:
    case BV_NEWS_NOT_MERGED:
        bv_beat_roll(self, event, 4, args[1]);
        break;
    case BV_NEWS_RALLIED:
        set_strength(self, args[0], args[1], args[2]);
        bv_beat_note(self, args[1], BV_NOTE_GOOD, "+1");
        break;
    case BV_NEWS_CAPTURED:
        self->n_dice = 0;
        bv_beat_note(self, args[1], self->shown->rules->sides[args[0]].colour, _("Captured!"));
        self->beat.seconds = 1.3;
        break;
    default:
        begin_combat_beat(self, event);
    }
}

void bv_battle_trace(BvBattlefield *self, const BvEvent *event)
{
    if (event->kind == BV_NEWS_PLAYED)
        bv_trails_begin(self, event->args[0]);
    else if (event->kind == BV_NEWS_MOVED || event->kind == BV_NEWS_ADVANCED)
        bv_trails_add(self, event, 1);
}
