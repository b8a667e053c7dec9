/* The campaign on one page, as an onlooker knows it. What would overrun the page is summed up. */
#include "draw/campaign/material.h"
#include "draw/campaign/progress.h"
#include "draw/campaign/sheets.h"
#include "draw/campaign/story.h"
#include "games/campaign/text.h"
#include "kit/names.h"

#define TYPE 9.8
#define MOST_LAURELS 5
#define LAUREL 21.0
#define MOST_LETTERS 180
#define MOST_TYPES 14
#define NAMED_AREAS 12 /* with more, a box has room only for a number */
#define AREA_BOX 25.0
#define LEAST_CHARTS 110.0
#define MOST_CHARTS 190.0

static void add_name(BvDocument *column, const BvPosition *view, int side)
{
    cairo_t *cr = column->cr;
    const int needed = bv_campaign_area(view)->victories;
    const int laurels = needed <= MOST_LAURELS ? needed : 0;
    const int ink = bv_side_ink(cr, view->rules, side);
    cairo_save(cr);
    bv_ink(cr, ink, 1);
    bv_letter(cr, &(BvFont){BV_SERIF, 17, BV_BOLD}, bv_side_name(view->rules, side),
              &(BvBox){column->left, column->y, column->width - laurels * LAUREL - 4, 22}, 0);
    bv_document_rule(column, column->y + 23, 1.3);
    for (int i = 0; i < laurels; i++) {
        const double x = column->left + column->width - (laurels - i) * LAUREL;
        const gboolean won = i < bv_campaign(view)->sides[side].victories;
        bv_ink(cr, ink, won ? 1 : 0.22);
        bv_draw_figure(cr, BV_FIGURE_LAUREL, x + 1, column->y + 1, LAUREL - 1);
        if (won)
            bv_star(cr, x + 0.5 + LAUREL / 2, column->y + LAUREL / 2, 4);
        cairo_fill(cr);
    }
    cairo_restore(cr);
    column->y += 27;
}

static void add_facts(BvDocument *column, const BvPosition *view, int side)
{
    const BvCampaignSide *own = &bv_campaign(view)->sides[side];
    const BvPoolTotals living = bv_pool_living(view->rules, &own->pool);
    g_autofree char *victories =
        g_strdup_printf(_("%d of %d"), own->victories, bv_campaign_area(view)->victories);
    g_autofree char *supply = g_strdup_printf("%d", own->supply);
    g_autofree char *sp = g_strdup_printf(_("%d SP"), living.sp);
    g_autofree char *points = g_strdup_printf("%d", living.points);
    g_autofree char *areas = g_strdup_printf("%d", own->areas_won);
    const BvFact facts[] = {
        {_("Victories"), victories}, {_("Supply"), supply},   {_("Strength"), sp},
        {_("Points"), points},       {_("Areas won"), areas},
    };
    bv_document_facts(column, facts,
                      (int)G_N_ELEMENTS(facts) - (bv_campaign_rules(view->rules)->n_areas == 1));
}

/* A card that has been chosen in secret is still in the hand. */
static void add_hand(BvDocument *column, const BvPosition *view, int side)
{
    cairo_t *cr = column->cr;
    const BvCampaignSide *own = &bv_campaign(view)->sides[side];
    const double pitch = MIN(column->width / BV_N_CARDS, 44);
    const double height = pitch * BV_CARD_ASPECT;
    for (BvCard card = 0; card < BV_N_CARDS; card++) {
        const int held = own->hand.of[card];
        const int all = held + own->spent.of[card];
        if (all == 0)
            continue;
        g_autofree char *count = held == 0 ? g_strdup(_("spent"))
                                           : (all == 1 ? g_strdup(_("in hand"))
                                                       : g_strdup_printf(_("%d of %d"), held, all));
        cairo_save(cr);
        cairo_translate(cr, column->left + card * pitch, column->y);
        bv_letter(cr, &(BvFont){BV_SERIF, 8, held == 0 ? BV_ITALIC : BV_ROMAN}, count,
                  &(BvBox){0, height - 1, pitch, 10}, 0.5);
        bv_draw_printed_card(cr, card, view->rules->sides[side].colour, pitch, held > 0 ? 1 : 0);
        if (held == 0) {
            cairo_scale(cr, pitch / 100, pitch / 100);
            bv_outline(cr, "M18 42 L82 122 M82 42 L18 122");
            bv_ink(cr, 0x999999, 1);
            cairo_set_line_width(cr, 1.2);
            cairo_stroke(cr);
        }
        cairo_restore(cr);
    }
    column->y += height + 13;
}

