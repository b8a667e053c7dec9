/* What goes on the labels and chits. */
#pragma once

#include "draw/document.h"
#include "draw/pack/dossier.h"
#include "engine/game.h"

/* A label and a counter for each unit of a battle, or a counter for each block of a skirmish: as
 * many as there could be, if they are yet to be rolled. */
void bv_sheet_fight_labels(BvDocument *document, const BvDossier *dossier);

/* A campaign's chits, living and dead, and a label for each unit that they stand for. */
void bv_sheet_pool_labels(BvDocument *document, const BvPosition *view);
