/* The news at the start of a turn: what the last one brought, or how to begin. */
#include "app/campaign/panels.h"
#include "app/play/log-view.h"
#include "games/campaign/events.h"

static GtkWidget *opening_advice(const BvPosition *view)
{
    const int needed = bv_campaign_area(view)->victories;
    GtkWidget *advice = bv_column(4);
    bv_add(advice, bv_label("bv-prose bv-faint",
                            ngettext("You need to win %d battle.", "You need to win %d battles.",
                                     (gulong)needed),
                            needed));
    bv_add(advice, bv_label("bv-prose bv-faint", _("Each turn both sides choose a maneuver card in "
                                                   "secret. Together the cards bring a battle or a "
                                                   "skirmish. A card "
                                                   "stays spent until you play Rest, which also "
                                                   "brings supply to replace your losses.")));
    bv_add(advice,
           bv_label("bv-prose bv-faint", _("A chit’s number is its strength points (SP), and each "
                                           "SP fights as one unit. The armies for "
                                           "a battle are drawn at random from the force pools.")));
    return advice;
}

static char *change_text(int before, int after)
{
    if (before == after)
        return g_strdup_printf("%d", after);
    /* Translators: a number before and after a turn. */
    return g_strdup_printf(_("%d → %d"), before, after);
}

/* `before` and `after` are the arguments of two turns' events. */
static GtkWidget *side_news(const BvRules *rules, int side, const gint32 *before,
                            const gint32 *after)
{
    const int at = 1 + 2 * side;
    g_autofree char *sp = change_text(before[at], after[at]);
    g_autofree char *supply = change_text(before[at + 1], after[at + 1]);
    return bv_centre(
        bv_line("bv-note", _("%s: %s SP, supply %s"), bv_side_name(rules, side), sp, supply));
}

GtkWidget *bv_campaign_dispatch(BvSession *session)
{
    const BvPosition *view = bv_session_game(session);
    g_autoptr(GArray) lines = bv_public_log(bv_session_match(session));
    const BvEvent *turns[2] = {NULL}; /* this one, and the one before */
    const BvEvent *reveal = NULL;
    g_autoptr(GString) news = g_string_new(NULL);
    for (guint i = lines->len; i-- > 0 && turns[1] == NULL;) {
        const BvLogLine *line = &g_array_index(lines, BvLogLine, i);
        if (line->event == NULL || line->rules != view->rules)
            continue;
        if (line->event->kind == BV_EV_TURN) {
            turns[turns[0] != NULL] = line->event;
        } else if (line->event->kind == BV_EV_REVEALED) {
            reveal = line->event;
        } else if (line->tone == BV_TONE_MAJOR && line->event->kind != BV_EV_ENCOUNTER) {
            g_autofree char *text = bv_log_line_text(line);
            g_string_prepend(g_string_prepend(news, news->len > 0 ? " " : ""), text);
        }
    }
    if (turns[1] == NULL)
        return opening_advice(view);

    GtkWidget *row = bv_style(bv_row(10), "bv-dispatch");
    if (reveal != NULL)
        bv_add(row, bv_card_picture(view->rules, 0, reveal->args[1], 46, 0));
    GtkWidget *text = bv_add(row, bv_expand(bv_column(0)));
    gtk_widget_set_valign(text, GTK_ALIGN_CENTER);
    bv_add(text, bv_centre(bv_label("bv-heading", _("Last turn: %s"), news->str)));
    for (int side = 0; side < 2; side++)
        bv_add(text, side_news(view->rules, side, turns[1]->args, turns[0]->args));
    if (reveal != NULL)
        bv_add(row, bv_card_picture(view->rules, 1, reveal->args[3], 46, 0));
    return row;
}
