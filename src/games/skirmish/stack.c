#include "games/skirmish/stack.h"

#include "base/error.h"

#define MOST_NAMED 6 /* in a stack that is offered */

static BvBlocks select_types(const BvSkirmish *skirmish, BvBlocks stack, int mask, int value)
{
    BvBlocks found = 0;
    BV_EACH_BLOCK (block, stack)
        if ((skirmish->blocks[block].type & mask) == value)
            found |= bv_block_bit(block);
    return found;
}

BvBlocks bv_stack_of_kind(const BvSkirmish *skirmish, BvBlocks stack, BvBlockKind kind)
{
    return select_types(skirmish, stack, BV_KIND_BITS, (int)kind);
}

BvBlocks bv_stack_marked(const BvSkirmish *skirmish, BvBlocks stack, int marks)
{
    return stack & ~select_types(skirmish, stack, marks, 0);
}

BvBlocks bv_stack_troops(const BvSkirmish *skirmish, BvBlocks stack)
{
    BvBlocks found = 0;
    BV_EACH_BLOCK (block, stack)
        if (bv_block_is_troop(skirmish->blocks[block].type))
            found |= bv_block_bit(block);
    return found;
}

BvBlocks bv_stack_cavalry(const BvSkirmish *skirmish, BvBlocks stack)
{
    BvBlocks found = 0;
    BV_EACH_BLOCK (block, stack)
        if (bv_block_is_cavalry(skirmish->blocks[block].type))
            found |= bv_block_bit(block);
    return found;
}

int bv_stack_load(const BvSkirmish *skirmish, BvBlocks stack)
{
    int load = 0;
    BV_EACH_BLOCK (block, stack)
        load += bv_block_load(skirmish->blocks[block].type);
    return load;
}

static gboolean is_crew(BvBlockType type)
{
    return (type & (BV_KIND_BITS | BV_CREW)) == (BV_BLOCK_INFANTRY | BV_CREW);
}

static BvBlocks crews_of(const BvSkirmish *skirmish, BvBlocks stack)
{
    return select_types(skirmish, stack, BV_KIND_BITS | BV_CREW, BV_BLOCK_INFANTRY | BV_CREW);
}

guint bv_stack_kinds(const BvSkirmish *skirmish, BvBlocks stack)
{
    guint kinds = 0;
    BV_EACH_BLOCK (block, stack)
        if (!is_crew(skirmish->blocks[block].type))
            kinds |= 1U << bv_block_kind(skirmish->blocks[block].type);
    return kinds;
}

guint bv_stack_arms(const BvSkirmish *skirmish, BvBlocks stack)
{
    static const guint of[BV_N_BLOCK_KINDS] = {
        [BV_BLOCK_INFANTRY] = 1 << BV_ARM_INFANTRY,
        [BV_BLOCK_LIGHT_CAVALRY] = 1 << BV_ARM_CAVALRY,
        [BV_BLOCK_HEAVY_CAVALRY] = 1 << BV_ARM_CAVALRY,
        [BV_BLOCK_GUN] = 1 << BV_ARM_ARTILLERY,
    };
    guint arms = 0;
    BV_EACH_BLOCK (block, stack)
        arms |= of[bv_block_kind(skirmish->blocks[block].type)];
    return arms;
}

static BvBlockType name_of(const BvSkirmish *skirmish, int block)
{
    return skirmish->blocks[block].type & ~BV_CREW;
}

/* The block, with a crew from the pool if it is a manned gun. */
static BvBlocks with_crew(const BvSkirmish *skirmish, BvBlocks pool, int block)
{
    const gboolean manned = (skirmish->blocks[block].type & BV_CREW) != 0;
    return bv_block_bit(block) | (manned ? bv_blocks_first(crews_of(skirmish, pool)) : 0);
}

BvBlocks bv_stack_named(const BvSkirmish *skirmish, BvBlocks pool, const BvAction *action,
                        int first)
{
    const BvBlocks nameable = pool & ~crews_of(skirmish, pool);
    BvBlocks stack = 0;
    guint found = 0;
    if (action->n_args <= first)
        return pool;
    /* Exact names have the first pick. */
    for (int loose = 0; loose < 2; loose++) {
        for (int i = first; i < action->n_args; i++) {
            const int name =
                bv_block_kind(action->args[i]) == BV_BLOCK_GUN ? BV_BLOCK_GUN : action->args[i];
            const int mask = loose ? name | BV_KIND_BITS : ~BV_CREW;
            const BvBlocks alike = select_types(skirmish, nameable & ~stack, mask, name);
            if ((found & 1U << i) != 0 || alike == 0)
                continue;
            stack |= with_crew(skirmish, pool & ~stack, bv_hexes_first(alike));
            found |= 1U << i;
        }
    }
    return found >> first == (1U << (action->n_args - first)) - 1 ? stack : 0;
}

