#include "app/floor/keeper.h"

#include <string.h>

#include "app/play/fight-buttons.h"
#include "app/play/log-view.h"

static void say(BvStage *stage, char *prompt)
{
    g_free(stage->prompt);
    stage->prompt = prompt;
}

/* Every event so far, as BvLogLine. */
static GArray *story_of(BvSession *session)
{
    const BvHistory *history = &bv_session_match(session)->history;
    const BvRules *rules = bv_session_view(session)->rules;
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(BvLogLine));
    for (guint i = 0; i < history->entries->len; i++) {
        const BvEntry *entry = bv_history_entry(history, i);
        const BvLogLine note = {rules, NULL, entry->take_backs, BV_TONE_CORRECTION};
        for (guint k = 0; k < entry->events->len; k++) {
            const BvEvent *event = &g_array_index(entry->events, BvEvent, k);
            const BvLogLine line = {rules, event, 0, bv_event_kind(rules, event)->tone};
            g_array_append_val(lines, line);
        }
        if (entry->take_backs > 0)
            g_array_append_val(lines, note);
    }
    return lines;
}

/* The last turn's dice, and what came of it. */
static void add_news(BvKeeper *self, gboolean dice_only)
{
    g_autoptr(GArray) lines = story_of(self->session);
    g_autoptr(GString) news = g_string_new(NULL);
    BvFloorFight fight = {0};
    for (guint i = 0; i < lines->len; i++) {
        const BvLogLine *line = &g_array_index(lines, BvLogLine, i);
        const int kind = line->event != NULL ? line->event->kind : BV_FLOOR_EV_DICE;
        if (line->event != NULL)
            bv_floor_fight_trace(&fight, line->event);
        if (kind == BV_FLOOR_EV_USED || kind == BV_FLOOR_EV_FIRST)
            g_string_truncate(news, 0);
        if (kind != BV_FLOOR_EV_USED && kind != BV_FLOOR_EV_DICE && kind != BV_FLOOR_EV_SHOOTS &&
            (kind != BV_FLOOR_EV_ROUND || line->event->args[0] > 1)) {
            g_autofree char *text = bv_log_line_text(line);
            bv_text_add(news, " ",
                        kind == BV_FLOOR_EV_ROUND ? _("%s: take the markers off.") : "%s", text);
        }
    }
    if (fight.n_rolls > 0)
        gtk_widget_set_valign(
            bv_add(self->middle, bv_floor_fight_card(bv_session_view(self->session), &fight)),
            GTK_ALIGN_CENTER);
    if (!dice_only)
        g_object_set(bv_add(self->middle, bv_label("bv-large", "%s", news->str)), "width-request",
                     fight.n_rolls > 0 ? 500 : 900, "max-width-chars", 1, "xalign", 0.5F, "justify",
                     GTK_JUSTIFY_CENTER, NULL);
}

static void on_mode(GtkWidget *button, BvKeeper *self)
{
    if (!bv_session_is_shown(self->session))
        return;
    self->mode = (BvKeeperMode)GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "bv-mode"));
    bv_session_announce(self->session);
}

static GtkWidget *mode_button(BvKeeper *self, BvKeeperMode mode, BvFloorIcon icon,
                              const char *label, const char *note)
{
    GtkWidget *button = bv_floor_button(icon, label, note);
    g_object_set_data(G_OBJECT(button), "bv-mode", GINT_TO_POINTER(mode));
    g_signal_connect(button, "clicked", G_CALLBACK(on_mode), self);
    return button;
}

static gboolean can(const BvKeeper *self, BvFloorVerb verb)
{
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    bv_position_offer(bv_session_view(self->session), BV_NONE, offers);
    for (int i = 0; i < offers->count; i++)
        if (offers->actions[i].verb == (int)verb && offers->actions[i].args[0] == self->held)
            return TRUE;
    return FALSE;
}

