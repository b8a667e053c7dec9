/* Armies from a spreadsheet, and back to one. */
#include "app/roster/files.h"
#include "app/shell/window.h"
#include "app/widgets/dialogs.h"
#include "app/workshop/campaign/sections.h"

static void take_armies(GtkWidget *page, const BvRosterFile *roster)
{
    BvForm *form = g_object_get_data(G_OBJECT(page), "bv-form");
    BvRules *rules = bv_form_rules(form);
    const BvSide before[] = {rules->sides[0], rules->sides[1]};
    g_autoptr(GError) error = NULL;
    if (!bv_roster_apply(roster, rules, &error)) {
        bv_draft_abandon(bv_form_draft(form));
        bv_tell(page, _("Could Not Import the Roster"), error->message);
        return;
    }
    for (int side = 0; side < 2; side++)
        bv_edit_follow_name(rules, bv_campaign_field("side"), side, before[side].name);
    bv_draft_commit(bv_form_draft(form), NULL);
    bv_show_levy(form, (BvLevy){0, BV_NONE});
    bv_toast(page, _("The roster is in. Undo brings the old armies back."));
}

/* The dialogs answer to the page, since these buttons go when the section changes. */
static void on_import(BvForm *form, GtkWidget *button, void *data)
{
    GtkWidget *page = gtk_widget_get_ancestor(button, BV_TYPE_DRAFT_PAGE);
    g_object_set_data(G_OBJECT(page), "bv-form", form);
    bv_import_roster(page, bv_form_rules(form), take_armies);
}

static void on_export(BvForm *form, GtkWidget *button, void *data)
{
    bv_export_armies(gtk_widget_get_ancestor(button, BV_TYPE_DRAFT_PAGE), bv_form_rules(form));
}

GtkWidget *bv_roster_buttons(BvForm *form)
{
    GtkWidget *row = bv_row(6);
    bv_add(row, bv_form_on_click(form, bv_button(NULL, _("Import Roster…")), on_import, NULL));
    bv_add(row, bv_form_on_click(form, bv_button(NULL, _("Export Roster…")), on_export, NULL));
    return row;
}

void bv_begin_with_roster(GtkWidget *widget)
{
    bv_import_roster(widget, NULL, bv_window_edit_roster);
}
