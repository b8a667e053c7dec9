#include "kit/skirmish-map.h"

const BvWords bv_edge_words = {
    .noun = N_("edge"),
    .list = (const BvWord[]){{"west", N_("west")}, {"east", N_("east")}, {0}},
};
