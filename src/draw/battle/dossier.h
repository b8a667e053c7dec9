/* A hex battle, as the pack and the labels need it. */
#pragma once

#include "draw/pack/dossier.h"
#include "engine/game.h"

/* As a campaign would have given it, with the scenario's length and hands. */
void bv_battle_brief_for_paper(const BvPosition *view, BvBriefing *briefing);

/* NULL until the armies are drawn. */
BvDossier *bv_battle_dossier(const BvPosition *view, int viewer, BvTableSize table);
