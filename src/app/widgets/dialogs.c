#include "app/widgets/dialogs.h"

#include "app/rules/links.h"
#include "app/widgets/part-names.h"
#include "app/widgets/widgets.h"
#include "store/save.h"

static GtkWindow *window_of(GtkWidget *widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

#define TOAST_SECONDS 5
#define TOAST_SETTLING_MS 700
#define ROSTER_PATTERN "*.[cCtT][sSxX][vVtT]" /* .csv, .tsv and .txt */

/* One toast at a time. Dismissing one while it slides in would crash libadwaita 1.2, so a newer
 * message takes over the one that is showing. */
typedef struct {
    AdwToast *toast;
    guint timer;
    guint settling; /* a timer: until it ends, a click leaves the toast alone */
} Toaster;

static void forget_toast(Toaster *toaster)
{
    g_clear_handle_id(&toaster->timer, g_source_remove);
    g_clear_handle_id(&toaster->settling, g_source_remove);
    if (toaster->toast != NULL)
        g_signal_handlers_disconnect_by_data(toaster->toast, toaster);
    g_clear_object(&toaster->toast);
}

static void free_toaster(void *toaster)
{
    forget_toast(toaster);
    g_free(toaster);
}

static void dismiss_toast(Toaster *toaster)
{
    g_autoptr(AdwToast) toast = g_object_ref(toaster->toast);
    adw_toast_dismiss(toast);
}

static gboolean on_toast_expired(void *data)
{
    Toaster *toaster = data;
    toaster->timer = 0;
    dismiss_toast(toaster);
    return G_SOURCE_REMOVE;
}

static gboolean on_toast_settled(void *toaster)
{
    ((Toaster *)toaster)->settling = 0;
    return G_SOURCE_REMOVE;
}

/* Whoever clicks elsewhere has gone on, and may need what the toast covers. */
static void on_click_beside_toast(Toaster *toaster)
{
    if (toaster->toast != NULL && toaster->settling == 0)
        dismiss_toast(toaster);
}

static Toaster *toaster_of(GtkWidget *overlay)
{
    Toaster *toaster = g_object_get_data(G_OBJECT(overlay), "bv-toaster");
    if (toaster != NULL)
        return toaster;
    toaster = g_new0(Toaster, 1);
    g_object_set_data_full(G_OBJECT(overlay), "bv-toaster", toaster, free_toaster);
    GtkEventController *clicks =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_signal_connect_swapped(clicks, "pressed", G_CALLBACK(on_click_beside_toast), toaster);
    gtk_widget_add_controller(adw_toast_overlay_get_child(ADW_TOAST_OVERLAY(overlay)), clicks);
    return toaster;
}

static void show_toast(GtkWidget *widget, const char *text, const char *rule)
{
    GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);
    if (overlay == NULL)
        return;
    Toaster *toaster = toaster_of(overlay);
    if (toaster->toast == NULL) {
        toaster->toast = adw_toast_new("");
        adw_toast_set_timeout(toaster->toast, 0);
        GtkWidget *row = bv_row(12);
        bv_add(row, g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                 "max-width-chars", 80, NULL));
        bv_add(row, bv_rule_button_new(NULL));
        adw_toast_set_custom_title(toaster->toast, row);
        g_signal_connect_swapped(toaster->toast, "dismissed", G_CALLBACK(forget_toast), toaster);
        adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), g_object_ref(toaster->toast));
        bv_name_parts(gtk_widget_get_last_child(overlay));
    }
    GtkWidget *title = adw_toast_get_custom_title(toaster->toast);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(title)), text);
    bv_rule_button_set(gtk_widget_get_last_child(title), rule);
    g_clear_handle_id(&toaster->timer, g_source_remove);
    toaster->timer = g_timeout_add_seconds(rule != NULL ? 2 * TOAST_SECONDS : TOAST_SECONDS,
                                           on_toast_expired, toaster);
    /* At low priority, so that the frame that ends the slide comes first. */
    g_clear_handle_id(&toaster->settling, g_source_remove);
    toaster->settling =
        g_timeout_add_full(G_PRIORITY_LOW, TOAST_SETTLING_MS, on_toast_settled, toaster, NULL);
}

void bv_toast(GtkWidget *widget, const char *text)
{
    show_toast(widget, text, bv_rule_of(NULL, text));
}

void bv_toast_refusal(GtkWidget *widget, const char *reason)
{
    show_toast(widget, reason, bv_rule_of(widget, reason));
}

