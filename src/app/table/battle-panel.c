/* The table panel, in type that reads from across a table. It is rebuilt for each position. */
#include "app/play/log-view.h"
#include "app/table/battle-pages.h"
#include "games/table/battle.h"
#include "kit/battle-text.h"
#include "kit/dice.h"

#define FEW_CARDS 3
#define DIGIT_HEIGHT 72.0 /* in type of size 100 */
#define ALARM 0xa12a22

typedef struct {
    int number;
    int colour; /* BV_NONE for the window's ink */
} Numeral;

static void paint_numeral(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Numeral *numeral = data;
    g_autofree char *text = g_strdup_printf("%d", numeral->number);
    g_autoptr(PangoLayout) layout = bv_layout(cr, &(BvFont){BV_SERIF, 100, BV_BOLD}, text);
    const double width = bv_layout_width(layout);
    const double scale = MIN(0.86 * canvas->height / DIGIT_HEIGHT, 0.96 * canvas->width / width);
    cairo_translate(cr, canvas->width / 2, canvas->height / 2);
    cairo_scale(cr, scale, scale);
    cairo_move_to(cr, -width / 2,
                  DIGIT_HEIGHT / 2 - pango_units_to_double(pango_layout_get_baseline(layout)));
    bv_ink(cr, numeral->colour != BV_NONE ? bv_canvas_colour(canvas, numeral->colour) : canvas->ink,
           1);
    pango_cairo_show_layout(cr, layout);
}

/* It grows with the window. */
static void add_numeral(GtkWidget *column, const char *name, int number, int colour)
{
    g_autofree char *spoken = g_strdup_printf(_("%s: %d"), name, number);
    GtkWidget *picture = bv_picture_new(spoken, (BvPictureSize){120, 64, .stretches = TRUE},
                                        paint_numeral, &(Numeral){number, colour}, sizeof(Numeral));
    gtk_widget_set_vexpand(bv_add(column, picture), TRUE);
}

static GtkWidget *new_panel(void)
{
    return bv_style(bv_column(6), "bv-panel");
}

static void add_leaders(GtkWidget *column, BvSession *session, int side)
{
    const BvPosition *view = bv_session_view(session);
    const BvTheatre *theatre = bv_theatre(view->rules);
    const BvBriefing *briefing = bv_fight_briefing(view->rules);
    const gboolean ours = bv_battle_report(view)->system == BV_SYSTEM_OURS;
    BvOutcome outcome;
    bv_battle_report_outcome(view, &outcome);
    if (bv_battle_count(theatre, briefing, side, BV_ARM_LEADER) > 0)
        bv_add(column, bv_label("bv-note", _("Click a leader who is killed")));
    GtkWidget *flow = bv_add(column, bv_flow(4));
    for (int i = 0; i < briefing->n_units; i++) {
        const BvUnit *unit = &briefing->units[i];
        if (unit->side != side || bv_unit_arm(theatre, unit) != BV_ARM_LEADER)
            continue;
        const gboolean alive = outcome.fates[i].left > 0;
        g_autofree char *name = bv_unit_name(theatre, unit);
        GtkWidget *label = bv_line(NULL, alive ? "%s" : _("%s, killed"), name);
        gtk_label_set_max_width_chars(GTK_LABEL(label), 16);
        GtkWidget *button = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "child", label, "active", !alive, "tooltip-text",
            alive ? _("Mark this leader as killed") : _("Mark this leader as alive"), NULL);
        bv_name(bv_style(button, "bv-leader"), _("Leader %d, %s, was killed"), i + 1, name);
        bv_add(flow, bv_bind_action(button, session,
                                    ours ? &BV_ACTION(side, BV_REPORT_CASUALTIES, i + 1,
                                                      alive * unit->strength)
                                         : &BV_ACTION(side, BV_REPORT_CONDITION, i + 1,
                                                      alive * BV_CONDITION_DESTROYED)));
    }
}

static gboolean has_ended_in_rout(const BvPosition *view)
{
    BvOutcome outcome;
    bv_battle_report_outcome(view, &outcome);
    return outcome.ending == BV_ENDING_ROUT;
}

static char *stakes_text(const BvPosition *view, int side)
{
    const BvSideReport *sides = bv_battle_report(view)->sides;
    const int next = sides[side].captured + 1;
    const char *enemy = bv_side_name(view->rules, bv_enemy(side));
    if (has_ended_in_rout(view))
        return g_strdup(_("The battle is over"));
    if (bv_fight_briefing(view->rules)->attacker == bv_enemy(side)) /* C7.3 */
        return g_strdup(sides[bv_enemy(side)].captured == 0 ? _("Hold all three to win")
                                                            : _("Hold out for a draw"));
    return next < BV_OBJECTIVES ? g_strdup_printf(_("The next routs %s on %d or more"), enemy,
                                                  bv_table_rout_number(view, next))
                                : g_strdup_printf(_("The third routs %s"), enemy);
}

