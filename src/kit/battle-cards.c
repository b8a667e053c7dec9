#include "kit/battle-cards.h"

static const BvWord cards[BV_N_BATTLE_CARDS + 1] = {
    {"scout-left", N_("Scout, left")},
    {"scout-centre", N_("Scout, centre")},
    {"scout-right", N_("Scout, right")},
    {"probe-left", N_("Probe, left")},
    {"probe-centre", N_("Probe, centre")},
    {"probe-right", N_("Probe, right")},
    {"attack-left", N_("Attack, left")},
    {"attack-centre", N_("Attack, centre")},
    {"attack-right", N_("Attack, right")},
    {"assault-left", N_("Assault, left")},
    {"assault-centre", N_("Assault, centre")},
    {"assault-right", N_("Assault, right")},
    {"recon-in-force", N_("Recon in Force")},
    {"coordinated-advance", N_("Coordinated Advance")},
    {"flank-attack", N_("Flank Attack")},
    {"forward", N_("Forward")},
    {"bayonet-charge", N_("Bayonet Charge")},
    {"bombard", N_("Bombard")},
    {"cavalry-charge", N_("Cavalry Charge")},
    {"counter-attack", N_("Counter-Attack")},
    {"elan", N_("Élan")},
    {"fire-and-hold", N_("Fire and Hold")},
    {"first-strike", N_("First Strike")},
    {"force-march", N_("Force March")},
    {"cold-steel", N_("Cold Steel")},
    {"grande-manoeuvre", N_("Grande Manoeuvre")},
    {"leadership", N_("Leadership")},
    {"rally", N_("Rally")},
};

const BvWords bv_battle_card_words = {.noun = N_("card"), .list = cards};
const BvWords bv_battle_card_or_none_words = {.noun = N_("card"), .optional = TRUE, .list = cards};

const BvField bv_card_rules_fields[] = {
    {BV_NUMBER("copies", BvCardRules, copies, 0, BV_MAX_COPIES)},
    {BV_NUMBER("left", BvCardRules, sections[BV_LEFT], 0, 12)},
    {BV_NUMBER("centre", BvCardRules, sections[BV_CENTRE], 0, 12)},
    {BV_NUMBER("right", BvCardRules, sections[BV_RIGHT], 0, 12)},
    {BV_YES_NO("by-command", BvCardRules, by_command)},
    {BV_NUMBER("orders", BvCardRules, orders, 0, 12)},
    {BV_NUMBER("dice", BvCardRules, dice, 0, 6)},
    {BV_NUMBER("guard-dice", BvCardRules, guard_dice, 0, 6)},
    {BV_NUMBER("move", BvCardRules, move[BV_EDITION_BLOCKS], 0, 6)},
    {BV_NUMBER("figures-move", BvCardRules, move[BV_EDITION_FIGURES], 0, 6)},
    {BV_NUMBER("figures-roll", BvCardRules, figures_roll, 0, 12)},
    {0},
};

const char *bv_card_name(BvBattleCard card)
{
    return _(cards[card].label);
}

const char *bv_card_title(BvBattleCard card)
{
    static const char *const titles[] = {NC_("command card", "Scout"), NC_("command card", "Probe"),
                                         NC_("command card", "Attack"),
                                         NC_("command card", "Assault")};
    if (card >= BV_RECON_IN_FORCE)
        return bv_card_name(card);
    return g_dpgettext2(NULL, "command card", titles[card / BV_N_SECTIONS]);
}

static char *section_text(const BvCardRules *rules, BvBattleCard card)
{
    static const char *const places[] = {N_("on the left"), N_("in the centre"),
                                         N_("on the right")};
    g_autoptr(GString) list = g_string_new(NULL);
    for (BvSection section = 0; section < BV_N_SECTIONS; section++) {
        if (rules->sections[section] > 0 && rules->by_command)
            bv_text_add(list, ", ", "%s", _(places[section]));
        else if (rules->sections[section] > 0)
            bv_text_add(list, ", ", "%d %s", rules->sections[section], _(places[section]));
    }
    if (rules->by_command)
        return g_strdup_printf(_("Order one piece %s for each card in hand."), list->str);
    return g_strdup_printf(bv_card_is_scout(card)
                               ? _("Order %s. At the next draw, see two cards and keep one.")
                               : _("Order %s."),
                           list->str);
}

char *bv_card_text(const BvCardRules *table, BvBattleCard card, BvEdition edition)
{
    const BvCardRules *rules = &table[card];
    const int move = rules->move[edition];
    const gboolean figures = edition == BV_EDITION_FIGURES;
    switch (card) {
    case BV_BAYONET_CHARGE:
        return g_strdup_printf(_("Up to %d infantry move up to %d and melee; none fires. Guards "
                                 "roll +%d."),
                               rules->orders, move, rules->guard_dice);
    case BV_BOMBARD:
        return g_strdup_printf(_("Up to %d batteries move up to %d, or stand and battle at +%d."),
                               rules->orders, move, rules->dice);
    case BV_CAVALRY_CHARGE:
        return g_strdup_printf(_("Up to %d cavalry or horse guns. Cavalry rolls +%d, guards +%d, "
                                 "except at a town. Heavy cavalry moves %d."),
                               rules->orders, rules->dice, rules->guard_dice, move);
    case BV_COUNTER_ATTACK:
        return g_strdup(_("Repeat the enemy’s last card, with left and right swapped."));
    case BV_ELAN:
        return g_strdup_printf(_("Roll a die for each card in hand. A symbol orders that arm, a "
                                 "flag any piece, at +%d."),
                               rules->dice);
    case BV_FIRE_AND_HOLD:
        return g_strdup_printf(_("Up to %d infantry or guns, not next to an enemy, stand and fire "
                                 "at +%d."),
                               rules->orders, rules->dice);
    case BV_FIRST_STRIKE:
        return g_strdup(_("Play it when attacked in melee: your unit rolls first."));
    case BV_FORCE_MARCH:
        return g_strdup_printf(_("All infantry of one section moves up to %d. Light, élite and led "
                                 "units may still battle."),
                               move);
    case BV_COLD_STEEL:
        return g_strdup_printf(_("Every unit next to an enemy melees at +%d, without moving."),
                               rules->dice);
    case BV_GRANDE_MANOEUVRE:
        return g_strdup_printf(_("Up to %d pieces move up to %d, with no battle; or order any one "
                                 "unit."),
                               rules->orders, move);
    case BV_LEADERSHIP:
        return g_strdup_printf(_("Order every leader. A unit whose leader stays is ordered too, at "
                                 "+%d."),
                               rules->dice);
    case BV_RALLY:
        return figures ? g_strdup_printf(_("Roll %d dice. A symbol restores a figure to that arm, "
                                           "a sabre to any. Those units are ordered."),
                                         rules->figures_roll)
                       : g_strdup(_("Roll a die for each card in hand. A symbol restores a block "
                                    "to that arm. Those units are ordered."));
    default:
        return section_text(rules, card);
    }
}
