#include "kit/map-draw.h"

#include "engine/position.h"
#include "kit/map.h"

void bv_map_draw_ask(BvQuestion *question, int verb, guint sides)
{
    question->kind = BV_ASK_DRAW;
    question->verb = verb;
    question->count = BV_MAP_SEEDS;
    question->sides = sides;
}

char *bv_map_draw_prompt(const BvPosition *position)
{
    return g_strdup(_("A map is being drawn"));
}

BvVerdict bv_map_draw_judge(const BvPosition *position, const BvAction *action, GString *why)
{
    if (action->args[0] < 0 || action->args[0] >= BV_MAP_SEEDS)
        return BV_REFUSE(why, NULL, _("Maps are numbered from 0 to %d."), BV_MAP_SEEDS - 1);
    return BV_ALLOWED;
}

void bv_map_draw_offer(const BvPosition *position, int side, BvOffers *offers)
{
    bv_offers_add(offers, &BV_ACTION(BV_CHANCE, bv_position_ask(position).verb, 0));
}

int bv_map_draw_number(const BvPosition *position, int index)
{
    return index;
}
