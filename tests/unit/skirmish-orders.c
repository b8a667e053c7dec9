/* The skirmish's turn, order dice, stacks and movement (S1-S3). */
#include "games/skirmish/trades.h"
#include "skirmish-support.h"

#define FOUR_ARMS "infantry@c2 infantry@c4 light-cavalry@c6 infantry@c8 gun@c8 wagon@e2 leader@e8"
#define GUN "infantry@g5 gun@g5"
#define ASSAULT "draw assault-left;"

static const Scene scenes[] = {
    {"/S1.1/only-section-cards", "infantry@g5", FAR, "",
     "step card french; refuse draw elan / only the section cards; draw forward; french done;"
     "step card british; draw forward; british done; refuse draw forward / No such card"},
    {"/S1.1/it-ends-with-its-cards", "infantry@g5", FAR, "cards=3",
     GO "french done;" GO "british done; draw scout-left; french done; winner none"},
    {"/S1.2/example-coordinated-advance", "infantry@g5", FAR, "",
     "draw coordinated-advance; left 4"},
    {"/S1.2/example-forward", "infantry@g5", FAR, "", GO "left 6"},
    {"/S1.2/anywhere-on-the-board", "infantry@a5 infantry@g5 infantry@l8", FAR, "",
     "draw probe-left; go l8 fff; go g5 fff; step card british"},
    {"/S1.2/assault-by-arm", FOUR_ARMS, FAR, "",
     ASSAULT
     "dice 4; roll icff; left 2; refuse french activate e2 / No Assault die;"
     "refuse french activate e8 / No Assault die; allow french activate c8; go c2 fff;"
     "refuse french activate c4 / No Assault die; refuse french activate c8 / No Assault die;"
     "go c6 fff; step card british"},
    {"/S1.2/assault-artillery", FOUR_ARMS, FAR, "",
     ASSAULT "roll aaaa; offers french activate c8, french done"},
    {"/S1.2/assault-sabre-is-kept-for-last", FOUR_ARMS, FAR, "",
     ASSAULT "roll isff; go c2 fff; allow french activate e8; go e2 fff; step card british"},
    {"/S1.2/assault-of-flags", FOUR_ARMS, FAR, "", ASSAULT "roll ffff; step card british"},
    {"/S1.3/some-of-a-hex", "3*infantry@g5 infantry@a1", FAR, "",
     GO
     "french activate g5 infantry infantry; roll iff; french move h5; at h5 2*infantry;"
     "refuse french activate h5 / twice; refuse french activate g5 infantry infantry / 1 infantry;"
     "go g5 iff; french move h5; at h5 3*infantry; refuse french activate h5 / twice"},

    {"/S2/example-infantry", "infantry@g5", FAR, "", GO "go g5 iis; trades 4/0 3/1 1/1 0/2"},
    {"/S2/example-light-cavalry", "light-cavalry@g5", FAR, "", GO "go g5 cca; trades 5/0"},
    {"/S2/example-heavy-cavalry", "heavy-cavalry@g5", FAR, "", GO "go g5 cca; trades 4/0"},
    {"/S2/a-leader-adds-a-die", "infantry@g5 leader@g5", FAR, "",
     GO "french activate g5; dice 4; roll aaaa; trades 1/1 0/3"},
    {"/S2/a-leader-left-out-adds-none", "infantry@g5 leader@g5", FAR, "",
     GO "french activate g5 infantry; dice 3"},
    {"/S2/a-specialist-adds-a-die", "light-cavalry:specialist@g5", FAR, "",
     GO "french activate g5; dice 4; roll icfi; trades 4/0 3/0 2/0"},
    {"/S2/both-add-only-one", "infantry:specialist@g5 2*leader@g5", FAR, "",
     GO "french activate g5; dice 4"},
    {"/S2.1/spending-settles-the-trade", "infantry@c5", "infantry@h5", "",
     GO "go c5 iis; french move e5; trades 4/0 3/1; french move f5; allow french fire h5;"
        "french move g5; step card british"},
    {"/S2.1/a-fixed-trade", "infantry@g5", "infantry@i5", "",
     GO "go g5 iis; refuse french trade 2 2 / are open; french trade 0 2;"
        "refuse french move f5 / 0 MP; french trade 4 0; refuse french fire i5 / no firepower"},
    {"/S2.2/the-slowest-sets-the-pace", "infantry@c5 light-cavalry@c5", FAR, "",
     GO "go c5 cca; refuse french move g5 / 3 MP; french move f5; french leave infantry;"
        "refuse french move i5 / 2 MP; french move h5; at f5 infantry; at h5 light-cavalry"},
    {"/S2.2/those-left-behind-have-paid", "infantry@c5 light-cavalry@c5 infantry@a1", FAR, "",
     GO "go c5 iff; french move d5; refuse french activate d5 / twice"},

    {"/S3.1/three-to-a-hex",
     "2*infantry@g5 infantry@h5 2*infantry@f5 wagon@g4 infantry@f4 gun@f4 "
     "infantry@g6 gun:unmanned@g6 2*leader@g6",
     FAR, "", GO "go g5 iff; reach h5 f6 g6; refuse french move f4 / holds 3"},
    {"/S3.1/a-leader-fits-anywhere", "leader@g5 wagon@h5 3*infantry@f5", FAR, "",
     GO "go g5 ifff; reach f4 g4 f5 h5 f6 g6"},
    {"/S3.2/through-friends", "3*infantry@g5 3*infantry@h5", FAR, "",
     GO "go g5 icf; refuse french move h5 / holds 3; french move i5; at i5 3*infantry"},
    {"/S3.2/a-zone-stops", "infantry@f5", "infantry@h5", "",
     GO "go f5 iis; french move g5; refuse french move f5 / zone of control;"
        "allow french melee h5; allow french fire h5"},
    {"/S3.2/who-has-no-zone", "infantry@f5", "wagon@g4 leader@g6 gun:unmanned@h5", "",
     GO "go f5 iif; refuse french move g6 / enemy holds; french move i5; at i5 infantry"},
    {"/S3.2/a-manned-gun-has-one", "infantry@f5", "infantry@g4 gun@g4", "",
     GO "go f5 iif; french move g5; refuse french move f5 / zone of control"},
    {"/S3.3/entering", "infantry@g5 5*infantry", "infantry@b5", "",
     GO "refuse french enter a5 infantry / zone of control; refuse french enter b1 infantry / not "
        "a hex;"
        "refuse french enter m5 infantry / not a hex;"
        "refuse french enter a1 infantry infantry infantry infantry / holds 3;"
        "french enter a1 infantry infantry; left 5; refuse french activate a1 / twice;"
        "french enter a2 infantry; at off 2*infantry"},
    {"/S3.3/no-leaving-a-forage", "infantry@a5", FAR, "",
     GO "go a5 iif; refuse french exit / cannot leave"},

    {"/S3/uphill", "light-cavalry@g5", FAR, "hill=h5,i5",
     GO "go g5 ccc; french move h5; spent 2; french move i5; spent 3; french move j5; spent 4"},
    {"/S3/rough-ground-costs-two", "infantry@g5", FAR,
     "forest=h5 town=g4 ford=g6 hill=f4 bridge=f6", GO "go g5 iff; reach f5 f6"},
    {"/S3/woods-stop", "infantry:specialist@g5", "infantry@j5", "forest=h5",
     GO "go g5 iisa; french move h5; step card british"},
    {"/S3/a-ford-stops-fire-but-not-melee", "infantry@g5", "infantry@i5", "ford=h5",
     GO "go g5 iis; french move h5; spent 2; refuse french fire i5 / cannot fire; allow french "
        "melee i5"},
    {"/S3/a-building-stops-fire", "infantry@g5", "infantry@i5", "town=h5",
     GO "go g5 iis; french move h5; refuse french fire i5 / cannot fire; refuse french move g5 / "
        "stop"},
    {"/S3/impassable", "light-cavalry@g5", FAR, "river=h5 rugged=f5",
     GO "go g5 ccc; refuse french move h5 / impassable; refuse french move f5 / impassable;"
        "french move i5; spent 3"},
    {"/S3/a-fence", "light-cavalry@g5", FAR, "fence-east=g5,h5",
     GO "go g5 ccc; french move h5; spent 1; french move i5; spent 3"},
    {"/S3/leaving-a-zone", "light-cavalry@g5", "infantry@h5", "",
     GO "go g5 ccc; french move f5; spent 2; french move e5; spent 3"},
    {"/S3/from-zone-to-zone", "light-cavalry@g5", "infantry@h5", "",
     GO "go g5 ccc; french move g6; spent 2; refuse french move f6 / zone of control"},
    {"/S3/a-melee-costs-one-more", "infantry@g5", "infantry@h5 infantry@g4 infantry@g6",
     "forest=g4 hill=g6 fence-east=g5",
     GO "go g5 icf; refuse french melee g4 / costs 3; refuse french melee g6 / costs 3;"
        "french melee h5; spent 2"},
    {"/S3/road-for-infantry", "infantry@b5", FAR, ROAD,
     GO "go b5 iii; allow french move g5; refuse french move h5 / cannot get; allow french move e6;"
        "refuse french move f6 / cannot get; french move f5; reach e5 g5"},
    {"/S3/road-for-cavalry", "light-cavalry@b5", FAR, ROAD,
     GO "go b5 ccc; allow french move j5; refuse french move k5 / cannot get"},
    {"/S3/road-with-no-mp", "wagon@g5", FAR, ROAD, GO "go g5 fff; reach f5 h5"},
    {"/S3/road-must-be-the-whole-move", "infantry@b4", FAR, ROAD,
     GO "go b4 iif; french move c5; allow french move e5; refuse french move f5 / cannot get"},
    {"/S3/road-through-terrain", "light-cavalry@b5", FAR, ROAD "forest=c5 town=d5 hill=e5 ford=f5",
     GO "go b5 ccc; french move e5; spent 3; french move f5; step card british"},
    {"/S3/manning", "2*infantry@g5", FAR " gun:unmanned@h5", "",
     GO "go g5 iif; refuse french man / no unmanned gun; french move h5; french man; spent 2;"
        "at h5 infantry:crew infantry gun:crew; french move i5; at h5 infantry:crew gun:crew"},
    {"/S3/manning-needs-room", "3*infantry@g5 gun:unmanned@g5", FAR, "",
     GO "go g5 iif; refuse french man / overstack; refuse french spike / no enemy gun"},
    {"/S3/spiking", "light-cavalry@g5", FAR " gun:unmanned@h5", "",
     GO "go g5 cif; french move h5; refuse french man / infantry; french spike; spent 2; at lost "
        "vs gun"},
    {"/S3/spiking-needs-an-mp", "light-cavalry@g5", FAR " gun:unmanned@h5", "",
     GO "go g5 iff; french move h5; step card british"},
    {"/S3/leaving-a-gun-is-free", GUN, FAR, "",
     GO "go g5 ccf; trades 0/0; french unman; spent 0; french move j5; at g5 gun; at j5 infantry"},
    {"/S3/a-gun-moves-with-its-crew", GUN, FAR, "",
     GO "go g5 iii; refuse french move k5 / 3 MP; french move j5; at j5 infantry:crew gun:crew"},
};

