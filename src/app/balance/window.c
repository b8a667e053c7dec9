#include "app/balance/window.h"

#include <string.h>

#include "ai/odds-text.h"
#include "app/balance/charts.h"
#include "app/play/live.h"
#include "app/widgets/odds-bar.h"
#include "app/widgets/part-names.h"
#include "catalog/trials.h"

struct _BvBalanceWindow {
    AdwWindow parent_instance;
    BvRules *original; /* owns the strings of the copy */
    BvRules *rules;
    BvLive *live; /* while a test runs */
    BvBalance balance;
    GtkWidget *charts;

    AdwWindowTitle *heading;
    GtkSpinButton *trials;
    GtkDropDown *level;
    GtkButton *run_button;
    GtkWidget *account;
    GtkProgressBar *progress;
    AdwBin *charts_bin;
};

G_DEFINE_FINAL_TYPE(BvBalanceWindow, bv_balance_window, ADW_TYPE_WINDOW)

/* It may outlast the window. */
typedef struct {
    BvRules *original;
    BvBalancing balancing;
} Job;

static void post(const BvBalance *so_far, void *live)
{
    bv_live_post(live, so_far);
}

static void work(BvLive *live, void *data, GCancellable *cancellable)
{
    Job *job = data;
    BvBalance balance;
    job->balancing.progress = post;
    job->balancing.data = live;
    bv_balance_test(&job->balancing, cancellable, &balance, NULL);
}

static void free_job(void *data)
{
    Job *job = data;
    bv_rules_unref((BvRules *)job->balancing.rules);
    bv_rules_unref(job->original);
    g_free(job);
}

static void show_figures(const void *figures, gboolean ended, void *data)
{
    BvBalanceWindow *self = data;
    const BvBalance *balance = &self->balance;
    if (figures != NULL)
        self->balance = *(const BvBalance *)figures;
    if (ended)
        g_clear_pointer(&self->live, bv_live_drop);
    bv_balance_charts_set(self->charts, self->rules, balance);
    bv_label_take(self->account, bv_balance_account_text(balance, !ended));
    gtk_progress_bar_set_fraction(self->progress,
                                  bv_share(balance->asked - balance->unplayed, balance->asked));
}

/* One button both runs and cancels, so that the focus has nowhere to fall from. */
static void show_controls(BvBalanceWindow *self)
{
    const gboolean running = self->live != NULL;
    gtk_button_set_label(self->run_button, running ? _("Cancel") : _("Run the Test"));
    if (running)
        gtk_widget_remove_css_class(GTK_WIDGET(self->run_button), "suggested-action");
    else
        gtk_widget_add_css_class(GTK_WIDGET(self->run_button), "suggested-action");
}

static void on_figures(const void *figures, gboolean ended, void *data)
{
    show_figures(figures, ended, data);
    if (ended)
        show_controls(data);
}

static void run(BvBalanceWindow *self)
{
    static const BvLiveKind kind = {sizeof(BvBalance), work, free_job, on_figures};
    const BvSeat level = (BvSeat)(bv_level_words().first + gtk_drop_down_get_selected(self->level));
    Job *job = g_new(Job, 1);
    *job = (Job){bv_rules_ref(self->original), bv_catalog_balancing(bv_rules_ref(self->rules))};
    gtk_spin_button_update(self->trials);
    job->balancing.games = gtk_spin_button_get_value_as_int(self->trials);
    job->balancing.player = (BvContestant){level, level};
    bv_balance_init(&self->balance, self->rules, job->balancing.games);

    g_autofree char *subtitle = g_strdup_printf(_("%s · %s"), bv_translate(self->rules->title),
                                                bv_words_label(&bv_seat_words, NULL, (int)level));
    adw_window_title_set_subtitle(self->heading, subtitle);
    g_clear_pointer(&self->live, bv_live_drop);
    self->live = bv_live_start(&kind, job, self);
    show_figures(NULL, FALSE, self);
    show_controls(self);
}

static void on_run_clicked(BvBalanceWindow *self)
{
    if (self->live != NULL)
        bv_live_cancel(self->live);
    else
        run(self);
}

static BvRules *copy_of(const BvRules *rules)
{
    BvRules *copy = bv_rules_new(rules->game);
    GStringChunk *strings = copy->strings;
    memcpy(copy, rules, rules->game->rules_size);
    copy->strings = strings;
    return copy;
}

void bv_test_balance(GtkWidget *parent, const BvRules *rules)
{
    BvBalanceWindow *self =
        g_object_new(BV_TYPE_BALANCE_WINDOW, "transient-for", gtk_widget_get_root(parent), NULL);
    self->original = bv_rules_ref(rules);
    self->rules = copy_of(rules);
    self->charts = bv_balance_charts_new(rules);
    adw_bin_set_child(self->charts_bin, self->charts);
    run(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->run_button));
    gtk_window_present(GTK_WINDOW(self));
}

/* Something may keep a closed window from being disposed of, and its test must not go on. */
static void unrealize(GtkWidget *widget)
{
    g_clear_pointer(&BV_BALANCE_WINDOW(widget)->live, bv_live_drop);
    GTK_WIDGET_CLASS(bv_balance_window_parent_class)->unrealize(widget);
}

static void bv_balance_window_dispose(GObject *object)
{
    BvBalanceWindow *self = BV_BALANCE_WINDOW(object);
    g_clear_pointer(&self->live, bv_live_drop);
    g_clear_pointer(&self->rules, bv_rules_unref);
    g_clear_pointer(&self->original, bv_rules_unref);
    G_OBJECT_CLASS(bv_balance_window_parent_class)->dispose(object);
}

static void bv_balance_window_class_init(BvBalanceWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = bv_balance_window_dispose;
    widget_class->unrealize = unrealize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/bivouac/Bivouac/balance-window.ui");
    gtk_widget_class_bind_template_child(widget_class, BvBalanceWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, BvBalanceWindow, trials);
    gtk_widget_class_bind_template_child(widget_class, BvBalanceWindow, level);
    gtk_widget_class_bind_template_child(widget_class, BvBalanceWindow, run_button);
    gtk_widget_class_bind_template_child(widget_class, BvBalanceWindow, account);
    gtk_widget_class_bind_template_child(widget_class, BvBalanceWindow, progress);
    gtk_widget_class_bind_template_child(widget_class, BvBalanceWindow, charts_bin);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void bv_balance_window_init(BvBalanceWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bv_name_parts(GTK_WIDGET(self));
    const BvWords levels = bv_level_words();
    g_autoptr(GtkStringList) list = gtk_string_list_new(NULL);
    for (const BvWord *level = levels.list; level->id != NULL; level++)
        gtk_string_list_append(list, _(level->label));
    gtk_drop_down_set_model(self->level, G_LIST_MODEL(list));
    gtk_drop_down_set_selected(self->level, (guint)(BV_SEAT_RECRUIT - levels.first));
    gtk_spin_button_set_value(self->trials, BV_BALANCE_GAMES);
    g_signal_connect_swapped(self->run_button, "clicked", G_CALLBACK(on_run_clicked), self);
    g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(self->trials)), "activate",
                             G_CALLBACK(run), self);
}
