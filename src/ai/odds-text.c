#include "ai/odds-text.h"

char *bv_share_text(gint64 count, gint64 trials)
{
    const double percent = 100 * bv_share(count, trials);
    if (count > 0 && percent < 1)
        return g_strdup_printf(_("<%d%%"), 1);
    if (count < trials && percent > 99)
        return g_strdup_printf(_(">%d%%"), 99);
    return g_strdup_printf(_("%.0f%%"), percent);
}

static char *points_text(double margin)
{
    return g_strdup_printf(margin < 0.01 ? "%.1f" : "%.0f", 100 * margin);
}

char *bv_estimate_text(gint64 count, gint64 trials)
{
    g_autofree char *percent = bv_share_text(count, trials);
    g_autofree char *margin = points_text(bv_share_margin(count, trials));
    return g_strdup_printf("%s ± %s", percent, margin);
}

char *bv_forecast_trials_text(const BvForecast *forecast)
{
    g_autofree char *margin = points_text(bv_forecast_margin(forecast));
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    ngettext("%d trial, margin of error ± %s points",
                             "%d trials, margin of error ± %s points", (gulong)forecast->games),
                    (int)forecast->games, margin);
    if (forecast->cut_off > 0)
        bv_text_add(text, _("; "), _("%d more cut off"), (int)forecast->cut_off);
    return bv_text_finish(text);
}

const char *bv_forecast_unit_text(const BvForecast *forecast)
{
    if (forecast->in_units)
        return _("Expected losses, in units routed");
    return forecast->scale == BV_EDITION_FIGURES ? _("Expected losses, in figures")
                                                 : _("Expected losses, in blocks");
}

char *bv_forecast_loss_text(const BvForecast *forecast, int side, BvArm arm)
{
    return g_strdup_printf("%.1f", bv_share(forecast->sides[side].lost[arm], forecast->games));
}

char *bv_forecast_stakes_text(const BvForecast *forecast, int side)
{
    const BvForecastSide *own = &forecast->sides[side];
    if (forecast->skirmish) {
        g_autofree char *keeps = bv_share_text(own->keeps_card, forecast->games);
        return g_strdup_printf(_("Supply %+.1f, card kept %s"),
                               bv_share(own->supply, forecast->games), keeps);
    }
    if (!forecast->in_campaign)
        return g_strdup("");
    return g_strdup_printf(
        _("%.1f SP to the dead pool"),
        bv_share(own->sp[BV_ARM_INFANTRY] + own->sp[BV_ARM_CAVALRY], forecast->games));
}

char *bv_balance_account_text(const BvBalance *balance, gboolean running)
{
    GString *text = g_string_new(NULL);
    g_string_printf(
        text, ngettext("%d trial: %d finished", "%d trials: %d finished", (gulong)balance->asked),
        (int)balance->asked, (int)balance->finished);
    if (balance->cut_off > 0)
        bv_text_add(text, ", ", _("%d cut off as too long"), (int)balance->cut_off);
    if (balance->unplayed > 0)
        bv_text_add(text, ", ", running ? _("%d to go") : _("%d cancelled"),
                    (int)balance->unplayed);
    return bv_text_finish(text);
}

char *bv_balance_verdict_text(const BvBalance *balance, const BvRules *rules)
{
    const int favourite = bv_balance_favourite(balance);
    if (balance->finished == 0)
        return g_strdup(_("No trial has finished."));
    if (favourite == BV_NONE)
        return g_strdup(_("Neither side won more often than chance would explain."));
    return g_strdup_printf(_("%s won more often than chance would explain."),
                           bv_side_name(rules, favourite));
}

char *bv_balance_length_text(const BvBalance *balance)
{
    return g_strdup_printf(_("The mean is %.1f turns. Nine in ten last from %d to %d."),
                           bv_share(balance->turns, balance->finished),
                           bv_balance_length(balance, 0.05), bv_balance_length(balance, 0.95));
}

char *bv_balance_fights_text(const BvBalance *balance, BvContest contest)
{
    const BvSplit split = bv_balance_split(balance, contest);
    const gint64 count = bv_split_total(&split);
    return g_strdup_printf(_("%.0f in all, %.1f a campaign"), (double)count,
                           bv_share(count, balance->finished));
}

char *bv_end_text(const BvRules *rules, const BvSplit *split, gint64 contests)
{
    g_autofree char *percent = bv_share_text(bv_split_total(split), contests);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%" G_GINT64_FORMAT " (%s)", bv_split_total(split), percent);
    if (split->wins[0] + split->wins[1] > 0)
        bv_text_add(text, ", ", _("won by %s %.0f, %s %.0f"), bv_side_name(rules, 0),
                    (double)split->wins[0], bv_side_name(rules, 1), (double)split->wins[1]);
    return bv_text_finish(text);
}
