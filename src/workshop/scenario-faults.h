/* What is wrong with a scenario, for someone who sees its board and not its file. */
#pragma once

#include "engine/rules.h"
#include "kit/hex.h"

/* `at` is what bv_draft_prepare() gave. NULL where the message for a file will do. */
char *bv_scenario_fault_text(const BvRules *rules, const void *at);

/* The hexes whose troops or objective cannot begin there. */
BvHexes bv_scenario_faulty_hexes(const BvRules *rules);
