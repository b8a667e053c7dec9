/* The coach's card, above the board of the first battle. */
#include "ai/coach/coach.h"

#include <string.h>

#include "app/battle/screen.h"
#include "draw/direction.h"

static void dismiss(BvFightScreen *base, int dismissed)
{
    ((BvBattleScreen *)base)->coach.dismissed = dismissed;
    bv_session_announce(base->session);
}

static void add_offer(GtkWidget *row, const char *action, const char *label)
{
    bv_add(row, bv_style(bv_command_button(action, label), "bv-small"));
}

/* Its widgets last, since one may be under the pointer when it is brought up to date. */
static void build(BvBattleScreen *self)
{
    BvCoachCard *coach = &self->coach;
    coach->root = bv_style(bv_column(3), "bv-panel bv-coach");
    gtk_box_prepend(GTK_BOX(gtk_widget_get_parent(self->base.field->overlay)), coach->root);
    GtkWidget *row = bv_add(coach->root, bv_row(4));
    coach->lessons = bv_add(row, bv_expand(bv_row(4)));
    for (BvLesson lesson = 0; lesson < BV_N_LESSONS; lesson++)
        bv_add(coach->lessons, bv_centre(bv_line("bv-lesson", " ")));
    coach->offers = bv_add(row, bv_row(4));
    add_offer(coach->offers, "win.learn", _("Learn Again"));
    add_offer(coach->offers, "win.new-game::battle", _("Single Battle"));
    add_offer(coach->offers, "win.new", _("New Campaign"));
    GtkWidget *close = bv_icon_button("window-close-symbolic", _("Dismiss the Coach"), 0);
    bv_add(row, bv_fight_command(bv_style(close, "flat bv-small"), &self->base, dismiss, TRUE));
    coach->words = bv_add(coach->root, bv_label("bv-coach-words", " "));
    gtk_label_set_yalign(GTK_LABEL(coach->words), 0);
}

static void set_style(GtkWidget *widget, const char *style, gboolean on)
{
    (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, style);
}

static void show_lessons(const BvCoachCard *coach, const BvCoaching *coaching)
{
    GtkWidget *label = gtk_widget_get_first_child(coach->lessons);
    for (int i = 0; i < BV_N_LESSONS; i++, label = gtk_widget_get_next_sibling(label)) {
        const char *name = bv_words_label(&bv_lesson_words, NULL, i);
        g_autofree char *text = coaching->learned[i] ? g_strdup_printf("✓ %s", name)
                                                     : g_strdup_printf("%d %s", i + 1, name);
        gtk_label_set_text(GTK_LABEL(label), text);
        set_style(label, "bv-learned", coaching->learned[i]);
        set_style(label, "bv-present", coaching->lesson == i);
    }
}

/* The task, which may be NULL, follows the text in bold. */
static void say(BvCoachCard *coach, const char *text, const char *task)
{
    g_autofree char *plain = g_strjoin(" ", text, task, NULL);
    guint task_at = (guint)strlen(text);
    g_autofree char *words = bv_direction_mark_at(plain, &task_at);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    coach->task_at = (int)task_at;
    bold->start_index = task_at;
    pango_attr_list_insert(attributes, bold);
    gtk_label_set_text(GTK_LABEL(coach->words), words);
    gtk_label_set_attributes(GTK_LABEL(coach->words), attributes);
}

/* While the board plays, the game is ahead of it, and the coach must not tell what is to come. */
static void pass(BvBattleScreen *self, int pupil)
{
    BvCoachCard *coach = &self->coach;
    g_autofree char *last =
        g_strndup(gtk_label_get_text(GTK_LABEL(coach->words)), (gsize)coach->task_at);
    say(coach,
        bv_battle(self->base.field->shown)->turn.side != pupil ? bv_coach_waiting_text() : last,
        NULL);
}

/* Marks the action's button, or else the main one, and says to press it. */
static char *point_at_button(const BvStage *stage, const BvAction *action)
{
    GtkWidget *button = bv_stage_find(stage, action);
    if (button == NULL && action->verb == BV_ACT_FIRST_STRIKE)
        return g_strdup_printf(_("Press “%s”."),
                               bv_words_label(&bv_reaction_words, NULL, BV_STRIKE_FIRST));
    if (button == NULL)
        return NULL;
    bv_style(button, "bv-marked");
    return g_strdup_printf(_("Press “%s”."),
                           gtk_label_get_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button)))));
}

static char *point(BvBattleScreen *self, const BvStage *stage, const BvCoaching *coaching)
{
    if (self->base.hinted)
        return g_strdup(_("Take the hint, or press Escape to go back to the lesson."));
    if (self->picked.picking != BV_PICK_NOBODY || self->picked.guns != 0)
        return g_strdup(_("Finish this order, or press Escape to go back to the lesson."));
    if (coaching->task == NULL)
        return point_at_button(stage, &coaching->action);
    self->coach.card = coaching->card;
    self->coach.hex = coaching->hex;
    return g_strdup(coaching->task);
}

static void rest(BvBattleScreen *self, const BvStage *stage, int pupil)
{
    BvCoachCard *coach = &self->coach;
    const BvSelection *picked = &self->picked;
    g_autoptr(BvCoaching) coaching = bv_coach(bv_session_match(self->base.session),
                                              (BvInHand){picked->card, picked->piece, picked->hex});
    /* With two at one screen, what the coach would do may tell of the pupil's hand. */
    const gboolean points =
        coaching->suggests && self->base.actor == pupil &&
        (bv_session_viewer(self->base.session) == pupil || !bv_screen_is_at(self, BV_AT_REACT));
    g_autofree char *task = points ? point(self, stage, coaching) : NULL;
    show_lessons(coach, coaching);
    say(coach, coaching->text, task);
    gtk_widget_set_visible(coach->offers, coaching->finished);
    gtk_widget_set_visible(gtk_widget_get_first_child(coach->offers),
                           bv_fight_is_over(&self->base));
    set_style(coach->root, "bv-roomy", self->base.card_height > 100);
}

void bv_screen_coach(BvFightScreen *base, BvStage *stage)
{
    BvBattleScreen *self = (BvBattleScreen *)base;
    BvCoachCard *coach = &self->coach;
    const int pupil = bv_coach_pupil(bv_session_match(base->session));
    const gboolean shown = pupil != BV_NONE && !coach->dismissed;
    coach->card = coach->hex = BV_NONE;
    if (shown && coach->root == NULL)
        build(self);
    if (coach->root != NULL)
        gtk_widget_set_visible(coach->root, shown);
    if (shown && stage == NULL)
        pass(self, pupil);
    else if (shown && !bv_session_curtain_is_down(base->session))
        rest(self, stage, pupil);
    else if (coach->dismissed && pupil != BV_NONE && stage != NULL)
        gtk_box_prepend(GTK_BOX(stage->buttons),
                        bv_fight_command(bv_button("flat", _("Coach")), base, dismiss, FALSE));
    if (coach->root != NULL && stage != NULL)
        bv_screen_light(base);
}
