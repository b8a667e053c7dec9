/* What each game gives the workshop. The frame round it is a BvDraftPage. */
#pragma once

#include "app/workshop/form.h"

typedef struct {
    const BvGame *game;
    /* For the workshop's front page. The texts are translated when shown. */
    const char *heading;
    const char *summary;
    const char *start_blank;
    BvFigure figure;
    BvRules *(*blank)(void); /* not prepared */
    /* Optional: one more way to begin, which opens the editor in the end. */
    const char *start_otherwise;
    void (*begin_otherwise)(GtkWidget *widget);

    /* It edits bv_form_rules() in place, and commits to bv_form_draft(). */
    GtkWidget *(*build)(BvForm *form);
    /* Brings into view the value at this address in the draft, after an undo or to show a fault.
     * The address may be anywhere in the rules, even past the end of a list. */
    void (*reveal)(BvForm *form, const void *at);
    /* Optional: the fault at this address in the editor's own terms, or NULL to give the rules'
     * message. */
    char *(*explain)(const BvRules *draft, const void *at);
    /* Optional: where the fault at this address is mended, which may be elsewhere. */
    const void *(*find_cure)(const BvRules *draft, const void *at);
    /* Optional: the address that the game's first caution is about. */
    const void *(*find_caution)(const BvRules *draft);
    /* Optional: what an unplayable draft is good for all the same, as prepared rules that can be
     * printed; or NULL. The note is said of those. */
    BvRules *(*lesser)(BvDraft *draft);
    const char *lesser_note;
} BvEditor;

extern const BvEditor bv_campaign_editor;
extern const BvEditor *const bv_editors[]; /* ends with NULL */

/* NULL for a game that has none. */
const BvEditor *bv_editor_for(const BvGame *game);
