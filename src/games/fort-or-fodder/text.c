#include "games/fort-or-fodder/text.h"

static char *count_text(int count)
{
    static const char *const words[] = {N_("two"), N_("three"), N_("four"), N_("five"),
                                        N_("six"), N_("seven"), N_("eight")};
    return count >= 2 && count <= 8 ? g_strdup(_(words[count - 2])) : g_strdup_printf("%d", count);
}

char *bv_fort_cards_text(int card, int count)
{
    if (count == 1 && card == BV_FORT_WALL)
        return g_strdup(_("a wall"));
    if (count == 1)
        return card == 8 ? g_strdup(_("an 8")) : g_strdup_printf(_("a %d"), card);
    g_autofree char *many = count_text(count);
    /* Translators: the first is a number in words, as in "three 5s". */
    return card != BV_FORT_WALL ? g_strdup_printf(_("%s %ds"), many, card)
                                : g_strdup_printf(_("%s walls"), many);
}

const char *bv_fort_card_name(const BvRules *rules, int card)
{
    const char *name = bv_fort_rules(rules)->deck[card].name;
    return name != NULL && *name != '\0' ? bv_translate(name) : "";
}

char *bv_fort_pile_text(const BvFortPile *pile)
{
    g_autofree char *walls = bv_fort_cards_text(BV_FORT_WALL, pile->walls);
    if (pile->troops == 0)
        return g_strdup_printf(_("%s with no troops"), walls);
    g_autofree char *troops = bv_fort_cards_text(pile->number, pile->troops);
    return g_strdup_printf(_("%s behind %s"), walls, troops);
}

char *bv_fort_result_text(int number, int count, int card)
{
    const int strength = (int)CLAMP((gint64)number * count, 0, G_MAXINT);
    switch (bv_fort_result(strength, card)) {
    case BV_FORT_WINS:
        return g_strdup_printf(_("%d beats %d: one %d goes."), strength, card, card);
    case BV_FORT_TIES:
        return g_strdup_printf(_("%d ties with %d: one card goes from each side."), strength, card);
    case BV_FORT_LOSES:
        return g_strdup_printf(_("%d loses to %d: one %d goes."), strength, card, number);
    default:
        return g_strdup_printf(_("One wall falls, and one %d goes with it."), number);
    }
}

char *bv_fort_verdict_text(const BvPosition *view)
{
    const int winner = bv_fort(view)->winner;
    return winner != BV_NONE ? g_strdup_printf(_("%s win"), bv_side_name(view->rules, winner))
                             : g_strdup(_("It is a draw"));
}

char *bv_fort_reason_text(BvFortEnding ending, gboolean drawn, int most_walls)
{
    if (ending == BV_FORT_LAST_STANDING)
        return g_strdup(_("Nobody else has a wall left."));
    if (ending == BV_FORT_NO_WALLS)
        return g_strdup(_("The cards ran out before anybody had placed a wall."));
    g_autofree char *walls = g_strdup_printf(drawn ? _("There is a tie for the most walls: %d.")
                                                   : _("They have the most walls: %d."),
                                             most_walls);
    return g_strjoin(
        " ", ending == BV_FORT_NO_MOVES ? _("No troops are left.") : _("Nobody chose to attack."),
        walls, NULL);
}

char *bv_fort_standing_text(const BvPosition *view)
{
    const BvFort *fort = bv_fort(view);
    if (fort->ending != BV_FORT_PLAYING)
        return bv_fort_verdict_text(view);
    g_autoptr(GString) walls = g_string_new(NULL);
    for (int side = 0; side < fort->n_sides; side++)
        if (!fort->sides[side].out)
            bv_text_add(walls, ", ", "%s %d", bv_side_name(view->rules, side),
                        bv_fort_walls(view, side));
    if (fort->end_game)
        return g_strdup_printf(_("End game · Walls: %s"), walls->str);
    return g_strdup_printf(ngettext("%d card to draw · Walls: %s", "%d cards to draw · Walls: %s",
                                    (gulong)fort->draw_pile.count),
                           fort->draw_pile.count, walls->str);
}

BvFortParagraph bv_fort_how_to_play(const BvRules *rules, int index)
{
    const int hand = bv_fort_rules(rules)->hand;
    switch (index) {
    case 0:
        return (BvFortParagraph){
            _("Your turn"),
            g_strdup_printf(
                _("Everybody starts with a hand of %d. Draw lots for who goes first. On "
                  "your turn, draw a card. Then do one thing: place, attack or skip."),
                hand)};
    case 1:
        return (BvFortParagraph){
            C_("verb", "Place"),
            g_strdup(_("Put down one card, or several that are the same. Walls start a new pile or "
                       "join one. Troops stand in front of a wall pile, and all the troops at one "
                       "pile have the same number."))};
    case 2:
        return (BvFortParagraph){
            _("Attack troops"),
            g_strdup(_("The troops at one of your piles add up their numbers, and attack one card. "
                       "That card defends alone. The lower side loses one card. In a tie, both "
                       "do."))};
    case 3:
        return (BvFortParagraph){
            _("Attack a wall"),
            g_strdup(_("Any troops can attack a pile that has no troops in front of it. One wall "
                       "falls, and one of your troops goes with it."))};
    case 4:
        return (BvFortParagraph){
            _("No luck"),
            g_strdup_printf(_("No wall on the table, and none in your hand? Take a new hand of %d, "
                              "then shuffle the old one into the draw pile. You may do it again, "
                              "while the pile has enough cards and a wall."),
                            hand)};
    case 5:
        return (BvFortParagraph){
            _("The end game"),
            g_strdup(_("When a player cannot draw, all hands are thrown away. Anybody with no wall "
                       "on the table is out. The rest play on with their troops."))};
    default:
        return (BvFortParagraph){
            _("Winning"),
            g_strdup(_("When your last wall on the table falls, you are out. The last player in "
                       "wins. If no troops are left, or everybody skips in the end game, the most "
                       "walls wins."))};
    }
}
