#include <glib-unix.h>

#include "app/shell/dark-style.h"
#include "app/shell/preferences.h"
#include "app/shell/shortcuts.h"
#include "app/shell/window.h"
#include "app/widgets/label-direction.h"
#include "base/text.h"

static BvWindow *present_window(GApplication *application)
{
    GtkWindow *window = NULL;
    for (const GList *at = gtk_application_get_windows(GTK_APPLICATION(application)); at != NULL;
         at = at->next)
        if (BV_IS_WINDOW(at->data))
            window = at->data;
    if (window == NULL)
        window = g_object_new(BV_TYPE_WINDOW, "application", application, NULL);
    gtk_window_present(window);
    return BV_WINDOW(window);
}

static void on_activate(GApplication *application)
{
    present_window(application);
}

static void on_open(GApplication *application, GFile **files, int n_files, const char *hint)
{
    bv_window_open(present_window(application), files[0]);
}

static void apply_style(void *manager)
{
    static const AdwColorScheme schemes[] = {
        [BV_STYLE_SYSTEM] = ADW_COLOR_SCHEME_DEFAULT,
        [BV_STYLE_LIGHT] = ADW_COLOR_SCHEME_FORCE_LIGHT,
        [BV_STYLE_DARK] = ADW_COLOR_SCHEME_FORCE_DARK,
    };
    adw_style_manager_set_color_scheme(manager, schemes[bv_preferences()->style]);
}

static gboolean on_told_to_end(void *application)
{
    g_application_quit(application);
    return G_SOURCE_CONTINUE;
}

static void on_shutdown(GApplication *application)
{
    for (const GList *at = gtk_application_get_windows(GTK_APPLICATION(application)); at != NULL;
         at = at->next)
        if (BV_IS_WINDOW(at->data))
            bv_window_finish_saving(at->data);
}

static void on_startup(GApplication *application)
{
    bv_shortcuts_install(GTK_APPLICATION(application));
    bv_preferences_watch(adw_style_manager_get_default(), apply_style);
    bv_dark_style_install();
    bv_label_direction_install();
    gtk_window_set_default_icon_name(BV_APP_ID);
    /* Logging out must not cut a save short. */
    g_unix_signal_add(SIGTERM, on_told_to_end, application);
    g_unix_signal_add(SIGHUP, on_told_to_end, application);
    g_unix_signal_add(SIGINT, on_told_to_end, application);
}

int main(int argc, char **argv)
{
    bv_text_init_locale();
    g_set_application_name("Bivouac");
    g_autoptr(AdwApplication) application =
        adw_application_new(BV_APP_ID, G_APPLICATION_HANDLES_OPEN);
    g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[FILE]"));
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "shutdown", G_CALLBACK(on_shutdown), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
