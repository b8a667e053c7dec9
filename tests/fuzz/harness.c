#include "harness.h"

#include <string.h>

#include "store/save.h"

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's signature */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    return 0;
}

BvRng rng_for_input(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    return (BvRng){g_bytes_hash(bytes)};
}

void assert_readable(char *text)
{
    g_assert_nonnull(text);
    g_assert_true(g_utf8_validate(text, -1, NULL));
    if (g_strrstr(text, "(null)") != NULL)
        g_error("A text has a hole in it: %s", text);
    g_free(text);
}

void assert_explained(const GError *error)
{
    g_assert_nonnull(error);
    g_assert_cmpstr(error->message, !=, "");
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
}

static void copy_play(const BvPlay *play, BvHistory *history)
{
    const BvRules *rules = play->position->rules;
    if (play->parent != NULL)
        copy_play(play->parent, history);
    const BvEntry *entry = play->parent != NULL
                               ? bv_history_open_fight(history, rules->game, play->briefing)
                               : bv_history_open_game(history, rules);
    memcpy(entry->play->position->state, play->position->state, rules->game->state_size);
    bv_history_close(history);
}

const BvMatch *old_save(const char *name)
{
    static GHashTable *saves;
    if (saves == NULL)
        saves = g_hash_table_new(g_str_hash, g_str_equal);
    BvMatch *match = g_hash_table_lookup(saves, name);
    if (match != NULL || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-/")] != '\0' ||
        strstr(name, "//") != NULL)
        return match;
    g_autofree char *path = g_strconcat(OLD_SAVES "/", name, BV_SAVE_SUFFIX, NULL);
    g_autoptr(BvMatch) whole = bv_save_read(&bv_catalog_lookup, path, NULL);
    if (whole == NULL)
        return NULL;
    match = bv_match_new(&bv_catalog_lookup, whole->seed, whole->dice);
    copy_play(whole->history.current, &match->history);
    g_hash_table_insert(saves, g_strdup(name), match);
    return match;
}
