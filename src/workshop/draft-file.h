/* Where a draft is kept. Its file is an ordinary set-up, though perhaps not yet a playable one. */
#pragma once

#include "workshop/draft.h"

typedef struct {
    BvDraft *draft;
    char *path;      /* NULL until it is first kept */
    GBytes *on_disk; /* as we last saw it */
    GBytes *kept;    /* the draft as it was then; it differs if the file was written by hand */
} BvDraftFile;

/* The folder of the drafts that have been given no file name. */
char *bv_workshop_folder(void);
gboolean bv_workshop_holds(const char *path);

/* The standard data, with two sides if it names none. */
BvRules *bv_workshop_blank(const BvCatalogEntry *entry);
/* A built-in set-up, under the title of a copy. */
BvRules *bv_workshop_copy(const BvCatalogEntry *entry, const char *setup);

/* Takes the rules, which are not prepared. */
BvDraftFile *bv_draft_file_new(BvRules *rules);
BvDraftFile *bv_draft_file_open(const char *path, GError **error);
void bv_draft_file_free(BvDraftFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvDraftFile, bv_draft_file_free)

/* Whether the file on disk is still as we left it. */
gboolean bv_draft_file_is_current(const BvDraftFile *file);

/* Brings the file up to date. A file that cannot be written, or that another program has changed,
 * is left alone, and the draft moves to the workshop's folder. One written by hand is first copied
 * to NAME.bak. `news` gets a sentence if either has happened. */
gboolean bv_draft_file_keep(BvDraftFile *file, char **news, GError **error);

/* The draft moves to this file. One that it had in the workshop's folder is removed. */
gboolean bv_draft_file_save_as(BvDraftFile *file, const char *path, GError **error);
