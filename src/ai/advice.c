#include "ai/advice.h"

#include "base/text.h"
#include "kit/dice.h"
#include "kit/hex.h"

#define SEED 1808
#define ROLLS 31         /* that are ranked, to find a middling one */
#define MOST_MOMENTS 200 /* far more than a turn has */
#define MOST_CLAUSES 3

typedef struct {
    BvAction roll;
    int luck;
} Roll;

static int by_luck(const void *a, const void *b)
{
    const Roll *one = a;
    const Roll *other = b;
    return one->luck != other->luck ? one->luck - other->luck
                                    : bv_dice_sum(&one->roll) - bv_dice_sum(&other->roll);
}

static BvAction typical_roll(const BvAdviser *adviser, const BvPosition *position)
{
    g_autoptr(BvPosition) trial = bv_position_copy(position);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(BvEvent));
    BvRng rng = bv_rng_for(SEED, 0, 0);
    Roll rolls[ROLLS];
    for (Roll *at = rolls; at < rolls + ROLLS; at++) {
        at->roll = bv_position_chance(position, &rng);
        bv_position_view_into(position, BV_ALL_SEEING, trial);
        trial->events = g_array_set_size(events, 0);
        bv_position_apply(trial, &at->roll);
        at->luck = adviser->luck(position, &at->roll, events);
    }
    qsort(rolls, ROLLS, sizeof rolls[0], by_luck);
    return rolls[ROLLS / 2].roll;
}

/* Each decision starts the same generator, so a plan that is made again goes on as it was. */
static BvAction decide(const BvThinking *thinking, BvSeat level, const BvPosition *world, int side)
{
    g_autoptr(BvPosition) view = bv_position_view(world, side);
    BvRng rng = bv_rng_for(SEED, 1, 0);
    BvThinking own = *thinking;
    own.level = level;
    own.rng = &rng;
    return bv_player_decide(&own, view, side);
}

/* The dice's part, or the enemy's. */
static BvAction suppose(const BvAdviser *adviser, const BvThinking *thinking,
                        const BvPosition *world, BvRng *rng)
{
    const BvQuestion question = bv_position_ask(world);
    const int enemy = g_bit_nth_lsf(question.sides, -1);
    BvAction answer;
    if (question.kind == BV_ASK_ROLL)
        return typical_roll(adviser, world);
    if (question.kind == BV_ASK_DRAW)
        return bv_position_chance(world, rng);
    return adviser->suppose(world, enemy, &answer)
               ? answer
               : decide(thinking, BV_SEAT_RECRUIT, world, enemy);
}

static void clear_moment(void *data)
{
    bv_position_free(((BvMoment *)data)->before);
    bv_position_free(((BvMoment *)data)->after);
}

/* Sets `first_rolled` to the first moment that comes after a roll. */
static GArray *play_turn(const BvAdviser *adviser, const BvThinking *thinking,
                         const BvPosition *view, int side, guint *first_rolled)
{
    GArray *moments = g_array_new(FALSE, FALSE, sizeof(BvMoment));
    g_autoptr(BvPosition) world = bv_position_copy(view);
    BvRng rng = bv_rng_for(SEED, 2, 0);
    const int turn = adviser->turn(view, side);
    g_array_set_clear_func(moments, clear_moment);
    if (view->rules->game->imagine != NULL)
        view->rules->game->imagine(world, side, &rng);
    *first_rolled = G_MAXUINT;
    do {
        const BvQuestion question = bv_position_ask(world);
        if (question.kind == BV_ASK_DECISION && bv_question_asks(&question, side)) {
            BvMoment moment = {bv_position_copy(world),
                               decide(thinking, thinking->level, world, side)};
            bv_position_apply(world, &moment.action);
            moment.after = bv_position_copy(world);
            g_array_append_val(moments, moment);
        } else {
            const BvAction action = suppose(adviser, thinking, world, &rng);
            bv_position_apply(world, &action);
            if (question.kind == BV_ASK_ROLL)
                *first_rolled = MIN(*first_rolled, moments->len);
        }
    } while (turn != 0 && bv_position_ask(world).kind != BV_ASK_NOTHING &&
             adviser->turn(world, side) == turn && moments->len < MOST_MOMENTS &&
             !g_cancellable_is_cancelled(thinking->cancellable));
    return moments;
}

gboolean bv_step_because(BvAdviceStep *step, int weight, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_free(step->reason);
    step->reason = g_strdup_vprintf(format, args);
    va_end(args);
    step->weight = weight;
    return TRUE;
}

void bv_step_attacks(BvAdviceStep *step, char *target, double hits)
{
    step->target = target;
    step->hits = hits;
    if (hits < 0)
        bv_step_because(step, BV_WHY_ATTACK, _("turns up a hidden enemy"));
    else
        bv_step_because(step, BV_WHY_ATTACK, _("should score %.1f hits"), hits);
}

int bv_nearest_hex(BvSet hexes, int hex)
{
    int nearest = BV_NONE;
    BV_EACH_HEX (other, hexes)
        if (nearest == BV_NONE || bv_hex_distance(other, hex) < bv_hex_distance(nearest, hex))
            nearest = other;
    return nearest;
}

