#include "workshop/nations.h"

#include <string.h>

#include "engine/game.h"
#include "workshop/edit.h"

static const BvField *list_named(const BvTheatre *theatre, const char *name)
{
    return bv_field_at(theatre->rules.game->rules_fields, name);
}

static int add_type(BvTheatre *theatre, int model, const char *name)
{
    const BvField *list = list_named(theatre, "troop");
    const int index = theatre->n_troops;
    if (bv_edit_insert(list, theatre, index) == NULL)
        return BV_NONE;
    BvTroop *troop = &theatre->troops[index];
    *troop = theatre->troops[model];
    troop->name = bv_edit_keep_text(&theatre->rules, name);
    bv_edit_make_id(&theatre->rules, list, theatre, index, name);
    return index;
}

int bv_troops_add_type(BvTheatre *theatre, int model)
{
    g_autofree char *stem = bv_text_excerpt(bv_troop_name(theatre, model));
    g_autofree char *name = g_strdup_printf(_("%s (copy)"), stem);
    const int index = add_type(theatre, model, name);
    /* Its counter shows its own name, until it is given a short one. */
    if (index != BV_NONE)
        theatre->troops[index].short_name = NULL;
    return index;
}

static int first_of(const BvTheatre *theatre, BvArm arm, gboolean horse)
{
    for (int i = 0; i < theatre->n_troops; i++)
        if (theatre->troops[i].arm == (int)arm &&
            bv_troop_is(&theatre->troops[i], BV_CLASS_HORSE) == horse)
            return i;
    return BV_NONE;
}

int bv_troops_add_nation(BvTheatre *theatre)
{
    static const struct {
        BvArm arm;
        gboolean horse;
        const char *name;
    } types[] = {
        {BV_ARM_INFANTRY, FALSE, N_("line infantry")},
        {BV_ARM_CAVALRY, FALSE, N_("light cavalry")},
        {BV_ARM_ARTILLERY, FALSE, N_("foot artillery")},
        {BV_ARM_ARTILLERY, TRUE, N_("horse artillery")},
        {BV_ARM_LEADER, FALSE, N_("leader")},
    };
    const BvField *list = list_named(theatre, "nation");
    const int nation = theatre->n_nations;
    if (theatre->n_troops + (int)G_N_ELEMENTS(types) > BV_MAX_TROOPS ||
        bv_edit_insert(list, theatre, nation) == NULL)
        return BV_NONE;
    g_autofree char *own = g_strdup_printf(_("Nation %d"), nation + 1);
    theatre->nations[nation].name = bv_edit_keep_text(&theatre->rules, own);
    bv_edit_make_id(&theatre->rules, list, theatre, nation, own);
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
        const int model = first_of(theatre, types[i].arm, types[i].horse);
        /* Translators: a nation, which must come first, and a kind of troops. */
        g_autofree char *name = g_strdup_printf(C_("troop type", "%s %s"), own, _(types[i].name));
        if (model == BV_NONE)
            continue;
        BvTroop *troop = &theatre->troops[add_type(theatre, model, name)];
        troop->nation = (gint8)nation;
        /* The model's special rules are its own nation's. */
        for (int edition = 0; edition < BV_N_EDITIONS; edition++)
            troop->values[edition].traits &=
                ~(1 << BV_TRAIT_HALVES_UP | 1 << BV_TRAIT_FLAG_HITS | 1 << BV_TRAIT_COLUMN);
    }
    return nation;
}

void bv_troops_follow_nation(BvTheatre *theatre, const BvTheatre *standard, int nation,
                             const char *old_name)
{
    const BvField *list = list_named(theatre, "troop");
    g_autofree char *prefix = g_strconcat(old_name, " ", NULL);
    for (int i = standard->n_troops; i < theatre->n_troops; i++) {
        BvTroop *troop = &theatre->troops[i];
        const char *old = troop->name;
        if (troop->nation != nation || !g_str_has_prefix(old, prefix))
            continue;
        g_autofree char *name =
            g_strconcat(theatre->nations[nation].name, old + strlen(old_name), NULL);
        if (bv_edit_set_text(&theatre->rules, bv_field_at(list->members, "name"), troop, name,
                             NULL))
            bv_edit_follow_name(&theatre->rules, list, i, old);
    }
}

gboolean bv_troops_can_remove_nation(const BvTheatre *theatre, const BvTheatre *standard,
                                     int nation)
{
    int own_types = 0;
    for (int i = 0; i < theatre->n_troops; i++) {
        if (theatre->troops[i].nation != nation)
            continue;
        if (i < standard->n_troops || bv_edit_count_uses(&theatre->rules, &bv_troop_words, i) > 0)
            return FALSE;
        own_types++;
    }
    return nation >= standard->n_nations &&
           bv_edit_count_uses(&theatre->rules, &bv_nation_words, nation) == own_types;
}

void bv_troops_remove_nation(BvTheatre *theatre, int nation)
{
    for (int i = theatre->n_troops - 1; i >= 0; i--)
        if (theatre->troops[i].nation == nation)
            bv_edit_remove_word(&theatre->rules, list_named(theatre, "troop"), &bv_troop_words, i);
    bv_edit_remove_word(&theatre->rules, list_named(theatre, "nation"), &bv_nation_words, nation);
}