/* A bit for each number of FP, by MP. */
typedef struct {
    guint of[7];
} Trades;

/* S2 and S2.1, with their own numbers. `faces` counts infantry, cavalry, artillery, flag, sabre. */
static void enumerate(guint kinds, const int faces[BV_N_SYMBOLS], Trades *trades)
{
    const int i = faces[0];
    const int c = faces[1];
    const int a = faces[2];
    const int s = faces[4];
    const int paces[BV_N_BLOCK_KINDS] = {4,
                                         MIN(i + 2 * c + a + s, 6),
                                         MIN(i + 2 * c + s, 5),
                                         MIN(i, 3),
                                         MIN(i + c, 3),
                                         MIN(i + 2 * c + a + 2 * s, 6)};
    const int gun = kinds & 1U << BV_BLOCK_GUN ? a + s : 0;
    int pace = 6;
    for (BvBlockKind kind = 0; kind < BV_N_BLOCK_KINDS; kind++)
        pace = kinds & 1U << kind ? MIN(pace, paces[kind]) : pace;
    if ((kinds & 1U << BV_BLOCK_INFANTRY) == 0) {
        trades->of[pace] |= 1U << gun;
        return;
    }
    /* A bit for each trade that three dice allow, and two for the sabres that fire. */
    for (int way = 0; way < 32; way++) {
        static const int marched[] = {0, 1, 3, 4};
        const int foot = way & 1;
        const int horse = way >> 1 & 1;
        const int guns = way >> 2 & 1;
        const int sabres = way >> 3;
        if (2 * foot > i || horse > c || 2 * guns > a || sabres > s)
            continue;
        const int mp = marched[i - 2 * foot] + marched[c - horse] + guns + s - sabres;
        trades->of[MIN(mp, pace)] |= 1U << (gun + foot + horse + a - 2 * guns + sabres);
    }
}

