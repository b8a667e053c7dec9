/* The miniatures game on screen: what is picked, what is planned with it, and the buttons. */
#pragma once

#include "app/miniatures/field.h"
#include "app/miniatures/plan.h"
#include "app/play/fight-buttons.h"

/* What a drag has hold of. */
typedef enum { BV_GRIP_NONE, BV_GRIP_PIECES, BV_GRIP_KNOB, BV_GRIP_BOX } BvGrip;

typedef struct {
    BvSession *session;
    BvMiniField *field;
    int actor;      /* the person's side that may decide now, or BV_NONE */
    guint revision; /* that the rest belongs to */
    BvMiniStep step;
    int turn;

    BvSet ready; /* the units that can do something in this step */
    guint32 ready_generals;
    BvMiniPick pick;
    BvGrip grip;
    BvXY box[2];
    BvMiniNudge nudge;
    BvMiniPlan plan;           /* that the drag or the arrow keys have made */
    const BvMiniPlan *preview; /* of the button that is pointed at, or NULL */
    BvMiniPlan usual;          /* what the green button would do, if that has a ghost */

    GtkLabel *prompt;
    AdwWindowTitle *title;
    GtkWidget *dice_entry; /* over the table, while real dice are awaited */
} BvMiniScreen;

static inline const BvPosition *bv_mini_view(const BvMiniScreen *self)
{
    return bv_session_view(self->session);
}

/* Whether a person may act on what is shown. */
static inline gboolean bv_mini_is_asking(const BvMiniScreen *self)
{
    return self->actor != BV_NONE && bv_session_is_shown(self->session) &&
           !bv_reel_is_playing(&self->field->reel);
}

/* Whether the choices are few, and are listed on the card. */
static inline gboolean bv_mini_lists_choices(const BvMiniScreen *self)
{
    return self->actor != BV_NONE &&
           (self->step == BV_MINI_AT_EVADE || self->step == BV_MINI_AT_COUNTER ||
            self->step == BV_MINI_AT_EMERGENCY || self->step == BV_MINI_AT_COMBATS);
}

/* Whether real dice are awaited for a shot or a round of close combat. */
static inline gboolean bv_mini_awaits_throw(const BvMiniScreen *self)
{
    return self->step == BV_MINI_AT_SHOT || self->step == BV_MINI_AT_ROUND;
}

/* screen.c: shows the end of what is being played. FALSE if nothing is. */
gboolean bv_mini_skip(BvMiniScreen *self);

/* picking.c */
/* Finds what can act after the game has changed, and keeps what of the pick still can. */
void bv_mini_renew_pick(BvMiniScreen *self, gboolean same_step);
/* A general stands for his formation while units move. BV_NONE picks nothing. */
void bv_mini_pick(BvMiniScreen *self, int piece);
void bv_mini_pick_formation(BvMiniScreen *self);
/* Picks the next piece that can act, or with -1 the last. */
void bv_mini_pick_next(BvMiniScreen *self, int way);
void bv_mini_point_at_next_target(BvMiniScreen *self);
/* What the pick would do to that unit; FALSE if the step has no such action. */
gboolean bv_mini_aim_action(const BvMiniScreen *self, int piece, int target, BvAction *action);
BvSet bv_mini_targets(const BvMiniScreen *self, int piece);
/* Whether the unit could charge, or fire, at anything. */
BvVerdict bv_mini_judge_aimer(const BvMiniScreen *self, int unit, GString *why);

static inline gboolean bv_mini_step_aims(BvMiniStep step)
{
    return step == BV_MINI_AT_DECLARE || step == BV_MINI_AT_SUPPORT ||
           step == BV_MINI_AT_OPPORTUNITY || step == BV_MINI_AT_FIRING;
}

void bv_mini_choose(int piece, const BvTouch *touch, void *screen);
void bv_mini_cancel(void *screen);
/* Does its actions, or else shows why there are none. */
void bv_mini_carry_out(BvMiniScreen *self, const BvMiniPlan *plan);

/* steering.c */
gboolean bv_mini_grab(const BvTouch *touch, void *screen);
void bv_mini_drag(const BvTouch *touch, gboolean dropped, void *screen);
void bv_mini_twist(int notches, void *screen);
gboolean bv_mini_steer(guint key, GdkModifierType held, void *screen);
void bv_mini_drop_plan(BvMiniScreen *self);
/* The wheel handle's foot and knob; FALSE if there is none. */
gboolean bv_mini_knob(const BvMiniScreen *self, BvXY ends[2]);

/* Each brings one part up to date: lights.c, detail.c, orders.c and buttons.c. */
void bv_mini_light(BvMiniScreen *self);
void bv_mini_fill_detail(BvMiniScreen *self);
void bv_mini_fill_card(BvMiniScreen *self);
void bv_mini_add_buttons(BvMiniScreen *self, BvStage *stage);

/* order-button.c. The first takes the plan. If the rules refuse it, the button is greyed and gives
 * their reason. */
GtkWidget *bv_mini_add_order(BvMiniScreen *self, GtkWidget *flow, const char *label, gunichar key,
                             const BvMiniPlan *plan);
GtkWidget *bv_mini_add_action(BvMiniScreen *self, GtkWidget *flow, const char *label, gunichar key,
                              const BvAction *action);

/* odds.c: the dice, item by item, and the odds of a legal action. */
void bv_mini_add_shot_odds(GtkWidget *column, const BvPosition *view, int unit, int target);
void bv_mini_add_charge_odds(GtkWidget *column, const BvPosition *view, int unit, int target);
void bv_mini_add_combat_odds(GtkWidget *column, const BvPosition *view, int unit);
void bv_mini_add_throw_in_hand(GtkWidget *column, const BvPosition *view);

/* replay.c */
GtkWidget *bv_mini_replay(BvSession *session, const BvPlay *play, gboolean playing);
