#include "draw/campaign/progress.h"

#include "draw/campaign/story.h"

#define CHART_SCALE 0.66 /* from the screen's pixels to points */
#define CHART_HEADING 20

const char *bv_measure_title(BvMeasure measure)
{
    return measure == BV_MEASURE_STRENGTH ? _("Strength, in SP") : _("Supply");
}

GArray *bv_progress_points(const BvPosition *view, const GArray *annals, BvMeasure measure)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(BvChartPoint));
    for (guint i = 0; i < annals->len; i++) {
        const BvAnnal *annal = bv_annal(annals, i);
        const int *values = measure == BV_MEASURE_SUPPLY ? annal->supply : annal->sp;
        const BvChartPoint point = {annal->turn, {values[0], values[1]}};
        g_array_append_val(points, point);
    }
    if (bv_campaign_step(view) == BV_STEP_OVER) {
        BvChartPoint last = {bv_campaign(view)->turn + 1};
        for (int side = 0; side < 2; side++)
            last.values[side] = measure == BV_MEASURE_SUPPLY
                                    ? bv_campaign(view)->sides[side].supply
                                    : bv_pool_living(view->rules, bv_campaign_pool(view, side)).sp;
        g_array_append_val(points, last);
    }
    return points;
}

int bv_side_ink(cairo_t *cr, const BvRules *rules, int side)
{
    return bv_ink_is_mono(cr) ? BV_INK : bv_strong(rules->sides[side].colour);
}

void bv_sheet_charts(BvDocument *document, const BvPosition *view, const GArray *annals,
                     double height)
{
    const BvRules *rules = view->rules;
    const double width = (document->width - BV_GUTTER) / 2;
    bv_document_need(document, height);
    cairo_t *cr = document->cr;
    for (BvMeasure measure = 0; measure < BV_N_MEASURES; measure++) {
        const double x = document->left + measure * (width + BV_GUTTER);
        g_autoptr(BvGalley) heading = bv_galley_new(document, width, 9);
        bv_galley_heading(heading, bv_measure_title(measure), NULL);
        bv_galley_place(heading, x, CHART_HEADING);

        g_autoptr(GArray) points = bv_progress_points(view, annals, measure);
        const BvChart chart = {{bv_side_name(rules, 0), bv_side_name(rules, 1)},
                               {bv_side_ink(cr, rules, 0), bv_side_ink(cr, rules, 1)},
                               .points = points,
                               .family = BV_SERIF};
        cairo_save(cr);
        cairo_translate(cr, x, document->y + CHART_HEADING - 3);
        cairo_scale(cr, CHART_SCALE, CHART_SCALE);
        bv_draw_chart(cr, &chart, width / CHART_SCALE, (height - CHART_HEADING) / CHART_SCALE);
        cairo_restore(cr);
    }
    document->y += height;
}

void bv_galley_turns(BvGalley *galley, const BvRules *rules, const GArray *annals, guint first)
{
    BV_GALLEY_TABLE(galley, "Cllllc", _("Turn"), bv_side_name(rules, 0), bv_side_name(rules, 1),
                    _("Encounter"), _("Outcome"), _("SP lost"));
    for (guint i = first; i < annals->len; i++) {
        const BvAnnal *annal = bv_annal(annals, i);
        if (annal->cards[0] == BV_NONE)
            continue;
        bv_galley_count(galley, annal->turn);
        for (int side = 0; side < 2; side++)
            bv_galley_cell(galley, bv_words_label(&bv_card_words, NULL, annal->cards[side]));
        bv_galley_take(galley, bv_annal_title(rules, annal));
        bv_galley_take(galley, bv_annal_outcome_text(rules, annal));
        if (bv_annal_was_fought(annal) && !annal->in_hand)
            BV_GALLEY_CELL(galley, "%d : %d", bv_annal_dead(annal, 0), bv_annal_dead(annal, 1));
        else
            bv_galley_cell(galley, "");
    }
}