static void check_roll(const BvPosition *position, guint kinds, int dice, int roll)
{
    BvActivation activation = BV_NO_ACTIVATION;
    int faces[BV_N_SYMBOLS] = {0};
    Trades expected = {{0}};
    Trades found = {{0}};
    BvTrades trades;
    activation.stack = kinds;
    activation.kept = 3;
    for (int die = 0; die < dice; die++, roll /= BV_N_SYMBOLS)
        activation.dice[roll % BV_N_SYMBOLS].count = (gint8)++faces[roll % BV_N_SYMBOLS];
    for (int dropped = 0; dropped < BV_N_SYMBOLS; dropped++) {
        faces[dropped] -= dice - 3;
        if (faces[dropped] >= 0)
            enumerate(kinds, faces, &expected);
        faces[dropped] += dice - 3;
    }
    bv_trades_list(position, &activation, TRUE, &trades);
    for (int i = 0; i < trades.count; i++)
        found.of[trades.of[i].mp] |= 1U << trades.of[i].fp;
    g_assert_cmpmem(&found, sizeof found, &expected, sizeof expected);
}

/* The blocks are in the order of their kinds, so a set of kinds is a stack. */
static void test_every_trade(void)
{
    g_autoptr(BvMatch) match = skirmish_scene(&(Scene){
        G_STRLOC,
        "infantry@c1 light-cavalry@c2 heavy-cavalry@c3 gun@c4 wagon@c5 leader@c6 infantry@c4", FAR,
        "", ""});
    for (guint kinds = 1; kinds < 1U << BV_N_BLOCK_KINDS; kinds++)
        for (int roll = 0; roll < 5 * 5 * 5 * 5; roll++)
            for (int dice = 3; dice <= 4; dice++)
                check_roll(bv_match_position(match), kinds, dice, roll);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_skirmish_scenes(scenes);
    g_test_add_func("/S2/every-roll-of-every-stack", test_every_trade);
    return g_test_run();
}