BvAction bv_stack_action(const BvSkirmish *skirmish, BvAction action, BvBlocks stack)
{
    BV_EACH_BLOCK (block, stack)
        if (!is_crew(skirmish->blocks[block].type) && action.n_args < BV_MAX_ARGS)
            action.args[action.n_args++] = name_of(skirmish, block);
    return action;
}

typedef struct {
    const BvSkirmish *skirmish;
    BvBlocks pool;
    BvBlocks *choices;
    int count;
} Chooser;

/* `left` are the blocks not yet decided on. Alike blocks are taken in order, so none repeats. */
static void choose_from(Chooser *self, BvBlocks left, BvBlocks stack, int load, int named)
{
    if (left == 0 || named == MOST_NAMED) {
        if (stack != 0 && self->count < BV_MAX_CHOICES)
            self->choices[self->count++] = stack;
        return;
    }
    const int block = bv_hexes_first(left);
    const BvBlocks taken = with_crew(self->skirmish, self->pool & ~stack, block);
    const int weight = bv_stack_load(self->skirmish, taken);
    if (load + weight <= BV_HEX_ROOM)
        choose_from(self, left & ~taken, stack | taken, load + weight, named + 1);
    const BvBlocks alike =
        select_types(self->skirmish, left, ~0, self->skirmish->blocks[block].type);
    choose_from(self, left & ~alike, stack, load, named);
}

int bv_stack_choices(const BvSkirmish *skirmish, BvBlocks pool, BvBlocks choices[BV_MAX_CHOICES])
{
    Chooser chooser = {skirmish, pool};
    chooser.choices = choices;
    choose_from(&chooser, pool & ~crews_of(skirmish, pool), 0, 0, 0);
    return chooser.count;
}

BvRoster bv_stack_roster(const BvSkirmish *skirmish, BvBlocks stack)
{
    const gboolean has_gun = bv_stack_of_kind(skirmish, stack, BV_BLOCK_GUN) != 0;
    BvRoster roster = 0;
    BV_EACH_BLOCK (block, has_gun ? stack & ~crews_of(skirmish, stack) : stack) {
        const BvBlockKind kind = bv_block_kind(skirmish->blocks[block].type);
        roster += (bv_roster_count(roster, kind) < 15) << 4 * kind;
    }
    return roster;
}

static gboolean parse_roster(const void *rules, const char *text, int *roster, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "+", BV_N_BLOCK_KINDS);
    *roster = 0;
    for (char **part = parts; *part != NULL; part++) {
        char *name = NULL;
        const guint64 count = g_ascii_strtoull(*part, &name, 10);
        int kind = 0;
        if (count > 15 || *name != '-')
            return BV_FAIL(error, BV_ERROR_WORDS, _("A stack is written as in 2-infantry+1-gun."));
        if (!bv_words_parse(&bv_block_words, NULL, name + 1, &kind, error))
            return FALSE;
        *roster |= (int)count << 4 * kind;
    }
    return TRUE;
}

static void write_roster(const void *rules, int roster, GString *out)
{
    const gsize start = out->len;
    for (BvBlockKind kind = 0; kind < BV_N_BLOCK_KINDS; kind++)
        if (bv_roster_count(roster, kind) > 0 || (roster == 0 && kind == 0))
            g_string_append_printf(out, "%s%d-%s", out->len > start ? "+" : "",
                                   bv_roster_count(roster, kind),
                                   bv_words_id(&bv_block_words, NULL, (int)kind));
}

static void label_roster(const void *rules, int roster, GString *out)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (BvBlockKind kind = 0; kind < BV_N_BLOCK_KINDS; kind++) {
        g_autofree char *text = bv_blocks_text((int)kind, bv_roster_count(roster, kind));
        if (bv_roster_count(roster, kind) > 0)
            bv_text_add(list, roster >> 4 * (kind + 1) != 0 ? ", " : _(" and "), "%s", text);
    }
    g_string_append(out, list->str);
}

const BvWords bv_roster_words = {
    .noun = N_("stack"),
    .parse = parse_roster,
    .write = write_roster,
    .label = label_roster,
};

char *bv_stack_text(const BvSkirmish *skirmish, BvBlocks stack)
{
    GString *list = g_string_new(NULL);
    if (bv_stack_of_kind(skirmish, stack, BV_BLOCK_GUN) != 0)
        stack &= ~crews_of(skirmish, stack);
    while (stack != 0) {
        const BvBlockType type = skirmish->blocks[bv_hexes_first(stack)].type;
        const BvBlocks alike = select_types(skirmish, stack, ~0, type);
        const int count = bv_hexes_count(alike);
        g_autofree char *text = bv_blocks_text(type, count);
        if (bv_block_kind(type) != BV_BLOCK_GUN)
            bv_text_add(list, ", ", "%s", text);
        else if (type & BV_CREW)
            bv_text_add(list, ", ",
                        ngettext("%s with its crew", "%s with their crews", (gulong)count), text);
        else
            bv_text_add(list, ", ", _("%s (unmanned)"), text);
        stack &= ~alike;
    }
    return bv_text_finish(list);
}
