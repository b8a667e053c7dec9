/* Every troop's values and cost, against tables typed from B4, F1-F3 and C10. */
#include <string.h>

#include "support.h"

static const BvTheatre *standard;

static const BvTroop *troop(const char *id)
{
    g_autoptr(GError) error = NULL;
    int index = 0;
    bv_words_parse(&bv_troop_words, standard, id, &index, &error);
    g_assert_no_error(error);
    return &standard->troops[index];
}

static const char *flags_of(const char *name, const BvField *fields, const void *data)
{
    g_autoptr(GString) text = g_string_new(NULL);
    bv_field_write(bv_fields_find(fields, name), standard, data, text);
    return g_intern_string(text->str);
}

static const char *traits_of(const BvTroop *type, BvEdition edition)
{
    return flags_of("traits", bv_fields_find(bv_troop_fields, "blocks")->members,
                    &type->values[edition]);
}

typedef struct {
    const char *id;
    int cost, blocks, march, fire, melee, flags, retreat, range;
    const char *class, *block_traits, *figure_traits;
} Infantry;

static const Infantry infantry[] = {
    {"french-line", 4, 4, 1, 0, 0, 0, 1, 2, "", "halves-up flag-hits", "column"},
    {"french-light", 5, 4, 2, 1, 0, 0, 1, 2, "light", "halves-up", "column"},
    {"french-grenadiers", 6, 4, 1, 0, 1, 1, 1, 2, "grenadier", "halves-up", "column"},
    {"french-young-guard", 7, 4, 2, 1, 1, 1, 1, 2, "light guard", "halves-up", "column"},
    {"french-old-guard", 7, 4, 1, 1, 2, 2, 1, 2, "guard", "halves-up", "column"},
    {"french-militia", 2, 4, 1, 0, 0, 0, 3, 2, "", "halves-up sabres-miss", "column"},
    {"british-line", 5, 4, 1, 0, 0, 0, 1, 2, "", "halves-up standing-sabre", "volley"},
    {"british-light", 6, 5, 2, 1, 0, 0, 1, 2, "light", "halves-up", "volley"},
    {"british-rifles", 6, 3, 2, 1, 0, 0, 1, 3, "light", "halves-up sabres-miss", "volley marksmen"},
    {"british-grenadiers", 6, 4, 1, 1, 1, 1, 1, 2, "grenadier", "halves-up", "volley"},
    {"british-guard-grenadiers", 7, 5, 1, 1, 1, 2, 1, 2, "guard", "halves-up", "volley"},
    {"portuguese-line", 3, 4, 1, 0, 0, 0, 1, 2, "", "", ""},
    {"portuguese-light", 3, 3, 2, 1, 0, 0, 1, 2, "light", "", ""},
    {"portuguese-militia", 2, 4, 1, 0, 0, 0, 3, 2, "", "sabres-miss", ""},
    {"spanish-line", 0, 4, 1, 0, 0, 0, 2, 2, "", "unsteady", ""},
};

static void check_infantry_blocks(const Infantry *row, const BvTroop *type)
{
    const BvEdition blocks = BV_EDITION_BLOCKS;
    const gboolean up = g_str_has_prefix(row->id, "french") || g_str_has_prefix(row->id, "british");
    const gboolean spanish = g_str_has_prefix(row->id, "spanish");
    g_assert_cmpint(type->values[blocks].strength, ==, row->blocks);
    g_assert_cmpstr(traits_of(type, blocks), ==, row->block_traits);
    for (int b = 1; b <= row->blocks; b++) {
        const int moved = MAX((up ? b - b / 2 : b / 2) + row->fire - spanish, 0);
        g_assert_cmpint(bv_troop_melee_dice(type, blocks, b), ==, b + row->melee);
        for (int range = 0; range <= 6; range++) {
            const gboolean reaches = range >= 2 && range <= row->range; /* B6.1 */
            g_assert_cmpint(bv_troop_fire_dice(type, blocks, b, range, FALSE), ==,
                            reaches ? b + row->fire : 0);
            g_assert_cmpint(bv_troop_fire_dice(type, blocks, b, range, TRUE), ==,
                            reaches ? moved : 0);
        }
    }
}

static void check_infantry_figures(const Infantry *row, const BvTroop *type)
{
    static const int standing[] = {0, 1, 2, 3, 3, 3, 3};
    static const int moved[] = {0, 0, 0, 1, 1, 1, 1};
    const BvEdition figures = BV_EDITION_FIGURES;
    const int volley = g_str_has_prefix(row->id, "british");
    g_assert_cmpint(type->values[figures].strength, ==, 6);
    g_assert_cmpint(type->values[figures].charge, ==, 0);
    g_assert_cmpstr(traits_of(type, figures), ==, row->figure_traits);
    for (int n = 1; n <= 6; n++) {
        g_assert_cmpint(bv_troop_melee_dice(type, figures, n), ==, n);
        for (int range = 1; range <= 3; range++) {
            g_assert_cmpint(bv_troop_fire_dice(type, figures, n, range, FALSE), ==,
                            range <= 2 ? standing[n] + volley : 0);
            g_assert_cmpint(bv_troop_fire_dice(type, figures, n, range, TRUE), ==,
                            range <= 2 ? moved[n] : 0);
        }
    }
}

