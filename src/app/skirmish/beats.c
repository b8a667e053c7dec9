/* How each event of a skirmish is shown. */
#include "app/field/beats.h"
#include "app/skirmish/battlefield.h"
#include "games/skirmish/events.h"

#define QUICK_ROLL 0.65 /* seconds, for order dice, which come often */

static BvSkirmish *shown(const BvBattlefield *self)
{
    return self->shown->state;
}

/* An event counts its blocks by kind, so take the likeliest of each in the hex. */
static BvBlocks blocks_of(const BvSkirmish *skirmish, BvRoster roster, int hex)
{
    const BvBlocks there = bv_stack_in(skirmish, hex);
    const BvBlocks manned = bv_stack_marked(skirmish, there, BV_CREW);
    const BvBlocks likely =
        there & (skirmish->activation.stack != 0 ? skirmish->activation.stack
                                                 : bv_stack_marked(skirmish, there, BV_ASLEEP));
    BvBlocks blocks = bv_roster_count(roster, BV_BLOCK_GUN) > 0 ? manned : 0;
    for (BvBlockKind kind = 0; kind < BV_N_BLOCK_KINDS; kind++) {
        for (int i = 0; i < bv_roster_count(roster, kind); i++) {
            const BvBlocks alike = bv_stack_of_kind(skirmish, there & ~manned & ~blocks, kind);
            blocks |= bv_blocks_first((alike & likely) != 0 ? alike & likely : alike);
        }
    }
    return blocks;
}

static void lift(BvBattlefield *self, BvBlocks blocks)
{
    if (blocks == 0) {
        self->beat.kind = BV_BEAT_PAUSE;
        return;
    }
    self->beat.load[0] = (gint64)(guint64)blocks;
    self->beat.load[1] = (gint64)(guint64)(blocks >> 64);
    bv_beat_lift(self);
    bv_skirmish_put(shown(self), blocks, BV_SK_LOST);
}

static void slide(BvBattlefield *self, const BvEvent *event)
{
    const BvBlocks blocks = blocks_of(shown(self), event->args[1], event->args[2]);
    bv_skirmish_mark(shown(self), blocks, BV_ASLEEP, FALSE);
    bv_beat_slide(self, event, 2);
    lift(self, blocks);
}

void bv_skirmish_end_beat(BvBattlefield *self)
{
    const BvBeat *beat = &self->beat;
    if (beat->kind == BV_BEAT_SLIDE)
        bv_skirmish_put(shown(self), bv_beat_blocks(beat), beat->hexes[beat->n_hexes - 1]);
}

static void fall(BvBattlefield *self, BvBlockType type, int hex)
{
    BvSkirmish *skirmish = shown(self);
    BvBlocks lost = 0;
    BV_EACH_BLOCK (block, bv_stack_in(skirmish, hex))
        if ((skirmish->blocks[block].type & ~BV_PRIZE) == type)
            lost = bv_block_bit(block);
    if (lost != 0 && (type & BV_CREW))
        bv_skirmish_unman(skirmish, bv_skirmish_owner(skirmish, hex), hex);
    bv_beat_set(self, BV_BEAT_FALL, 0.6, hex, BV_NONE);
    lift(self, lost);
}

static void proclaim(BvBattlefield *self, const BvEvent *event, const char *text)
{
    self->n_dice = 0;
    bv_beat_note(self, event->args[1], self->shown->rules->sides[event->args[0]].colour, text);
    self->beat.seconds = 1.1;
}

static void begin_combat_beat(BvBattlefield *self, const BvEvent *event)
{
    const gint32 *args = event->args;
    switch (event->kind) {
    case BV_SK_EV_FIRED:
    case BV_SK_EV_ATTACKED:
    case BV_SK_EV_STRUCK_BACK:
        self->n_dice = 0;
        bv_beat_set(self, event->kind == BV_SK_EV_FIRED ? BV_BEAT_SHOT : BV_BEAT_CLASH, 0.55,
                    args[2], args[3]);
        break;
    case BV_SK_EV_ROLLED:
    case BV_SK_EV_CREW_ROLL:
    case BV_SK_EV_LEADER_ROLL:
        bv_beat_roll(self, event, 2, args[1]);
        break;
    case BV_SK_EV_TASK_CHECK:
        bv_beat_roll(self, event, 4, args[1]);
        break;
    case BV_SK_EV_SCORED:
        if (args[1] + args[2] == 0)
            bv_beat_note(self, args[0], BV_INK, _("No effect"));
        break;
    case BV_SK_EV_LOST:
        fall(self, args[1], args[2]);
        break;
    case BV_SK_EV_IGNORED:
        bv_beat_note(self, args[1], BV_NOTE_GOOD, _("Stands firm"));
        break;
    case BV_SK_EV_BLOCKED:
        bv_beat_note(self, args[1], BV_NOTE_BAD, _("No way back"));
        break;
    case BV_SK_EV_RETREATED:
    case BV_SK_EV_TOOK:
        slide(self, event);
        break;
    case BV_SK_EV_UNMANNED:
        bv_skirmish_unman(shown(self), args[0], args[1]);
        bv_beat_note(self, args[1], BV_NOTE_BAD, _("Gun abandoned"));
        break;
    default:
        break;
    }
}

