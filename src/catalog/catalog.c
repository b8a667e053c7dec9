#include "catalog/catalog.h"

#include "ai/battle/recruit.h"
#include "ai/battle/search.h"
#include "ai/campaign/ponder.h"
#include "ai/campaign/recruit.h"
#include "ai/floor/recruit.h"
#include "ai/fort-or-fodder/recruit.h"
#include "ai/fort-or-fodder/search.h"
#include "ai/miniatures/ponder.h"
#include "ai/miniatures/recruit.h"
#include "ai/skirmish/recruit.h"
#include "ai/skirmish/search.h"
#include "ai/tallies.h"
#include "base/error.h"
#include "catalog/packs.h"
#include "draw/battle/dossier.h"
#include "draw/battle/map-alone.h"
#include "draw/battle/plate.h"
#include "draw/battle/sheets.h"
#include "draw/campaign/sheets.h"
#include "draw/floor/sheets.h"
#include "draw/fort-or-fodder/sheets.h"
#include "draw/fort-or-fodder/table.h"
#include "draw/miniatures/sheets.h"
#include "draw/reference/sheet.h"
#include "draw/skirmish/dossier.h"
#include "draw/skirmish/plate.h"
#include "draw/skirmish/sheets.h"
#include "draw/table/dossier.h"
#include "draw/table/sheets.h"
#include "games/battle/map-alone.h"
#include "games/battle/report.h"
#include "games/battle/text.h"
#include "games/campaign/report.h"
#include "games/campaign/text.h"
#include "games/floor/report.h"
#include "games/floor/text.h"
#include "games/fort-or-fodder/report.h"
#include "games/fort-or-fodder/text.h"
#include "games/miniatures/report.h"
#include "games/miniatures/text.h"
#include "games/skirmish/report.h"
#include "games/skirmish/text.h"
#include "games/table/battle.h"
#include "games/table/report.h"
#include "games/table/skirmish.h"

static const BvSheet campaign_sheets[] = {
    {"oob", bv_sheet_campaign_oob, N_("Orders of Battle"),
     N_("The armies in hand, or else the pools")},
    {"pack", NULL, N_("Table Pack"), N_("Map, armies, terms and result form"),
     N_("There is no pack until the armies are ready to fight."), bv_catalog_pack},
    {"labels", NULL, N_("Labels and Chits"), N_("For the fight in hand, or else the pools"),
     .lay_out_match = bv_catalog_labels},
    {"status", NULL, N_("State of the Campaign"), N_("One page, with no secrets"),
     .lay_out_match = bv_sheet_campaign_status},
    {"cards", bv_sheet_campaign_cards, N_("Maneuver Cards"), N_("Both hands, to cut out")},
    {"reference", bv_sheet_campaign_reference, N_("Quick Reference"),
     N_("The rules and options in use")},
    {"chronicle", NULL, N_("Chronicle"), N_("The story, with its maps and charts"),
     .lay_out_match = bv_sheet_campaign_chronicle},
    {0},
};

static const BvSheet battle_sheets[] = {
    {"oob", bv_sheet_battle_oob, N_("Orders of Battle"), N_("Both armies, and the map")},
    {"pack", NULL, N_("Table Pack"), N_("Map, armies, terms and result form"),
     N_("There is no pack until the armies are drawn."), bv_catalog_pack},
    {"labels", NULL, N_("Labels and Chits"), N_("A label and a counter for each unit"),
     N_("There are no labels until the armies are drawn."), bv_catalog_labels},
    {"reference", NULL, N_("Quick Reference"), N_("The rules in use, with these armies’ troops"),
     .lay_out_match = bv_sheet_battle_reference},
    {0},
};

static const BvSheet skirmish_sheets[] = {
    {"oob", bv_sheet_skirmish_field, N_("Orders of Battle"), N_("Both forces, and the map")},
    {"pack", NULL, N_("Table Pack"), N_("Map, armies, terms and result form"),
     .lay_out_match = bv_catalog_pack},
    {"labels", NULL, N_("Labels and Chits"), N_("A counter for each block"),
     .lay_out_match = bv_catalog_labels},
    {"reference", NULL, N_("Quick Reference"), N_("The rules in use, with this scenario"),
     .lay_out_match = bv_sheet_skirmish_reference},
    {0},
};

