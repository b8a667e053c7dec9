#include "skirmish-support.h"

#include <string.h>

#include "games/skirmish/trades.h"
#include "store/setup.h"

static void write_block(GString *xml, const char *word)
{
    const char *star = strchr(word, '*');
    g_auto(GStrv) parts = g_strsplit_set(star != NULL ? star + 1 : word, "@:", -1);
    g_string_append_printf(xml, "<block kind='%s' count='%d'", parts[0],
                           star != NULL ? number_in(word) : 1);
    for (char **part = parts + 1; *part != NULL; part++) {
        if (g_str_equal(*part, "unmanned"))
            g_string_append(xml, " manned='no'");
        else
            g_string_append_printf(xml, strlen(*part) == 2 ? " hex='%s'" : " %s='yes'", *part);
    }
    g_string_append(xml, "/>");
}

static void write_force(GString *xml, const char *side, const char *nation, const char *force)
{
    g_auto(GStrv) words = bv_words_split(force);
    g_string_append_printf(xml, "<army side='%s' nation='%s'>", side, nation);
    for (char **word = words; *word != NULL; word++)
        write_block(xml, *word);
    g_string_append(xml, "</army>");
}

static void write_field(GString *xml, const char *field)
{
    g_autoptr(GString) terms = g_string_new(NULL);
    g_autoptr(GString) map = g_string_new(NULL);
    g_autoptr(GString) sides = g_string_new(NULL);
    g_autofree char *scenario = g_strdup("forage");
    g_auto(GStrv) words = bv_words_split(field);
    if (strstr(field, "scenario=") == NULL)
        g_string_append(terms, " first='french' objectives='m9'");
    for (char **word = words; *word != NULL; word++) {
        g_auto(GStrv) pair = g_strsplit(g_strdelimit(*word, ",", ' '), "=", 2);
        if (g_str_has_prefix(pair[0], "works-") || g_str_has_prefix(pair[0], "fence-")) {
            g_string_append_printf(sides, "<%.5s facing='%s' hexes='%s'/>", pair[0],
                                   strchr(pair[0], '-') + 1, pair[1]);
        } else if (g_str_equal(pair[0], "deck")) {
            write_deck(xml, pair[1]);
        } else if (g_str_equal(pair[0], "cards")) {
            g_string_append_printf(xml, "<skirmish id='%s' cards='%s'/>", scenario, pair[1]);
        } else if (g_str_equal(pair[0], "scenario")) {
            g_free(scenario);
            scenario = g_strdup(pair[1]);
        } else {
            g_string_append_printf(bv_fields_find(bv_skirmish_map_fields, pair[0]) != NULL ? map
                                                                                           : terms,
                                   " %s='%s'", pair[0], pair[1]);
        }
    }
    if (g_str_equal(scenario, "convoy"))
        g_string_append(terms, " attacker='british'");
    else if (g_str_equal(scenario, "bridge"))
        g_string_append(terms, " attacker='french'");
    g_string_append_printf(xml, "<terms scenario='%s'%s/><map%s>%s</map>", scenario, terms->str,
                           map->str, sides->str);
}

BvRules *skirmish_rules(const char *french, const char *british, const char *field, GError **error)
{
    g_autoptr(GString) xml = g_string_new("<skirmish title='Test'>"
                                          "<side id='french' name='French'/>"
                                          "<side id='british' name='British'/>");
    write_field(xml, field);
    write_force(xml, "french", "france", french);
    write_force(xml, "british", "britain", british);
    g_string_append(xml, "</skirmish>");

    g_autoptr(GBytes) bytes = g_bytes_new(xml->str, xml->len);
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, error);
    const BvCatalogEntry *entry = bv_catalog_entry(&bv_skirmish_game);
    return document != NULL ? bv_setup_read(entry->game, entry->standard_data, document, error)
                            : NULL;
}

static const BvPosition *position_of(const Line *line)
{
    const BvPosition *position = bv_match_position(line->match);
    g_assert_true(position->rules->game == &bv_skirmish_game);
    return position;
}

static const BvSkirmish *skirmish_in(const Line *line)
{
    return bv_skirmish(position_of(line));
}

static void do_go(const Line *line)
{
    const char *side = position_of(line)->rules->sides[skirmish_in(line)->turn.side].id;
    g_autofree char *script =
        g_strdup_printf("%s activate %.2s; roll%s", side, line->rest, line->rest + 2);
    skirmish_act_at(line->where, line->match, script);
}