static void add_choices(BvKeeper *self, BvStage *stage)
{
    const BvPosition *view = bv_session_view(self->session);
    const int unit = self->held;
    const int batons = bv_floor_reach(view->rules, unit) / BV_BATON;
    g_autofree char *reach =
        g_strdup_printf(ngettext("%d baton", "%d batons", (gulong)batons), batons);
    g_autofree char *title = bv_floor_unit_title(view, unit);
    /* There may be many ways to crew cannons, so those wrap. */
    const gboolean wraps = self->mode == BV_KEEPER_CREWING;
    GtkWidget *row = bv_add(self->middle, wraps ? bv_flow(8) : bv_row(8));
    g_object_set(row, "valign", GTK_ALIGN_CENTER, "width-request", wraps ? 940 : -1, NULL);
    if (self->mode != BV_KEEPER_CHOOSING) {
        say(stage, g_strdup_printf(self->mode == BV_KEEPER_CHARGING
                                       ? _("%s: tap the unit or the general that it charges")
                                       : _("%s: which cannon is within 1 baton?"),
                                   title));
        if (self->mode == BV_KEEPER_CREWING)
            stage->focus = bv_floor_add_choices(row, self->session, unit, BV_FLOOR_DO_CREW);
        bv_add(row, mode_button(self, BV_KEEPER_CHOOSING, BV_ICON_NONE, _("Back"), NULL));
        return;
    }
    if (!bv_floor(view)->moved)
        say(stage, g_strdup_printf(_("%s: what next?"), title));
    bv_floor_add_choices(row, self->session, unit, BV_FLOOR_DO_FIGHT);
    if (can(self, BV_FLOOR_DO_MOVED))
        bv_add(row, bv_floor_action_button(self->session,
                                           &BV_ACTION(bv_step(view)->side, BV_FLOOR_DO_MOVED, unit),
                                           BV_ICON_BATON, C_("verb", "Move"), reach));
    bv_floor_add_choices(row, self->session, unit, BV_FLOOR_DO_SHOOT);
    if (can(self, BV_FLOOR_DO_CHARGE))
        bv_add(row,
               mode_button(self, BV_KEEPER_CHARGING, BV_ICON_DIE, C_("verb", "Charge"), reach));
    if (can(self, BV_FLOOR_DO_CREW))
        bv_add(row, mode_button(self, BV_KEEPER_CREWING, BV_ICON_CANNON, _("Crew a Cannon"), NULL));
    bv_floor_add_choices(row, self->session, unit, BV_FLOOR_DO_DONE);
    stage->focus = gtk_widget_get_first_child(row);
}

static void add_tapping(BvKeeper *self, BvStage *stage)
{
    const BvPosition *view = bv_session_view(self->session);
    const int balls = bv_step(view)->count;
    g_autofree char *title = bv_floor_unit_title(view, bv_floor(view)->active);
    int fallen = 0;
    for (int piece = 0; piece < BV_FLOOR_N_PIECES; piece++)
        fallen += __builtin_popcount((guint)bv_floor_fallen(view, piece));
    g_autofree char *label =
        fallen == 0
            ? g_strdup(_("Nobody Fell"))
            : g_strdup_printf(ngettext("Done: %d Fell", "Done: %d Fell", (gulong)fallen), fallen);
    say(stage, g_strdup_printf(ngettext("%s: throw %d ball, then tap who fell",
                                        "%s: throw %d balls, then tap who fell", (gulong)balls),
                               title, balls));
    bv_stage_add(stage, bv_floor_balls_picture(balls));
    bv_stage_add_main_action(stage, &BV_ACTION(bv_step(view)->side, BV_FLOOR_DO_DONE), label);
    bv_keeper_update_figures(self);
}

static void fill_middle(BvKeeper *self, BvStage *stage)
{
    const BvPosition *view = bv_session_view(self->session);
    const BvFloorStep step = bv_floor_step(view);
    const gboolean rolls = bv_position_ask(view).kind == BV_ASK_ROLL;
    for (int side = 0; side < 2; side++)
        gtk_widget_set_visible(self->teams[side], !rolls);
    if (step == BV_FLOOR_AT_SET_UP) {
        if (bv_floor_count_players(view->rules, 0) > 1 ||
            bv_floor_count_players(view->rules, 1) > 1)
            g_object_set(
                bv_add(self->middle,
                       bv_label("bv-large", _("Tap a unit to give it to another player."))),
                "width-request", 900, "xalign", 0.5F, NULL);
        bv_stage_add(stage, bv_command_button("game.print", _("Print…")));
        bv_stage_add_main_action(stage, &BV_ACTION(0, BV_FLOOR_DO_READY), _("Ready"));
    } else if (rolls) {
        add_news(self, TRUE);
        gtk_widget_set_valign(bv_add(self->middle, bv_dice_entry_new(stage)), GTK_ALIGN_CENTER);
    } else if (step == BV_FLOOR_AT_OVER) {
        bv_add(self->middle, bv_floor_result_card(view));
        for (int side = 0; side < 2; side++)
            gtk_widget_set_visible(self->teams[side], FALSE);
    } else if (self->held != BV_NONE) {
        add_choices(self, stage);
    } else {
        add_news(self, FALSE);
    }
}

