/* What one viewer knows of a fight, however it is played. The pack and the labels are laid out from
 * dossiers alone, and each is filled in from a view, so a page can hold no secret of another's. */
#pragma once

#include "draw/army-sheet.h"
#include "draw/table-size.h"

#define BV_MAX_PINS (2 * BV_N_HEXES + BV_MAX_UNITS)

typedef enum {
    BV_PIN_UNIT,  /* with its short number */
    BV_PIN_STACK, /* with its count of blocks */
    BV_PIN_OBJECTIVE,
    BV_PIN_PRIZE,
    BV_PIN_GUN,
    BV_N_PIN_KINDS,
} BvPinKind;

/* Something that stands on the map. */
typedef struct {
    BvPinKind kind;
    int hex;
    int side; /* or BV_NONE */
    int number;
} BvPin;

typedef enum { BV_RIM_SOUTH, BV_RIM_NORTH, BV_RIM_WEST, BV_RIM_EAST, BV_N_RIMS } BvRim;

/* A skirmish's blocks of one type. */
typedef struct {
    int side;
    BvBlockType type;
    int count;    /* the most that it can be, if it is yet to be rolled */
    char *dice;   /* "4 + 2d6 infantry"; NULL once it is rolled */
    char *places; /* or NULL */
} BvBlockLine;

typedef struct {
    const BvRules *rules;
    int viewer;
    BvTableSize table; /* for naming places */
    BvBriefing briefing;
    char *title; /* of the game */
    gboolean in_campaign;
    char *heading;
    char *story;  /* or NULL */
    GStrv set_up; /* what is left to do, once the terrain is laid out */
    GStrv victory;
    char *aims[2]; /* or NULL */
    char *edges;   /* of a skirmish, in a sentence */

    BvMap map;
    int rims[BV_N_RIMS]; /* the side that starts from each, or BV_NONE */
    int n_pins;
    BvPin pins[BV_MAX_PINS];

    char *places[BV_MAX_UNITS]; /* NULL where there is none that the viewer knows */
    gint8 lost[BV_MAX_UNITS];
    GArray *blocks; /* of BvBlockLine */

    /* These are of the viewer's own side. */
    char *hand;
    gboolean secret; /* it holds something that the enemy does not know */
} BvDossier;

/* The rules must outlive it. */
BvDossier *bv_dossier_new(const BvRules *rules, int viewer, BvTableSize table);
void bv_dossier_free(BvDossier *dossier);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvDossier, bv_dossier_free)

static inline gboolean bv_dossier_is_skirmish(const BvDossier *dossier)
{
    return dossier->briefing.kind == BV_FIGHT_SKIRMISH;
}

/* C6.8: whether a side's troop types are kept from its enemy until they are seen. */
static inline gboolean bv_dossier_hides_types(const BvDossier *dossier)
{
    return !bv_dossier_is_skirmish(dossier) && bv_theatre_hides_armies(bv_theatre(dossier->rules));
}

/* "Standard battle, French attacking". */
char *bv_dossier_battle_heading(const BvDossier *dossier);
/* From the briefing and the map. Any paragraph in `settled`, which may be NULL, is taken in place
 * of that part of the set-up. */
void bv_dossier_set_battle_terms(BvDossier *dossier, char *const *settled);

void bv_dossier_pin(BvDossier *dossier, BvPinKind kind, int side, BvHexes hexes, int number);
/* A skirmish's edges, from the side that has the west one. */
void bv_dossier_set_west(BvDossier *dossier, int west);
/* A side's blocks as the scenario gives them, before any is rolled. */
void bv_dossier_add_unrolled(BvDossier *dossier, int side);
