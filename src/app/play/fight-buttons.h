/* The buttons beside the prompt that every fight on screen has. */
#pragma once

#include "app/play/stage.h"

/* A game's wording, translated when shown. */
typedef struct {
    const char *finish;          /* "Finish the Battle for Me…" */
    const char *finish_question; /* "Finish the Battle?" */
    const char *watch;           /* "Watch the Battle" */
    const char *another;         /* "Another Battle" */
} BvFightWording;

/* Each adds a button for an action. The key may be 0. */
GtkWidget *bv_stage_add_action(BvStage *stage, const BvAction *action, const char *label,
                               gunichar key);
void bv_stage_add_main_action(BvStage *stage, const BvAction *action, const char *label);

/* The For Me menu, to which a game may add. `deciding` is whether a person is asked. */
GtkWidget *bv_stage_add_for_me(BvStage *stage, const BvFightWording *wording, gboolean deciding);
/* Pause or Go On, if the computer fights against itself. Once the screen is no longer `playing`,
 * the fight goes on after a breath, for as long as that Pause button lasts. */
void bv_stage_add_watching(BvStage *stage, gboolean playing);
void bv_stage_add_closing(BvStage *stage, const BvFightWording *wording);
