/* The card beside the table: the pick, and a button for each thing that it can do. */
#include "app/miniatures/screen.h"
#include "games/miniatures/grand.h"
#include "games/miniatures/text.h"

#define FRONTAGE_STEP BV_INCH

/* Each picked unit that can does it. If none can, there is a button only if it is `expected`. */
static void add_for_each(BvMiniScreen *self, GtkWidget *flow, const char *label, gunichar key,
                         const BvAction *action, gboolean expected)
{
    const BvPosition *view = bv_mini_view(self);
    BvMiniPlan plan = {0};
    BvAction each = *action;
    BV_MINI_EACH (unit, view) {
        each.args[0] = unit;
        if (bv_mini_among(self->pick.units, unit))
            bv_mini_plan_add(&plan, view, &each);
    }
    if (plan.count > 0 || expected)
        bv_mini_add_order(self, flow, label, key, &plan);
    else
        bv_mini_plan_clear(&plan);
}

static gboolean could_form(const BvPosition *view, BvSet units, BvMiniFormation formation)
{
    BV_MINI_EACH (unit, view)
        if (bv_mini_among(units, unit) && bv_mini_formation(view, unit) != formation &&
            bv_mini_can_form(view->rules, bv_mini_type_of(view->rules, unit), formation))
            return TRUE;
    return FALSE;
}

static char *formation_label(BvMiniFormation formation)
{
    const char *name = bv_words_label(&bv_mini_formation_words, NULL, (int)formation);
    char first[8] = {0};
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(name)), first);
    return g_strconcat(first, g_utf8_next_char(name), NULL);
}

static void add_formations(BvMiniScreen *self, GtkWidget *flow)
{
    for (BvMiniFormation formation = 0; formation < BV_MINI_N_FORMATIONS; formation++) {
        g_autofree char *label = formation_label(formation);
        if (could_form(bv_mini_view(self), self->pick.units, formation))
            add_for_each(self, flow, label, '1' + formation,
                         &BV_ACTION(self->actor, BV_MINI_DO_FORM, 0, formation), TRUE);
    }
}

static void add_turns(BvMiniScreen *self, GtkWidget *flow)
{
    const int side = self->actor;
    add_for_each(self, flow, _("Left Turn"), ',',
                 &BV_ACTION(side, BV_MINI_DO_TURN, 0, BV_ASPECT_LEFT), FALSE);
    add_for_each(self, flow, _("Right Turn"), '.',
                 &BV_ACTION(side, BV_MINI_DO_TURN, 0, BV_ASPECT_RIGHT), FALSE);
    add_for_each(self, flow, _("About Face"), 'u',
                 &BV_ACTION(side, BV_MINI_DO_TURN, 0, BV_ASPECT_REAR), FALSE);
}

static void add_frontage(BvMiniScreen *self, GtkWidget *flow, int unit)
{
    const int frontage = bv_mini_unit(bv_mini_view(self), unit)->stance.frontage;
    int least = 0;
    int most = 0;
    if (frontage == 0)
        return;
    bv_mini_frontages(bv_mini_view(self), unit, &least, &most);
    /* At a limit the button is greyed and stays, so that the other does not take its place. */
    const int narrower = frontage > least ? MAX(frontage - FRONTAGE_STEP, least) : least - 1;
    const int wider = frontage < most ? MIN(frontage + FRONTAGE_STEP, most) : most + 1;
    bv_mini_add_action(self, flow, _("Narrower"), '[',
                       &BV_ACTION(self->actor, BV_MINI_DO_SPREAD, unit, narrower));
    bv_mini_add_action(self, flow, _("Wider"), ']',
                       &BV_ACTION(self->actor, BV_MINI_DO_SPREAD, unit, wider));
}

/* The picked unit dresses the formation if it can, and else any that can. */
static void add_grand(BvMiniScreen *self, GtkWidget *flow, int unit)
{
    const BvPosition *view = bv_mini_view(self);
    int dressing = unit;
    if (self->step != BV_MINI_AT_MOVE ||
        !bv_mini_rules(view->rules)->armies[self->actor].grand_tactical)
        return;
    BV_MINI_EACH_UNDER (other, view, bv_mini_entry(view, unit)->general)
        if (bv_mini_judge_grand(view, dressing, NULL) == BV_REFUSED &&
            bv_mini_judge_grand(view, other, NULL) != BV_REFUSED)
            dressing = other;
    bv_mini_add_action(self, flow, _("Grand Tactical Move"), 'g',
                       &BV_ACTION(self->actor, BV_MINI_DO_GRAND, dressing));
}

static void on_formation(BvMiniScreen *self)
{
    if (bv_mini_is_asking(self))
        bv_mini_pick_formation(self);
}