static void add_objectives(GtkWidget *column, BvSession *session, int side)
{
    const BvPosition *view = bv_session_view(session);
    const BvSideReport *sides = bv_battle_report(view)->sides;
    g_autofree char *stakes = stakes_text(view, side);
    GtkWidget *box = bv_add(column, bv_style(bv_column(4), "bv-section"));
    if (bv_fight_briefing(view->rules)->attacker == bv_enemy(side)) {
        bv_add(box, bv_centre(bv_label("bv-count", _("Objectives held: %d of 3"),
                                       BV_OBJECTIVES - sides[bv_enemy(side)].captured)));
        bv_add(box, bv_centre(bv_label("bv-prose", "%s", stakes)));
        /* As tall as the attacker's button, to keep the two hand limits level. */
        gtk_widget_set_size_request(bv_add(box, bv_row(0)), -1, 34);
        return;
    }
    bv_add(box,
           bv_centre(bv_label("bv-count", _("Objectives taken: %d of 3"), sides[side].captured)));
    bv_add(box, bv_centre(bv_label("bv-prose", "%s", stakes)));
    bv_add(box, bv_bind_action(
                    bv_button(NULL, _("%s Took an Objective"), bv_side_name(view->rules, side)),
                    session, &BV_ACTION(side, BV_REPORT_TAKE_OBJECTIVE)));
}

static GtkWidget *army(BvSession *session, int side)
{
    const BvPosition *view = bv_session_view(session);
    g_autofree char *name = g_strdup_printf(_("Hand limit of %s"), bv_side_name(view->rules, side));
    GtkWidget *panel = new_panel();
    bv_add(panel, bv_name_plate(view->rules, side));
    GtkWidget *hand = bv_add(panel, bv_row(6));
    gtk_box_set_homogeneous(GTK_BOX(hand), TRUE);
    GtkWidget *beside = bv_column(4);
    bv_add(beside, bv_label("bv-count", _("Hand limit")));
    add_leaders(beside, session, side);
    gtk_widget_set_valign(beside, GTK_ALIGN_CENTER);
    add_numeral(hand, name, bv_table_hand_limit(view, side), view->rules->sides[side].colour);
    bv_add(hand, beside);
    add_objectives(panel, session, side);
    return panel;
}

static GtkWidget *add_pile(GtkWidget *row, BvSession *session)
{
    const BvPosition *view = bv_session_view(session);
    const int left = bv_table_cards_left(view);
    GtkWidget *panel = bv_add(row, new_panel());
    bv_add(panel, bv_centre(bv_label("bv-title", _("Cards left"))));
    add_numeral(panel, _("Cards left"), left, left <= FEW_CARDS ? ALARM : BV_NONE);
    if (left == 0)
        bv_add(panel, bv_centre(bv_label("bv-bad", _("The battle ends when a side should draw."))));
    GtkWidget *draw = bv_add(panel, bv_button("bv-big", _("A Card Was Drawn")));
    GtkWidget *back = bv_add(panel, bv_button("flat", _("Put One Back")));
    gtk_widget_set_tooltip_text(draw, _("Key: D"));
    gtk_widget_set_tooltip_text(back, _("Key: B"));
    bv_set_key(bv_bind_action(draw, session, &BV_ACTION(0, BV_REPORT_DRAW_CARD)), 'd');
    bv_set_key(bv_bind_action(back, session, &BV_ACTION(0, BV_REPORT_RETURN_CARD)), 'b');
    return left > 0 ? draw : NULL;
}

/* Gives the row's first button, if it has any. */
static GtkWidget *add_scouting(GtkWidget *panel, BvSession *session, BvScouting purpose)
{
    static const char *const names[BV_N_SCOUTINGS] = {
        N_("Roll for the Baseline"), N_("Roll for an Objective"), N_("Roll for the Set-up")};
    const BvPosition *view = bv_session_view(session);
    const BvAction scout = BV_ACTION(0, BV_REPORT_SCOUT, purpose);
    g_autofree char *standing = bv_table_scouting_text(view, purpose);
    GtkWidget *row = bv_add(panel, bv_style(bv_row(6), purpose > 0 ? "bv-section" : NULL));
    gtk_widget_set_vexpand(row, TRUE);
    GtkWidget *words = bv_add(row, bv_expand(bv_column(0)));
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    bv_add(words, bv_label("bv-count", "%s", bv_words_label(&bv_scouting_words, NULL, purpose)));
    bv_add(words, bv_label(NULL, "%s", standing));
    if (bv_position_judge(view, &scout, NULL) != BV_REFUSED) {
        GtkWidget *roll = bv_button(NULL, "%s", _(names[purpose]));
        /* The words beside it can wrap. */
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(roll))),
                                PANGO_ELLIPSIZE_NONE);
        return bv_add(row, bv_bind_action(roll, session, &scout));
    }
    if (purpose != BV_SCOUTING_SET_UP || bv_battle_report(view)->panel.nominator == BV_NONE)
        return NULL;
    for (int side = 0; side < 2; side++) {
        const char *name = bv_side_name(view->rules, side);
        bv_add(row, bv_bind_action(bv_name(bv_button(NULL, "%s", name), _("%s to place"), name),
                                   session, &BV_ACTION(side, BV_REPORT_PLACE)));
    }
    return gtk_widget_get_next_sibling(words);
}

