#include "games/floor/text.h"

#include "games/floor/units.h"

char *bv_floor_piece_name(const BvRules *rules, int piece)
{
    if (bv_floor_is_general(piece))
        return g_strdup(
            bv_translate(bv_floor_rules(rules)->teams[piece - BV_FLOOR_GENERAL].general));
    /* Translators: an arm, and the unit's number. */
    return g_strdup_printf(C_("unit", "%s %d"),
                           bv_words_label(&bv_floor_arm_words, NULL, bv_floor_arm(rules, piece)),
                           piece + 1);
}

GStrv bv_floor_players(const BvRules *rules, int side)
{
    const char *list = bv_floor_rules(rules)->players[side];
    g_auto(GStrv) parts = g_strsplit(list != NULL ? list : "", ",", -1);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (int i = 0; parts[i] != NULL; i++)
        if (*g_strstrip(parts[i]) != '\0')
            g_strv_builder_add(names, parts[i]);
    return g_strv_builder_end(names);
}

int bv_floor_count_players(const BvRules *rules, int side)
{
    if (bv_floor_rules(rules)->players[side] == NULL)
        return 0;
    g_auto(GStrv) names = bv_floor_players(rules, side);
    return MIN((int)g_strv_length(names), BV_FLOOR_MOST_PLAYERS);
}

char *bv_floor_player_name(const BvPosition *position, int unit)
{
    const BvFloorUnit *own = bv_floor_unit(position, unit);
    g_auto(GStrv) names = bv_floor_players(position->rules, own->side);
    return own->player < (int)g_strv_length(names) ? bv_text_excerpt(names[own->player]) : NULL;
}

char *bv_floor_unit_title(const BvPosition *position, int unit)
{
    g_autofree char *name = bv_floor_piece_name(position->rules, unit);
    g_autofree char *player = bv_floor_player_name(position, unit);
    return player != NULL ? g_strdup_printf(_("%s (%s)"), name, player) : g_steal_pointer(&name);
}

char *bv_floor_unit_text(const BvPosition *position, int unit)
{
    const BvFloorUnit *own = bv_floor_unit(position, unit);
    const gboolean regiment = bv_floor_is_regiment(position->rules, unit);
    if (own->troops == 0)
        return g_strdup(regiment ? _("destroyed") : _("no crew"));
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    regiment ? ngettext("%d troop", "%d troops", (gulong)own->troops)
                             : ngettext("%d crew", "%d crew", (gulong)own->troops),
                    own->troops);
    if (regiment && !own->officer)
        bv_text_add(text, ", ", "%s", _("no officer"));
    if (regiment && !own->flag)
        bv_text_add(text, ", ", "%s", _("no flag"));
    for (guint foes = bv_floor_foes(position, unit); foes != 0; foes &= foes - 1) {
        g_autofree char *foe = bv_floor_piece_name(position->rules, __builtin_ctz(foes));
        bv_text_add(text, ", ", _("fighting %s"), foe);
    }
    if (own->marked)
        bv_text_add(text, ", ", "%s", _("has had its turn"));
    return bv_text_finish(text);
}

char *bv_floor_figures_text(int figures)
{
    const int troopers = __builtin_popcount((guint)figures >> BV_FLOOR_TROOPER);
    GString *text = g_string_new(NULL);
    if (troopers > 0)
        g_string_printf(text, ngettext("%d troop", "%d troops", (gulong)troopers), troopers);
    if (figures & BV_FIGURE_BIT(BV_FLOOR_OFFICER))
        bv_text_add(text, figures & BV_FIGURE_BIT(BV_FLOOR_BEARER) ? ", " : _(" and "), "%s",
                    _("its officer"));
    if (figures & BV_FIGURE_BIT(BV_FLOOR_BEARER))
        bv_text_add(text, _(" and "), "%s", _("its flag bearer"));
    return bv_text_finish(text);
}

char *bv_floor_result_text(const BvRules *rules, int first, int second)
{
    if (first == second)
        return g_strdup_printf(_("A draw, %d all"), first);
    return g_strdup_printf(_("The %s win, %d to %d"), bv_side_name(rules, second > first),
                           MAX(first, second), MIN(first, second));
}

char *bv_floor_standing_text(const BvPosition *view)
{
    const int first = bv_floor_points(view, 0);
    const int second = bv_floor_points(view, 1);
    if (bv_floor_step(view) == BV_FLOOR_AT_OVER)
        return bv_floor_result_text(view->rules, first, second);
    if (bv_floor(view)->round == 0)
        return g_strdup(_("Setting up"));
    return g_strdup_printf(_("Round %d · %s %d, %s %d"), bv_floor(view)->round,
                           bv_side_name(view->rules, 0), first, bv_side_name(view->rules, 1),
                           second);
}