static void add_movement(BvMiniScreen *self, GtkWidget *card, int unit)
{
    const BvPosition *view = bv_mini_view(self);
    const gboolean alone = self->pick.units == bv_mini_bit(unit);
    const gboolean moving = bv_mini_step_spends(self->step);
    g_autoptr(GString) why = g_string_new(NULL);
    g_autofree char *left = bv_inches_text(bv_mini_move_left(view, unit));
    const gboolean stuck = moving && alone && bv_mini_judge_mover(view, unit, why) == BV_REFUSED;
    if (stuck)
        bv_add(card, bv_label("bv-cause", "%s", why->str));
    else if (moving && alone)
        bv_add(card, bv_label("bv-prose bv-major",
                              bv_mini_is_held_back(view, unit)
                                  ? _("It has %s to move, but no nearer the enemy")
                                  : _("It has %s to move"),
                              left));
    GtkWidget *flow = bv_add(card, bv_flow(3));
    if (moving && !stuck) {
        BvMiniPlan plan = {0};
        bv_mini_plan_advance(&plan, view, &self->pick);
        bv_mini_add_order(self, flow, _("Advance"), 'a', &plan);
        add_grand(self, flow, unit);
    }
    if (alone && bv_piece_is_unit(self->pick.lead) && self->step != BV_MINI_AT_SUPPORT) {
        const char letter = bv_mini_commander(view, bv_mini_entry(view, unit)->general)->letter;
        /* Translators: picks every unit under the general who has this letter. */
        GtkWidget *all = bv_button("bv-small", _("Pick All of [%c]"), letter);
        g_signal_connect_swapped(bv_add(flow, bv_with_key(all, 'b')), "clicked",
                                 G_CALLBACK(on_formation), self);
    }
    if (stuck)
        return;
    add_formations(self, flow);
    add_turns(self, flow);
    if (alone)
        add_frontage(self, flow, unit);
}

static void add_grand_unit(BvMiniScreen *self, GtkWidget *card, int unit)
{
    const BvPosition *view = bv_mini_view(self);
    GtkWidget *flow = bv_add(card, bv_flow(3));
    BvPose pose = bv_mini_pose(view, unit);
    if (!bv_mini_grand_is_dressed(view, unit)) {
        bv_mini_grand_place(view, unit, 0, &pose);
        bv_mini_add_action(self, flow, _("Turn to Match"), 't',
                           &BV_ACTION(self->actor, BV_MINI_DO_ALIGN, unit, pose.x, pose.y));
    }
    if (unit != bv_mini(view)->grand.dressing)
        bv_mini_add_action(self, flow, _("Dress on This Unit"), 'd',
                           &BV_ACTION(self->actor, BV_MINI_DO_DRESS, unit));
    add_formations(self, flow);
    if (bv_mini_is_marked(view, unit, BV_MINI_LIFTED))
        bv_add(card, bv_label("bv-note", _("Drag it to set it down, facing as before.")));
}

static void add_grand_formation(BvMiniScreen *self, GtkWidget *card)
{
    const BvPosition *view = bv_mini_view(self);
    const int dressing = bv_mini(view)->grand.dressing;
    g_autofree char *unit = bv_mini_unit_label(view->rules, dressing);
    bv_mini_add_piece_card(card, view, BV_FIRST_GENERAL + bv_mini_entry(view, dressing)->general);
    bv_add(card, bv_label("bv-prose",
                          _("It dresses on %s, which the handle turns, and halts at the red line. "
                            "Drag it to go less far, or pick a unit to give it a move."),
                          unit));
    if (self->usual.count == 0 && self->usual.why != NULL && bv_mini(view)->grand.moves > 0)
        bv_add(card, bv_label("bv-cause", "%s", self->usual.why));
    GtkWidget *flow = bv_add(card, bv_flow(3));
    for (BvMiniFormation formation = 0; formation < BV_MINI_N_FORMATIONS; formation++) {
        const BvAction action = BV_ACTION(self->actor, BV_MINI_DO_FORM_ALL, formation);
        g_autofree char *label = g_strdup_printf(
            _("All in %s"), bv_words_label(&bv_mini_formation_words, NULL, (int)formation));
        if (bv_position_judge(view, &action, NULL) != BV_REFUSED)
            bv_mini_add_action(self, flow, label, '1' + formation, &action);
    }
    bv_mini_add_action(self, flow, _("Turn All Columns"), 't',
                       &BV_ACTION(self->actor, BV_MINI_DO_ALIGN_ALL));
    bv_mini_add_action(self, flow, _("Ordinary Moves"), 'o',
                       &BV_ACTION(self->actor, BV_MINI_DO_TACTICAL));
}