static void test_infantry(const void *data)
{
    const Infantry *row = data;
    const BvTroop *type = troop(row->id);
    g_assert_cmpint(type->arm, ==, BV_ARM_INFANTRY);
    g_assert_cmpint(type->cost, ==, row->cost);
    g_assert_cmpint(type->move, ==, 1);
    g_assert_cmpint(MAX(type->march, type->move), ==, row->march);
    g_assert_cmpint(type->flags_ignored, ==, row->flags);
    g_assert_cmpint(type->retreat, ==, row->retreat);
    g_assert_cmpstr(flags_of("class", bv_troop_fields, type), ==, row->class);
    check_infantry_blocks(row, type);
    check_infantry_figures(row, type);
}

typedef struct {
    const char *id;
    int cost, blocks, move, melee, flags;
    const char *class, *block_traits;
} Cavalry;

static const Cavalry cavalry[] = {
    {"french-light-cavalry", 3, 4, 3, 0, 0, "light", ""},
    {"french-lancers", 4, 4, 3, 0, 0, "light", "lances"},
    {"french-heavy-cavalry", 5, 4, 2, 1, 0, "heavy", ""},
    {"french-cuirassiers", 6, 4, 2, 1, 1, "heavy", "armoured"},
    {"french-guard-cavalry", 7, 4, 2, 1, 2, "heavy guard", ""},
    {"british-light-cavalry", 2, 3, 3, 0, 0, "light", ""},
    {"british-lancers", 4, 3, 3, 0, 0, "light", "lances"},
    {"british-heavy-cavalry", 4, 3, 2, 1, 0, "heavy", ""},
    {"british-guard-cavalry", 6, 3, 2, 1, 2, "heavy guard", ""},
    {"portuguese-light-cavalry", 2, 3, 3, 0, 0, "light", ""},
    {"portuguese-heavy-cavalry", 4, 3, 2, 1, 0, "heavy", ""},
};

static void test_cavalry(const void *data)
{
    const Cavalry *row = data;
    const BvTroop *type = troop(row->id);
    g_assert_cmpint(type->arm, ==, BV_ARM_CAVALRY);
    g_assert_cmpint(type->cost, ==, row->cost);
    g_assert_cmpint(type->move, ==, row->move);
    g_assert_cmpint(type->march, <=, row->move);
    g_assert_cmpint(type->flags_ignored, ==, row->flags);
    g_assert_cmpint(type->retreat, ==, 1);
    g_assert_cmpstr(flags_of("class", bv_troop_fields, type), ==, row->class);

    g_assert_cmpint(type->values[BV_EDITION_BLOCKS].strength, ==, row->blocks);
    g_assert_cmpint(type->values[BV_EDITION_BLOCKS].charge, ==, 0);
    g_assert_cmpstr(traits_of(type, BV_EDITION_BLOCKS), ==, row->block_traits);
    g_assert_cmpint(type->values[BV_EDITION_FIGURES].strength, ==, 3);
    g_assert_cmpint(type->values[BV_EDITION_FIGURES].charge, ==, 2);
    g_assert_cmpstr(traits_of(type, BV_EDITION_FIGURES), ==,
                    strstr(row->class, "heavy") ? "sabres-hit" : "sabres-hit-except-squares");
    for (int n = 1; n <= 3; n++) {
        g_assert_cmpint(bv_troop_melee_dice(type, BV_EDITION_BLOCKS, n), ==, n + row->melee);
        g_assert_cmpint(bv_troop_melee_dice(type, BV_EDITION_FIGURES, n), ==, n);
        g_assert_cmpint(bv_troop_range(type, BV_EDITION_BLOCKS, n), ==, 0);
        g_assert_cmpint(bv_troop_range(type, BV_EDITION_FIGURES, n), ==, 0);
    }
}

/* Melee, then ranges 1 to 6 standing, then the same after moving. */
static const char *gunnery(const BvTroop *type, BvEdition edition, int strength)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%d", bv_troop_melee_dice(type, edition, strength));
    for (int moved = 0; moved < 2; moved++)
        for (int range = 1; range <= 6; range++)
            bv_text_add(text, range == 1 ? " " : "", "%d",
                        bv_troop_fire_dice(type, edition, strength, range, moved));
    return g_intern_string(text->str);
}

static const char *const nations[] = {"french", "british", "portuguese"};