static const BvSheet floor_sheets[] = {
    {"oob", bv_sheet_floor_armies, N_("Army Sheets"), N_("Each team’s figures, to cross out")},
    {"score", bv_sheet_floor_score, N_("Score Card"), N_("Stars to colour in")},
    {"baton", bv_sheet_floor_baton, N_("Batons"), N_("True to length, to cut out")},
    {0},
};

static const BvSheet miniatures_sheets[] = {
    {"oob", bv_sheet_mini_oob, N_("Orders of Battle"), N_("Both armies, with hit boxes")},
    {"pack", bv_sheet_mini_pack, N_("Table Pack"), N_("Map, armies, quick reference and labels")},
    {"map", NULL, N_("Map"), N_("The table, its terrain and the set-up"),
     .lay_out_match = bv_sheet_mini_chosen_map},
    {"labels", bv_sheet_mini_labels, N_("Labels"), N_("A label for each unit and general")},
    {"reference", bv_sheet_mini_reference, N_("Quick Reference"),
     N_("The turn, its track and the numbers in use")},
    {0},
};

static const BvSheet fort_sheets[] = {
    {"cards", bv_sheet_fort_cards, N_("Cards with Backs"), N_("The deck, to print on both sides")},
    {"faces", bv_sheet_fort_faces, N_("Cards Without Backs"), N_("The deck, to print on one side")},
    {"reference", bv_sheet_fort_reference, N_("How to Play"), N_("The rules on one page")},
    {0},
};

const BvCatalogEntry bv_catalog[] = {
    {
        .game = &bv_campaign_game,
        .standard_data = (const char *const[]){"troops.xml", "battle.xml", "skirmishes.xml",
                                               "miniatures.xml", "campaign.xml", NULL},
        .setup_folder = "campaigns",
        .setups = (const char *const[]){"peninsular", "pyrenees", "hundred-days", NULL},
        .cautions = bv_campaign_cautions_text,
        .mind = {bv_campaign_recruit, bv_campaign_ponder},
        .tally = bv_campaign_tally,
        .standing = bv_campaign_standing_text,
        .report_text = bv_campaign_report_text,
        .report_json = bv_campaign_report_json,
        .sheets = campaign_sheets,
    },
    {
        .game = &bv_battle_game,
        .standard_data = (const char *const[]){"troops.xml", "battle.xml", NULL},
        .setup_folder = "battles",
        .setups = (const char *const[]){"standard", "meeting", "rolica", "talavera", "barrosa",
                                        "first-battle", NULL},
        .cautions = bv_battle_cautions_text,
        .mind = {bv_battle_recruit, bv_battle_ponder},
        .tally = bv_battle_tally,
        .standing = bv_battle_standing_text,
        .adviser = &bv_battle_adviser,
        .report_text = bv_battle_report_text,
        .report_json = bv_battle_report_json,
        .sheets = battle_sheets,
        .annex = {"oob", bv_sheet_battle_field},
        .dossier = bv_battle_dossier,
        .plate = bv_plate_battle,
    },
    {
        .game = &bv_skirmish_game,
        .standard_data = (const char *const[]){"troops.xml", "battle.xml", "skirmishes.xml", NULL},
        .setup_folder = "skirmishes",
        .setups = (const char *const[]){"forage", "patrols", "supply-line", "convoy", "bridge",
                                        "farm", NULL},
        .mind = {bv_skirmish_recruit, bv_skirmish_ponder},
        .tally = bv_skirmish_tally,
        .standing = bv_skirmish_standing_text,
        .adviser = &bv_skirmish_adviser,
        .report_text = bv_skirmish_report_text,
        .report_json = bv_skirmish_report_json,
        .sheets = skirmish_sheets,
        .dossier = bv_skirmish_dossier,
        .plate = bv_plate_skirmish,
    },
    {
        .game = &bv_miniatures_game,
        .standard_data = (const char *const[]){"miniatures.xml", NULL},
        .setup_folder = "miniatures",
        .setups = (const char *const[]){"valmy", "ridge", NULL},
        .mind = {bv_mini_recruit, bv_mini_ponder},
        .tally = bv_mini_tally,
        .standing = bv_mini_standing_text,
        .report_text = bv_mini_report_text,
        .report_json = bv_mini_report_json,
        .sheets = miniatures_sheets,
        .plate = bv_plate_miniatures,
    },
    {
        .game = &bv_floor_game,
        .standard_data = (const char *const[]){"floor.xml", NULL},
        .setup_folder = "floor",
        .setups = (const char *const[]){"standard", NULL},
        .mind = {bv_floor_recruit},
        .tally = bv_floor_tally,
        .standing = bv_floor_standing_text,
        .report_text = bv_floor_report_text,
        .report_json = bv_floor_report_json,
        .sheets = floor_sheets,
        .plate = bv_plate_floor,
    },
    {
        .game = &bv_table_miniatures_game,
        .standing = bv_mini_standing_text,
        .report_text = bv_mini_report_text,
        .report_json = bv_mini_report_json,
        .sheets = miniatures_sheets,
        .plate = bv_plate_miniatures,
    },
    {
        .game = &bv_fort_game,
        .standard_data = (const char *const[]){"fort-or-fodder.xml", NULL},
        .setup_folder = "fort-or-fodder",
        .setups = (const char *const[]){"standard", NULL},
        .mind = {bv_fort_recruit, bv_fort_ponder},
        .tally = bv_fort_tally,
        .standing = bv_fort_standing_text,
        .report_text = bv_fort_report_text,
        .report_json = bv_fort_report_json,
        .sheets = fort_sheets,
        .plate = bv_plate_fort,
    },
    {
        .game = &bv_map_alone_game,
        .cautions = bv_map_alone_cautions_text,
        .sheets = (const BvSheet[]){{"map", bv_sheet_map_alone, N_("Map"),
                                     N_("The battlefield, and the terrain to lay out")},
                                    {0}},
        .plate = bv_plate_map_alone,
    },
    {
        .game = &bv_table_battle_game,
        .report_text = bv_table_battle_text,
        .report_json = bv_table_battle_json,
        .annex = {"oob", bv_sheet_battle_map},
        .dossier = bv_table_battle_dossier,
        .plate = bv_plate_table_battle,
    },
    {
        .game = &bv_table_skirmish_game,
        .report_text = bv_table_skirmish_text,
        .report_json = bv_table_skirmish_json,
        .sheets = (const BvSheet[]){{"oob", bv_sheet_skirmish_oob}, {0}},
        .dossier = bv_table_skirmish_dossier,
        .plate = bv_plate_table_skirmish,
    },
    {0},
};

