/* Two windows of the miniatures game, for both ways of playing. */
#pragma once

#include "app/play/session.h"
#include "app/widgets/widgets.h"

/* The umpire's corrections. Serves as BvScreen.umpire. */
void bv_mini_corrections_open(GtkWidget *parent, BvSession *session);

/* The numbers in use. A scenario's can be edited and saved as a new file; these rules stay as they
 * are. Those of a campaign's battle are only shown. */
void bv_mini_house_open(GtkWidget *parent, const BvRules *rules);
