/* One side's army on paper: its numbered units, their values and loss boxes, and what to bring. */
#pragma once

#include "draw/document.h"
#include "kit/theatre.h"

/* C6.8: whether what an army is made of stays hidden from its enemy once the battle has begun. */
static inline gboolean bv_theatre_hides_armies(const BvTheatre *theatre)
{
    return theatre->reveal == BV_REVEAL_WHEN_SEEN;
}

void bv_sheet_army(BvDocument *document, const BvTheatre *theatre, const BvBriefing *briefing,
                   int side);

/* The same once it is in the field, with each unit's place (or NULL) and losses, by number. */
typedef struct {
    char *const *places;
    const gint8 *lost;
} BvArmyState;

void bv_sheet_army_in_place(BvDocument *document, const BvTheatre *theatre,
                            const BvBriefing *briefing, int side, const BvArmyState *state);

/* What follows a unit's name: "leader", "ally"; or NULL. */
const char *bv_unit_note_text(const BvTheatre *theatre, const BvUnit *unit);