static int distance_from(BvHexes hexes, int hex)
{
    return hexes != 0 ? bv_hex_distance(bv_nearest_hex(hexes, hex), hex) : 0;
}

void bv_step_by_distance(BvAdviceStep *step, BvSet enemies)
{
    const int gained = distance_from(enemies, step->from) - distance_from(enemies, step->to);
    bv_step_because(step, BV_WHY_SLIGHT, "%s",
                    gained > 0   ? _("closes with the enemy")
                    : gained < 0 ? _("draws back from the enemy")
                                 : _("shifts its ground, no nearer the enemy"));
}

/* The first target is named, and the others counted. */
static char *attacks_clause(const BvAdvice *advice, const char *first)
{
    g_autoptr(GHashTable) targets = g_hash_table_new(g_str_hash, g_str_equal);
    gboolean known = TRUE;
    double hits = 0;
    for (guint i = 0; i < advice->steps->len; i++) {
        const BvAdviceStep *step = bv_advice_step(advice, i);
        if (step->target == NULL)
            continue;
        g_hash_table_add(targets, step->target);
        known &= step->hits >= 0;
        hits += step->hits;
    }
    const guint others = g_hash_table_size(targets) - 1;
    g_autofree char *whom =
        others == 0
            ? g_strdup(first)
            : g_strdup_printf(ngettext("%s and %u other target", "%s and %u other targets", others),
                              first, others);
    return known ? g_strdup_printf(_("attacks %s for about %.1f hits"), whom, hits)
                 : g_strdup_printf(_("attacks %s"), whom);
}

/* Whether a weightier step gets to the place that this one only makes for. */
static gboolean is_outdone(const BvAdvice *advice, const BvAdviceStep *step)
{
    for (guint i = 0; i < advice->steps->len; i++) {
        const BvAdviceStep *other = bv_advice_step(advice, i);
        if (other->weight > step->weight && other->target == NULL && step->goal != BV_NONE &&
            other->to == step->goal)
            return TRUE;
    }
    return FALSE;
}

/* Each thing that counts for victory gets a clause, and of the other weights the first. */
static void add_clauses(const BvAdvice *advice, int weight, GPtrArray *clauses)
{
    for (guint i = 0; i < advice->steps->len && clauses->len < MOST_CLAUSES; i++) {
        const BvAdviceStep *step = bv_advice_step(advice, i);
        if (step->weight != weight || is_outdone(advice, step) ||
            g_ptr_array_find_with_equal_func(clauses, step->reason, g_str_equal, NULL))
            continue;
        g_ptr_array_add(clauses, step->target != NULL ? attacks_clause(advice, step->target)
                                                      : g_strdup(step->reason));
        if (weight != BV_WHY_VICTORY)
            return;
    }
}

static char *summarise(const BvAdvice *advice)
{
    g_autoptr(GPtrArray) clauses = g_ptr_array_new_with_free_func(g_free);
    for (int weight = BV_WHY_VICTORY; weight > BV_WHY_SLIGHT; weight--)
        add_clauses(advice, weight, clauses);
    if (clauses->len == 0)
        add_clauses(advice, BV_WHY_SLIGHT, clauses);
    if (clauses->len == 0)
        g_ptr_array_add(clauses, g_strdup(bv_advice_step(advice, 0)->reason));
    char *const *said = (char *const *)clauses->pdata;
    /* Translators: each %s is a reason, such as "enters the objective in c4". */
    if (clauses->len == 3)
        return g_strdup_printf(_("This plan %s, %s, and %s."), said[0], said[1], said[2]);
    if (clauses->len == 2)
        return g_strdup_printf(_("This plan %s, and %s."), said[0], said[1]);
    return g_strdup_printf(advice->steps->len > 1 ? _("This plan %s.") : _("This %s."), said[0]);
}

static void clear_step(void *data)
{
    BvAdviceStep *step = data;
    g_free(step->text);
    g_free(step->reason);
    g_free(step->target);
}

BvAdvice *bv_advise(const BvAdviser *adviser, const BvThinking *thinking, const BvPosition *view,
                    int side)
{
    guint first_rolled = 0;
    g_autoptr(GArray) moments = play_turn(adviser, thinking, view, side, &first_rolled);
    const BvStory story = {view, side, &g_array_index(moments, BvMoment, 0), (int)moments->len};
    BvAdvice *advice = g_new0(BvAdvice, 1);
    advice->steps = g_array_new(FALSE, FALSE, sizeof(BvAdviceStep));
    advice->whole_turn = adviser->turn(view, side) != 0;
    g_array_set_clear_func(advice->steps, clear_step);
    for (int i = 0; i < story.n_moments;) {
        BvAdviceStep step = {story.moments[i].action, .from = BV_NONE, .to = BV_NONE,
                             .goal = BV_NONE};
        i += adviser->explain(&story, i, &step);
        if (step.text == NULL) {
            clear_step(&step);
            continue;
        }
        advice->supposes_dice |= (guint)i > first_rolled;
        g_array_append_val(advice->steps, step);
    }
    advice->summary = summarise(advice);
    return advice;
}

void bv_advice_free(BvAdvice *advice)
{
    g_array_unref(advice->steps);
    g_free(advice->summary);
    g_free(advice);
}
