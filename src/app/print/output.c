#include "app/print/output.h"

#include "app/widgets/dialogs.h"
#include "store/file.h"

/* Smaller paper gets a page of this width, scaled down. */
#define LEAST_WIDTH 590

BvStill *bv_still_new(const BvMatch *match)
{
    BvStill *still = g_atomic_rc_box_new(BvStill);
    still->match = bv_match_copy(match);
    return still;
}

BvStill *bv_still_ref(BvStill *still)
{
    return g_atomic_rc_box_acquire(still);
}

static void clear_still(void *still)
{
    bv_match_free(((BvStill *)still)->match);
}

void bv_still_unref(BvStill *still)
{
    g_atomic_rc_box_release_full(still, clear_still);
}

typedef struct {
    BvPrintJob job;
    char *path; /* for a PDF */
} Errand;

static void free_errand(void *data)
{
    Errand *errand = data;
    bv_still_unref(errand->job.still);
    g_free(errand->path);
    g_free(errand);
}

static BvDocument *lay_out(const BvPrintJob *job, GError **error)
{
    return bv_catalog_sheet(job->still->match, job->sheet, &job->settings, error);
}

static void run_errand(GTask *task, void *widget, void *data, GCancellable *cancellable)
{
    const Errand *errand = data;
    GError *error = NULL;
    g_autoptr(BvDocument) document = lay_out(&errand->job, &error);
    if (document != NULL && errand->path == NULL) {
        g_task_return_pointer(task, g_steal_pointer(&document), (GDestroyNotify)bv_document_free);
        return;
    }
    g_autoptr(GBytes) pdf = document != NULL ? bv_document_to_pdf(document, &error) : NULL;
    if (pdf != NULL && bv_file_replace(errand->path, pdf, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

/* The widget is not the task's source, whose last reference a thread might drop. */
static void start_errand(const BvPrintJob *job, const char *path, GtkWidget *widget,
                         GAsyncReadyCallback done)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, done, g_object_ref(widget));
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){*job, g_strdup(path)};
    bv_still_ref(job->still);
    g_task_set_task_data(task, errand, free_errand);
    g_task_run_in_thread(task, run_errand);
}

void bv_print_job_lay_out(const BvPrintJob *job, GtkWidget *widget, GAsyncReadyCallback done)
{
    start_errand(job, NULL, widget, done);
}

void bv_print_job_save(const BvPrintJob *job, const char *path, GtkWidget *widget,
                       GAsyncReadyCallback done)
{
    start_errand(job, path, widget, done);
}

typedef struct {
    BvPrintJob job;
    BvDocument *document;
    double scale;
    GError *error; /* of laying it out for the printer's paper */
} Printing;

static void on_begin(GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
    const double width = gtk_print_context_get_width(context);
    const double height = gtk_print_context_get_height(context);
    printing->scale = MIN(1, MIN(width, height) / LEAST_WIDTH);
    printing->job.settings.paper = (BvPaper){width / printing->scale, height / printing->scale};
    g_clear_pointer(&printing->document, bv_document_free);
    g_clear_error(&printing->error);
    printing->document = lay_out(&printing->job, &printing->error);
    if (printing->document != NULL)
        gtk_print_operation_set_n_pages(operation, (int)printing->document->pages->len);
    else
        gtk_print_operation_cancel(operation);
}

static void on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                         const Printing *printing)
{
    cairo_t *cr = gtk_print_context_get_cairo_context(context);
    cairo_scale(cr, printing->scale, printing->scale);
    bv_document_draw_page(printing->document, (guint)page, cr);
}

static GtkPageSetup *page_setup_for(BvPaperName paper, GtkPrintSettings *settings)
{
    g_autoptr(GtkPaperSize) size =
        gtk_paper_size_new(paper == BV_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
    GtkPageSetup *setup = gtk_page_setup_new();
    gtk_page_setup_set_paper_size_and_default_margins(setup, size);
    gtk_print_settings_set_paper_size(settings, size);
    return setup;
}

gboolean bv_print_job_print(const BvPrintJob *job, BvPaperName paper, const char *name,
                            GtkWidget *widget)
{
    /* The printer is remembered until the program ends. */
    static GtkPrintSettings *settings;
    if (settings == NULL)
        settings = gtk_print_settings_new();

    Printing printing = {*job};
    bv_still_ref(job->still);
    g_autoptr(GtkPageSetup) page_setup = page_setup_for(paper, settings);
    g_autoptr(GtkPrintOperation) operation =
        g_object_new(GTK_TYPE_PRINT_OPERATION, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                     "embed-page-setup", TRUE, "print-settings", settings, "default-page-setup",
                     page_setup, "job-name", name, NULL);
    g_signal_connect(operation, "begin-print", G_CALLBACK(on_begin), &printing);
    g_signal_connect(operation, "draw-page", G_CALLBACK(on_draw_page), &printing);

    g_autoptr(GError) error = NULL;
    const gboolean printed =
        gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                GTK_WINDOW(gtk_widget_get_root(widget)),
                                &error) == GTK_PRINT_OPERATION_RESULT_APPLY;
    g_signal_handlers_disconnect_by_data(operation, &printing);
    if (error == NULL)
        error = g_steal_pointer(&printing.error);
    g_clear_error(&printing.error);
    if (printed)
        g_set_object(&settings, gtk_print_operation_get_print_settings(operation));
    else if (error != NULL)
        bv_tell(widget, _("Could Not Print"), error->message);
    g_clear_pointer(&printing.document, bv_document_free);
    bv_still_unref(printing.job.still);
    return printed;
}
