/* The tables of B4 and B5.3, read off real orders. */
#include "battle-support.h"

typedef struct {
    const char *side, *troop;
    int blocks;
    int move, march;
    int fire, moved_fire; /* at range 2 */
    int melee;
    int ignores;
    int retreat;
} Row;

#define F "french"
#define B "british"

static const Row rows[] = {
    {F, "line", 4, 1, 1, 4, 2, 4, 0, 1},
    {F, "light", 4, 1, 2, 5, 3, 4, 0, 1},
    {F, "grenadiers", 4, 1, 1, 4, 2, 5, 1, 1},
    {F, "young-guard", 4, 1, 2, 5, 3, 5, 1, 1},
    {F, "old-guard", 4, 1, 1, 5, 3, 6, 2, 1},
    {F, "militia", 4, 1, 1, 4, 2, 4, 0, 3},
    {B, "line", 4, 1, 1, 4, 2, 4, 0, 1},
    {B, "light", 5, 1, 2, 6, 4, 5, 0, 1},
    {B, "rifles", 3, 1, 2, 4, 3, 3, 0, 1},
    {B, "grenadiers", 4, 1, 1, 5, 3, 5, 1, 1},
    {B, "guard-grenadiers", 5, 1, 1, 6, 4, 6, 2, 1},
    {B, "portuguese-line", 4, 1, 1, 4, 2, 4, 0, 1},
    {B, "portuguese-light", 3, 1, 2, 4, 2, 3, 0, 1},
    {B, "portuguese-militia", 4, 1, 1, 4, 2, 4, 0, 3},
    {B, "spanish-line", 4, 1, 1, 4, 1, 4, 0, 2},
    {F, "light-cavalry", 4, 3, 3, 0, 0, 4, 0, 1},
    {F, "lancers", 4, 3, 3, 0, 0, 4, 0, 1},
    {F, "heavy-cavalry", 4, 2, 2, 0, 0, 5, 0, 1},
    {F, "cuirassiers", 4, 2, 2, 0, 0, 5, 1, 1},
    {F, "guard-cavalry", 4, 2, 2, 0, 0, 5, 2, 1},
    {B, "light-cavalry", 3, 3, 3, 0, 0, 3, 0, 1},
    {B, "lancers", 3, 3, 3, 0, 0, 3, 0, 1},
    {B, "heavy-cavalry", 3, 2, 2, 0, 0, 4, 0, 1},
    {B, "guard-cavalry", 3, 2, 2, 0, 0, 4, 2, 1},
    {B, "portuguese-light-cavalry", 3, 3, 3, 0, 0, 3, 0, 1},
    {B, "portuguese-heavy-cavalry", 3, 2, 2, 0, 0, 4, 0, 1},
    {F, "foot-artillery", 3, 0, 1, 3, 0, 4, 0, 1},
    {F, "horse-artillery", 3, 1, 2, 2, 2, 3, 0, 1},
    {B, "foot-artillery", 3, 0, 1, 3, 0, 4, 0, 1},
    {B, "horse-artillery", 3, 1, 2, 2, 2, 3, 0, 1},
    {B, "portuguese-foot-artillery", 3, 0, 1, 3, 0, 4, 0, 1},
    {B, "portuguese-horse-artillery", 3, 1, 2, 2, 2, 3, 0, 1},
};

static int number_of(const Row *row)
{
    return g_str_equal(row->side, F) ? 1 : 2;
}

static const char *enemy_of(const Row *row)
{
    return number_of(row) == 1 ? B : F;
}

/* The troop stands in this column of row 5, and enemy grenadiers in g5. */
static BvMatch *face(const Row *row, int column, const char *field, const char *first)
{
    g_autofree char *own = g_strdup_printf("%s@%c5", row->troop, column);
    return battle(number_of(row) == 1 ? own : "grenadiers@g5",
                  number_of(row) == 2 ? own : "grenadiers@g5", field, "%s play forward", first);
}

static void check_moves(const Row *row, const char *field)
{
    for (int hexes = 1; hexes <= row->march + 1; hexes++) {
        g_autoptr(BvMatch) match = face(row, 'f' - hexes, field, row->side);
        if (hexes > row->march) {
            act(match, "refuse %s move %d f5 / too far", row->side, number_of(row));
            continue;
        }
        act(match, "%s move %d f5; step %s %s", row->side, number_of(row),
            hexes <= row->move ? "order" : "play", hexes <= row->move ? row->side : enemy_of(row));
    }
}

static void check_dice(const Row *row)
{
    const int number = number_of(row);
    g_autoptr(BvMatch) melee = face(row, 'f', "", row->side);
    g_assert_cmpint(battle_in(melee)->pieces[number - 1].strength, ==, row->blocks);
    act(melee, "%s melee %d g5; %s stand; dice %d", row->side, number, enemy_of(row), row->melee);

    g_autoptr(BvMatch) fire = face(row, 'e', "", row->side);
    if (row->fire == 0)
        act(fire, "refuse %s fire %d g5 / never fires", row->side, number);
    else
        act(fire, "%s fire %d g5; dice %d", row->side, number, row->fire);

    g_autoptr(BvMatch) moved = face(row, 'd', "", row->side);
    if (row->moved_fire > 0)
        act(moved, "%s move %d e5; %s fire %d g5; dice %d", row->side, number, row->side, number,
            row->moved_fire);
}

