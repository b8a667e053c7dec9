/* The only list of games: each with its set-ups, its computer player, its reports and its sheets.
 */
#pragma once

#include <json-glib/json-glib.h>

#include "ai/advice.h"
#include "ai/simulate.h"
#include "draw/document.h"
#include "draw/pack/dossier.h"
#include "draw/plate.h"

typedef struct {
    const char *id; /* NULL ends a list */
    /* From an onlooker's view of its own game. FALSE if there is no such sheet to give now. */
    gboolean (*lay_out)(const BvPosition *view, BvDocument *document);
    /* These three are translated when shown. */
    const char *title;
    const char *summary; /* one line that says what it is */
    const char *wanting; /* when it can be had, for a sheet that may give FALSE */
    /* In place of `lay_out`, for a sheet that needs the history. It must keep the secrets itself.
     */
    gboolean (*lay_out_match)(const BvMatch *match, BvDocument *document);
} BvSheet;

typedef struct {
    const BvGame *game;
    const char *const *standard_data; /* files of data/ */
    const char *setup_folder;         /* in data/ */
    const char *const *setups;        /* NULL for a game that cannot be started alone */
    char *(*cautions)(
        const BvRules *rules); /* what is amiss in a set-up that can still be played */
    BvMind mind;
    BvTallier tally;
    const BvAdviser *adviser; /* NULL for a game with no hints */
    char *(*standing)(const BvPosition *view);
    void (*report_text)(const BvPosition *view, int viewer, GString *out);
    void (*report_json)(const BvPosition *view, int viewer, JsonObject *root);
    const BvSheet *sheets;
    BvSheet annex; /* pages that a fight adds to its parent's sheet of that id */
    /* For the pack and the labels; NULL if there are no armies yet. */
    BvDossier *(*dossier)(const BvPosition *view, int viewer, BvTableSize table);
    /* Draws the board; FALSE if the position has none. */
    gboolean (*plate)(const BvPosition *view, int viewer, BvPlate *plate);
} BvCatalogEntry;

extern const BvCatalogEntry bv_catalog[]; /* ends with an empty entry */
extern const BvLookup bv_catalog_lookup;

const BvCatalogEntry *bv_catalog_entry(const BvGame *game);
/* Among the games that can be started alone. */
const BvCatalogEntry *bv_catalog_find(const char *id, GError **error);

/* `setup` is the name of a built-in set-up, a file's path, or NULL for the default. */
BvRules *bv_catalog_load_setup(const BvCatalogEntry *entry, const char *setup, GError **error);

/* The same for a battle, of whose BvBattleRules only the title and the map are sound. */
BvRules *bv_catalog_load_map(const char *setup, GError **error);

/* Validates a save or a set-up, and says which it is. For a set-up it also gives the cautions. */
char *bv_catalog_check_file(const char *path, char **cautions, GError **error);

/* A set-up as it stands before any roll or draw, to be printed. */
BvMatch *bv_catalog_unplayed(const BvRules *rules);
/* A save, or a set-up in that state. */
BvMatch *bv_catalog_open_file(const char *path, gboolean *is_setup, GError **error);

/* What a computer player needs to know of the games. */
BvThinking bv_catalog_thinking(BvSeat level, BvRng *rng);
/* A computer player's decision for the side, made from that side's view. */
BvAction bv_catalog_choose(const BvMatch *match, int side, BvSeat level);

/* Gives a simulation these rules, and what it needs to know of the games. */
void bv_catalog_stage(BvSimulation *simulation, const BvRules *rules);

/* The BvSheet of each id that the match's games have, in the outermost game's order. */
GPtrArray *bv_catalog_sheets(const BvMatch *match);
/* From the innermost game that can give it. The error is BV_ERROR_WORDS for an unknown id, and
 * BV_ERROR_REFUSED for a sheet that cannot be had now. */
BvDocument *bv_catalog_sheet(const BvMatch *match, const char *id, const BvPrintSettings *settings,
                             GError **error);

/* The board of the fight in hand, or else of the last game that had one. */
GBytes *bv_catalog_picture(const BvMatch *match, int viewer, BvPlateFormat format, GError **error);
