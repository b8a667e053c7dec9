/* A skirmish, as its sheets need it. */
#pragma once

#include "draw/pack/dossier.h"
#include "engine/game.h"

BvDossier *bv_skirmish_dossier(const BvPosition *view, int viewer, BvTableSize table);
