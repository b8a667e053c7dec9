#include "battle-support.h"

#include <string.h>

#include "store/setup.h"

static const char *const side_ids[] = {"french", "british"};

static void write_troop(GString *xml, int side, const char *word)
{
    const gboolean chit = g_str_has_prefix(word, "pool:");
    word += chit ? strlen("pool:") : 0;
    const char *star = strchr(word, '*');
    g_auto(GStrv) parts = g_strsplit_set(star != NULL ? star + 1 : word, "@:", -1);
    const gboolean foreign = g_regex_match_simple("^(portuguese|spanish)-", parts[0], 0, 0);
    g_string_append_printf(xml, "<%s troop='%s%s%s' count='%d'", chit ? "chit" : "unit",
                           foreign ? "" : side_ids[side], foreign ? "" : "-", parts[0],
                           star != NULL ? number_in(word) : 1);
    const char *size = chit ? "sp" : "strength";
    for (char **part = parts + 1; *part != NULL; part++)
        g_string_append_printf(xml, " %s='%s'", g_ascii_isdigit(**part) ? size : "hex", *part);
    g_string_append(xml, "/>");
}

static void write_army(GString *xml, int side, const char *army, gboolean defends)
{
    g_auto(GStrv) words = bv_words_split(army);
    g_autoptr(GString) inside = g_string_new(NULL);
    g_string_append_printf(xml, "<army side='%s' nation='%s'", side_ids[side],
                           side == FRENCH ? "france" : "britain");
    if (defends && strstr(army, "objectives=") == NULL)
        g_string_append(xml, side == FRENCH ? " objectives='a1 b1 m1'" : " objectives='a9 b9 m9'");
    for (char **word = words; *word != NULL; word++) {
        g_auto(GStrv) pair = g_strsplit(*word, "=", 2);
        if (pair[1] != NULL)
            g_string_append_printf(xml, " %s='%s'", pair[0], g_strdelimit(pair[1], ",", ' '));
        else if (**word == '+')
            g_string_append_printf(inside, "<card kind='%s'/>", *word + 1);
        else
            write_troop(inside, side, *word);
    }
    g_string_append_printf(xml, ">%s</army>", inside->str);
}

static void write_field(GString *xml, const char *field)
{
    g_autoptr(GString) options = g_string_new(NULL);
    g_autoptr(GString) terms = g_string_new(NULL);
    g_autoptr(GString) map = g_string_new(NULL);
    g_autoptr(GString) works = g_string_new(NULL);
    g_auto(GStrv) words = bv_words_split(field);
    for (char **word = words; *word != NULL; word++) {
        g_auto(GStrv) pair = g_strsplit(g_strdelimit(*word, ",", ' '), "=", 2);
        const gboolean hexes =
            bv_fields_find(bv_map_fields, pair[0]) != NULL && !g_str_equal(pair[1], "yes");
        GString *attributes = hexes ? map : terms;
        if (bv_fields_find(bv_battle_option_fields, pair[0]) != NULL)
            attributes = options;
        if (g_str_has_prefix(pair[0], "works-"))
            g_string_append_printf(works, "<works facing='%s' hexes='%s'/>",
                                   pair[0] + strlen("works-"), pair[1]);
        else if (g_str_equal(pair[0], "deck"))
            write_deck(xml, pair[1]);
        else
            g_string_append_printf(attributes, " %s='%s'", pair[0], pair[1]);
    }
    if (strstr(field, "kind=meeting") == NULL && strstr(field, "attacker=") == NULL)
        g_string_append(terms, " attacker='french'");
    if (strstr(field, "terrain-most=") == NULL)
        g_string_append(terms, " terrain-most='0'");
    g_string_append_printf(xml, "<options%s/><terms%s/><map%s>%s</map>", options->str, terms->str,
                           map->str, works->str);
}

BvRules *battle_rules(const char *french, const char *british, const char *field, GError **error)
{
    const gboolean meeting = strstr(field, "kind=meeting") != NULL;
    const gboolean reversed = strstr(field, "attacker=british") != NULL;
    g_autoptr(GString) xml = g_string_new("<battle title='Test'>"
                                          "<side id='french' name='French'/>"
                                          "<side id='british' name='British'/>");
    write_field(xml, field);
    write_army(xml, FRENCH, french, meeting || reversed);
    write_army(xml, BRITISH, british, !reversed);
    g_string_append(xml, "</battle>");

    g_autoptr(GBytes) bytes = g_bytes_new(xml->str, xml->len);
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, error);
    const BvCatalogEntry *entry = bv_catalog_entry(&bv_battle_game);
    return document != NULL ? bv_setup_read(entry->game, entry->standard_data, document, error)
                            : NULL;
}

