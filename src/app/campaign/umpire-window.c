/* The umpire's corrections. Each row makes one action, when its button is pressed. */
#include "app/campaign/panels.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/part-names.h"
#include "kit/battle-text.h"
#include "match/log.h"

#define BV_TYPE_UMPIRE_WINDOW (bv_umpire_window_get_type())
G_DECLARE_FINAL_TYPE(BvUmpireWindow, bv_umpire_window, BV, UMPIRE_WINDOW, AdwWindow)

struct _BvUmpireWindow {
    AdwWindow parent_instance;
    BvSession *session;
    int side;
    GArray *chits; /* of BvChit, as the list shows them */
    guint entries_seen;

    AdwBin *side_bin;
    GtkSpinButton *supply;
    GtkSpinButton *victories;
    GtkDropDown *card;
    GtkDropDown *chit;
    GtkDropDown *from;
    GtkDropDown *to;
    GtkWidget *points_row;
    GtkSpinButton *points;
    GtkWidget *strength_row;
    GtkSpinButton *unit;
    GtkSpinButton *strength;
};

G_DEFINE_FINAL_TYPE(BvUmpireWindow, bv_umpire_window, ADW_TYPE_WINDOW)

static int selected(GtkDropDown *list)
{
    return (int)gtk_drop_down_get_selected(list);
}

static void list_words(GtkDropDown *list, const BvWords *words, int first_choice)
{
    g_autoptr(GtkStringList) model = gtk_string_list_new(NULL);
    for (int i = 0; i < bv_words_count(words, NULL); i++)
        gtk_string_list_append(model, bv_words_label(words, NULL, i));
    gtk_drop_down_set_model(list, G_LIST_MODEL(model));
    gtk_drop_down_set_selected(list, (guint)first_choice);
}

/* The box holds every nameless chit, and the side's own named ones. */
static void list_box(const BvPosition *view, int side, GArray *chits)
{
    const BvTheatre *theatre = bv_theatre(view->rules);
    const BvPool *pool = bv_campaign_pool(view, side);
    for (int i = 0; i < pool->n_stacks; i++)
        g_array_append_val(chits, pool->stacks[i].chit);
    const guint own = chits->len;
    for (int troop = 0; troop < theatre->n_troops; troop++) {
        const BvArm arm = theatre->troops[troop].arm;
        for (int sp = 0; sp <= 4 && arm != BV_ARM_ARTILLERY; sp++) {
            const BvChit chit = bv_chit(troop, sp, BV_NONE);
            gboolean wanted = arm == BV_ARM_LEADER ? sp == 0 : bv_sp_is_chit_size(sp);
            for (guint i = 0; i < own; i++)
                wanted &= g_array_index(chits, BvChit, i) != chit;
            if (wanted)
                g_array_append_val(chits, chit);
        }
    }
}

static void list_chits(BvUmpireWindow *self)
{
    const BvPosition *view = bv_session_game(self->session);
    const BvPlace from = selected(self->from);
    const BvChit before = (guint)selected(self->chit) < self->chits->len
                              ? g_array_index(self->chits, BvChit, selected(self->chit))
                              : BV_NONE;
    g_array_set_size(self->chits, 0);
    if (from == BV_IN_BOX) {
        list_box(view, self->side, self->chits);
    } else {
        g_autoptr(GArray) present =
            bv_pool_list(view->rules, bv_campaign_pool(view, self->side), from);
        for (guint i = 0; i < present->len; i++)
            g_array_append_val(self->chits, g_array_index(present, BvChitCount, i).chit);
    }
    g_autoptr(GtkStringList) model = gtk_string_list_new(NULL);
    guint keep = 0;
    for (guint i = 0; i < self->chits->len; i++) {
        g_autofree char *label = bv_chit_label(view->rules, g_array_index(self->chits, BvChit, i));
        gtk_string_list_take(model, bv_text_excerpt(label));
        keep = g_array_index(self->chits, BvChit, i) == before ? i : keep;
    }
    gtk_drop_down_set_model(self->chit, G_LIST_MODEL(model));
    gtk_drop_down_set_selected(self->chit, keep);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "umpire.chit", self->chits->len > 0);
}

