#include "app/roster/files.h"

#include "app/shell/recent.h"
#include "app/widgets/dialogs.h"
#include "roster/export.h"
#include "store/file.h"

/* What a chooser is for waits on its widget, until the next one replaces it. */
#define IMPORT_KEY "bv-roster-import"
#define EXPORT_KEY "bv-roster-export"

typedef struct {
    BvRules *campaign;
    BvRosterTaken taken;
} Import;

static void free_import(void *data)
{
    Import *import = data;
    g_clear_pointer(&import->campaign, bv_rules_unref);
    g_free(import);
}

static void preview(GtkWidget *parent, GFile *file)
{
    const Import *import = g_object_get_data(G_OBJECT(parent), IMPORT_KEY);
    const char *path = bv_local_path(parent, file);
    if (path != NULL)
        bv_preview_roster(parent, path, import->campaign, import->taken);
}

void bv_import_roster(GtkWidget *parent, const BvRules *campaign, BvRosterTaken taken)
{
    Import *import = g_new(Import, 1);
    *import = (Import){campaign != NULL ? bv_rules_ref(campaign) : NULL, taken};
    g_object_set_data_full(G_OBJECT(parent), IMPORT_KEY, import, free_import);
    bv_choose_file(parent, BV_CHOOSE_ROSTER, NULL, preview);
}

static void write_roster(GtkWidget *parent, GFile *file)
{
    const char *path = bv_local_path(parent, file);
    if (path == NULL)
        return;
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *done = g_strdup_printf(_("The roster is saved as %s"), name);
    if (bv_file_replace(path, g_object_get_data(G_OBJECT(parent), EXPORT_KEY), &error))
        bv_toast(parent, done);
    else
        bv_tell(parent, _("Could Not Export the Roster"), error->message);
}

static void export(GtkWidget *parent, const BvRules *rules, GBytes *roster)
{
    g_autofree char *stem = bv_file_name_from(bv_translate(rules->title));
    g_autofree char *name = g_strconcat(stem, ".csv", NULL);
    g_object_set_data_full(G_OBJECT(parent), EXPORT_KEY, roster, (GDestroyNotify)g_bytes_unref);
    bv_choose_file(parent, BV_CHOOSE_ROSTER_OUT, name, write_roster);
}

void bv_export_armies(GtkWidget *parent, const BvRules *campaign)
{
    export(parent, campaign, bv_roster_write_armies(campaign));
}

void bv_export_pools(GtkWidget *parent, const BvPosition *campaign)
{
    export(parent, campaign->rules, bv_roster_write_pools(campaign));
}
