#include "app/field/hint.h"

#include "app/field/buttons.h"
#include "app/field/tray.h"
#include "app/play/workers.h"

#define MOST_REASONS 6 /* a longer plan gives only its first step's */

static const BvAdviser *adviser_of(const BvFightScreen *self)
{
    return bv_catalog_entry(bv_fight_view(self)->rules->game)->adviser;
}

static void drop_plan(BvFightScreen *self)
{
    g_cancellable_cancel(self->hinting.planning);
    g_clear_object(&self->hinting.planning);
    g_clear_pointer(&self->hinting.advice, bv_advice_free);
    self->hinting.accepted = FALSE;
    self->hinted = FALSE;
}

void bv_fight_end_hint(BvFightScreen *self)
{
    drop_plan(self);
    self->hinting.turn = 0;
}

static void take(BvFightScreen *self, int value)
{
    self->hinting.accepted = TRUE;
    if (self->hinting.advice == NULL)
        return;
    self->hinting.entries++;
    bv_fight_act(self, &self->hint);
}

/* The buttons stay as they are, since one of them may be half pressed. */
static void on_planned(GObject *session, GAsyncResult *result, void *data)
{
    g_autoptr(BvAdvice) advice = bv_advise_finish(result);
    /* It was cancelled if the screen has gone. */
    if (advice == NULL)
        return;
    BvFightScreen *self = data;
    if (self->revision != bv_session_revision(self->session))
        return;
    self->hint = bv_advice_step(advice, 0)->action;
    self->hinting.advice = g_steal_pointer(&advice);
    if (self->hinting.accepted) {
        take(self, 0);
        return;
    }
    self->hooks->show_hint(self);
    self->hooks->light(self);
    self->hooks->fill_detail(self);
    bv_fight_fill_tray(self, &(BvStage){self->session});
    bv_battlefield_describe(self->field);
}

void bv_fight_ask_hint(BvFightScreen *self)
{
    const BvMatch *match = bv_session_match(self->session);
    bv_fight_reset(self);
    self->hinted = TRUE;
    self->hinting = (BvHintInHand){
        .planning = g_cancellable_new(),
        .side = self->actor,
        .turn = adviser_of(self)->turn(bv_fight_view(self), self->actor),
        .entries = match->history.entries->len,
    };
    bv_advise_async(&(BvErrand){self->session, self->hinting.planning, on_planned, self}, match,
                    self->actor);
}

/* Whether its side has only taken the hint since it was planned. */
static gboolean is_followed(const BvFightScreen *self)
{
    const BvHintInHand *hint = &self->hinting;
    const BvHistory *history = &bv_session_match(self->session)->history;
    if (hint->turn == 0 || history->entries->len < hint->entries ||
        adviser_of(self)->turn(bv_fight_view(self), hint->side) != hint->turn)
        return FALSE;
    for (guint i = hint->entries; i < history->entries->len; i++) {
        const BvEntry *entry = bv_history_entry(history, i);
        if (entry->by == BV_BY_PERSON && entry->action.side == hint->side)
            return FALSE;
    }
    return TRUE;
}

void bv_fight_renew_hint(BvFightScreen *self)
{
    if (!is_followed(self)) {
        bv_fight_reset(self);
    } else if (self->actor == self->hinting.side) {
        bv_fight_ask_hint(self);
    } else {
        drop_plan(self);
        self->hooks->reset(self);
    }
}

void bv_fight_add_take_hint(BvFightScreen *self, BvStage *stage)
{
    for (GtkWidget *button = gtk_widget_get_first_child(stage->buttons); button != NULL;
         button = gtk_widget_get_next_sibling(button))
        gtk_widget_remove_css_class(button, "suggested-action");
    stage->focus = NULL;
    bv_fight_command(bv_stage_add_main(stage, bv_button(NULL, _("Take the Hint"))), self, take, 0);
}

void bv_fight_light_hint(const BvFightScreen *self, BvLights *lights)
{
    const BvAdvice *advice = self->hinting.advice;
    if (advice == NULL)
        return;
    const BvAdviceStep *first = bv_advice_step(advice, 0);
    lights->trails = FALSE;
    lights->glows[BV_GLOW_HINT] = (first->from != BV_NONE ? bv_hex_bit(first->from) : 0) |
                                  (first->to != BV_NONE ? bv_hex_bit(first->to) : 0);
    for (guint i = 0; i < MIN(advice->steps->len, BV_MAX_PLAN); i++) {
        const BvAdviceStep *step = bv_advice_step(advice, i);
        lights->plan[lights->n_plan++] = (BvPlanMark){step->from, step->to, step->target != NULL};
    }
}

static void add_step(GtkWidget *column, const BvAdvice *advice, guint index)
{
    const BvAdviceStep *step = bv_advice_step(advice, index);
    GtkWidget *row = bv_add(column, bv_row(6));
    GtkWidget *number = bv_add(
        row, bv_style(gtk_label_new(NULL), index == 0 ? "bv-step bv-first-step" : "bv-step"));
    g_autofree char *digits = g_strdup_printf("%u", index + 1);
    gtk_label_set_text(GTK_LABEL(number), digits);
    gtk_widget_set_valign(number, GTK_ALIGN_START);
    GtkWidget *words = bv_add(row, bv_expand(bv_column(0)));
    bv_add(words, bv_label(index == 0 ? "bv-prose bv-major" : "bv-prose", "%s", step->text));
    if (advice->steps->len > 1 && (index == 0 || advice->steps->len <= MOST_REASONS))
        bv_add(words, bv_label("bv-note", "%s", step->reason));
}

gboolean bv_fight_add_hint(const BvFightScreen *self, GtkWidget *column)
{
    const BvAdvice *advice = self->hinting.advice;
    if (!self->hinted)
        return FALSE;
    if (advice == NULL) {
        bv_add(column, bv_label("bv-note", _("Working out a hint…")));
        return TRUE;
    }
    bv_add(column, bv_label("bv-prose bv-good", _("Hint: %s"), advice->summary));
    for (guint i = 0; i < advice->steps->len; i++)
        add_step(column, advice, i);
    if (advice->supposes_dice)
        bv_add(column, bv_label("bv-note", _("It supposes typical dice.")));
    return TRUE;
}