typedef struct {
    int chits[5]; /* living, by their SP */
    int sp;
    int dead;
} Tally;

static void count_in(Tally *tally, const BvStack *stack)
{
    const int living = stack->count[BV_IN_POOL] + stack->count[BV_IN_PICKS];
    tally->chits[bv_chit_sp(stack->chit)] += living;
    tally->sp += living * bv_chit_sp(stack->chit);
    tally->dead += stack->count[BV_IN_DEAD] * bv_chit_sp(stack->chit);
}

static void add_tally(BvGalley *galley, const Tally *tally)
{
    for (int sp = 1; sp <= 4; sp *= 2)
        bv_galley_count(galley, tally->chits[sp]);
    bv_galley_count(galley, tally->sp);
    bv_galley_count(galley, tally->dead);
}

static void add_troops(BvGalley *galley, const BvPosition *view, int side)
{
    const BvTheatre *theatre = bv_theatre(view->rules);
    const BvPool *pool = bv_campaign_pool(view, side);
    Tally rest = {0};
    int types = 0;
    BV_GALLEY_TABLE(galley, "lcccCc", _("Chits"), _("1s"), _("2s"), _("4s"), _("SP"), _("Dead SP"));
    for (BvArm arm = 0; arm < BV_ARM_LEADER; arm++) {
        for (int troop = 0; troop < theatre->n_troops; troop++) {
            if (theatre->troops[troop].arm != (int)arm)
                continue;
            Tally own = {0};
            for (int i = 0; i < pool->n_stacks; i++) {
                if (bv_chit_troop(pool->stacks[i].chit) != troop)
                    continue;
                count_in(&own, &pool->stacks[i]);
                if (types >= MOST_TYPES)
                    count_in(&rest, &pool->stacks[i]);
            }
            if (own.sp + own.dead == 0 || types++ >= MOST_TYPES)
                continue;
            bv_galley_cell(galley, bv_troop_name(theatre, troop));
            bv_galley_mark(galley, bv_figure_of_troop(&theatre->troops[troop]));
            add_tally(galley, &own);
        }
    }
    if (types <= MOST_TYPES)
        return;
    const int others = types - MOST_TYPES;
    BV_GALLEY_CELL(galley, ngettext("%d other type", "%d other types", (gulong)others), others);
    add_tally(galley, &rest);
}

static void add_leaders(BvGalley *galley, const BvPosition *view, int side, gboolean dead)
{
    const BvPool *pool = bv_campaign_pool(view, side);
    g_autoptr(GString) names = g_string_new(NULL);
    int total = 0;
    int nameless = 0;
    for (const BvStack *stack = pool->stacks; stack < pool->stacks + pool->n_stacks; stack++) {
        const int count =
            dead ? stack->count[BV_IN_DEAD] : stack->count[BV_IN_POOL] + stack->count[BV_IN_PICKS];
        const int name = bv_chit_name(stack->chit);
        if (count == 0 || !bv_chit_is_leader(stack->chit))
            continue;
        total += count;
        if (name == BV_NONE)
            nameless += count;
        else
            bv_text_add(names, ", ", count > 1 ? "%s × %d" : "%s",
                        bv_translate_name(bv_theatre(view->rules)->names[name].text), count);
    }
    if (dead && total == 0)
        return;
    if (nameless > 0 && nameless < total)
        bv_text_add(names, ", ", ngettext("%d other", "%d others", (gulong)nameless), nameless);
    g_autofree char *lead =
        g_strdup_printf(dead ? ngettext("%d leader dead.", "%d leaders dead.", (gulong)total)
                             : ngettext("%d leader.", "%d leaders.", (gulong)total),
                        total);
    bv_galley_note(galley, lead, names->len > 0 ? _("%s.") : "%s", names->str);
}