static gboolean on_help_key(GtkWidget *button, GVariant *args, void *key)
{
    g_signal_emit_by_name(button, "clicked");
    return TRUE;
}

static GtkWidget *message_new(GtkWidget *widget, const char *heading, const char *body,
                              const char *rule)
{
    GtkWidget *dialog = adw_message_dialog_new(window_of(widget), heading, body);
    if (rule == NULL)
        return dialog;
    /* The keyboard starts on the first answer, as in any other message, and has F1. */
    GtkWidget *button = bv_rule_button_new(rule);
    gtk_widget_set_can_focus(button, FALSE);
    bv_set_keys(button, (const guint[]){GDK_KEY_F1, 0}, on_help_key);
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog), button);
    return dialog;
}

void bv_tell(GtkWidget *widget, const char *heading, const char *body)
{
    GtkWidget *dialog = message_new(widget, heading, body, bv_rule_of(NULL, body));
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}

void bv_show_about(GtkWidget *widget)
{
    GtkWidget *about = g_object_new(
        ADW_TYPE_ABOUT_WINDOW, "transient-for", window_of(widget), "application-name", "Bivouac",
        "application-icon", BV_APP_ID, "version", BV_VERSION, "license-type", GTK_LICENSE_MIT_X11,
        "comments",
        _("A campaign manager for Napoleonic tabletop wargames.\n\nThe campaign follows a set of "
          "house rules, of unknown authorship, for Richard Borg’s Commands &amp; Colors: "
          "Napoleonics (GMT Games). Bivouac is unofficial, and ships none of that game’s text or "
          "art."),
        NULL);
    gtk_window_present(GTK_WINDOW(bv_name_parts(about)));
}

typedef struct {
    GtkWidget *widget;
    void (*agreed)(GtkWidget *widget, void *data);
    void *data;
    GDestroyNotify free_data;
} Confirmation;

static void free_confirmation(void *data, GClosure *closure)
{
    Confirmation *confirmation = data;
    if (confirmation->free_data != NULL)
        confirmation->free_data(confirmation->data);
    g_object_unref(confirmation->widget);
    g_free(confirmation);
}

static void on_agreed(AdwMessageDialog *dialog, const char *response, Confirmation *confirmation)
{
    if (gtk_widget_get_root(confirmation->widget) != NULL)
        confirmation->agreed(confirmation->widget, confirmation->data);
}

