/* fuzz-seeds FOLDER: writes the inputs that fuzzing starts from, in a folder for each harness. */
#include <stdio.h>
#include <string.h>

#include "games/campaign/campaign.h"
#include "harness.h"
#include "roster/export.h"
#include "store/save.h"
#include "store/setup.h"

#define LARGEST_SEED 42000 /* bytes: a larger one is mostly history, and slow */
#define STEPS 3

static const char *folder;

/* Takes the bytes. */
static void write_seed(const char *harness, const char *name, const char *suffix, GBytes *bytes)
{
    g_autofree char *flat = g_strdelimit(g_strconcat(name, suffix, NULL), "/", '-');
    g_autofree char *parent = g_build_filename(folder, harness, NULL);
    g_autofree char *path = g_build_filename(parent, flat, NULL);
    g_autoptr(GError) error = NULL;
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_mkdir_with_parents(parent, 0777);
    if (!g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666, &error))
        g_error("%s", error->message);
    g_bytes_unref(bytes);
}

static GBytes *bytes_of_document(xmlDoc *document)
{
    xmlChar *text = NULL;
    int length = 0;
    xmlDocDumpMemoryEnc(document, &text, &length, "UTF-8");
    return g_bytes_new_with_free_func(text, (gsize)length, xmlFree, text);
}

static void from_setup(const BvCatalogEntry *entry, const char *setup)
{
    const gboolean campaign = entry->game == &bv_campaign_game;
    const char *harness = campaign ? "campaigns" : "scenarios";
    g_autofree char *name = g_strdup_printf("%s/%s.xml", entry->setup_folder, setup);
    g_autoptr(xmlDoc) document = bv_setup_open_builtin(name);
    g_autoptr(BvRules) rules =
        bv_setup_read_with(entry->game, entry->standard_data, document, NULL, NULL);
    write_seed(harness, name, "", bytes_of_document(document));
    /* With the standard data spelt out, so that it is mutated too. */
    write_seed(harness, name, "-whole", bv_setup_write(rules, (const char *const[]){NULL}));
    if (campaign)
        write_seed("rosters", setup, ".csv", bv_roster_write_armies(rules));
}

static void from_save(const char *name)
{
    g_autofree char *path = g_strconcat(OLD_SAVES "/", name, BV_SAVE_SUFFIX, NULL);
    char *contents = NULL;
    gsize size = 0;
    if (g_file_get_contents(path, &contents, &size, NULL) && size <= LARGEST_SEED)
        write_seed("saves", name, "-whole", g_bytes_new_take(contents, size));
    else
        g_free(contents);

    BvRng rng = {g_str_hash(name)};
    g_autoptr(BvMatch) match = bv_match_copy(old_save(name));
    write_seed("saves", name, "", bv_save_to_bytes(match));
    for (int i = 0; i < STEPS; i++)
        play_a_step(match, &rng);
    write_seed("saves", name, "-later", bv_save_to_bytes(match));
    char *lines = g_strconcat(name, "\n", NULL);
    write_seed("actions", name, "", g_bytes_new_take(lines, strlen(lines)));
}

static void from_format(int format)
{
    g_autofree char *path = g_strdup_printf(OLD_SAVES "/format-%d", format);
    g_autoptr(GDir) saves = g_dir_open(path, 0, NULL);
    for (const char *file; saves != NULL && (file = g_dir_read_name(saves)) != NULL;) {
        g_autofree char *name =
            g_strdup_printf("format-%d/%.*s", format, (int)strcspn(file, "."), file);
        if (g_str_has_suffix(file, BV_SAVE_SUFFIX))
            from_save(name);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        (void)fputs("Usage: fuzz-seeds FOLDER\n", stderr);
        return 2;
    }
    folder = argv[1];
    for (const BvCatalogEntry *entry = bv_catalog; entry->game != NULL; entry++)
        for (int i = 0; entry->setups != NULL && entry->setups[i] != NULL; i++)
            from_setup(entry, entry->setups[i]);
    for (int format = 1; format <= BV_SAVE_FORMAT; format++)
        from_format(format);
    return 0;
}