static char *reaction_label(const BvPosition *view, int verb, int unit)
{
    g_autofree char *label = bv_mini_unit_label(view->rules, unit);
    const int enemy = bv_mini_opponent(view, unit);
    g_autofree char *other = enemy != BV_NONE ? bv_mini_unit_label(view->rules, enemy) : NULL;
    switch (verb) {
    case BV_MINI_DO_EVADE:
        return g_strdup_printf(_("Evade: %s"), label);
    case BV_MINI_DO_COUNTER:
        return g_strdup_printf(_("Counter-charge on %d+: %s"), bv_mini_house(view)->counter_charge,
                               label);
    case BV_MINI_DO_SQUARE:
        return g_strdup_printf(_("Form square on %d+: %s"), bv_mini_test_number(view, unit), label);
    case BV_MINI_DO_FACE:
        return g_strdup_printf(_("Turn to face on %d+: %s"), bv_mini_test_number(view, unit),
                               label);
    case BV_MINI_DO_FIGHT:
        return other != NULL ? g_strdup_printf(_("%s against %s"), label, other) : g_strdup(label);
    default:
        return NULL;
    }
}

/* The answers to a charge, and the close combats, are few enough to list. */
static void add_reactions(BvMiniScreen *self, GtkWidget *card)
{
    const BvPosition *view = bv_mini_view(self);
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    gunichar key = '1';
    bv_position_offer(view, self->actor, offers);
    for (const BvAction *action = offers->actions; action < offers->actions + offers->count;
         action++) {
        g_autofree char *label =
            action->n_args == 1 ? reaction_label(view, action->verb, action->args[0]) : NULL;
        if (label != NULL && (self->pick.lead == BV_NONE || self->pick.lead == action->args[0]))
            bv_mini_add_action(self, card, label, key <= '9' ? key++ : 0, action);
    }
}

static void add_pick(BvMiniScreen *self, GtkWidget *card)
{
    const BvPosition *view = bv_mini_view(self);
    int count = 0;
    BV_MINI_EACH (unit, view)
        count += bv_mini_among(self->pick.units, unit);
    if (count <= 1 || !bv_piece_is_unit(self->pick.lead))
        bv_mini_add_piece_card(card, view, self->pick.lead);
    if (count > 1)
        bv_add(card,
               bv_label(bv_piece_is_unit(self->pick.lead) ? "bv-heading" : "bv-prose bv-major",
                        ngettext("%d unit is picked", "%d units are picked", (gulong)count),
                        count));
}

/* This is on the card, and not under it, where its rule could not be clicked. */
static void add_hindrance(const BvMiniScreen *self, GtkWidget *card, int unit)
{
    const BvPosition *view = bv_mini_view(self);
    g_autoptr(GString) why = g_string_new(NULL);
    if (bv_mini_step_aims(self->step) && bv_mini_unit(view, unit)->role == BV_MINI_IDLE &&
        bv_mini_targets(self, unit) == 0 && bv_mini_judge_aimer(self, unit, why) == BV_REFUSED)
        bv_add(card, bv_label("bv-cause", "%s", why->str));
}

void bv_mini_fill_card(BvMiniScreen *self)
{
    const BvPosition *view = bv_mini_view(self);
    GtkWidget *card = self->field->card;
    const int lead = self->pick.lead;
    const int unit = bv_mini_guide(&self->pick);
    bv_clear(card);
    self->preview = NULL;
    self->field->lights.trial = NULL;
    if (self->actor != BV_NONE && lead != BV_NONE)
        add_pick(self, card);
    if (self->actor != BV_NONE && unit != BV_NONE)
        add_hindrance(self, card, unit);
    switch (self->actor != BV_NONE ? self->step : BV_MINI_AT_OVER) {
    case BV_MINI_AT_DEPLOY:
    case BV_MINI_AT_MOVE:
        if (unit != BV_NONE)
            add_movement(self, card, unit);
        break;
    case BV_MINI_AT_SUPPORT:
        if (unit != BV_NONE && bv_mini_unit(view, unit)->role == BV_MINI_SUPPORTING)
            add_movement(self, card, unit);
        break;
    case BV_MINI_AT_GRAND:
        if (unit != BV_NONE)
            add_grand_unit(self, card, unit);
        else
            add_grand_formation(self, card);
        break;
    case BV_MINI_AT_ATTACH:
        if (lead != BV_NONE && bv_mini(view)->generals[lead - BV_FIRST_GENERAL].attached != BV_NONE)
            bv_mini_add_action(self, card, _("Detach"), 'd',
                               &BV_ACTION(self->actor, BV_MINI_DO_DETACH, lead - BV_FIRST_GENERAL));
        break;
    default:
        break;
    }
    if (bv_mini_lists_choices(self))
        add_reactions(self, card);
    gtk_widget_set_visible(card, gtk_widget_get_first_child(card) != NULL);
}
