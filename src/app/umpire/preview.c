#include "app/umpire/preview.h"

#include "app/umpire/panes.h"
#include "engine/position.h"
#include "games/miniatures/text.h"

static void add_throw(GtkWidget *column, const BvPosition *view, const BvForeseen *foreseen,
                      gboolean alone)
{
    g_autofree char *text = bv_mini_throw_text(&foreseen->count);
    g_autofree char *items = bv_mini_throw_items(&foreseen->count);
    g_autofree char *odds = bv_meaning_odds(view, foreseen);
    GtkWidget *row = bv_add(column, bv_row(10));
    bv_add(row, alone ? bv_line("bv-major bv-large", "%s", text)
                      : bv_line("bv-major bv-prose", _("Unit %d: %s"),
                                bv_mini_entry(view, foreseen->unit)->number, text));
    gtk_label_set_xalign(GTK_LABEL(bv_add(row, bv_expand(bv_line("bv-prose", "%s", odds)))), 1);
    if (foreseen->count.modifiers != 0)
        bv_add(column, bv_label(alone ? "bv-prose" : "bv-note", "%s", items));
}

static void add_tray(GtkWidget *column, const BvQuestion *question, const BvReading *reading)
{
    GtkWidget *tray = bv_add(column, bv_row(3));
    for (int i = 0; i < question->count; i++)
        bv_add(tray, bv_die_picture(i < reading->action.n_args ? reading->action.args[i] : 0,
                                    question->count > 6 ? 22 : 30));
    if (reading->state == BV_READ_UNFINISHED)
        bv_add(tray, bv_expand(bv_line("bv-beside", "%s", reading->why->str)));
}

static void add_verdict(GtkWidget *column, const BvReading *reading, gboolean entered)
{
    const char *why = reading->why->str;
    if (reading->verdict == BV_REFUSED)
        bv_add(column,
               bv_label(entered ? "bv-bad bv-objection bv-prose" : "bv-bad bv-prose", "%s", why));
    else if (reading->verdict == BV_WARNED && entered && reading->state == BV_READ_WHOLE)
        bv_add(column, bv_label("bv-major bv-warning bv-objection bv-prose",
                                _("%s Enter again overrules this."), why));
    else if (reading->verdict == BV_WARNED)
        bv_add(column, bv_label("bv-major bv-warning bv-prose", _("Warning: %s"), why));
}

void bv_preview_fill(GtkWidget *column, const BvPosition *view, const BvReading *reading,
                     gboolean entered)
{
    const BvQuestion question = bv_position_ask(view);
    g_autofree char *text = bv_meaning_text(view, reading);
    BvForeseen throws[2];
    const int n_throws = bv_meaning_throws(view, reading, throws);
    bv_clear(column);
    if (*text != '\0')
        bv_add(column,
               n_throws == 2 ? bv_line("bv-major", "%s", text) : bv_label("bv-major", "%s", text));
    add_verdict(column, reading, entered);
    /* A warning takes the room of a charge's second throw. */
    for (int i = 0; i < MIN(n_throws, reading->verdict == BV_ALLOWED ? 2 : 1); i++)
        add_throw(column, view, &throws[i], n_throws == 1);
    if (question.kind == BV_ASK_ROLL)
        add_tray(column, &question, reading);
    else if (reading->state == BV_READ_UNFINISHED && reading->verdict == BV_ALLOWED)
        bv_add(column, bv_label(entered ? "bv-bad" : NULL, "%s", reading->why->str));
}
