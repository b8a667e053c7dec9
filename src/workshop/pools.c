#include "workshop/pools.h"

#include "base/error.h"
#include "workshop/edit.h"

/* Both sides' reinforcements share their area's list. */
typedef struct {
    const BvField *field;
    void *owner;
    BvChitEntry *entries;
    int count;
} List;

static List list_of(const BvCampaignRules *rules, BvLevy levy)
{
    const gboolean starts = levy.area == BV_NONE;
    const BvField *parent = bv_fields_find(bv_campaign_rules_fields, starts ? "army" : "area");
    const BvField *field = bv_fields_find(parent->members, starts ? "chit" : "reinforcement");
    void *owner = bv_field_element(parent, rules, starts ? levy.side : levy.area);
    return (List){field, owner, bv_field_element(field, owner, 0), bv_field_count(field, owner)};
}

static gboolean belongs(const BvChitEntry *entry, BvLevy levy)
{
    return levy.area == BV_NONE || entry->side == levy.side;
}

/* How many of the levy's stacks come before this place in its list. */
static int count_before(const List *list, BvLevy levy, int place)
{
    int count = 0;
    for (int i = 0; i < place; i++)
        count += belongs(&list->entries[i], levy);
    return count;
}

int bv_levy_size(const BvCampaignRules *rules, BvLevy levy)
{
    const List list = list_of(rules, levy);
    return count_before(&list, levy, list.count);
}

BvChitEntry *bv_levy_stack(const BvCampaignRules *rules, BvLevy levy, int index)
{
    const List list = list_of(rules, levy);
    for (int i = 0; i < list.count; i++)
        if (belongs(&list.entries[i], levy) && index-- == 0)
            return &list.entries[i];
    return NULL;
}

static gboolean is_leader(const BvCampaignRules *rules, int troop)
{
    return rules->theatre.troops[troop].arm == BV_ARM_LEADER;
}

BvLevySummary bv_levy_summary(const BvCampaignRules *rules, BvLevy levy)
{
    const List list = list_of(rules, levy);
    BvLevySummary summary = {.out_of_shape = BV_NONE};
    BvShape shapes[BV_MAX_TROOPS] = {0};
    for (const BvChitEntry *entry = list.entries; entry < list.entries + list.count; entry++) {
        if (!belongs(entry, levy))
            continue;
        const int sp = is_leader(rules, entry->troop) ? 0 : entry->sp;
        bv_pool_totals_add(&rules->theatre.rules, bv_chit(entry->troop, sp, BV_NONE), entry->count,
                           &summary.totals);
        shapes[entry->troop].of[sp] += entry->count;
    }
    for (int troop = 0; levy.area == BV_NONE && troop < rules->theatre.n_troops; troop++)
        if (!bv_shape_is_sound(&shapes[troop]) && summary.n_out_of_shape++ == 0)
            summary.out_of_shape = troop;
    return summary;
}

gboolean bv_levy_find(const BvCampaignRules *rules, const void *at, BvLevy *levy, int *index)
{
    for (int area = BV_NONE; area < rules->n_areas; area++) {
        for (int side = 0; side < 2; side++) {
            const BvLevy here = {side, area};
            const List list = list_of(rules, here);
            const int place = bv_index_within(at, list.entries, list.field->size, list.count);
            if (place != BV_NONE
                    ? !belongs(&list.entries[place], here)
                    : !bv_is_within(at, G_STRUCT_MEMBER_P(list.owner, list.field->count_offset),
                                    sizeof(int)))
                continue;
            *levy = here;
            *index = place != BV_NONE ? count_before(&list, here, place) : BV_NONE;
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean has_room(const BvCampaignRules *rules, int side, int more, GError **error)
{
    for (int area = BV_NONE; area < rules->n_areas; area++)
        more += bv_levy_summary(rules, (BvLevy){side, area}).totals.chits;
    return more <= BV_MAX_CHITS ||
           BV_FAIL(error, BV_ERROR_REFUSED,
                   _("An army can have at most %d chits, reinforcements included."), BV_MAX_CHITS);
}

static gboolean insert(const List *list, int place, BvChitEntry entry, GError **error)
{
    BvChitEntry *slot = bv_edit_insert(list->field, list->owner, place);
    if (slot == NULL)
        return BV_FAIL(error, BV_ERROR_REFUSED, _("There is no room for more than %d stacks."),
                       list->field->max);
    *slot = entry;
    return TRUE;
}

int bv_levy_add(BvCampaignRules *rules, BvLevy levy, int troop, int sp, GError **error)
{
    if (!has_room(rules, levy.side, 1, error))
        return BV_NONE;
    const List list = list_of(rules, levy);
    BvChitEntry new = {(gint8)(levy.area == BV_NONE ? 0 : levy.side), (gint8)troop, (gint8)sp, 1};
    bv_stack_tidy(rules, &new);
    int place = 0;
    for (int i = 0; i < list.count; i++) {
        BvChitEntry *entry = &list.entries[i];
        if (belongs(entry, levy) && entry->troop == troop && entry->sp == new.sp &&
            entry->name == NULL && !is_leader(rules, troop)) {
            entry->count++;
            return count_before(&list, levy, i);
        }
        if (bv_chit_compare(&rules->theatre.rules, bv_chit(entry->troop, entry->sp, BV_NONE),
                            bv_chit(troop, new.sp, BV_NONE)) <= 0)
            place = i + 1;
    }
    return insert(&list, place, new, error) ? count_before(&list, levy, place) : BV_NONE;
}

gboolean bv_levy_add_copies(BvCampaignRules *rules, BvLevy levy, int index, int copies,
                            GError **error)
{
    const List list = list_of(rules, levy);
    BvChitEntry *stack = bv_levy_stack(rules, levy, index);
    if (copies > 0 && !has_room(rules, levy.side, copies, error))
        return FALSE;
    if (stack->count + copies > 0)
        stack->count = (gint16)(stack->count + copies);
    else
        bv_edit_remove(list.field, list.owner, (int)(stack - list.entries));
    return TRUE;
}

gboolean bv_levy_split(BvCampaignRules *rules, BvLevy levy, int index, GError **error)
{
    const List list = list_of(rules, levy);
    BvChitEntry *stack = bv_levy_stack(rules, levy, index);
    if (!insert(&list, (int)(stack - list.entries) + 1,
                (BvChitEntry){stack->side, stack->troop, stack->sp, 1}, error))
        return FALSE;
    stack->count--;
    return TRUE;
}

void bv_stack_tidy(const BvCampaignRules *rules, BvChitEntry *stack)
{
    if (is_leader(rules, stack->troop))
        stack->sp = 1;
    if (stack->name == NULL)
        stack->id = NULL;
}