const BvBattle *battle_in(const BvMatch *match)
{
    g_assert_true(bv_match_position(match)->rules->game == &bv_battle_game);
    return bv_battle(bv_match_position(match));
}

static void do_deal(const Line *line)
{
    const BvPosition *position = bv_match_position(line->match);
    while (bv_battle_step(position) == BV_AT_DEAL)
        play_at(line->where, line->match, "draw %s-centre",
                bv_step(position)->side == FRENCH ? "probe" : "attack");
}

static void check_board(const Line *line)
{
    const BvBattle *battle = battle_in(line->match);
    g_autoptr(GString) text = g_string_new(NULL);
    for (const BvPiece *piece = battle->pieces; piece < battle->pieces + battle->n_pieces;
         piece++) {
        g_string_append(text, text->len > 0 ? " " : "");
        bv_words_write(&bv_where_words, NULL, piece->where, text);
        if (piece->strength > 0 &&
            bv_piece_arm(bv_match_position(line->match), piece) != BV_ARM_LEADER)
            g_string_append_printf(text, ":%d", piece->strength);
        g_string_append(text, bv_piece_is(piece, BV_MARK_SQUARE) ? "/square" : "");
        g_string_append(text, bv_piece_is(piece, BV_MARK_FACE_DOWN) ? "/down" : "");
    }
    expect(line, text->str);
}

static void check_hexes(const Line *line, int first_verb, int last_verb)
{
    const int number = number_in(line->rest);
    const int side = bv_step(bv_match_position(line->match))->side;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%d", number);
    for (int hex = 0; hex < BV_N_HEXES; hex++) {
        gboolean legal = FALSE;
        for (int verb = first_verb; verb <= last_verb; verb++)
            legal |= bv_match_judge(line->match, &BV_ACTION(side, verb, number - 1, hex), NULL) !=
                     BV_REFUSED;
        if (legal)
            bv_text_add(text, " ", "%s", bv_hex_name(hex));
    }
    expect(line, text->str);
}

static void check_reach(const Line *line)
{
    check_hexes(line, BV_ACT_MOVE, BV_ACT_MOVE);
}

static void check_targets(const Line *line)
{
    check_hexes(line, BV_ACT_FIRE, BV_ACT_MELEE);
}

static void check_hand(const Line *line)
{
    const BvBattle *battle = battle_in(line->match);
    const int side = g_str_has_prefix(line->rest, side_ids[BRITISH]);
    g_autofree char *text = g_strdup_printf("%s %d/%d", side_ids[side], battle->sides[side].held,
                                            bv_side_hand_limit(battle, side));
    expect(line, text);
}

static void check_live(const Line *line)
{
    expect_number(line, battle_in(line->match)->live);
}

static const Command commands[] = {
    {"deal", do_deal},
    {"board", check_board},
    {"reach", check_reach},
    {"targets", check_targets},
    {"hand", check_hand},
    {"live", check_live},
    {0},
};

void act_at(const char *where, BvMatch *match, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *script = g_strdup_vprintf(format, args);
    va_end(args);
    run_script(where, match, commands, script);
}

BvMatch *battle_at(const char *where, const char *french, const char *british, const char *field,
                   const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *script = g_strdup_vprintf(format, args);
    va_end(args);

    g_autoptr(GString) ours = g_string_new(french);
    g_autoptr(GString) theirs = g_string_new(british);
    g_autoptr(GString) terms = g_string_new(field);
    g_auto(GStrv) words = g_strsplit_set(script, " ;", 4);
    if (g_strv_length(words) >= 3 && g_str_equal(words[1], "play") &&
        !g_str_equal(words[0], "step")) {
        g_string_append_printf(g_str_equal(words[0], side_ids[FRENCH]) ? ours : theirs, " +%s",
                               words[2]);
        g_string_append_printf(terms, " first=%s", words[0]);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules = battle_rules(ours->str, theirs->str, terms->str, &error);
    if (rules == NULL)
        g_error("%s: %s", where, error->message);
    BvMatch *match = start_match(rules, 1, BV_DICE_TABLE);
    do_deal(&(Line){where, match});
    act_at(where, match, "%s", script);
    return match;
}

static void test_scene(const void *data)
{
    const Scene *scene = data;
    bv_match_free(
        battle_at(scene->name, scene->french, scene->british, scene->field, "%s", scene->script));
}

void add_scene_tests(const Scene *scenes, gsize count)
{
    for (gsize i = 0; i < count; i++)
        g_test_add_data_func(scenes[i].name, &scenes[i], test_scene);
}