/* F1: these hold with figures too. */
static void check_flags(const Row *row, const char *field)
{
    g_autoptr(BvMatch) match = face(row, 'e', field, enemy_of(row));
    act(match, "%s fire %d e5", enemy_of(row), 3 - number_of(row));
    BvAction roll = BV_ACTION(BV_CHANCE, BV_ACT_ROLL);
    const int miss =
        g_str_has_suffix(row->troop, "artillery") ? BV_FACE_CAVALRY : BV_FACE_ARTILLERY;
    for (; roll.n_args < bv_match_ask(match).count; roll.n_args++)
        roll.args[roll.n_args] = roll.n_args <= row->ignores ? BV_FACE_FLAG : miss;
    g_assert_true(bv_match_act(match, &roll, BV_BY_PERSON, NULL));
    if (row->ignores > 0)
        act(match, "refuse %s ignore %d / B9.1; %s ignore %d", row->side, row->ignores + 1,
            row->side, row->ignores);
    act(match, "step retreat %s; until play", row->side);
    const int hex = battle_in(match)->pieces[number_of(row) - 1].where;
    g_assert_cmpint(bv_grid.row[hex], ==, 4 + (number_of(row) == 1 ? -1 : 1) * row->retreat);
}

static void test_row(const void *data)
{
    check_moves(data, "");
    check_dice(data);
    check_flags(data, "");
    check_flags(data, "rules=figures");
}

/* The French unit 1 attacks g5, and 0 dice means that it may not. */
static void check_attack(const char *french, const char *field, const char *moves, int dice)
{
    g_autoptr(BvMatch) match = battle(french, "line@g5", field, FRENCH_GO "%s", moves);
    const gboolean melee = bv_hex_distance(battle_in(match)->pieces[0].where, hex_named("g5")) == 1;
    const char *verb = melee ? "melee" : "fire";
    g_test_message("%s on '%s'", french, field);
    if (dice == 0)
        act(match, "refuse french %s 1 g5 / .", verb);
    else
        act(match, "french %s 1 g5; %s dice %d", verb, melee ? "british stand;" : "", dice);
}

