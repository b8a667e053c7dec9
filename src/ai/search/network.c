#include "ai/search/network.h"

#include <gio/gio.h>
#include <string.h>

#include "data-resources.h"

#define UNIT 4096

float bv_network_run(const BvNetwork *network, const BvFeatures *features, BvActivity *activity)
{
    memset(activity->sums, 0, sizeof activity->sums);
    for (int item = 0; item < features->n_items; item++) {
        const int start = features->starts[item];
        const int end =
            item + 1 < features->n_items ? features->starts[item + 1] : features->n_facts;
        BvVector sum = network->facts[features->facts[start]];
        for (int i = start + 1; i < end; i++)
            bv_vector_add(&sum, &network->facts[features->facts[i]]);
        bv_vector_keep_positive(&sum, &sum);
        activity->items[item] = sum;
        bv_vector_add(&activity->sums[features->facts[start] / BV_KIND_FACTS], &sum);
    }
    BvVector hidden = network->bias;
    float worth = 0;
    for (int kind = 0; kind < BV_N_ITEM_KINDS; kind++) {
        worth += bv_vector_dot(&activity->sums[kind], &network->direct[kind]);
        for (int i = 0; i < BV_WIDTH; i++)
            bv_vector_add_times(&hidden, &network->hidden[kind * BV_WIDTH + i],
                                activity->sums[kind].of[i]);
    }
    bv_vector_keep_positive(&hidden, &hidden);
    activity->hidden = hidden;
    return worth + bv_vector_dot(&hidden, &network->output);
}

gboolean bv_network_parse(BvNetwork *network, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    memset(network, 0, sizeof *network);
    for (char **line = lines; *line != NULL; line++) {
        char *at = *line;
        if (*at == '#' || *at == '\0')
            continue;
        const guint64 row = g_ascii_strtoull(at, &at, 10);
        if (row >= G_N_ELEMENTS(network->rows))
            return FALSE;
        for (int i = 0; i < BV_WIDTH; i++) {
            if (*at != ' ')
                return FALSE;
            network->rows[row].of[i] = (float)g_ascii_strtoll(at, &at, 10) / UNIT;
        }
    }
    return TRUE;
}

char *bv_network_write(const BvNetwork *network)
{
    GString *text = g_string_new(NULL);
    for (gsize row = 0; row < G_N_ELEMENTS(network->rows); row++) {
        const gsize start = text->len;
        gboolean used = FALSE;
        g_string_append_printf(text, "%zu", row);
        for (int i = 0; i < BV_WIDTH; i++) {
            const float scaled = network->rows[row].of[i] * UNIT;
            const int weight = (int)(scaled + (scaled < 0 ? -0.5F : 0.5F));
            g_string_append_printf(text, " %d", weight);
            used |= weight != 0;
        }
        g_string_append_c(text, '\n');
        g_string_truncate(text, used ? text->len : start);
    }
    return g_string_free(text, FALSE);
}

const BvNetwork *bv_network_builtin(const char *name, const BvNetwork **place)
{
    if (g_once_init_enter(place)) {
        g_autofree char *path =
            g_strdup_printf("/app/bivouac/Bivouac/data/evaluation/%s.txt", name);
        g_autoptr(GBytes) bytes = g_resource_lookup_data(bv_data_get_resource(), path, 0, NULL);
        BvNetwork *network = g_new(BvNetwork, 1);
        if (bytes == NULL || !bv_network_parse(network, g_bytes_get_data(bytes, NULL)))
            g_error("%s is not built in, or is damaged", path);
        g_once_init_leave(place, network);
    }
    return *place;
}
