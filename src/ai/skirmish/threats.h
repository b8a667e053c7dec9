/* What the enemy could do to a hex on its next turn. */
#pragma once

#include "ai/skirmish/outlook.h"

/* An enemy that stands in the hex itself is taken to be gone. */
const BvSkThreat *bv_sk_threat(BvSkOutlook *outlook, int hex);
