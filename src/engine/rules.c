#include "engine/rules.h"

#include "base/error.h"
#include "engine/game.h"

const BvField bv_side_fields[] = {
    {BV_ID("id", BvSide, id), .required = TRUE},
    {BV_TEXT("name", BvSide, name), .required = TRUE},
    {0},
};

static int count_sides(const void *rules)
{
    return ((const BvRules *)rules)->n_sides;
}

static BvWord side_at(const void *rules, int index)
{
    const BvSide *side = &((const BvRules *)rules)->sides[index];
    return (BvWord){side->id, side->name};
}

const BvWords bv_side_words = {.noun = N_("side"), .count = count_sides, .at = side_at};
const BvWords bv_side_or_none_words = {
    .noun = N_("side"),
    .optional = TRUE,
    .count = count_sides,
    .at = side_at,
};

const char *bv_side_name(const BvRules *rules, int side)
{
    return bv_words_label(&bv_side_or_none_words, rules, side);
}

BvRules *bv_rules_new(const BvGame *game)
{
    BvRules *rules = g_atomic_rc_box_alloc0(game->rules_size);
    rules->game = game;
    if (game->rules_fields != NULL) {
        rules->strings = g_string_chunk_new(1024);
        bv_fields_init(game->rules_fields, rules);
    }
    return rules;
}

BvRules *bv_rules_ref(const BvRules *rules)
{
    return g_atomic_rc_box_acquire((BvRules *)rules);
}

static void clear_rules(void *data)
{
    const BvRules *rules = data;
    if (rules->strings != NULL)
        g_string_chunk_free(rules->strings);
}

void bv_rules_unref(BvRules *rules)
{
    g_atomic_rc_box_release_full(rules, clear_rules);
}

gboolean bv_side_id_is_reserved(const char *id)
{
    return g_strv_contains((const char *const[]){BV_UMPIRE_WORD, "roll", "draw", NULL}, id);
}

gboolean bv_rules_prepare(BvRules *rules, GError **error)
{
    /* Sides that no file names get their ids from the game, below. */
    for (int side = 0; side < rules->n_sides && rules->sides[side].id != NULL; side++) {
        if (bv_side_id_is_reserved(rules->sides[side].id)) {
            rules->at_fault = &rules->sides[side].id;
            return BV_FAIL(error, BV_ERROR_FILE, _("A side cannot have the id “%s”."),
                           rules->sides[side].id);
        }
    }
    return rules->game->prepare(rules, error);
}

gboolean bv_rules_set_option(BvRules *rules, const char *setting, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(setting, "=", 2);
    const BvField *options = rules->game->options;
    const BvField *option =
        g_strv_length(parts) == 2 ? bv_fields_find(options, g_strstrip(parts[0])) : NULL;
    if (option != NULL)
        return bv_field_parse(option, rules, rules->strings, g_strstrip(parts[1]), rules, error);

    g_autoptr(GString) known = g_string_new(NULL);
    for (option = options; option->name != NULL; option++)
        bv_text_add(known, ", ", "%s", option->name);
    g_autofree char *excerpt = bv_text_excerpt(setting);
    return BV_FAIL(error, BV_ERROR_WORDS, _("“%s” is no option. Write KEY=VALUE, with one of: %s."),
                   excerpt, known->str);
}
