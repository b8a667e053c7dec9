/* What there is to lay out: by hexes for a mat, or by measures for a plain table. */
#pragma once

#include "draw/document.h"
#include "draw/pack/dossier.h"

/* A clump of one kind of ground, which is one piece of scenery. */
typedef struct {
    const char *label;
    char letter[3];
    BvHexes hexes;
    int heart; /* the hex nearest its middle */
} BvFeature;

/* Of BvFeature, kind by kind and from west to east. */
GArray *bv_map_features(const BvMap *map);

/* The first pin of each kind and side. Gives their number. */
int bv_pin_kinds(const BvDossier *dossier, const BvPin *kinds[BV_N_PIN_KINDS * 3]);
/* "British objective", for a pin that is not troops. */
char *bv_pin_name(const BvDossier *dossier, const BvPin *pin);

/* The terrain, objectives and prizes, with their counts and places. */
void bv_sheet_features(BvDocument *document, const BvDossier *dossier);
/* For a plain table: hexes and rows as lengths. */
void bv_sheet_distances(BvDocument *document, const BvDossier *dossier);
