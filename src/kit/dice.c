#include "kit/dice.h"

#include "base/error.h"

const BvDie bv_d6 = {6, {1, 2, 3, 4, 5, 6}, N_("This die shows a number from 1 to 6.")};

const BvDie bv_battle_die = {
    6,
    {BV_FACE_INFANTRY, BV_FACE_INFANTRY, BV_FACE_CAVALRY, BV_FACE_ARTILLERY, BV_FACE_FLAG,
     BV_FACE_SABRE},
    N_("A battle die shows infantry, cavalry, artillery, flag or sabre."),
};

static const BvWord faces[] = {
    {"1"},
    {"2"},
    {"3"},
    {"4"},
    {"5"},
    {"6"},
    /* Translators: the five faces of a battle die are typed by their first letters. */
    {"infantry", N_("infantry")},
    {"cavalry", N_("cavalry")},
    {"artillery", N_("artillery")},
    {"flag", N_("flag")},
    {"sabre", N_("sabre")},
    {0},
};

const BvWords bv_face_words = {.noun = N_("die face"), .list = faces, .first = 1};

int bv_dice_sum(const BvAction *roll)
{
    int sum = 0;
    for (int i = 0; i < roll->n_args; i++)
        sum += roll->args[i];
    return sum;
}

gunichar bv_face_key(int face)
{
    return g_unichar_tolower(g_utf8_get_char(bv_words_label(&bv_face_words, NULL, face)));
}

gboolean bv_dice_read_keys(const char *text, const BvDie *die, BvAction *roll, GError **error)
{
    roll->n_args = 0;
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c)) {
        const gunichar key = g_unichar_tolower(g_utf8_get_char(c));
        if (g_unichar_isspace(key) || key == ',' || key == '+')
            continue;
        int side = 0;
        while (side < die->n_sides && bv_face_key(die->faces[side]) != key)
            side++;
        if (side == die->n_sides)
            return BV_FAIL(error, BV_ERROR_WORDS, "%s", _(die->hint));
        if (roll->n_args == BV_MAX_ARGS)
            return BV_FAIL(error, BV_ERROR_WORDS, _("That is too many dice."));
        roll->args[roll->n_args++] = die->faces[side];
    }
    return TRUE;
}
