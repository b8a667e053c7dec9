#include "app/balance/charts.h"

#include "ai/odds-text.h"
#include "app/widgets/odds-bar.h"
#include "draw/odds-chart.h"

typedef struct {
    GtkWidget *bar; /* NULL for an ending that cannot come */
    GtkWidget *count;
    GtkWidget *percent;
} EndRow;

typedef struct {
    GtkWidget *note;
    GtkWidget *odds;
    EndRow ends[BV_N_ENDS];
} Contest;

typedef struct {
    Contest contests[BV_N_CONTESTS];
    GtkWidget *length;
    GtkWidget *histogram;
} Charts;

static void paint_lengths(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const BvBands *bands = data;
    const BvHistogram histogram = {BV_GOLD,      canvas->ink,  _("Turns"),   bands->first,
                                   bands->width, bands->count, bands->trials};
    bv_draw_histogram(cr, &histogram, canvas->width, canvas->height);
}

/* `note` is optional, and gets a label beside the heading. */
static GtkWidget *add_panel(GtkWidget *parent, const char *heading, GtkWidget **note)
{
    GtkWidget *panel = bv_add(parent, bv_style(bv_column(6), "bv-panel"));
    GtkWidget *row = bv_add(panel, bv_row(12));
    bv_add(row, bv_style(gtk_label_new(heading), "bv-heading"));
    if (note != NULL) {
        *note = bv_add(row, bv_expand(bv_line("bv-prose", " ")));
        gtk_label_set_xalign(GTK_LABEL(*note), 1);
        gtk_label_set_max_width_chars(GTK_LABEL(*note), 1);
    }
    return panel;
}

static GtkWidget *number_label(const char *style)
{
    return bv_style(g_object_new(GTK_TYPE_LABEL, "xalign", 1.0F, "width-chars", 5, NULL), style);
}

static void add_ends(GtkWidget *panel, Charts *charts, const BvBalance *balance, BvContest contest)
{
    GtkWidget *grid =
        bv_add(panel, g_object_new(GTK_TYPE_GRID, "row-spacing",
                                   contest == balance->contest ? 8 : 4, "column-spacing", 6,
                                   "valign", GTK_ALIGN_CENTER, "vexpand", TRUE, NULL));
    for (int end = 0, line = 0; end < BV_N_ENDS; end++) {
        if (!bv_balance_has_end(balance, contest, end))
            continue;
        EndRow *row = &charts->contests[contest].ends[end];
        *row = (EndRow){bv_share_bar_new(contest == balance->contest ? 22 : 14),
                        number_label("bv-prose bv-number"), number_label("bv-prose")};
        GtkWidget *cells[] = {bv_line("bv-prose", "%s", bv_words_label(&bv_end_words, NULL, end)),
                              row->bar, row->count, row->percent};
        gtk_widget_set_size_request(cells[0], 116, -1);
        for (int i = 0; i < (int)G_N_ELEMENTS(cells); i++)
            gtk_grid_attach(GTK_GRID(grid), cells[i], i, line, 1, 1);
        line++;
    }
}

static GtkWidget *add_pair(GtkWidget *column)
{
    GtkWidget *row = bv_add(column, bv_row(10));
    gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
    return row;
}

static void add_lengths(GtkWidget *parent, Charts *charts)
{
    GtkWidget *panel = add_panel(parent, _("How long it lasts"), NULL);
    charts->length = bv_add(panel, bv_line("bv-prose", " "));
    charts->histogram =
        bv_add(panel, bv_picture_new(_("Trials by their length in turns"),
                                     (BvPictureSize){200, 110, .stretches = TRUE}, paint_lengths,
                                     &(BvBands){.width = 1}, sizeof(BvBands)));
    gtk_widget_set_vexpand(charts->histogram, TRUE);
}

static void add_fights(GtkWidget *column, Charts *charts, const BvBalance *balance)
{
    GtkWidget *row = add_pair(column);
    gtk_widget_set_vexpand(row, FALSE);
    for (BvContest contest = BV_BATTLES; contest <= BV_SKIRMISHES; contest++) {
        Contest *own = &charts->contests[contest];
        GtkWidget *panel =
            add_panel(row, bv_words_label(&bv_contest_words, NULL, (int)contest), &own->note);
        own->odds = bv_add(panel, bv_odds_bar_new("bv-prose bv-major", 16));
        add_ends(panel, charts, balance, contest);
    }
}

GtkWidget *bv_balance_charts_new(const BvRules *rules)
{
    BvBalance blank;
    bv_balance_init(&blank, rules, 0);
    Charts *charts = g_new0(Charts, 1);
    GtkWidget *column = bv_column(10);
    g_object_set_data_full(G_OBJECT(column), "bv-charts", charts, g_free);

    Contest *whole = &charts->contests[blank.contest];
    GtkWidget *top = add_panel(column, _("Who wins"), &whole->note);
    whole->odds = bv_add(top, bv_odds_bar_new("bv-count", 26));
    /* A campaign has its fights to make room for. */
    GtkWidget *middle = blank.contest == BV_CAMPAIGNS ? add_pair(column) : column;
    add_lengths(middle, charts);
    GtkWidget *ends = add_panel(middle, _("How it ends"), NULL);
    add_ends(ends, charts, &blank, blank.contest);
    gtk_widget_set_vexpand(ends, FALSE);
    if (blank.contest == BV_CAMPAIGNS)
        add_fights(column, charts, &blank);
    return column;
}

static void set_contest(const Contest *own, const BvRules *rules, const BvBalance *balance,
                        BvContest contest)
{
    const BvSplit all = bv_balance_split(balance, contest);
    const gint64 total = bv_split_total(&all);
    bv_odds_bar_set(own->odds, rules, &all);
    bv_label_take(own->note, contest == balance->contest
                                 ? bv_balance_verdict_text(balance, rules)
                                 : bv_balance_fights_text(balance, contest));
    for (BvEnd end = 0; end < BV_N_ENDS; end++) {
        const EndRow *row = &own->ends[end];
        const BvSplit *split = &balance->ends[contest][end];
        if (row->bar == NULL)
            continue;
        g_autofree char *text = bv_end_text(rules, split, total);
        bv_share_bar_set(row->bar, rules, split, total);
        bv_label_take(row->count, g_strdup_printf("%" G_GINT64_FORMAT, bv_split_total(split)));
        bv_label_take(row->percent, bv_share_text(bv_split_total(split), total));
        gtk_widget_set_tooltip_text(row->bar, text);
        gtk_accessible_update_property(GTK_ACCESSIBLE(row->count),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
    }
}

void bv_balance_charts_set(GtkWidget *widget, const BvRules *rules, const BvBalance *balance)
{
    const Charts *charts = g_object_get_data(G_OBJECT(widget), "bv-charts");
    for (BvContest contest = 0; contest < BV_N_CONTESTS; contest++)
        if (bv_balance_has(balance, contest))
            set_contest(&charts->contests[contest], rules, balance, contest);
    const BvBands bands = bv_balance_bands(balance, BV_MOST_BANDS);
    bv_picture_set_data(charts->histogram, &bands, sizeof bands);
    bv_label_take(charts->length,
                  balance->finished > 0 ? bv_balance_length_text(balance) : g_strdup(" "));
}
