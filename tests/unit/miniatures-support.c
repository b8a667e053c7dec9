#include "miniatures-support.h"

#include <string.h>

#include "games/miniatures/dice.h"
#include "games/miniatures/movement.h"
#include "store/setup.h"

BvRules *miniatures_from_xml(const char *xml, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(xmlDoc) document = bv_xml_parse(bytes, error);
    const BvCatalogEntry *entry = bv_catalog_entry(&bv_miniatures_game);
    return document != NULL ? bv_setup_read(entry->game, entry->standard_data, document, error)
                            : NULL;
}

static void write_types(GString *xml)
{
    static const char *const types[][3] = {
        {"line", "infantry", ""},
        {"light", "infantry", "light"},
        {"screened", "infantry", "screen"},
        {"jaeger", "infantry", "jaeger rifles"},
        {"citizens", "infantry", "citizens"},
        {"heavy", "heavy-cavalry", ""},
        {"hussars", "light-cavalry", ""},
        {"guns", "foot-battery", ""},
        {"horse-guns", "horse-battery", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
        for (int size = BV_MINI_SMALL; size <= BV_MINI_LARGE; size++) {
            const char *word = bv_words_id(&bv_mini_size_words, NULL, size);
            g_string_append_printf(
                xml, "<type id='%s-%s' name='%s' nation='n' kind='%s' size='%s' traits='%s'/>",
                types[i][0], word, types[i][0], types[i][1], word, types[i][2]);
        }
    }
}

static void write_unit(GString *xml, char **parts, char **place, const char *facing)
{
    const char *size = "medium";
    int value = 0;
    g_string_append(xml, "<unit");
    for (char **part = parts + 1; *part != NULL; part++) {
        if (bv_words_parse(&bv_mini_size_words, NULL, *part, &value, NULL))
            size = *part;
        else if (bv_words_parse(&bv_grade_words, NULL, *part, &value, NULL))
            g_string_append_printf(xml, " grade='%s'", *part);
        else
            g_string_append_printf(xml, " formation='%s'", *part);
    }
    g_string_append_printf(xml, " type='%s-%s' x='%s' y='%s' facing='%s'/>", parts[0], size,
                           place[0], place[1], place[2] != NULL ? place[2] : facing);
}

static void write_army(GString *xml, int side, const char *army, char *letter)
{
    const char *facing = side == FRENCH ? "north" : "south";
    g_auto(GStrv) words = bv_words_split(army);
    for (int i = 0; words[i] != NULL; i++) {
        g_auto(GStrv) halves = g_strsplit(words[i], "@", 2);
        g_auto(GStrv) parts = g_strsplit(halves[0], ":", -1);
        g_auto(GStrv) place = g_strsplit(halves[1], ",", -1);
        const gboolean general = g_str_equal(parts[0], "general");
        const int behind = general ? 0 : 6 * side - 3;
        if (general || i == 0)
            g_string_append_printf(
                xml,
                "%s<formation letter='%c' name='General' rating='%s' arrives='%s' x='%s' y='%d'>",
                i > 0 ? "</formation>" : "", (*letter)++, general ? parts[1] : "3",
                general && parts[2] != NULL ? parts[2] : "0", place[0],
                CLAMP(number_in(place[1]) + behind, 0, 72));
        if (!general)
            write_unit(xml, parts, place, facing);
    }
    g_string_append(xml, "</formation></army>");
}

static int setting(const char *words, const char *key, int usual)
{
    const char *found = strstr(words, key);
    return found != NULL ? number_in(found + strlen(key)) : usual;
}

BvRules *miniatures_rules(const char *french, const char *british, const char *field,
                          GError **error)
{
    const char *ground = field + strcspn(field, "<");
    g_autofree char *words = g_strndup(field, (gsize)(ground - field));
    g_autoptr(GString) xml = g_string_new(
        "<miniatures title='Test'><side id='french' name='French'/>"
        "<side id='british' name='British'/><nation id='n' name='Nation' colour='#123456'/>");
    g_string_append_printf(xml,
                           "<options play='%s'/><terms turns='%d' linear-drill='%s'/>"
                           "<table width='72' depth='72'>%s</table>",
                           strstr(words, "table") ? "table" : "screen",
                           setting(words, "turns=", 12), strstr(words, "drill") ? "yes" : "no",
                           ground);
    write_types(xml);
    char letter = 'a';
    g_string_append_printf(
        xml, "<army side='french' rating='%d' initiative='%d' grand-tactical='yes' x='1' y='1'>",
        setting(words, "army=", 3), setting(words, "bonus=", 0));
    write_army(xml, FRENCH, french, &letter);
    g_string_append(xml, "<army side='british' x='1' y='71'>");
    write_army(xml, BRITISH, british, &letter);
    g_string_append(xml, "</miniatures>");
    return miniatures_from_xml(xml->str, error);
}

typedef void (*Teller)(const BvPosition *position, int subject, GString *out);

/* The line's first word names the subject, and the rest must be what the teller says of it. */
static void check_fact(const Line *line, const BvWords *words, Teller tell)
{
    const BvPosition *position = bv_match_position(line->match);
    g_autofree char *first = g_strndup(line->rest, strcspn(line->rest, " "));
    int subject = 0;
    g_assert_true(bv_words_parse(words, position->rules, first, &subject, NULL));
    g_autoptr(GString) fact = g_string_new(first);
    tell(position, subject, fact);
    expect(line, fact->str);
}

static void add_word(GString *out, const BvWords *words, const BvPosition *position, int value)
{
    g_string_append_c(out, ' ');
    bv_words_write(words, position->rules, value, out);
}

static void add_inches(GString *out, double length)
{
    g_string_append_c(out, ' ');
    bv_words_write(&bv_inch_words, NULL, (int)round(length), out);
}

static void tell_hits(const BvPosition *position, int unit, GString *out)
{
    if (bv_mini_unit(position, unit)->where == BV_MINI_GONE)
        g_string_append(out, " routed");
    else
        add_word(out, &bv_number_words, position, bv_mini_unit(position, unit)->hits);
}

static void tell_place(const BvPosition *position, int unit, GString *out)
{
    const BvPose pose = bv_mini_pose(position, unit);
    add_inches(out, pose.x);
    add_inches(out, pose.y);
    add_word(out, &bv_facing_words, position, pose.facing);
}

static void tell_size(const BvPosition *position, int unit, GString *out)
{
    const BvRect rect = bv_mini_footprint(position, unit);
    add_inches(out, 2 * rect.half_width);
    add_inches(out, 2 * rect.half_depth);
}

static void tell_left(const BvPosition *position, int unit, GString *out)
{
    add_inches(out, bv_mini_move_left(position, unit));
}

static void tell_formation(const BvPosition *position, int unit, GString *out)
{
    add_word(out, &bv_mini_formation_words, position, bv_mini_formation(position, unit));
}

static void tell_command(const BvPosition *position, int unit, GString *out)
{
    add_word(out, &bv_mini_command_words, position, bv_mini_unit(position, unit)->command);
}

static void tell_opponent(const BvPosition *position, int unit, GString *out)
{
    add_word(out, &bv_mini_unit_or_none_words, position, bv_mini_opponent(position, unit));
}

static void tell_holder(const BvPosition *position, int hill, GString *out)
{
    add_word(out, &bv_side_or_none_words, position, bv_mini(position)->hills[hill - 1].holder);
}

static void tell_general(const BvPosition *position, int general, GString *out)
{
    const BvMiniGeneral *state = &bv_mini(position)->generals[general];
    add_word(out, &bv_number_words, position, state->rating);
    add_inches(out, state->pose.x);
    add_inches(out, state->pose.y);
}

#define FACT(name, words, teller) \
    static void name(const Line *line) \
    { \
        check_fact(line, words, teller); \
    }

FACT(check_hits, &bv_mini_unit_words, tell_hits)
FACT(check_place, &bv_mini_unit_words, tell_place)
FACT(check_size, &bv_mini_unit_words, tell_size)
FACT(check_left, &bv_mini_unit_words, tell_left)
FACT(check_formation, &bv_mini_unit_words, tell_formation)
FACT(check_command, &bv_mini_unit_words, tell_command)
FACT(check_opponent, &bv_mini_unit_words, tell_opponent)
FACT(check_holder, &bv_number_words, tell_holder)
FACT(check_general, &bv_mini_general_words, tell_general)

static void check_throw(const Line *line)
{
    const BvPosition *position = bv_match_position(line->match);
    const BvMiniStep step = bv_mini_step(position);
    if (step != BV_MINI_AT_SHOT && step != BV_MINI_AT_ROUND)
        expect(line, step_of(line->match));
    const BvMiniThrow count = bv_mini_throw_in_hand(position);
    g_autoptr(GString) fact = g_string_new(NULL);
    g_string_printf(fact, "%d %d", bv_match_ask(line->match).count, count.need);
    add_word(fact, &bv_mini_modifiers_words, position, count.modifiers);
    expect(line, fact->str);
}

static void check_turn(const Line *line)
{
    expect_number(line, bv_mini(bv_match_position(line->match))->turn);
}

/* Every awaited die shows this face. */
static void roll_all(const Line *line)
{
    g_autoptr(GString) roll = g_string_new("roll");
    for (int i = 0; i < bv_match_ask(line->match).count; i++)
        g_string_append_printf(roll, " %s", line->rest);
    play_at(line->where, line->match, "%s", roll->str);
}

void miniatures_act_at(const char *where, BvMatch *match, const char *script)
{
    static const Command commands[] = {
        {"hits", check_hits},
        {"at", check_place},
        {"size", check_size},
        {"left", check_left},
        {"in", check_formation},
        {"command", check_command},
        {"holder", check_holder},
        {"against", check_opponent},
        {"throw", check_throw},
        {"general", check_general},
        {"turn", check_turn},
        {"all", roll_all},
        {0},
    };
    run_script(where, match, commands, script);
}

static void run_scene(const void *data)
{
    const Scene *scene = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(BvRules) rules =
        miniatures_rules(scene->french, scene->british, scene->field, &error);
    g_assert_no_error(error);
    g_autoptr(BvMatch) match = start_match(rules, 1, BV_DICE_TABLE);
    miniatures_act_at(scene->name, match, scene->script);
}

void add_miniatures_scene_tests(const Scene *scenes, gsize count)
{
    for (gsize i = 0; i < count; i++)
        g_test_add_data_func(scenes[i].name, &scenes[i], run_scene);
}
