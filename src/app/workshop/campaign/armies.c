/* Both force pools, or an area's reinforcements, with the troop types to add between them. */
#include "app/widgets/dialogs.h"
#include "app/workshop/campaign/sections.h"

#define CHIT_SIZE 68
#define RECRUIT_SIZE 58
#define LEAST_POOL_WIDTH 238
#define MIDDLE_WIDTH 292

static BvLevy levy_of(BvForm *form, void *side)
{
    return (BvLevy){GPOINTER_TO_INT(side), bv_picks(form)->levy.area};
}

static int count_stacks(BvForm *form, void *side)
{
    return bv_levy_size(bv_edited(form), levy_of(form, side));
}

static char *describe_stack(BvForm *form, void *side, int index, void *counter)
{
    return bv_describe_stack(bv_edited(form),
                             bv_levy_stack(bv_edited(form), levy_of(form, side), index), counter);
}

static void follow_side(BvForm *form, GtkWidget *control, void *data)
{
    BvPicks *picks = bv_picks(form);
    picks->recruiting = bv_edited(form)->armies[picks->levy.side].nation;
    picks->stack = 0;
}

void bv_show_levy(BvForm *form, BvLevy levy)
{
    bv_picks(form)->levy = levy;
    follow_side(form, NULL, NULL);
    bv_show_section(form, &bv_armies_section);
}

static void choose_stack(BvForm *form, void *side, int index)
{
    BvPicks *picks = bv_picks(form);
    if (picks->levy.side != GPOINTER_TO_INT(side)) {
        picks->levy.side = GPOINTER_TO_INT(side);
        follow_side(form, NULL, NULL);
    }
    picks->stack = index;
}

static int chosen_stack(BvForm *form, void *side)
{
    const BvPicks *picks = bv_picks(form);
    return picks->levy.side == GPOINTER_TO_INT(side) ? picks->stack : BV_NONE;
}

static gboolean on_stack_key(BvForm *form, GtkWidget *gallery, void *side, int index, guint key)
{
    const BvLevy levy = levy_of(form, side);
    int copies = 0;
    if (key == GDK_KEY_plus || key == GDK_KEY_KP_Add || key == GDK_KEY_equal)
        copies = 1;
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        copies = -1;
    else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
        copies = -bv_levy_stack(bv_edited(form), levy, index)->count;
    else
        return FALSE;
    g_autoptr(GError) error = NULL;
    choose_stack(form, side, index);
    if (!bv_levy_add_copies(bv_edited(form), levy, index, copies, &error))
        bv_toast(gallery, error->message);
    return TRUE;
}

static const BvGalleryKind stacks = {
    {CHIT_SIZE, CHIT_SIZE}, bv_paint_counter, sizeof(BvCounter), count_stacks,
    describe_stack,         choose_stack,     chosen_stack,      on_stack_key,
};

static char *warnings_text(BvForm *form, void *side)
{
    const BvLevy levy = levy_of(form, side);
    const BvLevySummary summary = bv_levy_summary(bv_edited(form), levy);
    GString *text = g_string_new(NULL);
    if (summary.out_of_shape != BV_NONE) {
        g_autofree char *type =
            bv_text_excerpt(bv_troop_name(&bv_edited(form)->theatre, summary.out_of_shape));
        bv_text_add(text, "\n", _("Too many large chits: %s. (Rule C1.3)"), type);
    }
    if (summary.n_out_of_shape > 1)
        bv_text_add(text, " ",
                    ngettext("%d other type too.", "%d other types too.",
                             (gulong)summary.n_out_of_shape - 1),
                    summary.n_out_of_shape - 1);
    if (levy.area == BV_NONE && summary.totals.chits > 0 && summary.totals.leaders == 0)
        bv_text_add(text, "\n", _("With no leaders it can field no foot batteries. (Rule C5.6)"));
    if (levy.area == BV_NONE && summary.totals.chits > 0 && summary.totals.sp == 0)
        bv_text_add(text, "\n", _("Leaders alone cannot fight."));
    return bv_text_finish(text);
}

static char *size_text(BvForm *form, void *side)
{
    const BvPoolTotals totals = bv_levy_summary(bv_edited(form), levy_of(form, side)).totals;
    if (totals.chits == 0)
        return g_strdup(_("Empty. Click a counter in the middle to add it."));
    return g_strdup_printf(ngettext("%d chit · %d SP", "%d chits · %d SP", (gulong)totals.chits),
                           totals.chits, totals.sp);
}

static void add_pool(BvForm *form, GtkWidget *row, int side)
{
    void *data = GINT_TO_POINTER(side);
    GtkWidget *panel = bv_add(bv_add_scrolling(row, 0), bv_style(bv_column(6), "bv-pane bv-army"));
    gtk_widget_set_size_request(panel, LEAST_POOL_WIDTH, -1);
    bv_add(panel, bv_side_plate(form, side));
    bv_add(panel, bv_levy_totals(form, side, &bv_picks(form)->levy.area));
    bv_add(panel, bv_form_label(form, bv_label("bv-note bv-section", "%s", ""), size_text, data));
    GtkWidget *gallery = bv_gallery_new(
        form, &stacks, data, side == 0 ? _("First side’s chits") : _("Second side’s chits"));
    gtk_widget_set_vexpand(bv_add(panel, bv_scroller(gallery)), TRUE);
    bv_add(panel, bv_form_label(form, bv_label("bv-prose bv-bad", "%s", ""), warnings_text, data));
}