static void show_unit(BvUmpireWindow *self)
{
    const BvPosition *view = bv_session_game(self->session);
    const BvFielded *fielded =
        &bv_campaign(view)->encounter.units[gtk_spin_button_get_value_as_int(self->unit) - 1];
    const gboolean open =
        bv_position_judge(view, &BV_ACTION(BV_UMPIRE, BV_FIX_STRENGTH, 1, 1), NULL) != BV_REFUSED;
    gtk_widget_set_visible(self->strength_row, open);
    if (!open)
        return;
    g_autofree char *name = bv_unit_name(bv_theatre(view->rules), &fielded->unit);
    g_autofree char *excerpt = bv_text_excerpt(name);
    g_autofree char *subtitle = g_markup_escape_text(excerpt, -1);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->strength_row), subtitle);
    gtk_spin_button_set_value(self->strength, bv_campaign_step(view) == BV_STEP_FIGHT
                                                  ? fielded->unit.strength
                                                  : fielded->fate.left);
}

static void show_values(BvUmpireWindow *self)
{
    const BvPosition *view = bv_session_game(self->session);
    const BvCampaign *campaign = bv_campaign(view);
    gtk_spin_button_set_value(self->supply, campaign->sides[self->side].supply);
    gtk_spin_button_set_value(self->victories, campaign->sides[self->side].victories);
    gtk_spin_button_set_value(self->points, campaign->encounter.points);
    gtk_spin_button_set_range(self->unit, 1, MAX(campaign->encounter.n_units, 1));
    gtk_widget_set_visible(self->points_row, bv_campaign_step(view) == BV_STEP_ADVANTAGE &&
                                                 bv_step(view)->side == self->side);
    show_unit(self);
    list_chits(self);
}

static void on_changed(BvUmpireWindow *self)
{
    const BvMatch *match = bv_session_match(self->session);
    g_autoptr(GArray) lines = bv_log_lines(match, BV_ONLOOKER, self->entries_seen);
    self->entries_seen = match->history.entries->len;
    if (lines->len > 0) {
        g_autofree char *text = bv_log_line_text(&g_array_index(lines, BvLogLine, 0));
        bv_toast(GTK_WIDGET(self->side_bin), text);
    }
    show_values(self);
}

static void on_side(GtkWidget *choice, int side, void *self)
{
    BV_UMPIRE_WINDOW(self)->side = side;
    show_values(self);
}

static int value_of(GtkSpinButton *spin)
{
    gtk_spin_button_update(spin);
    return gtk_spin_button_get_value_as_int(spin);
}

static BvAction correction(BvUmpireWindow *self, const char *name)
{
    if (g_str_equal(name, "umpire.supply"))
        return BV_ACTION(BV_UMPIRE, BV_FIX_SUPPLY, self->side, value_of(self->supply));
    if (g_str_equal(name, "umpire.victories"))
        return BV_ACTION(BV_UMPIRE, BV_FIX_VICTORIES, self->side, value_of(self->victories));
    if (g_str_equal(name, "umpire.points"))
        return BV_ACTION(BV_UMPIRE, BV_FIX_POINTS, value_of(self->points));
    if (g_str_equal(name, "umpire.strength"))
        return BV_ACTION(BV_UMPIRE, BV_FIX_STRENGTH, value_of(self->unit),
                         value_of(self->strength));
    if (g_str_equal(name, "umpire.chit"))
        return BV_ACTION(BV_UMPIRE, BV_FIX_CHIT, self->side,
                         g_array_index(self->chits, BvChit, selected(self->chit)),
                         selected(self->from), selected(self->to));
    return BV_ACTION(BV_UMPIRE, BV_FIX_CARD, self->side, selected(self->card),
                     g_str_equal(name, "umpire.return") ? BV_PILE_HAND : BV_PILE_SPENT);
}

static gboolean changes_nothing(const BvPosition *view, const BvAction *action)
{
    if (bv_position_judge(view, action, NULL) != BV_ALLOWED)
        return FALSE;
    g_autoptr(BvPosition) trial = bv_position_copy(view);
    bv_position_apply(trial, action);
    return bv_fields_equal(bv_campaign_fields, trial->state, view->state);
}

static void apply_on_enter(GtkSpinButton *spin, const char *action)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Return|KP_Enter"),
                         gtk_named_action_new(action)));
    gtk_widget_add_controller(GTK_WIDGET(spin), keys);
}

