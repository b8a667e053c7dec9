/* The parts of a screen that both ways of playing the floor game show. */
#pragma once

#include "app/play/screens.h"
#include "draw/floor/room.h"
#include "games/floor/events.h"
#include "games/floor/text.h"

typedef enum {
    BV_ICON_NONE,
    BV_ICON_BATON,
    BV_ICON_BALL,
    BV_ICON_DIE,
    BV_ICON_CANNON,
    BV_ICON_TICK,
} BvFloorIcon;

/* The dice of a fight, as far as they have been rolled. */
typedef struct {
    int n_rolls;
    BvEvent rolls[2];
} BvFloorFight;

/* Keeps the last fight's dice until another unit is used. NULL forgets them. */
void bv_floor_fight_trace(BvFloorFight *fight, const BvEvent *event);
GtkWidget *bv_floor_fight_card(const BvPosition *view, const BvFloorFight *fight);

GtkWidget *bv_floor_emblem(int size);
GtkWidget *bv_floor_toy_picture(const BvPosition *view, int piece, int figure, int size);
GtkWidget *bv_floor_badge_picture(const BvPosition *view, int unit, int size);
GtkWidget *bv_floor_balls_picture(int balls);
GtkWidget *bv_floor_furniture_picture(BvFloorFurnishing kind);
/* The note may be NULL. */
GtkWidget *bv_floor_button(BvFloorIcon icon, const char *label, const char *note);
GtkWidget *bv_floor_action_button(BvSession *session, const BvAction *action, BvFloorIcon icon,
                                  const char *label, const char *note);

/* "Wins 7 times in 10". */
char *bv_floor_odds_text(const BvPosition *view, int unit, int target);
/* A button for each thing of this kind that the unit can do: shoot, charge, fight, crew or be done.
 * Gives the first, or NULL. */
GtkWidget *bv_floor_add_choices(GtkWidget *box, BvSession *session, int unit, BvFloorVerb verb);
/* The action that gives a unit to its team's next player. */
BvAction bv_floor_give_action(const BvPosition *view, int unit);

GtkWidget *bv_floor_result_card(const BvPosition *view);
/* The buttons for stopping, and for a game that is over. */
void bv_floor_add_ending_buttons(BvStage *stage);

void bv_floor_corrections_open(GtkWidget *parent, BvSession *session);