static void test_guns(void)
{
    static const struct {
        const char *kind;
        int blocks;
        int dice[6]; /* by range, from a melee */
    } guns[] = {
        {"foot", 3, {4, 3, 2, 1, 1, 0}},  {"foot", 2, {4, 3, 2, 1, 1, 0}},
        {"foot", 1, {3, 2, 1, 1, 0, 0}},  {"horse", 3, {3, 2, 1, 1, 0, 0}},
        {"horse", 2, {3, 2, 1, 1, 0, 0}}, {"horse", 1, {2, 1, 1, 0, 0, 0}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(guns); i++) {
        for (int range = 0; range < 6; range++) {
            g_autofree char *army =
                g_strdup_printf("%s-artillery@%c5:%d", guns[i].kind, 'f' - range, guns[i].blocks);
            check_attack(army, "", "", guns[i].dice[range]);
        }
    }
    check_attack("horse-artillery@c5", "", "french move 1 d5", 1);
    check_attack("horse-artillery@b5", "", "french move 1 c5", 0);
    check_attack("horse-artillery@e5", "", "french move 1 f5", 3);
}

/* Changes to the dice. The roller is in f5 for a melee, and in e5 to fire. */
typedef struct {
    const char *name, *field;
    int melee[3]; /* by arm */
    int infantry_fire, gun_fire;
} Cover;

static const Cover covers[] = {
    {"into-forest", "forest=g5", {-1, -2, -1}, -1, -1},
    {"from-forest", "forest=@", {0, -2, -1}, 0, -1},
    {"into-town", "town=g5", {-2, -3, -1}, -2, -1},
    {"from-town", "town=@", {0, -3, -1}, 0, -1},
    {"uphill", "hill=g5", {-1, -1, 0}, -1, 0},
    {"downhill", "hill=@", {0, -1, 0}, 0, 0},
    {"hill-to-hill", "hill=g5,@", {0, 0, 0}, -1, 0},
    {"into-ford", "ford=g5", {-1, -1, -1}, 0, 0},
    {"from-ford", "ford=@", {-1, -1, -1}, -1, -1},
    {"bridge-and-road", "bridge=g5 road=@", {0, 0, 0}, 0, 0},
    {"road-and-bridge", "road=g5 bridge=@", {0, 0, 0}, 0, 0},
    {"into-marsh", "marsh=g5", {-1, -1, -1}, 0, 0},
    {"from-marsh", "marsh=@", {-1, -1}, -1},
    {"into-works", "works-west=g5", {-1, -2, 0}, -1, 0},
    {"from-works", "works-east=@", {0, -2, 0}, 0, 0},
    {"behind-works", "works-east=g5 works-west=@", {0, 0, 0}, 0, 0},
    {"works-on-a-hill", "works-west=g5 hill=g5", {-1, -2, 0}, -1, 0},
    {"from-works-on-a-hill", "works-east=@ hill=@", {0, -2, 0}, 0, 0},
    {"behind-works-on-a-hill", "works-east=g5 hill=g5", {-1, -1, 0}, -1, 0},
    {"both-add-up", "town=g5 forest=@", {-2, -5, -2}, -2, -2},
};

static void check_cover(const Cover *cover, const char *troop, const char *hex, int dice)
{
    g_autoptr(GString) field = g_string_new(cover->field);
    g_autofree char *army = g_strdup_printf("%s@%s", troop, hex);
    g_string_replace(field, "@", hex, 0);
    check_attack(army, field->str, "", dice);
}

static void test_cover(const void *data)
{
    const Cover *cover = data;
    check_cover(cover, "line", "f5", 4 + cover->melee[BV_ARM_INFANTRY]);
    check_cover(cover, "heavy-cavalry", "f5", 5 + cover->melee[BV_ARM_CAVALRY]);
    check_cover(cover, "line", "e5", 4 + cover->infantry_fire);
    if (g_str_equal(cover->name, "from-marsh"))
        return;
    check_cover(cover, "foot-artillery", "f5", 4 + cover->melee[BV_ARM_ARTILLERY]);
    check_cover(cover, "foot-artillery", "e5", 3 + cover->gun_fire);
}

static const Scene notes[] = {
    {"/B4/example-of-a-french-half", "line@g2:3", "line@g5", "",
     FRENCH_GO "french move 1 g3; french fire 1 g5; dice 2"},
    {"/B4/example-of-a-portuguese-half", "line@g5", "portuguese-line@g8:3", "",
     BRITISH_GO "british move 2 g7; british fire 2 g5; dice 1"},
    {"/B4/a-british-half", "line@g5", "line@g8:1", "",
     BRITISH_GO "british move 2 g7; british fire 2 g5; dice 1"},
    {"/B4/half-of-nothing", "line@g5", "portuguese-line@g8:1", "",
     BRITISH_GO "british move 2 g7; step play french"},
    {"/B4/spanish-melee-after-moving", "line@g5", "spanish-line@g7", "",
     BRITISH_GO "british move 2 g6; british melee 2 g5; french stand; dice 3"},
    {"/B4/rifles-reach-three", "line@d5 line@k5", "rifles@g5 line@a5", "",
     BRITISH_GO "targets 3 d5; targets 4; british fire 3 d5; roll issa; board d5:3 k5:4 g5:3 a5:4"},
    {"/B4/example-of-rifles", "line@g4", "rifles@g5", "",
     BRITISH_GO "british melee 2 g4; french stand; roll ssi; board g4:3 g5:3"},
    {"/B4/militia-sabres-miss", "militia@g4", "portuguese-militia@g5", "",
     FRENCH_GO "french melee 1 g5; british stand; roll sssi; roll sss; board g4:4 g5:3"},
    {"/B4/lancers", "lancers@g4", "line@g5", "",
     FRENCH_GO "french melee 1 g5; british stand; roll ffia; roll sf;"
               "logged 2 hits and 3 flags; step retreat british"},
    {"/B4/lancers-only-attacking", "line@g4", "lancers@g5", "",
     FRENCH_GO "french melee 1 g5; british stand; roll aaaa; roll faa; step retreat french"},
    {"/B4/lancers-against-cuirassiers", "cuirassiers@g4", "lancers@g5", "",
     BRITISH_GO "british melee 2 g4; french stand; roll faa; step ignore french"},
    {"/B4/armour", "cuirassiers@g3", "line@g5 line@e3 foot-artillery@i3", "",
     BRITISH_GO "british fire 2 g3; roll ccaa; board g3:3 g5:4 e3:4 i3:3;"
                "british fire 3 g3; roll aaaa; british fire 4 g3; roll caa;"
                "board g3:2 g5:4 e3:4 i3:3"},
    {"/B4/no-armour-in-melee", "cuirassiers@g4", "line@g5", "",
     BRITISH_GO "british melee 2 g4; french stand; roll caaa; board g4:3 g5:4"},
    {"/B5.3/example-of-two-fords", "line@g4", "line@g5", "ford=g4,g5",
     BRITISH_GO "british melee 2 g4; french stand; dice 2"},
    {"/B5.3/works-at-a-corner", "line@g3 line@g7", "line@g5", "works-south-east=g5",
     FRENCH_GO "french fire 1 g5; roll aaa; french fire 2 g5; dice 4"},
    {"/B5.3/terrain-in-a-battle-back", "line@g4", "heavy-cavalry@g5", "forest=g4",
     FRENCH_GO "french melee 1 g5; british stand; roll aaaa; dice 2"},
};

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *path = g_strdup_printf("/B4/%s/%s", rows[i].side, rows[i].troop);
        g_test_add_data_func(path, &rows[i], test_row);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(covers); i++) {
        g_autofree char *path = g_strconcat("/B5.3/", covers[i].name, NULL);
        g_test_add_data_func(path, &covers[i], test_cover);
    }
    g_test_add_func("/B4/guns", test_guns);
    add_scenes(notes);
    return g_test_run();
}