static void begin_scenario_beat(BvBattlefield *self, const BvEvent *event)
{
    const gint32 *args = event->args;
    switch (event->kind) {
    case BV_SK_EV_WAKE_ROLL:
        bv_beat_roll(self, event, 3, args[1]);
        break;
    case BV_SK_EV_CHARGE_ROLL:
        bv_beat_roll(self, event, 4, args[1]);
        break;
    case BV_SK_EV_CALLED:
        bv_beat_roll(self, event, 2, BV_NONE);
        break;
    case BV_SK_EV_FORAGE_ROLL:
    case BV_SK_EV_ROLLED_OFF:
        bv_beat_roll(self, &BV_EVENT(0, 0, args[1], args[3]), 0, BV_NONE);
        self->beat.seconds = 1.6;
        break;
    case BV_SK_EV_BRIDGE_ROLL:
        bv_beat_roll(self, &BV_EVENT(0, 0, args[0]), 0, BV_NONE);
        self->beat.seconds = 1.6;
        break;
    case BV_SK_EV_CONTROL:
        shown(self)->sides[args[0]].held |= bv_hex_bit(args[1]);
        shown(self)->sides[bv_enemy(args[0])].held &= ~bv_hex_bit(args[1]);
        proclaim(self, event, _("Taken!"));
        break;
    case BV_SK_EV_PICKED_UP:
        proclaim(self, event, _("A prize!"));
        break;
    case BV_SK_EV_DROPPED:
        bv_beat_note(self, args[1], BV_NOTE_BAD, _("Prize dropped"));
        break;
    case BV_SK_EV_PRIZES_HOME:
    case BV_SK_EV_DELIVERED:
        proclaim(self, event, _("Safe!"));
        break;
    case BV_SK_EV_BLOWN:
        shown(self)->tally.counts[args[0]] = bv_skirmish_terms(self->shown)->goal;
        proclaim(self, event, _("Blown!"));
        break;
    default:
        begin_combat_beat(self, event);
    }
}

void bv_skirmish_begin_beat(BvBattlefield *self, const BvEvent *event, gboolean dwell)
{
    const gint32 *args = event->args;
    switch (event->kind) {
    case BV_SK_EV_OBJECTIVE:
    case BV_SK_EV_PRIZE:
        self->n_dice = 0;
        bv_beat_arrive(self, BV_BEAT_ARRIVE, dwell ? 0.4 : 0, args[1], BV_NONE);
        break;
    case BV_SK_EV_PLACED:
    case BV_SK_EV_ENTERED:
        self->n_dice = 0;
        bv_beat_arrive(self, BV_BEAT_ARRIVE, dwell ? 0.35 : 0.12,
                       args[2] >= BV_SK_BEHIND ? bv_hex_awaited(args[2])
                                               : MIN(args[2], BV_N_HEXES - 1),
                       BV_NONE);
        break;
    case BV_SK_EV_CARD:
    case BV_SK_EV_ASSAULT_CARD:
        bv_beat_card(self, args[1], TRUE);
        self->beat.seconds = 0.85;
        break;
    case BV_SK_EV_ASSAULT:
        bv_beat_roll(self, event, 1, BV_NONE);
        break;
    case BV_SK_EV_ORDER_DICE:
    case BV_SK_EV_ADVANCE_DICE:
        bv_beat_roll(self, event, 3, args[2]);
        self->beat.seconds = QUICK_ROLL;
        break;
    case BV_SK_EV_IDLE:
        bv_beat_note(self, args[1], BV_INK, _("Cannot move"));
        break;
    case BV_SK_EV_MOVED:
        self->n_dice = 0;
        slide(self, event);
        break;
    case BV_SK_EV_EXITED:
        bv_beat_set(self, BV_BEAT_FALL, 0.5, args[2], BV_NONE);
        lift(self, blocks_of(shown(self), args[1], args[2]));
        break;
    case BV_SK_EV_MANNED:
        proclaim(self, event, _("Gun manned"));
        break;
    case BV_SK_EV_SPIKED:
        proclaim(self, event, _("Gun spiked"));
        break;
    default:
        begin_scenario_beat(self, event);
    }
}

/* A turn begins by itself, so the enemy's trails stay until this side first moves. */
void bv_skirmish_trace(BvBattlefield *self, const BvEvent *event)
{
    const gboolean moves = event->kind == BV_SK_EV_MOVED || event->kind == BV_SK_EV_TOOK;
    const gboolean acts =
        moves || event->kind == BV_SK_EV_ORDER_DICE || event->kind == BV_SK_EV_ENTERED;
    if (acts && event->args[0] != self->trail_side)
        bv_trails_begin(self, event->args[0]);
    if (moves)
        bv_trails_add(self, event, 2);
}
