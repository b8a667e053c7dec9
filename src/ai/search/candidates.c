#include "ai/search/candidates.h"

void bv_candidates_add(BvCandidates *candidates, float score, BvAction action)
{
    if (candidates->count < candidates->most)
        candidates->count++;
    else if (score <= candidates->of[candidates->count - 1].score)
        return;
    int place = candidates->count - 1;
    for (; place > 0 && score > candidates->of[place - 1].score; place--)
        candidates->of[place] = candidates->of[place - 1];
    candidates->of[place] = (BvCandidate){score, action};
}