/* Gives the button that goes on with the set-up, or NULL. */
static GtkWidget *add_set_up(GtkWidget *row, BvSession *session)
{
    const BvTablePanel *state = &bv_battle_report(bv_session_view(session))->panel;
    const gboolean begun[BV_N_SCOUTINGS] = {FALSE, state->objectives[0] + state->objectives[1] > 0,
                                            state->nominator != BV_NONE ||
                                                state->placed_last != BV_NONE};
    GtkWidget *panel = bv_add(row, new_panel());
    GtkWidget *next = NULL;
    for (BvScouting purpose = 0; purpose < BV_N_SCOUTINGS; purpose++) {
        GtkWidget *button = add_scouting(panel, session, purpose);
        if (next == NULL || begun[purpose])
            next = button;
    }
    return state->cards_drawn == 0 ? next : NULL;
}

static gboolean is_die(const BvLogLine *line, int arg)
{
    return bv_signature_words(&bv_event_kind(line->rules, line->event)->signature, arg) ==
           &bv_face_words;
}

static gboolean has_dice(const BvLogLine *line)
{
    for (int arg = 0; arg < line->event->n_args; arg++)
        if (is_die(line, arg))
            return TRUE;
    return FALSE;
}

/* The fight's log from its last roll on. That roll's dice go in the tray. */
static void add_last_roll(GtkWidget *tray, GtkWidget *words, BvSession *session)
{
    const BvRules *rules = bv_session_view(session)->rules;
    g_autoptr(GArray) log = bv_public_log(bv_session_match(session));
    const BvLogLine *lines = (const BvLogLine *)(void *)log->data;
    guint first = log->len;
    for (guint i = log->len; i > 0 && lines[i - 1].rules == rules && first == log->len; i--)
        if (lines[i - 1].event != NULL && has_dice(&lines[i - 1]))
            first = i - 1;
    if (first == log->len) {
        bv_add(tray, bv_die_picture(0, 64));
        bv_add(tray, bv_die_picture(0, 64));
        bv_add(words, bv_label("bv-faint", _("Rolls show here. Use as much of this page as you "
                                             "like: the result does not need it.")));
        return;
    }
    for (int arg = 0; arg < lines[first].event->n_args; arg++)
        if (is_die(&lines[first], arg))
            bv_add(tray, bv_die_picture(lines[first].event->args[arg], 64));
    for (guint i = first; i < log->len; i++) {
        g_autofree char *text = bv_log_line_text(&lines[i]);
        if (lines[i].event != NULL)
            bv_add(words, bv_label(i == first ? "bv-large" : "bv-count", "%s", text));
    }
}

static GtkWidget *news(BvSession *session)
{
    const BvPosition *view = bv_session_view(session);
    GtkWidget *panel = bv_style(bv_row(14), "bv-panel");
    GtkWidget *tray = bv_add(panel, bv_centre(bv_column(6)));
    GtkWidget *words = bv_add(panel, bv_expand(bv_column(6)));
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    add_last_roll(tray, words, session);
    if (has_ended_in_rout(view) && bv_battle_report_judge(view, NULL) != BV_REFUSED) {
        g_autofree char *verdict = bv_battle_report_verdict(view);
        bv_add(words, bv_label("bv-title", "%s", verdict));
    }
    return panel;
}

GtkWidget *bv_table_page_new(BvSession *session)
{
    GtkWidget *column = bv_column(10);
    GtkWidget *page = bv_scroller(column);
    g_object_set_data(G_OBJECT(page), "bv-column", column);
    return page;
}

static GtkWidget *add_even_row(GtkWidget *column, gboolean grows)
{
    return bv_add(column, g_object_new(GTK_TYPE_BOX, "spacing", 10, "homogeneous", TRUE, "vexpand",
                                       grows, NULL));
}

GtkWidget *bv_table_page_refresh(GtkWidget *page, BvStage *stage)
{
    BvSession *session = stage->session;
    const BvPosition *view = bv_session_view(session);
    GtkWidget *column = g_object_get_data(G_OBJECT(page), "bv-column");
    bv_clear(column);
    GtkWidget *upper = add_even_row(column, TRUE);
    bv_add(upper, army(session, 0));
    GtkWidget *draw = add_pile(upper, session);
    bv_add(upper, army(session, 1));

    GtkWidget *lower = add_even_row(column, FALSE);
    gtk_widget_set_size_request(lower, -1, 216);
    GtkWidget *set_up = add_set_up(lower, session);
    if (bv_position_ask(view).kind == BV_ASK_ROLL) {
        bv_add(lower, bv_dice_entry_new(stage));
        return stage->focus;
    }
    bv_add(lower, news(session));
    if (has_ended_in_rout(view))
        return NULL;
    return set_up != NULL ? set_up : draw;
}
