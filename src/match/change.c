#include "match/change.h"

#include <string.h>

#define BLOCK 256

typedef struct {
    guint32 offset;
    guint8 bits;
} Flip;

GArray *bv_change_new(const void *before, const void *after, gsize size)
{
    const guint8 *old = before;
    const guint8 *new = after;
    GArray *change = g_array_new(FALSE, FALSE, sizeof(Flip));
    for (gsize start = 0; start < size; start += BLOCK) {
        const gsize end = MIN(start + BLOCK, size);
        if (memcmp(old + start, new + start, end - start) == 0)
            continue;
        for (gsize i = start; i < end; i++) {
            const Flip flip = {(guint32)i, old[i] ^ new[i]};
            if (flip.bits != 0)
                g_array_append_val(change, flip);
        }
    }
    return change;
}

void bv_change_apply(const GArray *change, void *state)
{
    for (guint i = 0; i < change->len; i++) {
        const Flip *flip = &g_array_index(change, Flip, i);
        ((guint8 *)state)[flip->offset] ^= flip->bits;
    }
}

gsize bv_change_first_offset(const GArray *change)
{
    return g_array_index(change, Flip, 0).offset;
}
