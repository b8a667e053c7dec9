#include "app/printing.h"

#include "app/dialogs.h"
#include "store/file.h"

/* Smaller paper gets a page of this width, scaled down. */
#define LEAST_WIDTH 590

typedef struct {
    BvSession *session;
    const char *sheet;
    BvDocument *document;
    double scale;
} Job;

static void on_begin(GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
    const double width = gtk_print_context_get_width(context);
    const double height = gtk_print_context_get_height(context);
    job->scale = MIN(1, MIN(width, height) / LEAST_WIDTH);
    g_clear_pointer(&job->document, bv_document_free);
    job->document =
        bv_catalog_sheet(bv_session_match(job->session), job->sheet,
                         &(BvPrintSettings){{width / job->scale, height / job->scale}}, NULL);
    gtk_print_operation_set_n_pages(operation, (int)job->document->pages->len);
}

static void on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
    cairo_t *cr = gtk_print_context_get_cairo_context(context);
    cairo_scale(cr, job->scale, job->scale);
    bv_document_draw_page(job->document, (guint)page, cr);
}

void bv_print_sheet(GtkWidget *widget, BvSession *session, const char *sheet)
{
    /* The printer and the paper are remembered until the program ends. */
    static GtkPrintSettings *settings;
    static GtkPageSetup *page_setup;

    g_autoptr(BvSession) kept = g_object_ref(session);
    Job job = {kept, sheet};
    g_autoptr(GtkPrintOperation) operation = g_object_new(
        GTK_TYPE_PRINT_OPERATION, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
        "embed-page-setup", TRUE, "print-settings", settings, "default-page-setup", page_setup,
        "job-name", bv_translate(bv_session_game(session)->rules->title), NULL);
    g_signal_connect(operation, "begin-print", G_CALLBACK(on_begin), &job);
    g_signal_connect(operation, "draw-page", G_CALLBACK(on_draw_page), &job);

    g_autoptr(GError) error = NULL;
    const GtkPrintOperationResult result =
        gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                GTK_WINDOW(gtk_widget_get_root(widget)), &error);
    g_signal_handlers_disconnect_by_data(operation, &job);
    if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
        g_set_object(&settings, gtk_print_operation_get_print_settings(operation));
        g_set_object(&page_setup, gtk_print_operation_get_default_page_setup(operation));
    } else if (error != NULL) {
        bv_tell(widget, _("Could Not Print"), error->message);
    }
    g_clear_pointer(&job.document, bv_document_free);
}

void bv_export_sheet(GtkWidget *widget, BvSession *session, const char *sheet, GFile *file,
                     BvPaperName paper)
{
    const char *path = bv_local_path(widget, file);
    if (path == NULL)
        return;
    if (g_str_equal(path, bv_session_path(session))) {
        bv_tell(widget, _("Could Not Save the PDF"),
                _("The PDF would overwrite the game. Give it another name."));
        return;
    }
    g_autoptr(BvDocument) document = bv_catalog_sheet(bv_session_match(session), sheet,
                                                      &(BvPrintSettings){bv_papers[paper]}, NULL);
    g_autoptr(GBytes) pdf = bv_document_to_pdf(document);
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *done = g_strdup_printf(_("Saved %s"), name);
    if (bv_file_replace(path, pdf, &error))
        bv_toast(widget, done);
    else
        bv_tell(widget, _("Could Not Save the PDF"), error->message);
}
