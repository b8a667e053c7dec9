/* Messages, questions and file choosers. The toolkit has replaced these since our oldest version,
 * so nothing else uses its classes for them. */
#pragma once

#include <adwaita.h>

/* A passing message, over the window that holds the widget. */
void bv_toast(GtkWidget *widget, const char *text);
/* A message that cites a rule has a button for it. A refusal that cites none has its step's. */
void bv_toast_refusal(GtkWidget *widget, const char *reason);
void bv_tell(GtkWidget *widget, const char *heading, const char *body);
void bv_show_about(GtkWidget *widget);

/* `agreed` gets the data if the user goes ahead. Either way the data is then freed. */
void bv_confirm(GtkWidget *widget, const char *heading, const char *body, const char *go_ahead,
                void (*agreed)(GtkWidget *widget, void *data), void *data,
                GDestroyNotify free_data);
/* The same, where going ahead loses nothing. */
void bv_suggest(GtkWidget *widget, const char *heading, const char *body, const char *go_ahead,
                void (*agreed)(GtkWidget *widget, void *data), void *data,
                GDestroyNotify free_data);
/* The same, for something that the rules warn of. */
void bv_confirm_warning(GtkWidget *widget, const char *warning,
                        void (*agreed)(GtkWidget *widget, void *data), void *data,
                        GDestroyNotify free_data);

typedef enum {
    BV_CHOOSE_GAME,
    BV_CHOOSE_SETUP,
    BV_CHOOSE_SCENARIO,
    BV_CHOOSE_DRAFT,
    BV_CHOOSE_DRAFT_NAME,
    BV_CHOOSE_ROSTER,
    BV_CHOOSE_ROSTER_OUT,
    BV_CHOOSE_SAVE,
    BV_CHOOSE_PDF
} BvChooseFile;

typedef void (*BvFileChosen)(GtkWidget *widget, GFile *file);

/* `name` is suggested for a file to be written. */
void bv_choose_file(GtkWidget *widget, BvChooseFile purpose, const char *name, BvFileChosen chosen);

/* The file's path; or NULL, once the user has been told that it has none. */
const char *bv_local_path(GtkWidget *widget, GFile *file);