static void on_correct(GtkWidget *widget, const char *name, GVariant *parameter)
{
    BvUmpireWindow *self = BV_UMPIRE_WINDOW(widget);
    const BvAction action = correction(self, name);
    if (changes_nothing(bv_session_game(self->session), &action))
        bv_toast(GTK_WIDGET(self->side_bin), _("That is how it stands already."));
    else
        bv_request(GTK_WIDGET(self->side_bin), self->session, &action);
}

void bv_campaign_umpire(GtkWidget *parent, BvSession *session)
{
    BvUmpireWindow *self =
        g_object_new(BV_TYPE_UMPIRE_WINDOW, "transient-for", gtk_widget_get_root(parent), NULL);
    const BvRules *rules = bv_session_game(session)->rules;
    self->session = g_object_ref(session);
    self->entries_seen = bv_session_match(session)->history.entries->len;
    GtkWidget *sides = bv_choice_new(
        _("Side"), (const char *const[]){bv_side_name(rules, 0), bv_side_name(rules, 1), NULL},
        on_side, self);
    self->side = MAX(bv_step(bv_session_game(session))->side, 0);
    bv_choice_set(sides, self->side);
    adw_bin_set_child(self->side_bin, sides);
    list_words(self->card, &bv_card_words, 0);
    list_words(self->from, &bv_place_words, BV_IN_POOL);
    list_words(self->to, &bv_place_words, BV_IN_DEAD);
    show_values(self);
    g_signal_connect_object(self->from, "notify::selected", G_CALLBACK(list_chits), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->unit, "value-changed", G_CALLBACK(show_unit), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    /* It must not outlive the game that it corrects. */
    g_signal_connect_object(parent, "unmap", G_CALLBACK(gtk_window_destroy), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(self));
}

static void bv_umpire_window_dispose(GObject *object)
{
    BvUmpireWindow *self = BV_UMPIRE_WINDOW(object);
    if (self->session != NULL) {
        g_signal_handlers_disconnect_by_data(self->from, self);
        g_signal_handlers_disconnect_by_data(self->unit, self);
        g_signal_handlers_disconnect_by_data(self->session, self);
    }
    g_clear_object(&self->session);
    g_clear_pointer(&self->chits, g_array_unref);
    G_OBJECT_CLASS(bv_umpire_window_parent_class)->dispose(object);
}

static void bv_umpire_window_class_init(BvUmpireWindowClass *class)
{
    static const char *const actions[] = {"umpire.supply",   "umpire.victories", "umpire.points",
                                          "umpire.strength", "umpire.chit",      "umpire.return",
                                          "umpire.spend"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bv_umpire_window_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/bivouac/Bivouac/umpire-window.ui");
    gtk_widget_class_bind_template_child(widget_class, BvUmpireWindow, side_bin);
    gtk_widget_class_bind_template_child(widget_class, BvUmpireWindow, supply);
    gtk_widget_class_bind_template_child(widget_class, BvUmpireWindow, victories);
    gtk_widget_class_bind_template_child(widget_class, BvUmpireWindow, card);
    gtk_widget_class_bind_template_child(widget_class, BvUmpireWindow, chit);
    gtk_widget_class_bind_template_child(widget_class, BvUmpireWindow, from);
    gtk_widget_class_bind_template_child(widget_class, BvUmpireWindow, to);
    gtk_widget_class_bind_template_child(widget_class, BvUmpireWindow, points_row);
    gtk_widget_class_bind_template_child(widget_class, BvUmpireWindow, points);
    gtk_widget_class_bind_template_child(widget_class, BvUmpireWindow, strength_row);
    gtk_widget_class_bind_template_child(widget_class, BvUmpireWindow, unit);
    gtk_widget_class_bind_template_child(widget_class, BvUmpireWindow, strength);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i], NULL, on_correct);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void bv_umpire_window_init(BvUmpireWindow *self)
{
    self->chits = g_array_new(FALSE, FALSE, sizeof(BvChit));
    gtk_widget_init_template(GTK_WIDGET(self));
    bv_name_parts(GTK_WIDGET(self));
    apply_on_enter(self->supply, "umpire.supply");
    apply_on_enter(self->victories, "umpire.victories");
    apply_on_enter(self->points, "umpire.points");
    apply_on_enter(self->strength, "umpire.strength");
}
