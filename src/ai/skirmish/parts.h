/* The stacks that are worth a thought, out of all that some blocks can make. */
#pragma once

#include "ai/skirmish/outlook.h"

/* Of blocks off the board: the fullest stacks of one arm for which `where` has a hex. */
int bv_sk_fresh_stacks(const BvSkOutlook *outlook, BvBlocks pool,
                       BvHexes (*where)(const BvPosition *, int side, BvBlocks stack),
                       BvBlocks stacks[BV_MAX_CHOICES]);

/* Of blocks in a hex: all of them, and then each part that has a reason to go alone. */
int bv_sk_parts(const BvSkOutlook *outlook, BvBlocks blocks, int hex,
                BvBlocks parts[BV_MAX_CHOICES]);

/* What it costs to take that part from those blocks. */
float bv_sk_split_cost(const BvSkOutlook *outlook, BvBlocks blocks, BvBlocks part);
