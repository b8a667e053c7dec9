/* What the parts of the Battle screen share. */
#pragma once

#include "app/battle/battlefield.h"
#include "app/stage.h"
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
    gboolean hinted;
    BvAction hint;
} BvSelection;

typedef struct {
    BvSession *session;
    BvBattlefield *field;
    GtkLabel *prompt;
    GtkWidget *dice_entry; /* over the board, while real dice are awaited */
    guint revision;        /* that the selection belongs to */
    int actor;             /* the person's side that may decide now, or BV_NONE */
    BvSelection picked;
    int pointed_card;
    int card_height;
    int told;       /* sums up what the tray showed when it was last filled in passing */
    int acted_on;   /* the hex still pointed at since the last action, or BV_NONE */
    char *question; /* the prompt, while a refusal stands in its place */
    guint resumer;
} BvBattleScreen;

static inline const BvPosition *bv_screen_view(const BvBattleScreen *self)
{
    return bv_session_view(self->session);
}

static inline gboolean bv_screen_is_at(const BvBattleScreen *self, BvBattleStep step)
{
    return self->actor != BV_NONE && bv_battle_step(bv_screen_view(self)) == step;
}

/* The steps at which a picked piece can be moved. */
static inline gboolean bv_screen_is_ordering(const BvBattleScreen *self)
{
    return bv_screen_is_at(self, BV_AT_ORDERS) || bv_screen_is_at(self, BV_AT_ORDER) ||
           bv_screen_is_at(self, BV_AT_MASS_MOVE);
}

static inline gboolean bv_screen_allows(const BvBattleScreen *self, const BvAction *action)
{
    return bv_position_judge(bv_screen_view(self), action, NULL) != BV_REFUSED;
}

/* picking.c: what a click means. */
void bv_screen_reset_selection(BvBattleScreen *self);
void bv_screen_choose(BvBattleScreen *self, int hex, BvPoint point);
void bv_screen_cancel(BvBattleScreen *self);
void bv_screen_pick_piece(BvBattleScreen *self, int piece);
/* Moves on to the next piece that can be picked, or the next lit hex. `step` is 1 or -1. */
void bv_screen_next_piece(BvBattleScreen *self, int step);
void bv_screen_next_hex(BvBattleScreen *self);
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
void bv_screen_light(BvBattleScreen *self);
void bv_screen_fill_detail(BvBattleScreen *self);
void bv_screen_fill_tray(BvBattleScreen *self, BvStage *stage);
void bv_screen_add_buttons(BvBattleScreen *self, BvStage *stage);

/* A button that calls the function, unless the screen is behind the game. */
typedef void (*BvScreenCommand)(BvBattleScreen *self, int value);
GtkWidget *bv_screen_command(GtkWidget *button, BvBattleScreen *self, BvScreenCommand command,
                             int value);

/* Puts the reason in the prompt's place, until the pointer moves on. */
void bv_screen_refuse(BvBattleScreen *self, const char *reason);
/* Asks what came out of a real deck, or a real bag of chits. */
GtkWidget *bv_screen_draw_entry(BvBattleScreen *self, BvStage *stage);

/* hint.c */
void bv_screen_ask_hint(BvBattleScreen *self, int value);
char *bv_battle_action_text(const BvPosition *view, const BvAction *action);

/* unit-card.c */
GtkWidget *bv_piece_picture(const BvPosition *view, int viewer, int piece, int size);
char *bv_move_text(int move, int march);
/* All that the viewer may know of a hex: its pieces' values, and what its terrain does. */
void bv_add_hex_card(GtkWidget *column, const BvPosition *view, int viewer, int hex);
void bv_add_unit_card(GtkWidget *column, const BvPosition *view, int piece);

/* odds-view.c */
void bv_add_forecast(GtkWidget *column, const BvPosition *view, BvCombatKind kind,
                     const BvForecast *forecast);
/* "Loses 1.3; retreats 31%, destroyed 4%". */
char *bv_risk_text(const BvRisk *risk);
char *bv_percent_text(double chance);

/* summary.c */
GtkWidget *bv_battle_summary(const BvPosition *view);
void bv_add_casualty_list(GtkWidget *column, const BvPosition *view);

GtkWidget *bv_battle_replay(BvSession *session, const BvPlay *play, gboolean playing);
void bv_battle_umpire(GtkWidget *parent, BvSession *session);
