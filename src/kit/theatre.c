#include "kit/theatre.h"

static int count_nations(const void *rules)
{
    return bv_theatre(rules)->n_nations;
}

static BvWord nation_at(const void *rules, int index)
{
    const BvNation *nation = &bv_theatre(rules)->nations[index];
    return (BvWord){nation->id, nation->name};
}

static int count_troops(const void *rules)
{
    return bv_theatre(rules)->n_troops;
}

static BvWord troop_at(const void *rules, int index)
{
    const BvTroop *troop = &bv_theatre(rules)->troops[index];
    return (BvWord){troop->id, troop->name};
}

static int count_names(const void *rules)
{
    return bv_theatre(rules)->n_names;
}

static BvWord name_at(const void *rules, int index)
{
    const BvName *name = &bv_theatre(rules)->names[index];
    return (BvWord){name->id, name->text};
}

const BvWords bv_nation_words = {.noun = N_("nation"), .count = count_nations, .at = nation_at};
const BvWords bv_troop_words = {.noun = N_("troop type"), .count = count_troops, .at = troop_at};
const BvWords bv_troop_or_none_words = {
    .noun = N_("troop type"),
    .optional = TRUE,
    .count = count_troops,
    .at = troop_at,
};
const BvWords bv_name_words = {
    .noun = N_("name"),
    .optional = TRUE,
    .count = count_names,
    .at = name_at,
};

void bv_fight_adopt(BvRules *rules, const BvRules *parent, const BvBriefing *briefing)
{
    BvFightRules *fight = (BvFightRules *)rules;
    const BvGame *game = rules->game;
    g_clear_pointer(&rules->strings, g_string_chunk_free);
    fight->theatre = *bv_theatre(parent);
    fight->briefing = *briefing;
    rules->game = game;
    rules->strings = NULL; /* they stay the parent's */
}

int bv_theatre_artillery(const BvTheatre *theatre, int nation, gboolean horse)
{
    for (int i = 0; i < theatre->n_troops; i++) {
        const BvTroop *troop = &theatre->troops[i];
        if (troop->nation == nation && troop->arm == BV_ARM_ARTILLERY &&
            bv_troop_is(troop, BV_CLASS_HORSE) == horse)
            return i;
    }
    return BV_NONE;
}

const char *bv_troop_name(const BvTheatre *theatre, int troop)
{
    return bv_translate(theatre->troops[troop].name);
}

const char *bv_troop_short_name(const BvTheatre *theatre, int troop)
{
    const char *name = theatre->troops[troop].short_name;
    return name != NULL ? bv_translate(name) : bv_troop_name(theatre, troop);
}

int bv_troop_colour(const BvTheatre *theatre, int troop)
{
    return theatre->nations[theatre->troops[troop].nation].colour;
}
