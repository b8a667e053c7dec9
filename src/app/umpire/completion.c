/* What can follow a line, found by trying it; and what a click adds to one. */
#include "app/umpire/shorthand.h"
#include "engine/position.h"
#include "games/miniatures/units.h"

char *bv_shorthand_extend(const char *line, const char *word)
{
    const gboolean gap = *line != '\0' && !g_str_has_suffix(line, " ");
    return g_strconcat(line, gap ? " " : "", word, NULL);
}

static char *with_unit(const BvPosition *position, const char *line, int unit)
{
    g_autofree char *number = g_strdup_printf("%d", bv_mini_entry(position, unit)->number);
    return bv_shorthand_extend(line, number);
}

BvKeys bv_shorthand_keys(const BvPosition *position, const char *line)
{
    g_autoptr(BvReading) now = bv_shorthand_read(position, line);
    BvKeys keys = now->next & ~BV_KEY_BIT(BV_KEY_FACT + BV_MINI_FACT_SHORT);
    for (int key = 0; key < BV_N_KEYS; key++) {
        if ((keys & BV_KEY_BIT(key)) == 0)
            continue;
        g_autofree char *longer = bv_shorthand_extend(line, bv_key_text(key));
        g_autoptr(BvReading) then = bv_shorthand_read(position, longer);
        if (then->verdict == BV_REFUSED ||
            (key == BV_KEY_TURN && bv_shorthand_keys(position, longer) == 0))
            keys &= ~BV_KEY_BIT(key);
    }
    return keys;
}

BvSet bv_shorthand_units(const BvPosition *position, const char *line)
{
    BvSet units = 0;
    BV_MINI_EACH (unit, position) {
        g_autofree char *longer = with_unit(position, line, unit);
        g_autoptr(BvReading) then = bv_shorthand_read(position, longer);
        if (then->state == BV_READ_WHOLE && then->verdict == BV_ALLOWED &&
            bv_mini_among(then->named, unit))
            units |= bv_mini_bit(unit);
    }
    return units;
}

/* Outside a list, whatever follows the unit goes with it. */
static char *without_unit(const BvPosition *position, const char *line, int unit)
{
    g_autofree char *pattern =
        g_strdup_printf("(?<![0-9])0*%d(?![0-9])%s", bv_mini_entry(position, unit)->number,
                        bv_shorthand_takes_list(position) ? " *" : ".*");
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return g_strstrip(g_regex_replace_literal(regex, line, -1, 0, "", 0, NULL));
}

char *bv_shorthand_toggle_unit(const BvPosition *position, const char *line, int unit)
{
    if (bv_position_ask(position).kind == BV_ASK_ROLL)
        return g_strdup(line);
    g_autoptr(BvReading) now = bv_shorthand_read(position, line);
    if (*line != '\0' && bv_mini_among(now->named, unit))
        return without_unit(position, line, unit);
    g_autofree char *longer = with_unit(position, line, unit);
    g_autoptr(BvReading) then = bv_shorthand_read(position, longer);
    if (then->state != BV_READ_WRONG && bv_mini_among(then->named, unit))
        return g_steal_pointer(&longer);
    return with_unit(position, "", unit);
}

char *bv_shorthand_add_general(const BvPosition *position, const char *line, int general)
{
    const int with = bv_mini(position)->generals[general].attached;
    if (bv_mini_step(position) == BV_MINI_AT_ATTACH && *line == '\0' && with != BV_NONE)
        return with_unit(position, line, with);
    if (bv_mini_commander(position, general)->letter == 0 &&
        (bv_shorthand_keys(position, line) & BV_KEY_BIT(BV_KEY_ARMY_GENERAL)) != 0)
        return bv_shorthand_extend(line, bv_key_text(BV_KEY_ARMY_GENERAL));
    char *text = g_strdup(line);
    BV_MINI_EACH_UNDER (unit, position, general) {
        if (bv_shorthand_takes_list(position) &&
            bv_mini_among(bv_shorthand_units(position, text), unit)) {
            g_autofree char *shorter = text;
            text = with_unit(position, shorter, unit);
        }
    }
    return text;
}
