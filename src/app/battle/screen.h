/* What the parts of the Battle screen share. */
#pragma once

#include "app/battle/battlefield.h"
#include "app/field/buttons.h"
#include "app/field/figures.h"
#include "games/battle/odds.h"

/* A special order that waits for its other units to be picked (B3). */
typedef enum { BV_PICK_NOBODY, BV_PICK_SWAP, BV_PICK_MASS, BV_PICK_REGROUP } BvPicking;

/* What the player has picked towards the next action. */
typedef struct {
    int card;
    int piece;
    int hex; /* a target that can be attacked in several ways, or an objective to shift */
    BvHexes guns;
    BvPicking picking;
    int partner; /* the second unit of a mass move */
} BvSelection;

/* The coach of the first battle. In any other, `root` stays NULL. */
typedef struct {
    GtkWidget *root;
    GtkWidget *lessons;
    GtkWidget *offers;
    GtkWidget *words;
    int task_at; /* in bytes, among the words */
    gboolean dismissed;
    int card; /* the two things that it may mark; each may be BV_NONE */
    int hex;
} BvCoachCard;

typedef struct {
    BvFightScreen base;
    BvCoachCard coach;
    BvSelection picked;
    int pointed_card;
} BvBattleScreen;

static inline const BvPosition *bv_screen_view(const BvBattleScreen *self)
{
    return bv_fight_view(&self->base);
}

static inline gboolean bv_screen_is_at(const BvBattleScreen *self, BvBattleStep step)
{
    return self->base.actor != BV_NONE && bv_battle_step(bv_screen_view(self)) == step;
}

/* The steps at which a picked piece can be moved. */
static inline gboolean bv_screen_is_ordering(const BvBattleScreen *self)
{
    return bv_screen_is_at(self, BV_AT_ORDERS) || bv_screen_is_at(self, BV_AT_ORDER) ||
           bv_screen_is_at(self, BV_AT_MASS_MOVE);
}

static inline gboolean bv_screen_allows(const BvBattleScreen *self, const BvAction *action)
{
    return bv_fight_allows(&self->base, action);
}

/* picking.c: what a click means. */
void bv_screen_reset_selection(BvFightScreen *base);
void bv_screen_choose(BvFightScreen *base, int hex, BvPoint point);
void bv_screen_cancel(BvFightScreen *base);
void bv_screen_pick_piece(BvFightScreen *base, int piece);
/* Moves on to the next piece that can be picked. `step` is 1 or -1. */
void bv_screen_next_piece(BvFightScreen *base, int step);
gboolean bv_screen_can_pick(const BvBattleScreen *self, int piece);
/* The action that choosing this hex would be, legal or not. FALSE if it would be none. */
gboolean bv_screen_action_at(const BvBattleScreen *self, int hex, BvAction *action);
/* The picked unit's attack on a hex, with the picked batteries. */
BvAction bv_screen_attack(const BvBattleScreen *self, int hex, BvCombatKind kind);
/* The batteries that could join the picked unit's melee. */
BvHexes bv_screen_batteries(const BvBattleScreen *self, int hex);

/* Whether to offer the reaction, as far as the people at the screen may know. */
gboolean bv_screen_may_react(const BvBattleScreen *self, BvReaction reaction);

/* The card whose orders are being shown, or BV_NONE. */
int bv_screen_card_in_play(const BvBattleScreen *self);

/* Each brings one part up to date with the selection and the pointer. */
void bv_screen_light(BvFightScreen *base);
void bv_screen_fill_detail(BvFightScreen *base);
void bv_screen_fill_tray(BvFightScreen *base, BvStage *stage, GtkWidget *row);
void bv_screen_add_buttons(BvFightScreen *base, BvStage *stage);

/* coach.c */
void bv_screen_coach(BvFightScreen *base, BvStage *stage);

/* hint.c */
void bv_screen_show_hint(BvFightScreen *base);

/* unit-card.c */
GtkWidget *bv_piece_picture(const BvPosition *view, int viewer, int piece, int size);
char *bv_move_text(int move, int march);
/* All that the viewer may know of a hex: its pieces' values, and what its terrain does. */
void bv_add_hex_card(GtkWidget *column, const BvPosition *view, int viewer, int hex);
void bv_add_unit_card(GtkWidget *column, const BvPosition *view, int piece);

/* odds-view.c */
void bv_add_forecast(GtkWidget *column, const BvPosition *view, BvCombatKind kind,
                     const BvCombatForecast *forecast);

/* summary.c */
GtkWidget *bv_battle_summary(const BvPosition *view);
void bv_add_casualty_list(GtkWidget *column, const BvPosition *view);

void bv_battle_umpire(GtkWidget *parent, BvSession *session);