static void list_blocks(const BvSkirmish *skirmish, BvBlocks blocks, GString *text)
{
    while (blocks != 0) {
        const BvBlockType type = skirmish->blocks[bv_hexes_first(blocks)].type;
        int count = 0;
        BV_EACH_BLOCK (block, blocks)
            if (skirmish->blocks[block].type == type) {
                blocks &= ~bv_block_bit(block);
                count++;
            }
        g_string_append_c(text, ' ');
        if (count > 1)
            g_string_append_printf(text, "%d*", count);
        bv_words_write(&bv_block_type_words, NULL, type, text);
    }
}

static void check_at(const Line *line)
{
    const BvSkirmish *skirmish = skirmish_in(line);
    g_auto(GStrv) words = g_strsplit(line->rest, " ", 2);
    g_autoptr(GString) text = g_string_new(words[0]);
    int where = 0;
    g_assert_true(bv_words_parse(&bv_skirmish_where_words, NULL, words[0], &where, NULL));
    const BvBlocks french = bv_blocks_at(skirmish, FRENCH, where);
    const BvBlocks british = bv_blocks_at(skirmish, BRITISH, where);
    list_blocks(skirmish, french, text);
    g_string_append(text, british != 0 ? " vs" : french == 0 ? " nothing" : "");
    list_blocks(skirmish, british, text);
    expect(line, text->str);
}

static void check_trades(const Line *line)
{
    g_autoptr(GString) text = g_string_new(NULL);
    BvTrades trades;
    bv_trades_list(position_of(line), &skirmish_in(line)->activation, FALSE, &trades);
    for (int i = 0; i < trades.count; i++)
        bv_text_add(text, " ", "%d/%d", trades.of[i].mp, trades.of[i].fp);
    expect(line, text->str);
}

static void check_spent(const Line *line)
{
    expect_number(line, skirmish_in(line)->activation.spent);
}

static void check_left(const Line *line)
{
    expect_number(line, bv_activations_left(&skirmish_in(line)->turn));
}

static void check_reach(const Line *line)
{
    const int side = skirmish_in(line)->turn.side;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        if (bv_match_judge(line->match, &BV_ACTION(side, BV_SK_MOVE, hex), NULL) != BV_REFUSED)
            bv_text_add(text, " ", "%s", bv_hex_name(hex));
    expect(line, text->str);
}

static void check_prizes(const Line *line)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int hex = 0; hex < BV_N_HEXES; hex++)
        for (int i = bv_skirmish_prizes_in(skirmish_in(line), hex); i > 0; i--)
            bv_text_add(text, " ", "%s", bv_hex_name(hex));
    expect(line, text->len > 0 ? text->str : "none");
}

static void check_counts(const Line *line)
{
    g_autofree char *text = g_strdup_printf("%d %d", bv_skirmish_count(position_of(line), FRENCH),
                                            bv_skirmish_count(position_of(line), BRITISH));
    expect(line, text);
}

static void check_result(const Line *line)
{
    g_autoptr(GString) text = g_string_new(NULL);
    BvOutcome outcome;
    g_assert_cmpint(bv_skirmish_step(position_of(line)), ==, BV_SK_AT_OVER);
    bv_skirmish_game.outcome(position_of(line), &outcome);
    for (const BvOutcomeSide *own = outcome.sides; own < outcome.sides + 2; own++)
        bv_text_add(text, ", ", "%d %s", own->supply + own->plunder,
                    own->keeps_card ? "keeps" : "loses");
    expect(line, text->str);
}

void skirmish_act_at(const char *where, BvMatch *match, const char *script)
{
    static const Command commands[] = {
        {"go", do_go},
        {"at", check_at},
        {"trades", check_trades},
        {"spent", check_spent},
        {"left", check_left},
        {"reach", check_reach},
        {"prizes", check_prizes},
        {"counts", check_counts},
        {"result", check_result},
        {0},
    };
    run_script(where, match, commands, script);
}

BvMatch *skirmish_scene(const Scene *scene)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules = skirmish_rules(scene->french, scene->british, scene->field, &error);
    if (rules == NULL)
        g_error("%s: %s", scene->name, error->message);
    BvMatch *match = start_match(rules, 1, BV_DICE_TABLE);
    skirmish_act_at(scene->name, match, scene->script);
    return match;
}

static void test_scene(const void *scene)
{
    bv_match_free(skirmish_scene(scene));
}

void add_skirmish_scene_tests(const Scene *scenes, gsize count)
{
    for (gsize i = 0; i < count; i++)
        g_test_add_data_func(scenes[i].name, &scenes[i], test_scene);
}
