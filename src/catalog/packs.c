#include "catalog/packs.h"

#include "draw/pack/labels.h"
#include "draw/pack/pack.h"
#include "games/campaign/campaign.h"
#include "games/campaign/text.h"

/* At the muster: the match as it will be once the table is chosen, or else NULL. A map depends on
 * nothing that is left to decide, so this is the one that the players will get. No die is rolled.
 */
static BvMatch *look_ahead(const BvMatch *match)
{
    const BvQuestion question = bv_match_ask(match);
    if (question.kind != BV_ASK_FIGHT)
        return NULL;
    const int side = g_bit_nth_lsf(question.sides, -1);
    BvMatch *ahead = bv_match_copy(match);
    ahead->dice = BV_DICE_TABLE;
    bv_match_act(ahead, &BV_ACTION(side, BV_DO_FIGHT, BV_WAY_TABLE), BV_BY_PROGRAM, NULL);
    return ahead;
}

static void add_campaign(BvDossier *dossier, const BvPosition *campaign)
{
    g_autoptr(BvPosition) view = bv_position_view(campaign, BV_ONLOOKER);
    g_autofree char *turn = bv_campaign_turn_text(view);
    dossier->in_campaign = TRUE;
    g_free(dossier->title);
    dossier->title = g_strdup_printf("%s · %s", bv_translate(view->rules->title), turn);
    g_clear_pointer(&dossier->story, g_free);
    /* The events name troops that have joined. */
    if (!bv_dossier_is_skirmish(dossier) && !bv_dossier_hides_types(dossier)) {
        g_auto(GStrv) fortunes = bv_campaign_fortunes_text(view);
        dossier->story = g_strjoinv(" ", fortunes);
    }
}

static BvDossier *dossier_of(const BvMatch *match, int viewer, BvTableSize table)
{
    const BvPlay *play = match->history.current;
    const BvCatalogEntry *entry = bv_catalog_entry(play->position->rules->game);
    if (entry->dossier == NULL)
        return NULL;
    g_autoptr(BvPosition) view = bv_position_view(play->position, viewer);
    BvDossier *dossier = entry->dossier(view, viewer, table);
    if (dossier != NULL && play->parent != NULL)
        add_campaign(dossier, play->parent->position);
    return dossier;
}

/* Whoever prints the computer's page is its enemy. */
static int reader_of(const BvMatch *match, int side)
{
    return match->seats[side] == BV_SEAT_PERSON ? side : BV_ONLOOKER;
}

gboolean bv_catalog_pack(const BvMatch *match, BvDocument *document)
{
    g_autoptr(BvMatch) ahead = look_ahead(match);
    const BvMatch *fight = ahead != NULL ? ahead : match;
    const BvTableSize table = document->settings.table;
    g_autoptr(BvDossier) common = dossier_of(fight, BV_ONLOOKER, table);
    if (common == NULL)
        return FALSE;
    g_autoptr(BvDossier) first = dossier_of(fight, reader_of(fight, 0), table);
    g_autoptr(BvDossier) second = dossier_of(fight, reader_of(fight, 1), table);
    bv_sheet_pack(document, common, (BvDossier *const[]){first, second});
    return TRUE;
}

gboolean bv_catalog_labels(const BvMatch *match, BvDocument *document)
{
    g_autoptr(BvMatch) ahead = look_ahead(match);
    g_autoptr(BvDossier) dossier =
        dossier_of(ahead != NULL ? ahead : match, BV_ONLOOKER, BV_HEX_MAT);
    if (dossier != NULL) {
        bv_sheet_fight_labels(document, dossier);
        return TRUE;
    }
    if (bv_match_game(match)->rules->game != &bv_campaign_game)
        return FALSE;
    g_autoptr(BvPosition) view = bv_position_view(bv_match_game(match), BV_ONLOOKER);
    bv_sheet_pool_labels(document, view);
    return TRUE;
}