static void add_sides(BvDocument *document, const BvPosition *view, double room)
{
    double foot = document->y;
    for (int side = 0; side < 2; side++) {
        BvDocument column = *document;
        column.width = (document->width - BV_GUTTER) / 2;
        column.left += side * (column.width + BV_GUTTER);
        add_name(&column, view, side);
        add_facts(&column, view, side);
        add_hand(&column, view, side);

        g_autoptr(BvGalley) galley = bv_galley_new(&column, column.width, TYPE);
        bv_galley_be_terse(galley);
        add_troops(galley, view, side);
        add_leaders(galley, view, side, FALSE);
        add_leaders(galley, view, side, TRUE);
        column.y += bv_galley_place(galley, column.left, MAX(document->y + room - column.y, 30));
        foot = MAX(foot, column.y);
    }
    document->y = foot + TYPE;
}

static int areas_across(int n_areas)
{
    const int most = n_areas <= NAMED_AREAS ? NAMED_AREAS / 2 : BV_MAX_AREAS / 2;
    return n_areas <= most ? n_areas : (n_areas + 1) / 2;
}

static double areas_height(int n_areas)
{
    if (n_areas == 1)
        return 0;
    return 18 + AREA_BOX * (areas_across(n_areas) < n_areas ? 2 : 1) + TYPE;
}

/* `closing` is the turn that ended the area, or NULL. */
static void draw_area(cairo_t *cr, const BvPosition *view, int area, const BvAnnal *closing,
                      const BvBox *box)
{
    const BvCampaignRules *rules = bv_campaign_rules(view->rules);
    const gboolean named = rules->n_areas <= NAMED_AREAS;
    const gboolean in_hand = closing == NULL && area == bv_campaign(view)->area &&
                             bv_campaign_step(view) != BV_STEP_OVER;
    const int winner = closing != NULL ? closing->area_winner : BV_NONE;
    g_autofree char *number = g_strdup_printf("%d", area);
    const char *state = "";
    if (winner != BV_NONE)
        state = named ? bv_side_name(view->rules, winner) : "";
    else if (closing != NULL)
        state = named ? _("Drawn") : "=";
    else if (in_hand && named)
        state = _("being fought for");

    cairo_save(cr);
    bv_rounded_box(cr, &(BvBox){box->x + 1, box->y + 1, box->width - 2, box->height - 2}, 2);
    cairo_set_line_width(cr, in_hand ? 1.4 : 0.4);
    cairo_stroke(cr);
    bv_letter(cr, &(BvFont){BV_SERIF, 8.5, BV_ROMAN},
              named ? bv_translate(rules->areas[area - 1].name) : number,
              &(BvBox){box->x + 3, box->y + 2.5, box->width - 6, 10}, 0.5);
    if (winner != BV_NONE)
        bv_ink(cr, bv_side_ink(cr, view->rules, winner), 1);
    if (winner != BV_NONE && !named) {
        cairo_translate(cr, box->x + box->width / 2, box->y + 17.5);
        cairo_scale(cr, 0.7, 0.7);
        bv_draw_side_marker(cr, winner, 0, 0);
    }
    bv_letter(cr, &(BvFont){BV_SERIF, 8.5, winner != BV_NONE ? BV_BOLD : BV_ITALIC}, state,
              &(BvBox){box->x + 3, box->y + 12.5, box->width - 6, 10}, 0.5);
    cairo_restore(cr);
}

static void add_areas(BvDocument *document, const BvPosition *view, const GArray *annals)
{
    const int n_areas = bv_campaign_rules(view->rules)->n_areas;
    if (n_areas == 1)
        return;
    const BvAnnal *closings[BV_MAX_AREAS] = {NULL};
    for (guint i = 0; i < annals->len; i++)
        if (bv_annal(annals, i)->closes_area)
            closings[bv_annal(annals, i)->area - 1] = bv_annal(annals, i);

    g_autoptr(BvGalley) heading = bv_galley_in_columns(document, 1, TYPE);
    bv_galley_be_terse(heading);
    bv_galley_heading(heading, _("Areas"),
                      n_areas > NAMED_AREAS ? _("Each winner has its mark from the charts") : NULL);
    bv_galley_place(heading, document->left, 18);
    const int across = areas_across(n_areas);
    const double width = document->width / across;
    for (int i = 0; i < n_areas; i++)
        draw_area(document->cr, view, i + 1, closings[i],
                  &(BvBox){document->left + i % across * width,
                           document->y + 18 + (i < across ? 0 : AREA_BOX), width, AREA_BOX});
    document->y += areas_height(n_areas);
}

