/* What the parts of the Skirmish screen share. */
#pragma once

#include "app/field/buttons.h"
#include "app/skirmish/battlefield.h"

/* What the player has picked towards the next action. */
typedef struct {
    int hex;           /* of the stack to activate, or BV_NONE for one from off the board */
    BvBlocks pool;     /* the blocks that it is picked from */
    BvBlocks stack;    /* those that are picked */
    gboolean entering; /* the player has made up the stack, so it goes even where one stands */
    int target;        /* a hex that it has aimed at, and has yet to attack */
    int trade;         /* among the open ones, or BV_NONE to leave it to the program */
} BvSkirmishPick;

typedef struct {
    BvFightScreen base;
    BvSkirmishPick picked;
} BvSkirmishScreen;

static inline const BvPosition *bv_sk_view(const BvSkirmishScreen *self)
{
    return bv_fight_view(&self->base);
}

static inline const BvSkirmish *bv_sk_state(const BvSkirmishScreen *self)
{
    return bv_skirmish(bv_sk_view(self));
}

static inline gboolean bv_sk_is_at(const BvSkirmishScreen *self, BvSkirmishStep step)
{
    return self->base.actor != BV_NONE && bv_skirmish_step(bv_sk_view(self)) == step;
}

/* Whether the picked stack is one from off the board. */
static inline gboolean bv_sk_is_bringing_on(const BvSkirmishScreen *self)
{
    return self->picked.hex == BV_NONE &&
           (bv_sk_is_at(self, BV_SK_AT_PLACE) || bv_sk_is_at(self, BV_SK_AT_ACTIVATE));
}

/* picking.c: what a click means. */
void bv_sk_reset(BvFightScreen *base);
void bv_sk_choose(BvFightScreen *base, int hex, BvPoint point);
void bv_sk_cancel(BvFightScreen *base);
void bv_sk_next_stack(BvFightScreen *base, int step);
void bv_sk_show_hint(BvFightScreen *base);
/* Takes a block into the picked stack or out of it, with its gun or its crew. */
void bv_sk_toggle_block(BvFightScreen *base, int block);
void bv_sk_pick_trade(BvFightScreen *base, int trade);
/* The hexes where a stack can be picked, to activate or to wake. */
BvHexes bv_sk_pickable(const BvSkirmishScreen *self);
/* Where the picked stack can be set up, or can enter. */
BvHexes bv_sk_ways_on(const BvSkirmishScreen *self);
/* The stack in hand as the player has picked it: without what stays behind, and with its trade. */
BvActivation bv_sk_activation(const BvSkirmishScreen *self);
/* The order that choosing this hex would give it, legal or not, and the verdict on that. */
BvAction bv_sk_order_at(const BvSkirmishScreen *self, int hex);
BvVerdict bv_sk_judge_order(const BvSkirmishScreen *self, const BvAction *order, GString *why);
/* Gives an order, after leaving blocks behind and fixing the trade as picked. */
void bv_sk_give_order(BvSkirmishScreen *self, const BvAction *order);
/* The picked stack's activation, or its taking of a hex. */
BvAction bv_sk_stack_action(const BvSkirmishScreen *self);
/* The figures that can wake the picked hex, from the least that rolls for all its sleepers. */
int bv_sk_wake_figures(const BvSkirmishScreen *self, int figures[BV_N_SECTIONS]);

/* approach.c. Whether the stack can make that attack: from where it is if it can, or else after the
 * move that gives the best odds. `post` is the activation as it would then stand. */
gboolean bv_sk_approach(const BvSkirmishScreen *self, int target, BvCombatKind kind,
                        BvActivation *post);
void bv_sk_attack(BvSkirmishScreen *self, int target, BvCombatKind kind);

/* Each brings one part up to date with the selection and the pointer. */
void bv_sk_light(BvFightScreen *base);
void bv_sk_fill_detail(BvFightScreen *base);
void bv_sk_fill_tray(BvFightScreen *base, BvStage *stage, GtkWidget *row);
int bv_sk_tray_state(const BvFightScreen *base);
void bv_sk_add_buttons(BvFightScreen *base, BvStage *stage);

/* hex-card.c */
GtkWidget *bv_block_type_picture(const BvPosition *view, int side, BvBlockType type, int size);
void bv_sk_add_hex_card(GtkWidget *column, const BvPosition *view, int viewer, int hex);
/* What each order die gives the kinds of block in a stack. */
void bv_sk_add_yields(GtkWidget *column, const BvPosition *view, BvBlocks stack);

/* summary.c */
GtkWidget *bv_sk_summary(const BvPosition *view);
void bv_sk_add_losses(GtkWidget *column, const BvPosition *view);

void bv_sk_umpire(GtkWidget *parent, BvSession *session);
