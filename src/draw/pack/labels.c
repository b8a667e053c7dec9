#include "draw/pack/labels.h"

#include "draw/pack/tags.h"
#include "games/campaign/campaign.h"
#include "kit/names.h"

typedef struct {
    GArray *labels;
    GArray *chits;
} Tags;

static Tags new_tags(void)
{
    return (Tags){g_array_new(FALSE, FALSE, sizeof(BvTag)),
                  g_array_new(FALSE, FALSE, sizeof(BvTag))};
}

static void clear_tags(Tags *tags)
{
    g_array_unref(tags->labels);
    g_array_unref(tags->chits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tags, clear_tags)

static void add(GArray *array, BvTag tag)
{
    g_array_append_val(array, tag);
}

static BvTag tag_of(const BvTheatre *theatre, int troop, int name)
{
    const char *type = bv_troop_name(theatre, troop);
    return (BvTag){bv_figure_of_troop(&theatre->troops[troop]),
                   .name = name != BV_NONE ? bv_translate_name(theatre->names[name].text) : type,
                   .type = name != BV_NONE ? type : NULL, .copies = 1};
}

static void add_units(Tags *tags, const BvDossier *dossier, int side)
{
    const BvTheatre *theatre = bv_theatre(dossier->rules);
    for (int i = 0; i < dossier->briefing.n_units; i++) {
        const BvUnit *unit = &dossier->briefing.units[i];
        if (unit->side != side)
            continue;
        BvTag tag = tag_of(theatre, unit->troop, unit->name);
        tag.number = i + 1;
        add(tags->labels, tag);
        add(tags->chits, tag);
    }
    if (dossier->briefing.attacker != side) /* C6.4 */
        add(tags->chits, (BvTag){BV_FIGURE_FLAG, .name = _("Objective"), .copies = BV_OBJECTIVES});
}

static void add_blocks(Tags *tags, const BvDossier *dossier, int side)
{
    static const char *const names[BV_N_BLOCK_KINDS] = {
        [BV_BLOCK_INFANTRY] = N_("Infantry"),
        [BV_BLOCK_LIGHT_CAVALRY] = N_("Light cavalry"),
        [BV_BLOCK_HEAVY_CAVALRY] = N_("Heavy cavalry"),
        [BV_BLOCK_GUN] = N_("Gun"),
        [BV_BLOCK_WAGON] = N_("Wagon"),
        [BV_BLOCK_LEADER] = N_("Leader"),
    };
    for (guint i = 0; i < dossier->blocks->len; i++) {
        const BvBlockLine *line = &g_array_index(dossier->blocks, BvBlockLine, i);
        if (line->side != side)
            continue;
        const BvBlockKind kind = bv_block_kind(line->type);
        BvTag tag = {bv_figure_of_block(kind), .name = _(names[kind]), .copies = line->count};
        if ((line->type & BV_ELITE) != 0)
            tag.note = (line->type & BV_SPECIALIST) != 0 ? _("elite specialist") : _("elite");
        else if ((line->type & BV_SPECIALIST) != 0)
            tag.note = _("specialist");
        add(tags->chits, tag);
    }
}

void bv_sheet_fight_labels(BvDocument *document, const BvDossier *dossier)
{
    bv_document_set_title(document, dossier->title);
    for (int side = 0; side < 2; side++) {
        if (!bv_sheet_tags_begin(document, dossier->rules, side, bv_dossier_hides_types(dossier)))
            continue;
        g_auto(Tags) tags = new_tags();
        (bv_dossier_is_skirmish(dossier) ? add_blocks : add_units)(&tags, dossier, side);
        bv_sheet_tags(document, dossier->rules, side, BV_TAG_LABEL, _("Labels for bases"),
                      tags.labels);
        bv_sheet_tags(document, dossier->rules, side, BV_TAG_CHIT,
                      _("Counters, to stand in for figures"), tags.chits);
    }
}

/* Each SP takes the field as one unit. */
static void add_stack(Tags *tags, const BvRules *rules, const BvStack *stack)
{
    const int sp = bv_chit_sp(stack->chit);
    BvTag tag = tag_of(bv_theatre(rules), bv_chit_troop(stack->chit), bv_chit_name(stack->chit));
    const int copies =
        stack->count[BV_IN_POOL] + stack->count[BV_IN_PICKS] + stack->count[BV_IN_DEAD];
    tag.copies = copies * MAX(sp, 1);
    add(tags->labels, tag);
    tag.copies = copies;
    tag.number = sp;
    tag.note = sp > 0 ? _("SP") : NULL;
    add(tags->chits, tag);
}

static int compare_stacks(const void *a, const void *b, void *rules)
{
    return bv_chit_compare(rules, ((const BvStack *)a)->chit, ((const BvStack *)b)->chit);
}

void bv_sheet_pool_labels(BvDocument *document, const BvPosition *view)
{
    bv_document_set_title(document, bv_translate(view->rules->title));
    for (int side = 0; side < 2; side++) {
        if (!bv_sheet_tags_begin(document, view->rules, side, FALSE))
            continue;
        g_autofree BvPool *pool = g_memdup2(&bv_campaign(view)->sides[side].pool, sizeof *pool);
        g_auto(Tags) tags = new_tags();
        g_qsort_with_data(pool->stacks, pool->n_stacks, sizeof(BvStack), compare_stacks,
                          (void *)view->rules);
        for (int i = 0; i < pool->n_stacks; i++)
            add_stack(&tags, view->rules, &pool->stacks[i]);
        bv_sheet_tags(document, view->rules, side, BV_TAG_CHIT,
                      _("Chits of the pool, to draw from a cup"), tags.chits);
        bv_sheet_tags(document, view->rules, side, BV_TAG_LABEL,
                      _("Labels for bases: pencil in each battle’s numbers"), tags.labels);
    }
}
