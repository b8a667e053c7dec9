/* A turn of a campaign in words: the log's own sentences, without its dice and its sums. */
#pragma once

#include "draw/campaign/annals.h"

/* "Battle, French attacking", "Forage"; empty before the reveal. */
char *bv_annal_title(const BvRules *rules, const BvAnnal *annal);
/* "Won by French, in a rout". */
char *bv_annal_outcome_text(const BvRules *rules, const BvAnnal *annal);

/* Paragraphs, none too long for a page. */
GStrv bv_annal_story(const BvRules *rules, const BvAnnal *annal);
/* The chits that a side sent to the dead pool, in the same way. */
GStrv bv_annal_losses(const BvRules *rules, const BvAnnal *annal, int side);
/* What the turn settled of an area or of the campaign; empty if nothing. */
char *bv_annal_verdict(const BvRules *rules, const BvAnnal *annal);