static const BvGame *game_by_id(const char *id)
{
    for (const BvCatalogEntry *entry = bv_catalog; entry->game != NULL; entry++)
        if (g_ascii_strcasecmp(entry->game->id, id) == 0)
            return entry->game;
    return NULL;
}

static const BvGame *game_for_fight(const BvBriefing *briefing, BvWay way)
{
    static const BvGame *const battles[BV_N_WAYS] = {
        [BV_WAY_TABLE] = &bv_table_battle_game,
        [BV_WAY_SCREEN] = &bv_battle_game,
        [BV_WAY_COMPUTER] = &bv_battle_game,
        [BV_WAY_MINIATURES] = &bv_miniatures_game,
        [BV_WAY_MINIATURES_TABLE] = &bv_table_miniatures_game,
    };
    static const BvGame *const skirmishes[BV_N_WAYS] = {
        [BV_WAY_TABLE] = &bv_table_skirmish_game,
        [BV_WAY_SCREEN] = &bv_skirmish_game,
        [BV_WAY_COMPUTER] = &bv_skirmish_game,
    };
    return briefing->kind == BV_FIGHT_SKIRMISH ? skirmishes[way] : battles[way];
}

const BvLookup bv_catalog_lookup = {game_by_id, game_for_fight, bv_catalog_choose};

const BvCatalogEntry *bv_catalog_entry(const BvGame *game)
{
    const BvCatalogEntry *entry = bv_catalog;
    while (entry->game != game)
        entry++;
    return entry;
}

const BvCatalogEntry *bv_catalog_find(const char *id, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (const BvCatalogEntry *entry = bv_catalog; entry->game != NULL; entry++) {
        if (entry->setups == NULL)
            continue;
        if (g_ascii_strcasecmp(entry->game->id, id) == 0)
            return entry;
        bv_text_add(known, ", ", "%s", entry->game->id);
    }
    g_autofree char *excerpt = bv_text_excerpt(id);
    g_set_error(error, BV_ERROR, BV_ERROR_WORDS, _("There is no game “%s”. Use one of: %s."),
                excerpt, known->str);
    return NULL;
}
