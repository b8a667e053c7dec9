/* Fits a network to samples, by Adam on the squared error. */
#pragma once

#include "ai/search/network.h"
#include "base/rng.h"

typedef struct Learner Learner;

/* It goes on from `start`, or from random weights if that is NULL. */
Learner *learner_new(const BvNetwork *start, BvRng *rng);
void learner_free(Learner *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Learner, learner_free)

const BvNetwork *learner_network(const Learner *self);
/* The same, with zeros for the facts that it has never met. */
const BvNetwork *learner_finish(Learner *self);

/* Keeps the sample among the latest, so that one game's are not learned together. */
void learner_add(Learner *self, const BvFeatures *features, float target);
/* Learns from so many of those kept. Gives the sum of their squared errors. */
double learner_study(Learner *self, int samples, float rate);
