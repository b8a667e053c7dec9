/* The best actions of one decision, with their scores. */
#pragma once

#include "engine/action.h"

#define BV_MAX_CANDIDATES 48

typedef struct {
    float score; /* in blocks; it compares only with others of the same decision */
    BvAction action;
} BvCandidate;

typedef struct {
    int most; /* to keep, from 1 to BV_MAX_CANDIDATES */
    int count;
    BvCandidate of[BV_MAX_CANDIDATES]; /* the best first, and of equals the earlier */
} BvCandidates;

void bv_candidates_add(BvCandidates *candidates, float score, BvAction action);
