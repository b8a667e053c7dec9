#include "app/play/log-view.h"

#include <string.h>

#include "app/play/screens.h"
#include "kit/dice.h"

#define DICE_BESIDE_TEXT 3

static gboolean is_form(const BvGame *game)
{
    return game->rules_fields == NULL && !bv_screen_for_game(game)->has_ending;
}

GArray *bv_public_log(const BvMatch *match)
{
    GArray *lines = bv_log_lines(match, BV_ONLOOKER, 0);
    const BvRules *outermost = bv_match_game(match)->rules;
    guint kept = 0;
    for (guint i = 0; i < lines->len; i++) {
        const BvLogLine line = g_array_index(lines, BvLogLine, i);
        if (line.rules == outermost || is_form(line.rules->game) || line.tone == BV_TONE_CORRECTION)
            g_array_index(lines, BvLogLine, kept++) = line;
    }
    return g_array_set_size(lines, kept);
}

static GtkWidget *dice_of(const BvLogLine *line, int *count)
{
    GtkWidget *dice = bv_row(1);
    gtk_widget_set_valign(dice, GTK_ALIGN_START);
    for (int i = 0; line->event != NULL && i < line->event->n_args; i++) {
        if (bv_signature_words(&bv_event_kind(line->rules, line->event)->signature, i) ==
            &bv_face_words) {
            bv_add(dice, bv_die_picture(line->event->args[i], line->event->args[i] > 6 ? 26 : 20));
            (*count)++;
        }
    }
    return dice;
}

static GtkWidget *line_widget(const BvLogLine *line, guint times)
{
    static const char *const styles[] = {
        [BV_TONE_PLAIN] = "bv-prose",
        [BV_TONE_HEADING] = "bv-heading bv-chapter",
        [BV_TONE_MAJOR] = "bv-prose bv-major",
        [BV_TONE_REVEAL] = "bv-prose bv-major",
        [BV_TONE_CORRECTION] = "bv-prose bv-correction",
    };
    g_autofree char *text = bv_log_line_text(line);
    int n_dice = 0;
    GtkWidget *dice = dice_of(line, &n_dice);
    GtkWidget *box = n_dice > DICE_BESIDE_TEXT ? bv_column(2) : bv_row(8);
    bv_add(box, bv_expand(times > 1 ? bv_label(styles[line->tone], _("%s (× %u)"), text, times)
                                    : bv_label(styles[line->tone], "%s", text)));
    bv_add(box, dice);
    return box;
}

static gboolean say_the_same(const BvLogLine *a, const BvLogLine *b)
{
    return a->event != NULL && b->event != NULL && a->rules == b->rules &&
           a->event->kind == b->event->kind && a->event->n_args == b->event->n_args &&
           memcmp(a->event->args, b->event->args,
                  (gsize)a->event->n_args * sizeof a->event->args[0]) == 0;
}

void bv_add_log_lines(GtkWidget *column, const BvLogLine *lines, guint count)
{
    for (guint first = 0, end = 0; first < count; first = end) {
        for (end = first + 1; end < count && say_the_same(&lines[first], &lines[end]);)
            end++;
        bv_add(column, line_widget(&lines[first], end - first));
    }
}