/* The nth type on offer. With BV_NONE for n, it counts them all. */
static int recruit_at(BvForm *form, int index, int *count)
{
    const BvTheatre *theatre = &bv_edited(form)->theatre;
    *count = 0;
    for (int troop = 0; troop < theatre->n_troops; troop++)
        if (theatre->troops[troop].nation == bv_picks(form)->recruiting &&
            theatre->troops[troop].arm != BV_ARM_ARTILLERY && (*count)++ == index)
            return troop;
    return BV_NONE;
}

static int count_recruits(BvForm *form, void *data)
{
    int count = 0;
    recruit_at(form, BV_NONE, &count);
    return count;
}

static char *describe_recruit(BvForm *form, void *data, int index, void *counter)
{
    int count = 0;
    const BvChitEntry stack = {0, (gint8)recruit_at(form, index, &count),
                               (gint8)bv_picks(form)->recruit_sp, 1};
    g_autofree char *name = bv_describe_stack(bv_edited(form), &stack, counter);
    return g_strdup_printf(_("Add %s"), name);
}

static void recruit(BvForm *form, void *panel, int index)
{
    BvPicks *picks = bv_picks(form);
    g_autoptr(GError) error = NULL;
    int count = 0;
    const int troop = recruit_at(form, index, &count);
    if (!bv_pick_if_found(&picks->stack, bv_levy_add(bv_edited(form), picks->levy, troop,
                                                     picks->recruit_sp, &error)))
        bv_toast(panel, error->message);
    else if (bv_edited(form)->theatre.troops[troop].arm == BV_ARM_LEADER)
        bv_form_seek(form, &bv_levy_stack(bv_edited(form), picks->levy, picks->stack)->name);
}

static const BvGalleryKind recruits = {
    {RECRUIT_SIZE, RECRUIT_SIZE},
    bv_paint_counter,
    sizeof(BvCounter),
    count_recruits,
    describe_recruit,
    recruit,
};

static void add_recruiting(BvForm *form, GtkWidget *column)
{
    BvPicks *picks = bv_picks(form);
    GtkWidget *panel = bv_add_panel(column, NULL, NULL);
    gtk_widget_set_vexpand(panel, TRUE);
    GtkWidget *top = bv_add(panel, bv_row(8));
    bv_add(top, bv_style(gtk_label_new(_("Add to")), "bv-heading"));
    bv_add(top, bv_control_then(bv_choice_control(form, BV_PICK_FIELD(&bv_side_words),
                                                  &picks->levy.side, _("Add to"), NULL),
                                follow_side, NULL));
    GtkWidget *row = bv_add(panel, bv_row(6));
    bv_add(row, bv_expand(bv_menu_control(form, BV_PICK_FIELD(&bv_nation_words), &picks->recruiting,
                                          _("Nation to add from"), NULL)));
    bv_add(row, bv_sp_control(form, BV_PICK_FIELD(NULL), &picks->recruit_sp, _("Size to add")));
    gtk_widget_set_vexpand(
        bv_add(panel, bv_scroller(bv_gallery_new(form, &recruits, panel, _("Troop types")))), TRUE);
}

static int count_times(const void *rules)
{
    return 1 + bv_campaign_rules(rules)->n_areas;
}

static BvWord time_at(const void *rules, int index)
{
    return (BvWord){"", index == BV_NONE ? N_("The force pools at the start")
                                         : bv_campaign_rules(rules)->areas[index].name};
}

static char *time_text(BvForm *form, void *data)
{
    return g_strdup(bv_picks(form)->levy.area != BV_NONE ? _("Its reinforcements") : "");
}

static void fill(BvForm *form, GtkWidget *row, void *data)
{
    static const BvWords times = {.first = BV_NONE, .count = count_times, .at = time_at};
    GtkWidget *column = bv_add(row, bv_expand(bv_column(8)));
    GtkWidget *bar = bv_add(column, bv_row(8));
    GtkWidget *when = bv_menu_control(form, BV_PICK_FIELD(&times), &bv_picks(form)->levy.area,
                                      _("Force pools, or an area’s reinforcements"), NULL);
    gtk_widget_set_size_request(bv_add(bar, bv_control_then(when, follow_side, NULL)), 260, -1);
    bv_add(bv_add(bar, bv_expand(bv_row(0))),
           bv_form_label(form, bv_line("bv-prose", "%s", ""), time_text, NULL));
    bv_add(bar, bv_roster_buttons(form));

    GtkWidget *table = bv_add(column, bv_row(8));
    add_pool(form, table, 0);
    GtkWidget *middle = bv_add_scrolling(table, MIDDLE_WIDTH);
    gtk_box_set_spacing(GTK_BOX(middle), 8);
    add_recruiting(form, middle);
    bv_add(middle, bv_stack_editor(form));
    add_pool(form, table, 1);
}

static gboolean select_at(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    BvLevy levy;
    int stack = BV_NONE;
    if (!bv_levy_find(rules, at, &levy, &stack))
        return FALSE;
    /* An area's count of reinforcements is both sides'. */
    if (stack == BV_NONE && levy.area != BV_NONE)
        levy.side = picks->levy.side;
    if (levy.side != picks->levy.side)
        picks->recruiting = rules->armies[levy.side].nation;
    picks->levy = levy;
    picks->stack = stack != BV_NONE ? stack : MAX(picks->stack, 0);
    return TRUE;
}

const BvEditorSection bv_armies_section = {N_("Armies"), BV_FIGURE_SOLDIER, fill, select_at};
