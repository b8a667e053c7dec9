/* The screen of a fight on hexes: it shows what has happened since it last looked, and then asks.
 * A game's own screen struct begins with this one. */
#pragma once

#include "app/field/battlefield.h"
#include "app/play/fight-buttons.h"

typedef struct BvFightScreen BvFightScreen;

/* What a game tells its screen. Those marked "optional" may be NULL. */
typedef struct {
    gsize size; /* of the game's own struct, which starts as zeros and is freed with g_free() */
    const BvBattlefieldHooks *field;
    BvFightWording wording;
    int concede;     /* the verb that gives up the field, or BV_NONE */
    int secret_draw; /* the verb of a draw whose true choices would tell a secret, or BV_NONE */
    gboolean (*is_setting_up)(const BvPosition *position); /* which may be any game's */
    int (*combat_hex)(const BvPosition *view); /* that real dice must not cover, or BV_NONE */
    GtkWidget *(*summary)(const BvPosition *view);

    /* The selection. `reset` comes first, and whenever the game changes. The next four come only
     * while there is an actor. */
    void (*reset)(BvFightScreen *self);
    void (*choose)(BvFightScreen *self, int hex, BvPoint point); /* BV_NONE beside the board */
    void (*cancel)(BvFightScreen *self);
    void (*next_piece)(BvFightScreen *self, int step); /* 1 for the key N, -1 for P */
    void (*show_hint)(BvFightScreen *self);            /* picks whatever `hint` names */
    /* Optional: whether a target is picked, so that the key M visits its supports first. */
    gboolean (*has_aimed)(const BvFightScreen *self);

    /* Each brings one part up to date with the selection and the pointer. The detail and the tray
     * are also filled while the board is playing, when they follow `field->shown`. */
    void (*light)(BvFightScreen *self);
    void (*fill_detail)(BvFightScreen *self);
    void (*fill_tray)(BvFightScreen *self, BvStage *stage, GtkWidget *row);
    /* A number that changes when the tray of `field->shown` would. */
    int (*tray_state)(const BvFightScreen *self);
    /* Until the fight is over, with or without an actor. It may also change the prompt. */
    void (*add_buttons)(BvFightScreen *self, BvStage *stage);
    /* Optional: after the buttons and before the tray; with no stage while the board is playing. */
    void (*coach)(BvFightScreen *self, BvStage *stage);
    void (*face)(BvFightScreen *self);        /* optional: turns the board to its player */
    int (*cursor)(const BvFightScreen *self); /* optional: a hex for the keyboard, or BV_NONE */
} BvFightHooks;

typedef struct {
    GCancellable *planning;
    BvAdvice *advice;  /* NULL until it is planned */
    gboolean accepted; /* if that was before it was planned, it is taken as soon as it is */
    int side;
    int turn;      /* that it is followed through; 0 for one step */
    guint entries; /* of the history, up to the last step that it accounts for */
} BvHintInHand;

struct BvFightScreen {
    const BvFightHooks *hooks;
    BvSession *session;
    BvBattlefield *field;
    int actor;      /* the person's side that may decide now, or BV_NONE */
    guint revision; /* that the selection belongs to */
    gboolean hinted;
    BvAction hint; /* its first step, for `show_hint` */
    int acted_on;  /* the hex still pointed at since the last action, or BV_NONE */
    int card_height;

    /* The rest is not for the game. */
    GtkLabel *prompt;
    AdwWindowTitle *title;
    GtkWidget *dice_entry; /* over the board, while real dice are awaited */
    int told;              /* the tray's state when it was last filled in passing */
    BvHintInHand hinting;
};

/* For a game's BvScreen. */
GtkWidget *bv_fight_build(const BvFightHooks *hooks, BvSession *session);
void bv_fight_refresh(GtkWidget *widget, BvStage *stage);

static inline const BvPosition *bv_fight_view(const BvFightScreen *self)
{
    return bv_session_view(self->session);
}

static inline gboolean bv_fight_allows(const BvFightScreen *self, const BvAction *action)
{
    return bv_position_judge(bv_fight_view(self), action, NULL) != BV_REFUSED;
}

static inline gboolean bv_fight_is_over(const BvFightScreen *self)
{
    return bv_position_ask(bv_fight_view(self)).kind == BV_ASK_NOTHING;
}

/* For `light`, and for the top of the detail. The second gives whether a hint is on. */
void bv_fight_light_hint(const BvFightScreen *self, BvLights *lights);
gboolean bv_fight_add_hint(const BvFightScreen *self, GtkWidget *column);
/* For when the player picks something else. */
void bv_fight_end_hint(BvFightScreen *self);
/* Drops the hint and the selection. */
void bv_fight_reset(BvFightScreen *self);
/* Puts the reason in the prompt's place, until the pointer moves on. */
void bv_fight_refuse(BvFightScreen *self, const char *reason);
/* Does the action without asking about a warning, or else refuses it. */
void bv_fight_act(BvFightScreen *self, const BvAction *action);
/* Takes the keyboard to a hex, and points at it. */
void bv_fight_show_hex(BvFightScreen *self, int hex);
