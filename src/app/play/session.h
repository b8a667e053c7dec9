/* The game that is open in the window. It saves after every action, runs the computer players,
 * and decides whose view the screen may show. It emits "changed" once it has come to rest, and
 * in a fight after each move of a computer that takes its time. It emits "working" while the
 * computer is at work for longer than a moment, and when that ends. It emits "saving" when
 * saves begin or cease to fail. */
#pragma once

#include <gio/gio.h>

#include "catalog/catalog.h"
#include "store/save-file.h"

#define BV_TYPE_SESSION (bv_session_get_type())
G_DECLARE_FINAL_TYPE(BvSession, bv_session, BV, SESSION, GObject)

/* Takes both. With no file it is a new game, and gets one of its own. */
BvSession *bv_session_new(BvMatch *match, BvSaveFile *file);
/* Stops all thinking for good, and finishes saving. */
void bv_session_close(BvSession *self);

const BvMatch *bv_session_match(BvSession *self);
/* Changes with every action, so that a late answer can be told from a timely one. */
guint bv_session_revision(BvSession *self);
/* FALSE while the screen is behind the game, when its controls must do nothing. */
gboolean bv_session_is_shown(BvSession *self);
/* FALSE while the computer works where the screen cannot follow: in a resolve, or a campaign. */
gboolean bv_session_can_be_shown(BvSession *self);

/* Emits "changed" again, for a screen whose own state has changed. */
void bv_session_announce(BvSession *self);

/* The side whose secrets the screen may show, or BV_ONLOOKER. */
int bv_session_viewer(BvSession *self);
/* The game on screen. A fight that was played out here stays on it until its review is ended. */
const BvPlay *bv_session_play(BvSession *self);
void bv_session_end_review(BvSession *self);

/* The outermost game and the one on screen, as the people at the screen may see them. */
const BvPosition *bv_session_game(BvSession *self);
const BvPosition *bv_session_view(BvSession *self);

/* The side that the screen asks now, or BV_NONE. */
int bv_session_actor(BvSession *self);
gboolean bv_session_curtain_is_down(BvSession *self);
void bv_session_lift_curtain(BvSession *self, int side);

/* A fight that is left to the computer is resolved later, as by bv_session_resolve(). */
gboolean bv_session_act(BvSession *self, const BvAction *action, GError **error);
/* Several actions in a fight, with one save and one undo. It stops at the first that is refused. */
gboolean bv_session_act_all(BvSession *self, const BvAction *actions, int count, GError **error);
gboolean bv_session_use_map(BvSession *self, const BvSavedMap *map, GError **error);

typedef enum {
    BV_DELEGATE_NOTHING,
    BV_DELEGATE_STEP,    /* the actor's present step, or the waiting roll or draw */
    BV_DELEGATE_STRETCH, /* every decision up to the next fight or secret choice */
    BV_DELEGATE_WHILE,   /* the actor's decisions, as long as a condition holds */
} BvDelegation;

gboolean bv_session_can_delegate(BvSession *self);
void bv_session_delegate(BvSession *self, BvDelegation delegation);
void bv_session_delegate_while(BvSession *self, gboolean (*holds)(const BvPosition *position));
/* The computer plays out the fight in hand. Until it has done, the game stays as it is. */
void bv_session_resolve(BvSession *self);
/* Whether that was the last thing done. */
gboolean bv_session_was_resolved(BvSession *self);

typedef enum { BV_WORK_NONE, BV_WORK_THINKING, BV_WORK_RESOLVING } BvWork;

/* What the computer has been doing for longer than a moment; and that in words, or NULL. */
BvWork bv_session_work(BvSession *self);
char *bv_session_work_text(BvSession *self);
/* A player takes the best that it has found, until someone else is asked. A resolve is given up. */
void bv_session_interrupt(BvSession *self);

/* With no person in a fight, the computer waits before each side's turn until it is told to go on.
 * After an undo, or when asked to, it is also paused. */
gboolean bv_session_is_watched(BvSession *self);
gboolean bv_session_is_waiting(BvSession *self);
gboolean bv_session_is_paused(BvSession *self);
void bv_session_pause(BvSession *self);
void bv_session_go_on(BvSession *self);

BvUndo bv_session_can_undo(BvSession *self);
void bv_session_undo(BvSession *self);
void bv_session_set_dice(BvSession *self, BvDiceSource dice);
void bv_session_set_seat(BvSession *self, int side, BvSeat seat);

const char *bv_session_path(BvSession *self);
/* Why the file is behind the game, or NULL if it is not. */
const GError *bv_session_save_error(BvSession *self);
/* Waits for the file to catch up. FALSE if it cannot. */
gboolean bv_session_finish_saving(BvSession *self);
gboolean bv_session_save_as(BvSession *self, const char *path, GError **error);