static void test_artillery(const void *nation)
{
    g_autofree char *foot_id = g_strconcat(nation, "-foot-artillery", NULL);
    g_autofree char *horse_id = g_strconcat(nation, "-horse-artillery", NULL);
    const BvTroop *foot = troop(foot_id);
    const BvTroop *horse = troop(horse_id);
    g_assert_true(foot == &standard->troops[bv_theatre_artillery(standard, foot->nation, FALSE)]);
    g_assert_true(horse == &standard->troops[bv_theatre_artillery(standard, foot->nation, TRUE)]);
    g_assert_true(foot->move == 0 && foot->march == 1 && horse->move == 1 && horse->march == 2);
    for (BvEdition edition = 0; edition < BV_N_EDITIONS; edition++) {
        g_assert_cmpint(foot->values[edition].strength, ==, edition == BV_EDITION_BLOCKS ? 3 : 2);
        g_assert_cmpint(horse->values[edition].strength, ==, edition == BV_EDITION_BLOCKS ? 3 : 2);
    }
    for (int blocks = 2; blocks <= 3; blocks++) {
        g_assert_cmpstr(gunnery(foot, BV_EDITION_BLOCKS, blocks), ==, "4 032110 000000");
        g_assert_cmpstr(gunnery(horse, BV_EDITION_BLOCKS, blocks), ==, "3 021100 021000");
    }
    g_assert_cmpstr(gunnery(foot, BV_EDITION_BLOCKS, 1), ==, "3 021100 000000");
    g_assert_cmpstr(gunnery(horse, BV_EDITION_BLOCKS, 1), ==, "2 011000 000000");
    g_assert_cmpstr(gunnery(foot, BV_EDITION_FIGURES, 2), ==, "4 643220 000000");
    g_assert_cmpstr(gunnery(foot, BV_EDITION_FIGURES, 1), ==, "2 322110 000000");
    g_assert_cmpstr(gunnery(horse, BV_EDITION_FIGURES, 2), ==, "4 642220 531110");
    g_assert_cmpstr(gunnery(horse, BV_EDITION_FIGURES, 1), ==, "2 321110 210000");
}

static void test_leader(const void *nation)
{
    g_autofree char *id = g_strconcat(nation, "-leader", NULL);
    const BvTroop *leader = troop(id);
    g_assert_cmpint(leader->arm, ==, BV_ARM_LEADER);
    g_assert_cmpint(leader->cost, ==, 3);
    g_assert_cmpint(leader->move, ==, 3);
    for (BvEdition edition = 0; edition < BV_N_EDITIONS; edition++) {
        g_assert_cmpint(leader->values[edition].strength, ==, 1);
        g_assert_cmpstr(gunnery(leader, edition, 1), ==, "0 000000 000000");
    }
}

static void test_roll_call(void)
{
    g_assert_cmpint(standard->n_troops, ==,
                    G_N_ELEMENTS(infantry) + G_N_ELEMENTS(cavalry) + 3 * G_N_ELEMENTS(nations));
    /* An id and its nation's begin alike. */
    for (const BvTroop *type = standard->troops; type < standard->troops + standard->n_troops;
         type++)
        g_assert_cmpmem(type->id, 2, standard->nations[type->nation].id, 2);
}

static void test_examples(void)
{
    const BvEdition blocks = BV_EDITION_BLOCKS;
    g_assert_cmpint(bv_troop_fire_dice(troop("british-line"), blocks, 4, 2, FALSE), ==, 4);
    g_assert_cmpint(bv_troop_fire_dice(troop("french-line"), blocks, 3, 2, TRUE), ==, 2);
    g_assert_cmpint(bv_troop_fire_dice(troop("portuguese-line"), blocks, 3, 2, TRUE), ==, 1);
    g_assert_cmpint(bv_troop_melee_dice(troop("french-heavy-cavalry"), blocks, 4), ==, 5);
}

static void add(const char *group, const char *name, const void *data, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/B4-F-C10/%s/%s", group, name);
    g_test_add_data_func(path, data, test);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(BvMatch) match = custom("french-line", "british-line", "");
    standard = theatre_of(match);
    for (gsize i = 0; i < G_N_ELEMENTS(infantry); i++)
        add("infantry", infantry[i].id, &infantry[i], test_infantry);
    for (gsize i = 0; i < G_N_ELEMENTS(cavalry); i++)
        add("cavalry", cavalry[i].id, &cavalry[i], test_cavalry);
    for (gsize i = 0; i < G_N_ELEMENTS(nations); i++) {
        add("artillery", nations[i], nations[i], test_artillery);
        add("leader", nations[i], nations[i], test_leader);
    }
    g_test_add_func("/B4-F-C10/no-others", test_roll_call);
    g_test_add_func("/B4/examples", test_examples);
    return g_test_run();
}