static void add_news(BvDocument *document, const BvPosition *view, const GArray *annals)
{
    const BvEncounter *encounter = &bv_campaign(view)->encounter;
    const gboolean over = bv_campaign_step(view) == BV_STEP_OVER;
    g_autoptr(BvGalley) galley = bv_galley_in_columns(document, 1, 10);
    g_autofree char *news = over ? bv_annal_verdict(view->rules, bv_annal(annals, annals->len - 1))
                                 : bv_position_prompt(view);
    g_autoptr(GString) text = g_string_new(NULL);
    if (encounter->cell.result != BV_NONE) {
        g_autofree char *cell = bv_cell_text(view->rules, &encounter->cell);
        g_string_printf(text, _("%s."), cell);
    }
    bv_text_add(text, " ", over ? "%s" : _("%s."), news);
    bv_galley_be_terse(galley);
    bv_galley_note(galley, over ? NULL : _("Now:"), "%s", text->str);
    document->y += 4;
    document->y += bv_galley_place(galley, document->left, bv_document_room(document));
}

/* As many of the latest turns as there is room for; NULL if that is none. */
static BvGalley *set_turns(BvDocument *document, const BvRules *rules, const GArray *annals,
                           double room)
{
    guint end = annals->len;
    while (end > 0 && bv_annal(annals, end - 1)->cards[0] == BV_NONE)
        end--;
    for (guint count = MIN(end, (guint)MAX(room / TYPE, 0)); count > 0; count--) {
        g_autoptr(BvGalley) galley = bv_galley_in_columns(document, 1, TYPE);
        bv_galley_be_terse(galley);
        bv_galley_heading(galley, count < end ? _("The latest turns") : _("The turns"), NULL);
        bv_galley_turns(galley, rules, annals, end - count);
        if (bv_galley_height(galley) <= room)
            return g_steal_pointer(&galley);
    }
    return NULL;
}

/* The masthead must leave room for the rest. */
static char *shortened(const char *text)
{
    if (g_utf8_strlen(text, -1) <= MOST_LETTERS)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, MOST_LETTERS);
    return g_strconcat(start, "…", NULL);
}

gboolean bv_sheet_campaign_status(const BvMatch *match, BvDocument *document)
{
    g_autoptr(BvPosition) view = bv_position_view(bv_match_game(match), BV_ONLOOKER);
    g_autoptr(GArray) annals = bv_campaign_annals(match);
    g_autofree char *when = bv_campaign_step(view) == BV_STEP_OVER ? bv_campaign_score_text(view)
                                                                   : bv_campaign_turn_text(view);
    bv_document_set_title(document, bv_translate(view->rules->title));
    g_autofree char *above = shortened(document->title);
    g_autofree char *below = shortened(when);
    bv_document_new_page(document);
    bv_document_masthead(document, above, _("The State of the Campaign"), below);
    add_news(document, view, annals);
    document->y += 6;
    add_sides(document, view,
              bv_document_room(document) - areas_height(bv_campaign_rules(view->rules)->n_areas) -
                  LEAST_CHARTS - 2 * TYPE);
    add_areas(document, view, annals);

    const double room = bv_document_room(document);
    g_autoptr(BvGalley) turns =
        set_turns(document, view->rules, annals, room - (LEAST_CHARTS + MOST_CHARTS) / 2);
    const double charts = MIN(room - (turns != NULL ? bv_galley_height(turns) : 0), MOST_CHARTS);
    if (charts >= LEAST_CHARTS)
        bv_sheet_charts(document, view, annals, charts);
    if (turns != NULL)
        bv_galley_place(turns, document->left, bv_document_room(document) + 1);
    return TRUE;
}