static void refresh(GtkWidget *widget, BvStage *stage)
{
    BvKeeper *self = g_object_get_data(G_OBJECT(widget), "bv-keeper");
    const BvPosition *view = bv_session_view(self->session);
    const BvFloor *floor = bv_floor(view);
    const int tapping = bv_floor_step(view) == BV_FLOOR_AT_FALLEN ? floor->turns : BV_NONE;
    GtkWidget *first = NULL;
    if (self->revision != bv_session_revision(self->session)) {
        self->held = bv_floor_step(view) == BV_FLOOR_AT_TURN ? floor->active : BV_NONE;
        self->mode = BV_KEEPER_CHOOSING;
    }
    self->revision = bv_session_revision(self->session);
    stage->takes_focus = tapping == BV_NONE || tapping != self->tapping;
    self->tapping = tapping;
    if (stage->takes_focus)
        memset(self->figures, 0, sizeof self->figures);
    for (int side = 0; side < 2 && stage->takes_focus; side++) {
        GtkWidget *card = bv_keeper_fill_team(self, side);
        if (first == NULL || (self->mode == BV_KEEPER_CHARGING && side != bv_step(view)->side))
            first = card;
        gtk_widget_set_visible(self->teams[side], TRUE);
    }
    bv_clear(self->middle);
    gtk_widget_set_visible(self->middle, tapping == BV_NONE);
    bv_floor_add_ending_buttons(stage);
    if (tapping != BV_NONE)
        add_tapping(self, stage);
    else
        fill_middle(self, stage);
    if (stage->focus == NULL)
        stage->focus = first;
}

static void free_keeper(void *data)
{
    g_object_unref(((BvKeeper *)data)->session);
    g_free(data);
}

static GtkWidget *build(BvSession *session)
{
    BvKeeper *self = g_new0(BvKeeper, 1);
    GtkWidget *column = bv_style(bv_column(6), "bv-screen");
    GtkWidget *root = bv_scroller(column);
    self->session = g_object_ref(session);
    self->tapping = self->held = BV_NONE;
    gtk_widget_set_valign(column, GTK_ALIGN_CENTER);
    self->teams[0] = bv_add(column, bv_row(6));
    self->middle = bv_add(column, bv_style(bv_row(16), "bv-keeper"));
    g_object_set(self->middle, "height-request", 120, "halign", GTK_ALIGN_CENTER, NULL);
    self->teams[1] = bv_add(column, bv_row(6));
    g_object_set_data_full(G_OBJECT(root), "bv-keeper", self, free_keeper);
    return root;
}

static GtkWidget *chronicle(BvSession *session)
{
    g_autoptr(GArray) lines = story_of(session);
    GtkWidget *column = bv_style(bv_column(4), "bv-panel bv-log");
    if (lines->len > 0)
        bv_add_log_lines(column, (const BvLogLine *)lines->data, lines->len);
    else
        bv_add(column, bv_label("bv-prose", _("Nothing has happened yet.")));
    g_object_set(column, "margin-top", 12, "margin-bottom", 12, "valign", GTK_ALIGN_START, NULL);
    return bv_scroller(g_object_new(ADW_TYPE_CLAMP, "child", column, NULL));
}

const BvScreen bv_floor_keeper_screen = {
    .game = &bv_floor_game,
    .build = build,
    .refresh = refresh,
    .chronicle = chronicle,
    .umpire = bv_floor_corrections_open,
};
