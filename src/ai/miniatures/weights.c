#include "ai/miniatures/weights.h"

const BvMiniWeights bv_mini_weights = {
    .holding = 1.3,
    .inertia = 1,
    .menace = 0.8,
    .delay = 0.5,
    .any_hill = 0.05,
    .victory = 6,
    .odds = 1.2,
    .assault = 4,

    .pull = 0.02,
    .urge = 0.03,
    .dressing = 0.08,
    .formation = 0.1,
    .straying = 0.02,
    .rallying = 0.03,
    .bother = 0.02,

    .fire = 1,
    .shot_at = 0.8,
    .closing = 0.3,
    .opening = 0.4,
    .charged = 0.6,
    .crowd = 0.5,
    .masking = 0.06,
    .footing = 0.03,

    .ground = 0.08,
    .exposure = 0.5,
    .daring = 0.05,
    .focus = 0.1,
    .nearness = 0.5,
    .support = 1.2,
    .patience = 0.4,
};
