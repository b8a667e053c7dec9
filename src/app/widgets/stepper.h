/* A small number on a form. It is stepped with its buttons, or typed as one digit, which also moves
 * on to the next stepper. It only asks for a change: its owner sets the value. */
#pragma once

#include "app/widgets/widgets.h"

#define BV_TYPE_STEPPER (bv_stepper_get_type())
G_DECLARE_FINAL_TYPE(BvStepper, bv_stepper, BV, STEPPER, GtkBox)

/* With a colour other than BV_NONE it shows loss boxes, as on the order of battle, in room for
 * `room` of them. */
GtkWidget *bv_stepper_new(const char *name, int most, int colour, int room, BvChosen chosen,
                          void *data);
void bv_stepper_set(GtkWidget *stepper, int value);

/* Loss boxes alone. */
GtkWidget *bv_boxes_picture(int colour, int strength, int lost);
