/* A unit, a general or a throw, in words beside the table. */
#include "app/miniatures/field.h"
#include "games/miniatures/dice.h"
#include "games/miniatures/text.h"

#define FIRST_FACE 6 /* among a throw's arguments */

static GtkWidget *add_heading(GtkWidget *column, int colour, BvFigure figure, const char *title)
{
    GtkWidget *row = bv_add(column, bv_row(8));
    gtk_widget_set_valign(bv_add(row, bv_block_picture(colour, figure, 34)), GTK_ALIGN_CENTER);
    GtkWidget *text = bv_add(row, bv_expand(bv_column(0)));
    bv_add(text, bv_line("bv-heading", "%s", title));
    return text;
}

static void add_unit(GtkWidget *column, const BvPosition *view, int unit)
{
    const BvMiniPiece piece = bv_mini_piece(view, unit);
    g_autofree char *label = bv_mini_unit_label(view->rules, unit);
    g_autofree char *details = bv_mini_unit_details(view->rules, unit);
    g_autofree char *general =
        bv_mini_general_label(view->rules, bv_mini_entry(view, unit)->general);
    g_autofree char *state = bv_mini_unit_state(view, unit);
    g_autofree char *notes = bv_mini_type_notes(bv_mini_type_of(view->rules, unit));
    g_autofree char *limits =
        g_strdup_printf(_("%s; weakened at %d hits"), details, piece.weakened_at);
    bv_add(add_heading(column, piece.colour, piece.figure, label),
           bv_line("bv-note", "%s", general));
    bv_add(column, bv_label("bv-prose", "%s", state));
    bv_add(column, bv_label("bv-note", "%s%s%s", limits, *notes != '\0' ? " · " : "", notes));
}

static void add_general(GtkWidget *column, const BvPosition *view, int general)
{
    const BvMiniGeneral *state = &bv_mini(view)->generals[general];
    g_autofree char *heading = bv_mini_general_heading(view->rules, general, state->rating);
    bv_add(
        add_heading(column, bv_mini_general_colour(view->rules, general), BV_FIGURE_GENERAL,
                    heading),
        bv_line("bv-note", "%s · %s",
                bv_side_name(view->rules, bv_mini_commander(view, general)->side),
                bv_words_label(&bv_mini_ability_words, NULL, (int)bv_mini_ability(state->rating))));
    if (state->attached == BV_NONE)
        return;
    g_autofree char *unit = bv_mini_unit_label(view->rules, state->attached);
    bv_add(column, bv_label("bv-prose", _("Attached to %s"), unit));
}

void bv_mini_add_piece_card(GtkWidget *column, const BvPosition *view, int piece)
{
    if (bv_piece_is_unit(piece))
        add_unit(column, view, piece);
    else
        add_general(column, view, piece - BV_FIRST_GENERAL);
}

void bv_mini_add_last_throw(GtkWidget *column, const BvMiniField *field)
{
    const BvEvent *event = &field->last_throw;
    if (event->n_args == 0 && gtk_widget_get_first_child(column) == NULL &&
        !gtk_widget_get_visible(field->card)) {
        g_autofree char *victory = bv_mini_victory_text(field->shown);
        bv_add(column, bv_label("bv-prose", "%s", victory));
    }
    if (event->n_args == 0)
        return;
    const BvMiniThrow count = {event->args[2], event->n_args - FIRST_FACE, event->args[4],
                               event->args[3]};
    g_autofree char *unit = bv_mini_unit_label(field->shown->rules, event->args[0]);
    g_autofree char *target = bv_mini_unit_label(field->shown->rules, event->args[1]);
    g_autofree char *items = bv_mini_throw_items(&count);
    bv_add(column,
           bv_label(gtk_widget_get_first_child(column) != NULL ? "bv-prose bv-major bv-section"
                                                               : "bv-prose bv-major",
                    _("%s against %s"), unit, target));
    GtkWidget *dice = bv_add(column, bv_flow(2));
    for (int i = FIRST_FACE; i < event->n_args; i++)
        gtk_widget_set_opacity(bv_add(dice, bv_die_picture(event->args[i], 28)),
                               event->args[i] >= count.need ? 1 : 0.45);
    bv_add(column,
           bv_label("bv-prose", ngettext("%d hit on %d+", "%d hits on %d+", (gulong)event->args[5]),
                    event->args[5], count.need));
    bv_add(column, bv_label("bv-note", "%s", items));
}
