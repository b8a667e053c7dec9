#include "draw/campaign/sheets.h"

#include "draw/army-sheet.h"
#include "draw/map-sheet.h"
#include "draw/ruled-table.h"
#include "games/campaign/campaign.h"
#include "games/campaign/text.h"
#include "kit/battle-text.h"
#include "kit/saved-map.h"

static char *role_text(const BvPosition *view, const BvBriefing *briefing, int side)
{
    const BvEncounter *encounter = &bv_campaign(view)->encounter;
    const char *role = _("Meeting engagement");
    if (briefing->kind == BV_FIGHT_STANDARD)
        role = side == briefing->attacker ? _("Attacking in a standard battle")
                                          : _("Defending in a standard battle");
    GString *text = g_string_new(NULL);
    /* Translators: a role in the battle, then two maneuver cards. */
    g_string_printf(text, _("%s · %s against %s"), role,
                    bv_words_label(&bv_card_words, NULL, encounter->sides[side].card),
                    bv_words_label(&bv_card_words, NULL, encounter->sides[bv_enemy(side)].card));
    if (bv_campaign_step(view) < BV_STEP_FIGHT)
        bv_text_add(text, " · ", _("the muster is not finished"));
    return bv_text_finish(text);
}

static void add_order_of_battle(const BvPosition *view, const BvBriefing *briefing, int side,
                                BvDocument *document)
{
    const BvTheatre *theatre = bv_theatre(view->rules);
    g_autofree char *title =
        g_strdup_printf(_("%s Order of Battle"), bv_side_name(view->rules, side));
    g_autofree char *role = role_text(view, briefing, side);
    if (!bv_document_side_page(document, view->rules, side, bv_theatre_hides_armies(theatre)))
        return;
    bv_document_masthead(document, document->title, title, role);
    bv_sheet_army(document, theatre, briefing, side);

    g_auto(GStrv) fortunes = bv_campaign_fortunes_text(view);
    g_autofree char *story = g_strjoinv(" ", fortunes);
    if (!bv_theatre_hides_armies(theatre)) /* the events name troops that have joined */
        bv_document_paragraph(document, _("Advantage and events."), story);
    g_auto(GStrv) set_up = bv_battle_set_up_text(theatre, briefing);
    g_auto(GStrv) victory = bv_battle_victory_text(theatre, briefing);
    bv_document_columns(document, (const char *const[]){_("Set-up"), _("Victory")},
                        (const GStrv[]){set_up, victory});
}

static char *number_text(int number)
{
    return number > 0 ? g_strdup_printf("%d", number) : g_strdup("–");
}

static void add_stack(BvRuledTable *table, const BvRules *rules, const BvStack *stack)
{
    const BvTheatre *theatre = bv_theatre(rules);
    const BvChit chit = stack->chit;
    const int living = stack->count[BV_IN_POOL] + stack->count[BV_IN_PICKS];
    const BvUnit unit = {.troop = (gint8)bv_chit_troop(chit), .name = (gint16)bv_chit_name(chit)};
    g_autofree char *name = bv_unit_name(theatre, &unit);
    g_autofree char *size = number_text(bv_chit_sp(chit));
    g_autofree char *count = number_text(living);
    g_autofree char *sp = number_text(living * bv_chit_sp(chit));
    g_autofree char *points = number_text(living * bv_chit_points(rules, chit));
    g_autofree char *dead = number_text(stack->count[BV_IN_DEAD]);
    const BvTableCell cells[] = {
        {.has_figure = TRUE, .figure = bv_figure_of_arm(bv_chit_arm(rules, chit))},
        {name, bv_chit_is_leader(chit) && unit.name != BV_NONE ? _("leader") : NULL},
        {size},
        {count, .bold = TRUE},
        {sp},
        {points},
        {dead},
    };
    if (living + stack->count[BV_IN_DEAD] > 0)
        bv_ruled_table_row(table, cells);
}

static int compare_stacks(const void *a, const void *b, void *rules)
{
    return bv_chit_compare(rules, ((const BvStack *)a)->chit, ((const BvStack *)b)->chit);
}

static void add_pool(const BvPosition *view, int side, BvDocument *document)
{
    const BvCampaignSide *own = &bv_campaign(view)->sides[side];
    const BvPoolTotals living = bv_pool_living(view->rules, &own->pool);
    g_autofree char *victories =
        g_strdup_printf(_("%d of %d"), own->victories, bv_campaign_area(view)->victories);
    g_autofree char *supply = g_strdup_printf("%d", own->supply);
    g_autofree char *sp = g_strdup_printf(_("%d SP"), living.sp);
    g_autofree char *leaders = number_text(living.leaders);
    g_autofree char *points = number_text(living.points);
    g_autofree char *dead =
        g_strdup_printf(_("%d SP"), bv_pool_totals(view->rules, &own->pool, BV_IN_DEAD).sp);
    const BvFact facts[] = {
        {_("Victories"), victories}, {_("Supply"), supply}, {_("Strength"), sp},
        {_("Leaders"), leaders},     {_("Points"), points}, {_("Dead pool"), dead},
    };
    bv_document_set_part(document, _("The Force Pools"));
    bv_document_need(document, 110);
    bv_document_heading(document, bv_side_name(view->rules, side));
    bv_document_set_part(document, bv_side_name(view->rules, side));
    bv_document_facts(document, facts, G_N_ELEMENTS(facts));

    const BvColumn columns[] = {
        {"", 19},
        {_("Chit")},
        {_("SP each"), 55, TRUE},
        {_("In the pool"), 55, TRUE},
        {_("SP"), 55, TRUE},
        {_("Points"), 55, TRUE},
        {_("Dead"), 55, TRUE},
    };
    BvRuledTable table = {document, columns, G_N_ELEMENTS(columns)};
    g_autoptr(GArray) stacks = g_array_new(FALSE, FALSE, sizeof(BvStack));
    g_array_append_vals(stacks, own->pool.stacks, (guint)own->pool.n_stacks);
    g_array_sort_with_data(stacks, compare_stacks, (void *)view->rules);
    for (guint i = 0; i < stacks->len; i++)
        add_stack(&table, view->rules, &g_array_index(stacks, BvStack, i));
    bv_ruled_table_end(&table);

    g_autofree char *hand = bv_cards_text(&own->hand);
    g_autofree char *spent = bv_cards_text(&own->spent);
    bv_document_paragraph(document, _("In hand:"), hand);
    bv_document_paragraph(document, _("Spent:"), *spent != '\0' ? spent : _("none"));
    document->y += 8;
}

gboolean bv_sheet_campaign_oob(const BvPosition *view, BvDocument *document)
{
    g_autofree char *turn = bv_campaign_turn_text(view);
    g_autofree char *title = g_strdup_printf("%s · %s", bv_translate(view->rules->title), turn);
    bv_document_set_title(document, title);
    if (bv_campaign_armies_are_drawn(view)) {
        BvBriefing briefing;
        bv_campaign_brief(view, &briefing);
        add_order_of_battle(view, &briefing, 0, document);
        add_order_of_battle(view, &briefing, 1, document);
        /* Once the battle has begun, it adds its own map. */
        const BvMap map = bv_briefing_map(&briefing);
        if (bv_campaign_step(view) == BV_STEP_FIGHT)
            bv_sheet_map(document, &map);
        return TRUE;
    }
    g_autofree char *standing = bv_campaign_standing_text(view);
    bv_document_new_page(document);
    bv_document_masthead(document, bv_translate(view->rules->title), _("The Force Pools"),
                         standing);
    add_pool(view, 0, document);
    add_pool(view, 1, document);
    return TRUE;
}
