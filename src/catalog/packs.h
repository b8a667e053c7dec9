/* The sheets that serve the fight in hand, whichever game plays it. */
#pragma once

#include "catalog/catalog.h"

gboolean bv_catalog_pack(const BvMatch *match, BvDocument *document);
/* With no fight in hand, they are those of a campaign's pools. */
gboolean bv_catalog_labels(const BvMatch *match, BvDocument *document);
