#include "learner.h"

#include <math.h>
#include <string.h>

#define KEPT 40000
#define BATCH 256
#define MOMENTUM 0.9F
#define MEMORY 0.995F
#define SHRINKING 0.02F /* times the rate, at each step */

typedef struct {
    float target;
    int n_items;
    int n_facts;
    guint16 numbers[]; /* the items' starts, and then the facts */
} Sample;

struct Learner {
    BvNetwork network;
    BvNetwork slope;
    BvNetwork drift;
    BvNetwork spread;
    gboolean met[BV_N_FACTS];
    Sample *samples[KEPT];
    gint64 added;
    int pending; /* samples in the slope */
    int steps;
    BvRng *rng;
    BvFeatures features;
    BvActivity activity;
};

static void scatter(BvVector *rows, int count, float size, BvRng *rng)
{
    for (int row = 0; row < count; row++)
        for (int i = 0; i < BV_WIDTH; i++)
            rows[row].of[i] = size * (float)(bv_rng_below(rng, 2001) - 1000) / 1000;
}

Learner *learner_new(const BvNetwork *start, BvRng *rng)
{
    Learner *self = g_new0(Learner, 1);
    self->rng = rng;
    if (start != NULL) {
        self->network = *start;
        return self;
    }
    scatter(self->network.facts, BV_N_FACTS, 0.04F, rng);
    scatter(self->network.hidden, BV_N_SUMS, 0.1F, rng);
    scatter(self->network.direct, BV_N_ITEM_KINDS, 0.02F, rng);
    scatter(&self->network.output, 1, 0.1F, rng);
    return self;
}

void learner_free(Learner *self)
{
    for (int i = 0; i < KEPT; i++)
        g_free(self->samples[i]);
    g_free(self);
}

const BvNetwork *learner_network(const Learner *self)
{
    return &self->network;
}

const BvNetwork *learner_finish(Learner *self)
{
    for (int fact = 0; fact < BV_N_FACTS; fact++)
        if (!self->met[fact])
            self->network.facts[fact] = (BvVector){0};
    return &self->network;
}

void learner_add(Learner *self, const BvFeatures *features, float target)
{
    const gsize starts = (gsize)features->n_items * sizeof(guint16);
    const gsize facts = (gsize)features->n_facts * sizeof(guint16);
    Sample **place = &self->samples[self->added++ % KEPT];
    *place = g_realloc(*place, sizeof(Sample) + starts + facts);
    **place = (Sample){target, features->n_items, features->n_facts};
    memcpy((*place)->numbers, features->starts, starts);
    memcpy((*place)->numbers + features->n_items, features->facts, facts);
    for (int i = 0; i < features->n_facts; i++)
        self->met[features->facts[i]] = TRUE;
}

static void add_slope(Learner *self, float error)
{
    const BvNetwork *network = &self->network;
    const BvFeatures *features = &self->features;
    const BvActivity *activity = &self->activity;
    BvNetwork *slope = &self->slope;
    BvVector hidden = {0};
    BvVector sums[BV_N_ITEM_KINDS];
    bv_vector_add_times(&slope->output, &activity->hidden, error);
    bv_vector_add_times(&hidden, &network->output, error);
    bv_vector_keep_positive(&hidden, &activity->hidden);
    bv_vector_add(&slope->bias, &hidden);
    for (int kind = 0; kind < BV_N_ITEM_KINDS; kind++) {
        bv_vector_add_times(&slope->direct[kind], &activity->sums[kind], error);
        for (int i = 0; i < BV_WIDTH; i++) {
            const int row = kind * BV_WIDTH + i;
            const float sum = activity->sums[kind].of[i];
            sums[kind].of[i] = 0;
            if (sum == 0)
                continue;
            sums[kind].of[i] =
                error * network->direct[kind].of[i] + bv_vector_dot(&network->hidden[row], &hidden);
            bv_vector_add_times(&slope->hidden[row], &hidden, sum);
        }
    }
    for (int item = 0; item < features->n_items; item++) {
        const int start = features->starts[item];
        const int end =
            item + 1 < features->n_items ? features->starts[item + 1] : features->n_facts;
        BvVector own = sums[features->facts[start] / BV_KIND_FACTS];
        bv_vector_keep_positive(&own, &activity->items[item]);
        for (int i = start; i < end; i++)
            bv_vector_add(&slope->facts[features->facts[i]], &own);
    }
}

static void descend(Learner *self, float rate)
{
    self->steps++;
    const float warmth = MIN((float)self->steps / 100, 1);
    for (int row = 0; row < (int)G_N_ELEMENTS(self->network.rows); row++) {
        if (row < BV_N_FACTS && !self->met[row])
            continue;
        for (int i = 0; i < BV_WIDTH; i++) {
            const float slope = self->slope.rows[row].of[i] / BATCH;
            float *drift = &self->drift.rows[row].of[i];
            float *spread = &self->spread.rows[row].of[i];
            float *weight = &self->network.rows[row].of[i];
            /* The small additions keep an idle weight's numbers from becoming denormal, and slow.
             */
            *drift += (1 - MOMENTUM) * (slope + 1e-20F - *drift);
            *spread += (1 - MEMORY) * (slope * slope + 1e-11F - *spread);
            *weight -= warmth * rate * (*drift / sqrtf(*spread) + SHRINKING * *weight);
        }
        self->slope.rows[row] = (BvVector){0};
    }
    self->pending = 0;
}

double learner_study(Learner *self, int samples, float rate)
{
    BvFeatures *features = &self->features;
    double errors = 0;
    for (int i = 0; i < samples && self->added >= KEPT / 4; i++) {
        const Sample *sample = self->samples[bv_rng_below(self->rng, (int)MIN(self->added, KEPT))];
        features->n_items = sample->n_items;
        features->n_facts = sample->n_facts;
        memcpy(features->starts, sample->numbers, (gsize)sample->n_items * sizeof(guint16));
        memcpy(features->facts, sample->numbers + sample->n_items,
               (gsize)sample->n_facts * sizeof(guint16));
        const float error =
            bv_network_run(&self->network, features, &self->activity) - sample->target;
        errors += error * error;
        add_slope(self, error);
        if (++self->pending == BATCH)
            descend(self, rate);
    }
    return errors;
}
