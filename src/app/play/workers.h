/* The computer's thinking, on worker threads. Each job has its own copy of what it needs. It keeps
 * its owner alive, and calls back on the window's thread even when it was cancelled. */
#pragma once

#include "catalog/catalog.h"

typedef struct {
    void *owner; /* a GObject */
    GCancellable *cancellable;
    GAsyncReadyCallback done;
    void *data;
} BvErrand;

/* One decision for the side. If it is cancelled, it gives the best that it has found. */
void bv_decide_async(const BvErrand *errand, const BvMatch *match, int side, BvSeat level);
const BvAction *bv_decide_finish(GAsyncResult *result);

/* As bv_match_resolve_by(), on a copy of the match. The caller gets a reference to the task. */
GTask *bv_resolve_async(const BvErrand *errand, const BvMatch *match, const BvAction *fight);
/* How the fight stands so far; NULL before its first decision. */
char *bv_resolve_progress(GTask *task);
/* The copy, which the task still owns; NULL if it was cancelled. */
BvMatch *bv_resolve_finish(GAsyncResult *result);

/* A hint for the side. The caller frees it; it is NULL if it was cancelled. */
void bv_advise_async(const BvErrand *errand, const BvMatch *match, int side);
BvAdvice *bv_advise_finish(GAsyncResult *result);
