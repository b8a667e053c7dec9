/* The print window: a game's sheets, their options, and a preview. */
#pragma once

#include <adwaita.h>

#include "match/match.h"

#define BV_TYPE_PRINT_WINDOW (bv_print_window_get_type())
G_DECLARE_FINAL_TYPE(BvPrintWindow, bv_print_window, BV, PRINT_WINDOW, AdwWindow)

/* The obvious next step. */
typedef enum {
    BV_NEXT_PRINT,
    BV_NEXT_PDF,
    BV_NEXT_PRINT_AT_ONCE, /* the system's dialog opens unasked, unless a page is secret */
} BvPrintNext;

typedef struct {
    int viewer;       /* whose secret pages the preview shows unasked */
    const char *path; /* of the game's own file, which no PDF may replace; or NULL */
    BvPrintNext next;
    const char *sheet; /* the one to begin with, if the game has it; or NULL */
} BvPrintRequest;

/* The match is copied. */
void bv_print_window_show(GtkWidget *parent, const BvMatch *match, const BvPrintRequest *request);

/* The same for a prepared set-up, which keeps no secrets from its author. */
void bv_print_setup(GtkWidget *parent, const BvRules *rules, const char *path);
