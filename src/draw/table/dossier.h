/* A fight on a real table, as its sheets need it. */
#pragma once

#include "draw/pack/dossier.h"
#include "engine/game.h"

BvDossier *bv_table_battle_dossier(const BvPosition *view, int viewer, BvTableSize table);
BvDossier *bv_table_skirmish_dossier(const BvPosition *view, int viewer, BvTableSize table);
