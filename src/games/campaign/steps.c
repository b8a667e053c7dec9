#include "games/campaign/steps.h"

static void ask_dice(const BvPosition *position, BvQuestion *question, int count)
{
    if (acting(position) == BV_NONE)
        question->sides = BV_BOTH_SIDES;
    bv_ask_roll(question, BV_DO_ROLL, &bv_d6, count);
}

void bv_campaign_ask_d6(const BvPosition *position, BvQuestion *question)
{
    ask_dice(position, question, 1);
}

void bv_campaign_ask_2d6(const BvPosition *position, BvQuestion *question)
{
    ask_dice(position, question, 2);
}

BvVerdict bv_campaign_judge_chit(const BvPosition *position, int side, BvPlace place, BvChit chit,
                                 int needed, GString *why)
{
    const int count = bv_pool_count(pool_of(position, side), place, chit);
    if (count >= needed)
        return BV_ALLOWED;
    g_autofree char *label = why != NULL ? bv_chit_label(position->rules, chit) : NULL;
    if (count == 0)
        /* Translators: a chit, a place such as "dead pool", and a side. */
        return BV_REFUSE(why, NULL, _("There is no %s in the %s of %s."), label,
                         bv_words_label(&bv_place_words, NULL, place),
                         bv_side_name(position->rules, side));
    return BV_REFUSE(why, NULL, _("That needs %d × %s, and there are only %d."), needed, label,
                     count);
}

gboolean bv_campaign_second_side(BvPosition *position, BvCampaignStep step)
{
    if (acting(position) != bv_encounter_first(encounter_of(position)))
        return FALSE;
    bv_step_go(position, step, bv_enemy(acting(position)), 0);
    return TRUE;
}
