/* What the commands that play many games share. */
#include "ai/odds-text.h"
#include "cli/cli.h"

gboolean bv_cli_player(const BvCall *call, const char *text, BvContestant *player)
{
    if (text == NULL)
        return TRUE;
    const BvWords levels = bv_level_words();
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    int level = 0;
    if (!bv_cli_word(call, parts[0] != NULL ? parts[0] : "", &levels, NULL, &level))
        return FALSE;
    int in_fights = level;
    if (!bv_cli_word(call, parts[1], &levels, NULL, &in_fights))
        return FALSE;
    *player = (BvContestant){level, in_fights};
    return TRUE;
}

char *bv_cli_player_text(const BvContestant *player)
{
    const char *level = bv_words_id(&bv_seat_words, NULL, (int)player->level);
    const char *in_fights = bv_words_id(&bv_seat_words, NULL, (int)player->in_fights);
    return g_strjoin("/", level, player->in_fights != player->level ? in_fights : NULL, NULL);
}

BvExit bv_cli_load_trial_rules(const BvCall *call, const char *setup, GStrv settings,
                               BvRules **rules)
{
    const BvExit status = bv_cli_load_rules(call, setup, settings, rules);
    if (status == BV_EXIT_OK && bv_rules_on_table(*rules))
        return bv_cli_misuse(
            call, _("The computer cannot see a real table or floor, so it plays only on screen."));
    return status;
}

gboolean bv_cli_count(const BvCall *call, const char *option, const char *text, int most,
                      int *count)
{
    guint64 value = 0;
    if (text == NULL)
        return TRUE;
    if (g_ascii_string_to_unsigned(text, 10, 1, (guint64)most, &value, NULL)) {
        *count = (int)value;
        return TRUE;
    }
    g_autofree char *message =
        g_strdup_printf(_("%s takes a whole number from 1 to %d."), option, most);
    bv_cli_misuse(call, message);
    return FALSE;
}

JsonObject *bv_cli_chance_json(gint64 count, gint64 trials)
{
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "count", count);
    json_object_set_double_member(object, "chance", bv_share(count, trials));
    json_object_set_double_member(object, "margin", bv_share_margin(count, trials));
    return object;
}

void bv_cli_print_split(const BvRules *rules, const BvSplit *split)
{
    const gint64 total = bv_split_total(split);
    g_autofree char *first = bv_estimate_text(split->wins[0], total);
    g_autofree char *draw = bv_estimate_text(split->draws, total);
    g_autofree char *second = bv_estimate_text(split->wins[1], total);
    if (total > 0)
        bv_cli_print(_("  %s win %s, draw %s, %s win %s.\n"), bv_side_name(rules, 0), first, draw,
                     bv_side_name(rules, 1), second);
}
