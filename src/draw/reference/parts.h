/* The parts of the quick-reference sheet. A campaign's rules serve for its fights too. */
#pragma once

#include "draw/galley.h"
#include "games/battle/rules.h"
#include "games/skirmish/rules.h"

#define BV_REFERENCE_TYPE 8.2

/* For a table across the page. */
static inline BvGalley *bv_reference_galley(BvDocument *document)
{
    return bv_galley_in_columns(document, 1, BV_REFERENCE_TYPE);
}

typedef void (*BvCompositor)(BvGalley *galley, const void *data);

/* Pours what it sets into two columns. The type shrinks a little if that keeps it to so many pages.
 */
void bv_reference_pour(BvDocument *document, BvCompositor set, const void *data, double size,
                       int pages);

/* "4" or "1–3". */
char *bv_span_text(int least, int most);

void bv_reference_campaign(BvDocument *document, const BvRules *base);
/* The troop types that are in `troops`, and the terrain. */
void bv_reference_troops(BvDocument *document, const BvRules *rules, BvSet troops);
/* `scenario` is NULL in a campaign. */
void bv_reference_battle(BvDocument *document, const BvTheatre *theatre,
                         const BvBattleRules *scenario);
void bv_reference_skirmish(BvDocument *document, const BvPosition *view,
                           const BvSkirmishRules *scenario);

/* Adds the cells of a section card's name and copies, and gives how many cards the row is for. */
int bv_reference_section_card(BvGalley *galley, const BvTheatre *theatre, BvBattleCard card);
