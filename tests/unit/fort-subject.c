#include "fort-support.h"
#include "store/setup.h"
#include "subjects.h"

BvRules *fort_rules(int players, const char *extra, GError **error)
{
    g_autofree char *xml = g_strdup_printf(
        "<fort-or-fodder format='1'><options players='%d'/>%s</fort-or-fodder>", players, extra);
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, NULL);
    return bv_setup_read(&bv_fort_game, bv_catalog_entry(&bv_fort_game)->standard_data, document,
                         error);
}

static void census(const BvPosition *position, GString *out)
{
    const BvFort *fort = bv_fort(position);
    for (int card = 0; card < BV_FORT_N_CARDS; card++) {
        int count = fort->draw_pile.of[card] + fort->old_hand.of[card] + fort->discards.of[card];
        for (const BvFortSide *side = fort->sides; side < fort->sides + BV_MAX_SIDES; side++) {
            count += side->hand.of[card];
            for (const BvFortPile *pile = side->piles; pile < side->piles + side->n_piles; pile++)
                count += card == BV_FORT_WALL ? pile->walls : (pile->number == card) * pile->troops;
        }
        g_string_append_printf(out, "%d ", count);
    }
}

static BvRules *three_players(GError **error)
{
    return fort_rules(3, "", error);
}

static BvRules *four_players(GError **error)
{
    return fort_rules(4, "", error);
}

/* The walls are often all in other hands, and the end game comes soon. */
static BvRules *few_walls(GError **error)
{
    return fort_rules(3,
                      "<deck hand='4'><card id='wall' count='3'/><card id='1' count='0'/>"
                      "<card id='2' count='0'/><card id='3' count='0'/><card id='4' count='0'/>"
                      "<card id='5' count='0'/><card id='6' count='0'/></deck>",
                      error);
}

const Subject fort_subject = {
    "fort-or-fodder",
    census,
    .variants = (const Variant[]){{"three-players", three_players},
                                  {"four-players", four_players},
                                  {"few-walls", few_walls},
                                  {0}},
    .stride = 2,
};