/* Takes the confirmation's data. */
static void ask(GtkWidget *message, const char *go_ahead, AdwResponseAppearance look,
                Confirmation answer)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(message);
    Confirmation *confirmation = g_memdup2(&answer, sizeof answer);
    g_object_ref(answer.widget);
    adw_message_dialog_add_responses(dialog, "cancel", _("Cancel"), "go", go_ahead, NULL);
    adw_message_dialog_set_response_appearance(dialog, "go", look);
    if (look == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response(dialog, "go");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_data(dialog, "response::go", G_CALLBACK(on_agreed), confirmation,
                          free_confirmation, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

void bv_confirm(GtkWidget *widget, const char *heading, const char *body, const char *go_ahead,
                void (*agreed)(GtkWidget *widget, void *data), void *data, GDestroyNotify free_data)
{
    ask(message_new(widget, heading, body, bv_rule_of(NULL, body)), go_ahead,
        ADW_RESPONSE_DESTRUCTIVE, (Confirmation){widget, agreed, data, free_data});
}

void bv_suggest(GtkWidget *widget, const char *heading, const char *body, const char *go_ahead,
                void (*agreed)(GtkWidget *widget, void *data), void *data, GDestroyNotify free_data)
{
    ask(message_new(widget, heading, body, bv_rule_of(NULL, body)), go_ahead,
        ADW_RESPONSE_SUGGESTED, (Confirmation){widget, agreed, data, free_data});
}

void bv_confirm_warning(GtkWidget *widget, const char *warning,
                        void (*agreed)(GtkWidget *widget, void *data), void *data,
                        GDestroyNotify free_data)
{
    ask(message_new(widget, _("Are You Sure?"), warning, bv_rule_of(widget, warning)),
        _("Go Ahead"), ADW_RESPONSE_DESTRUCTIVE, (Confirmation){widget, agreed, data, free_data});
}

typedef struct {
    GtkWidget *widget;
    BvChooseFile purpose;
    BvFileChosen chosen;
    const char *suffix; /* for a file to be written */
    GFile *file;
} Choosing;

static void free_choosing(void *data)
{
    Choosing *choosing = data;
    g_object_unref(choosing->widget);
    g_clear_object(&choosing->file);
    g_free(choosing);
}

static void deliver(GtkWidget *widget, void *data)
{
    const Choosing *choosing = data;
    choosing->chosen(widget, choosing->file);
}

/* Without its suffix, a file would be hidden from Open. Returns TRUE if it added one. */
static gboolean add_suffix(Choosing *choosing)
{
    const char *path = g_file_peek_path(choosing->file);
    if (choosing->suffix == NULL || path == NULL || g_str_has_suffix(path, choosing->suffix) ||
        g_file_test(path, G_FILE_TEST_EXISTS))
        return FALSE;
    g_autofree char *whole = g_strconcat(path, choosing->suffix, NULL);
    g_object_unref(choosing->file);
    choosing->file = g_file_new_for_path(whole);
    return TRUE;
}

static void on_file_chosen(GtkFileChooser *chooser, int response, Choosing *choosing)
{
    if (response == GTK_RESPONSE_ACCEPT && gtk_widget_get_root(choosing->widget) != NULL)
        choosing->file = gtk_file_chooser_get_file(chooser);
    g_object_unref(chooser);

    /* The chooser asked only about the name as it was typed. */
    if (choosing->file != NULL && add_suffix(choosing) &&
        g_file_query_exists(choosing->file, NULL)) {
        g_autofree char *name = g_filename_display_basename(g_file_peek_path(choosing->file));
        g_autofree char *body = g_strdup_printf(_("There is already a file named %s."), name);
        bv_confirm(choosing->widget, _("Replace It?"), body, _("Replace"), deliver, choosing,
                   free_choosing);
        return;
    }
    if (choosing->file != NULL)
        deliver(choosing->widget, choosing);
    free_choosing(choosing);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *pattern)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    gtk_file_filter_add_pattern(filter, pattern);
    gtk_file_chooser_add_filter(chooser, filter);
}

void bv_choose_file(GtkWidget *widget, BvChooseFile purpose, const char *name, BvFileChosen chosen)
{
    static const struct {
        const char *title;
        const char *kind;
        const char *pattern;
    } purposes[] = {
        [BV_CHOOSE_GAME] = {N_("Open a Game"), N_("Saved games"), "*" BV_SAVE_SUFFIX},
        [BV_CHOOSE_SETUP] = {N_("Choose a Campaign File"), N_("Campaign files"), "*.xml"},
        [BV_CHOOSE_SCENARIO] = {N_("Choose a Scenario File"), N_("Scenario files"), "*.xml"},
        [BV_CHOOSE_DRAFT] = {N_("Choose a File to Edit"), N_("Campaigns and scenarios"), "*.xml"},
        [BV_CHOOSE_DRAFT_NAME] = {N_("Save As"), N_("Campaigns and scenarios"), "*.xml"},
        [BV_CHOOSE_ROSTER] = {N_("Choose a Roster"), N_("Rosters"), ROSTER_PATTERN},
        [BV_CHOOSE_ROSTER_OUT] = {N_("Export the Roster"), N_("Rosters"), "*.csv"},
        [BV_CHOOSE_SAVE] = {N_("Save the Game As"), N_("Saved games"), "*" BV_SAVE_SUFFIX},
        [BV_CHOOSE_PDF] = {N_("Save as PDF"), N_("PDF documents"), "*.pdf"},
    };
    GtkFileChooserNative *native = gtk_file_chooser_native_new(
        _(purposes[purpose].title), window_of(widget),
        name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    add_filter(chooser, _(purposes[purpose].kind), purposes[purpose].pattern);
    if (purpose == BV_CHOOSE_GAME)
        add_filter(chooser, _("Rosters"), ROSTER_PATTERN);
    add_filter(chooser, _("All files"), "*");
    if (name != NULL)
        gtk_file_chooser_set_current_name(chooser, name);

    Choosing *choosing = g_new(Choosing, 1);
    *choosing = (Choosing){g_object_ref(widget), purpose, chosen,
                           name != NULL ? purposes[purpose].pattern + 1 : NULL};
    g_signal_connect(native, "response", G_CALLBACK(on_file_chosen), choosing);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

const char *bv_local_path(GtkWidget *widget, GFile *file)
{
    const char *path = g_file_peek_path(file);
    if (path == NULL)
        bv_tell(widget, _("Not a Local File"), _("Bivouac works with files on this computer."));
    return path;
}
