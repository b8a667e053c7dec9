/* The words of the floor game's actions and files. */
#include <string.h>

#include "base/error.h"
#include "games/floor/text.h"
#include "games/floor/units.h"

static gboolean parse_batons(const void *rules, const char *text, int *value, GError **error)
{
    g_autofree char *plain = g_strdelimit(g_strdup(text), ",", '.');
    char *end = NULL;
    const double length = round(g_ascii_strtod(plain, &end) * BV_BATON);
    if (end > plain && *end == '\0' && plain[strspn(plain, "0123456789.")] == '\0' &&
        length <= BV_FLOOR_LONGEST) {
        *value = (int)length;
        return TRUE;
    }
    g_autofree char *excerpt = bv_text_excerpt(text);
    return BV_FAIL(error, BV_ERROR_WORDS, _("“%s” is not a number of batons from 0 to %d."),
                   excerpt, BV_FLOOR_LONGEST / BV_BATON);
}

static void write_batons(const void *rules, int value, GString *out)
{
    g_string_append_printf(out, "%d", value / BV_BATON);
    if (value % BV_BATON == 0)
        return;
    g_string_append_printf(out, ".%03d", value % BV_BATON);
    while (out->str[out->len - 1] == '0')
        g_string_truncate(out, out->len - 1);
}

const BvWords bv_baton_words = {
    .noun = N_("batons"),
    .parse = parse_batons,
    .write = write_batons,
    .label = write_batons,
    .pattern = "[0-9]*[.,]?[0-9]*",
};

static gboolean find_unit(const BvRules *rules, const char *text, int *value)
{
    gint64 number = 0;
    const int count = 2 * bv_floor_team_size(rules);
    if (!g_ascii_string_to_signed(text, 10, 1, count, &number, NULL))
        return FALSE;
    *value = (int)number - 1;
    return TRUE;
}

static gboolean parse_unit(const void *rules, const char *text, int *value, GError **error)
{
    if (find_unit(rules, text, value))
        return TRUE;
    g_autofree char *excerpt = bv_text_excerpt(text);
    return BV_FAIL(error, BV_ERROR_WORDS, _("There is no unit “%s”. Use a number from 1 to %d."),
                   excerpt, 2 * bv_floor_team_size(rules));
}

static void write_piece(const void *rules, int value, GString *out)
{
    if (bv_floor_is_general(value))
        g_string_append_printf(out, "%s-general",
                               ((const BvRules *)rules)->sides[value - BV_FLOOR_GENERAL].id);
    else
        g_string_append_printf(out, "%d", value + 1);
}

static gboolean parse_piece(const void *rules, const char *text, int *value, GError **error)
{
    if (find_unit(rules, text, value))
        return TRUE;
    g_autoptr(GString) known = g_string_new(NULL);
    for (int piece = BV_FLOOR_GENERAL; piece < BV_FLOOR_N_PIECES; piece++) {
        const gsize start = g_string_append(known, ", ")->len;
        write_piece(rules, piece, known);
        if (g_ascii_strcasecmp(known->str + start, text) == 0) {
            *value = piece;
            return TRUE;
        }
    }
    g_autofree char *excerpt = bv_text_excerpt(text);
    return BV_FAIL(error, BV_ERROR_WORDS, _("There is no unit “%s”. Use one of: 1 to %d%s."),
                   excerpt, 2 * bv_floor_team_size(rules), known->str);
}

static void label_piece(const void *rules, int value, GString *out)
{
    g_autofree char *name = bv_floor_piece_name(rules, value);
    g_string_append(out, name);
}

#define PIECE_WORDS(parser) .parse = (parser), .write = write_piece, .label = label_piece

const BvWords bv_floor_unit_words = {.noun = N_("unit"), PIECE_WORDS(parse_unit)};
const BvWords bv_floor_unit_or_none_words = {
    .noun = N_("unit"), .optional = TRUE, PIECE_WORDS(parse_unit)};
const BvWords bv_floor_piece_words = {.noun = N_("unit or general"), PIECE_WORDS(parse_piece)};

const BvWords bv_floor_arm_words = {
    .noun = N_("arm"),
    .list = (const BvWord[]){{"infantry", N_("Infantry")},
                             {"cavalry", N_("Cavalry")},
                             {"battery", N_("Cannon")},
                             {0}},
};

const BvWords bv_floor_figure_words = {
    .noun = N_("figure"),
    .list =
        (const BvWord[BV_FLOOR_N_FIGURES + 1]){
            {"flag"}, {"officer"}, {"1"},  {"2"},  {"3"},  {"4"},  {"5"},  {"6"},  {"7"},
            {"8"},    {"9"},       {"10"}, {"11"}, {"12"}, {"13"}, {"14"}, {"15"}, {"16"},
            {"17"},   {"18"},      {"19"}, {"20"}, {"21"}, {"22"}, {"23"}, {"24"}},
};

const BvWords bv_floor_furnishing_words = {
    .noun = N_("furniture"),
    .list = (const BvWord[]){{"sofa", N_("Sofa")},
                             {"armchair", N_("Armchair")},
                             {"table", N_("Coffee table")},
                             {"toy-box", N_("Toy box")},
                             {"books", N_("Books")},
                             {0}},
};

const BvWords bv_floor_deed_words = {
    .noun = N_("deed"),
    .list = (const BvWord[]){{"destroyed", N_("Units destroyed")},
                             {"officer", N_("Officers out")},
                             {"flag", N_("Flags taken")},
                             {"general-shot", N_("General shot")},
                             {"general-captured", N_("General captured")},
                             {0}},
};

const BvWords bv_floor_ending_words = {
    .noun = N_("ending"),
    .optional = TRUE,
    .list = (const BvWord[]){{"general-shot", N_("A general was shot")},
                             {"general-captured", N_("A general was captured")},
                             {"no-troops", N_("A team has no troops left")},
                             {"agreed", N_("Both teams agreed to stop")},
                             {"rounds", N_("The last round is over")},
                             {0}},
};
