#include "ai/skirmish/prospects.h"

#include <string.h>

#include "games/skirmish/stack.h"
#include "games/skirmish/trades.h"

#define FAINT_HOPE 0.12F

typedef struct {
    const BvPosition *position;
    BvActivation activation;
    BvSkProspects *prospects;
    BvTick rolls[BV_SK_MOST_MP + 1][BV_N_SYMBOLS]; /* one that gives each number of MP */
    gboolean found[BV_SK_MOST_MP + 1];
    int most_fp;
} Survey;

static void add_roll(Survey *self, float chance)
{
    BvSkProspects *prospects = self->prospects;
    BvTrades trades;
    bv_trades_list(self->position, &self->activation, TRUE, &trades);
    if (trades.count == 0)
        return;
    for (int on_road = FALSE; on_road <= TRUE; on_road++)
        for (int mp = MIN(bv_trades_most(&trades, on_road), BV_SK_MOST_MP); mp >= 0; mp--)
            prospects->mp[on_road][mp] += chance;
    const int mp = MIN(bv_trades_most(&trades, FALSE), BV_SK_MOST_MP);
    const int fp = MIN(bv_trades_best(&trades, 0, FALSE)->fp, BV_SK_MOST_FP);
    for (int least = 0; least <= fp; least++)
        prospects->fp[least] += chance;
    prospects->pace += chance * (float)mp;
    memcpy(self->rolls[mp], self->activation.dice, sizeof self->rolls[mp]);
    self->found[mp] = TRUE;
    if (fp > self->most_fp)
        memcpy(prospects->firing, self->activation.dice, sizeof prospects->firing);
    self->most_fp = MAX(self->most_fp, fp);
}

static float chance_of_face(int face)
{
    int sides = 0;
    for (int i = 0; i < bv_battle_die.n_sides; i++)
        sides += bv_battle_die.faces[i] == face;
    return (float)sides / (float)bv_battle_die.n_sides;
}

/* Goes through every count of the faces from `at` on. */
static void roll_faces(Survey *self, int at, int dice, float chance)
{
    if (at == BV_N_SYMBOLS) {
        if (dice == 0)
            add_roll(self, chance);
        return;
    }
    for (int count = 0; count <= dice; count++) {
        self->activation.dice[at].count = (gint8)count;
        roll_faces(self, at + 1, dice - count, chance);
        chance *=
            chance_of_face(BV_FACE_INFANTRY + at) * (float)(dice - count) / (float)(count + 1);
    }
}

static void work_out(const BvPosition *position, BvBlocks stack, int dice, int kept,
                     BvSkProspects *prospects)
{
    Survey survey = {position, BV_NO_ACTIVATION, prospects};
    survey.activation.stack = stack;
    survey.activation.kept = (gint8)kept;
    *prospects = (BvSkProspects){.kept = (gint8)kept};
    roll_faces(&survey, 0, dice, 1);
    prospects->pace = MAX(prospects->pace, 0.5F);
    for (int mp = 0; mp <= BV_SK_MOST_MP; mp++)
        if (survey.found[mp] && prospects->mp[FALSE][mp] >= FAINT_HOPE)
            memcpy(prospects->marching, survey.rolls[mp], sizeof prospects->marching);
}

#define KINDS (1 << BV_N_BLOCK_KINDS)

/* Each is worked out once a thread, and depends on nothing but its place here and `rows`. */
typedef struct {
    BvBlockRules rows[BV_N_BLOCK_KINDS];
    gint8 dice[2];
    gboolean ready[KINDS][2][2]; /* by the kinds, the garrison's dice and a leader's die */
    BvSkProspects of[KINDS][2][2];
} Memo;

const BvSkProspects *bv_sk_prospects(const BvPosition *position, int side, BvBlocks stack)
{
    static _Thread_local Memo memo;
    const BvSkirmishNumbers *numbers = bv_skirmish_numbers(position);
    const BvBlockRules *rows = bv_theatre(position->rules)->blocks;
    if (memo.dice[0] != numbers->order_dice || memo.dice[1] != numbers->garrison_dice ||
        memcmp(memo.rows, rows, sizeof memo.rows) != 0) {
        memcpy(memo.rows, rows, sizeof memo.rows);
        memo.dice[0] = numbers->order_dice;
        memo.dice[1] = numbers->garrison_dice;
        memset(memo.ready, 0, sizeof memo.ready);
    }
    int kept = 0;
    const int dice = bv_order_dice(position, side, stack, &kept);
    const guint kinds = bv_stack_kinds(bv_skirmish(position), stack);
    const gboolean other = kept != numbers->order_dice;
    BvSkProspects *prospects = &memo.of[kinds][other][dice > kept];
    if (!memo.ready[kinds][other][dice > kept])
        work_out(position, stack, dice, kept, prospects);
    memo.ready[kinds][other][dice > kept] = TRUE;
    return prospects;
}
