#include "workshop/draft-file.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "games/battle/map-alone.h"
#include "store/file.h"
#include "store/setup.h"
#include "workshop/edit.h"
#include "workshop/scenario.h"

char *bv_workshop_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "bivouac", "workshop", NULL);
}

gboolean bv_workshop_holds(const char *path)
{
    g_autofree char *folder = bv_workshop_folder();
    g_autofree char *parent = g_path_get_dirname(path);
    return g_str_equal(folder, parent);
}

BvRules *bv_workshop_blank(const BvCatalogEntry *entry)
{
    BvRules *rules = bv_setup_read_standard(entry->game, entry->standard_data, NULL);
    if (rules->n_sides > 0)
        return rules;
    rules->n_sides = 2;
    rules->sides[0] = (BvSide){"north", bv_edit_keep_text(rules, _("North"))};
    rules->sides[1] = (BvSide){"south", bv_edit_keep_text(rules, _("South"))};
    return rules;
}

BvRules *bv_workshop_copy(const BvCatalogEntry *entry, const char *setup)
{
    g_autofree char *name = g_strdup_printf("%s/%s.xml", entry->setup_folder, setup);
    g_autoptr(xmlDoc) document = bv_setup_open_builtin(name);
    BvRules *rules = bv_setup_read_with(entry->game, entry->standard_data, document, NULL, NULL);
    g_autofree char *title = g_strdup_printf(_("%s (copy)"), bv_translate(rules->title));
    rules->title = bv_edit_keep_text(rules, title);
    return rules;
}

BvDraftFile *bv_draft_file_new(BvRules *rules)
{
    BvDraftFile *file = g_new0(BvDraftFile, 1);
    file->draft = bv_draft_new(rules);
    return file;
}

static BvRules *read_draft(const xmlDoc *document, GError **error)
{
    const xmlNode *root = xmlDocGetRootElement(document);
    const BvCatalogEntry *entry = bv_catalog_find((const char *)root->name, NULL);
    if (bv_xml_is(root, BV_SAVE_ROOT)) {
        bv_xml_fail(root, error, _("This is a saved game, not a set-up: open it instead."));
        return NULL;
    }
    if (entry == NULL) {
        bv_xml_fail(root, error, _("This is neither a campaign file nor a scenario."));
        return NULL;
    }
    g_autoptr(BvRules) rules =
        bv_setup_read_with(entry->game, entry->standard_data, document, NULL, error);
    if (rules != NULL && rules->n_sides == 0 && bv_battle_is_map_alone(rules))
        bv_scenario_add_sides(rules);
    if (rules == NULL || rules->n_sides == 2)
        return g_steal_pointer(&rules);
    bv_xml_fail(root, error, _("It needs two sides, and has %d."), rules->n_sides);
    return NULL;
}

static GBytes *contents_of(const char *path)
{
    char *contents = NULL;
    gsize size = 0;
    return g_file_get_contents(path, &contents, &size, NULL) ? g_bytes_new_take(contents, size)
                                                             : NULL;
}

BvDraftFile *bv_draft_file_open(const char *path, GError **error)
{
    g_autoptr(xmlDoc) document = bv_xml_load(path, error);
    BvRules *rules = document != NULL ? read_draft(document, error) : NULL;
    if (rules == NULL) {
        bv_xml_blame_file(error, path, _("Mend the file and try again."));
        return NULL;
    }
    BvDraftFile *file = bv_draft_file_new(rules);
    file->path = g_strdup(path);
    file->on_disk = contents_of(path);
    file->kept = bv_draft_write(file->draft);
    return file;
}

static void forget_place(BvDraftFile *file)
{
    g_clear_pointer(&file->path, g_free);
    g_clear_pointer(&file->on_disk, g_bytes_unref);
    g_clear_pointer(&file->kept, g_bytes_unref);
}

void bv_draft_file_free(BvDraftFile *file)
{
    forget_place(file);
    g_object_unref(file->draft);
    g_free(file);
}

gboolean bv_draft_file_is_current(const BvDraftFile *file)
{
    g_autoptr(GBytes) now = file->on_disk != NULL ? contents_of(file->path) : NULL;
    return now != NULL && g_bytes_equal(now, file->on_disk);
}

static gboolean write_to(BvDraftFile *file, const char *path, GBytes *contents, GError **error)
{
    if (!bv_file_replace(path, contents, error))
        return FALSE;
    char *own = g_strdup(path);
    forget_place(file);
    *file = (BvDraftFile){file->draft, own, g_bytes_ref(contents), g_bytes_ref(contents)};
    return TRUE;
}

/* The first of STEM.SUFFIX, STEM-2.SUFFIX and so on that is not taken. */
static char *free_path(const char *stem, const char *suffix)
{
    char *path = g_strconcat(stem, suffix, NULL);
    for (int copy = 2; g_file_test(path, G_FILE_TEST_EXISTS); copy++) {
        g_free(path);
        path = g_strdup_printf("%s-%d%s", stem, copy, suffix);
    }
    return path;
}

static gboolean write_to_workshop(BvDraftFile *file, GBytes *contents, GError **error)
{
    g_autofree char *folder = bv_workshop_folder();
    g_autofree char *stem = g_build_filename(folder, bv_draft_rules(file->draft)->game->id, NULL);
    g_autofree char *path = free_path(stem, ".xml");
    /* If this fails, so will the writing, and that is reported. */
    g_mkdir_with_parents(folder, 0700);
    return write_to(file, path, contents, error);
}

/* We write no comments, and have a layout of our own. */
static gboolean write_in_place(BvDraftFile *file, GBytes *contents, char **news, GError **error)
{
    if (!bv_draft_file_is_current(file))
        return BV_FAIL(error, BV_ERROR_FILE, _("Another program changed or removed its file."));
    if (g_bytes_equal(file->on_disk, file->kept) || g_access(file->path, W_OK) != 0)
        return write_to(file, file->path, contents, error);
    g_autofree char *backup = free_path(file->path, ".bak");
    if (!bv_file_replace(backup, file->on_disk, error) ||
        !write_to(file, file->path, contents, error))
        return FALSE;
    g_autofree char *name = g_filename_display_basename(backup);
    *news = g_strdup_printf(_("The file as it was is kept beside it, as %s."), name);
    return TRUE;
}

gboolean bv_draft_file_keep(BvDraftFile *file, char **news, GError **error)
{
    g_autoptr(GBytes) contents = bv_draft_write(file->draft);
    g_autoptr(GError) cause = NULL;
    if (file->path != NULL &&
        (g_bytes_equal(contents, file->kept) || write_in_place(file, contents, news, &cause)))
        return TRUE;
    if (!write_to_workshop(file, contents, error))
        return FALSE;
    if (cause != NULL)
        *news = g_strdup_printf(_("%s Your version is now kept in the workshop."), cause->message);
    return TRUE;
}

gboolean bv_draft_file_save_as(BvDraftFile *file, const char *path, GError **error)
{
    g_autoptr(GBytes) contents = bv_draft_write(file->draft);
    g_autofree char *old = bv_draft_file_is_current(file) ? g_strdup(file->path) : NULL;
    if (!write_to(file, path, contents, error))
        return FALSE;
    GStatBuf before;
    GStatBuf after;
    if (old != NULL && bv_workshop_holds(old) && g_stat(old, &before) == 0 &&
        g_stat(path, &after) == 0 &&
        (before.st_ino != after.st_ino || before.st_dev != after.st_dev))
        g_unlink(old);
    return TRUE;
}
