/* A printed sheet. Its parts flow down the page from measured text, and the finished pages can be
 * drawn to a printer, a preview or a PDF alike. Lengths are in points. */
#pragma once

#include "base/words.h"
#include "draw/ink.h"
#include "draw/table-size.h"
#include "engine/rules.h"

typedef struct {
    double width;
    double height;
} BvPaper;

typedef enum { BV_PAPER_A4, BV_PAPER_LETTER } BvPaperName;

extern const BvPaper bv_papers[];
extern const BvWords bv_paper_words;

typedef struct {
    BvPaper paper;
    gboolean mono; /* every bv_ink() is then a grey, so shape or lettering must carry the meaning */
    BvTableSize table;
    guint left_out; /* a bit for each side whose own pages are not wanted */
} BvPrintSettings;

typedef struct {
    BvPrintSettings settings;
    BvPaper paper;
    char *title; /* for the foot of each page */
    char *part;  /* the last masthead's title, for the head of the pages that it runs onto */
    GPtrArray *pages;
    cairo_t *cr;           /* of the last page */
    cairo_status_t status; /* the first failure on the pages before it */
    double left;
    double width;
    double y;
    GArray *owners; /* of int: for each page, the side whose secret it is, or BV_NONE */
    char *warnings[BV_MAX_SIDES]; /* for the foot of those pages */
    /* Whether the sheet has heeded the settings' `table`, and their `left_out`. */
    gboolean is_scaled;
    gboolean has_sides;
} BvDocument;

BvDocument *bv_document_new(const BvPrintSettings *settings);
void bv_document_free(BvDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BvDocument, bv_document_free)

void bv_document_set_title(BvDocument *document, const char *title);
void bv_document_new_page(BvDocument *document);
/* Starts a side's own page, unless it is left out. If it is secret, so are those it runs onto. */
gboolean bv_document_side_page(BvDocument *document, const BvRules *rules, int side,
                               gboolean secret);

static inline int bv_document_owner(const BvDocument *document, guint page)
{
    return g_array_index(document->owners, int, page);
}

/* The height that is left on the page. */
double bv_document_room(const BvDocument *document);
/* What there will be on a page that this one runs onto. */
double bv_document_next_room(const BvDocument *document);
/* Turns the page unless this much fits, and says whether it did. */
gboolean bv_document_need(BvDocument *document, double height);

/* Text wrapped to a width, and cut short only if it would be taller than half a page. */
PangoLayout *bv_document_layout(BvDocument *document, const BvFont *font, const char *text,
                                double width);
void bv_document_show(BvDocument *document, PangoLayout *layout, double x, double y);
void bv_document_rule(BvDocument *document, double y, double weight);

/* Names what the next pages continue, as a masthead does. */
void bv_document_set_part(BvDocument *document, const char *part);
/* Three centred lines over a double rule. */
void bv_document_masthead(BvDocument *document, const char *above, const char *title,
                          const char *below);
void bv_document_heading(BvDocument *document, const char *text);
/* The lead, which may be NULL, is set in bold before the text. */
void bv_document_paragraph(BvDocument *document, const char *lead, const char *text);

/* Small print, under a table. */
void bv_document_note(BvDocument *document, const char *text);

typedef struct {
    const char *label;
    const char *value;
} BvFact;

void bv_document_facts(BvDocument *document, const BvFact *facts, int count);

/* Two lists of paragraphs side by side, each under its heading. */
void bv_document_columns(BvDocument *document, const char *const headings[2],
                         const GStrv paragraphs[2]);

/* Whether every page was recorded whole. */
gboolean bv_document_check(const BvDocument *document, GError **error);
void bv_document_draw_page(const BvDocument *document, guint page, cairo_t *cr);
GBytes *bv_document_to_pdf(const BvDocument *document, GError **error);
