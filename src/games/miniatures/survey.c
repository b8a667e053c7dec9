/* A table for a campaign's battle, drawn by a seed. The hills are its objectives: in a standard
 * battle they lie before the defender, who holds them, and in a meeting they lie between. */
#include "games/miniatures/steps.h"

#define TRIES 40

typedef struct {
    const BvMiniRules *rules;
    BvMiniGround *ground;
    BvRng rng;
} Survey;

/* In half inches, so that it can be laid out with a tape. */
static gint16 between(Survey *survey, double least, double most)
{
    const int halves = (int)(2 * least) + bv_rng_below(&survey->rng, (int)(2 * (most - least)) + 1);
    return (gint16)(halves * BV_INCH / 2);
}

static void add_hills(Survey *survey)
{
    const BvBriefing *briefing = &survey->rules->fight.briefing;
    BvMiniGround *ground = survey->ground;
    const int defender = briefing->kind == BV_FIGHT_STANDARD && briefing->attacker != BV_NONE
                             ? bv_enemy(briefing->attacker)
                             : BV_NONE;
    const int count = briefing->mix.hills == BV_AMOUNT_MORE ? 5 : 3;
    const int high = bv_rng_below(&survey->rng, 2 * count);
    for (; ground->n_hills < count; ground->n_hills++) {
        BvMiniHill *hill = &ground->hills[ground->n_hills];
        const int x = 36 + (ground->n_hills - count / 2) * (count == 3 ? 17 : 11);
        const int y = defender != BV_NONE ? between(survey, 17, 21) : between(survey, 22, 26);
        hill->oval.x = between(survey, x - 1, x + 1);
        hill->oval.y = (gint16)(defender == 1 ? ground->depth - y : y);
        hill->oval.width = between(survey, 7, count == 3 ? 11 : 8.5);
        hill->oval.depth = between(survey, 5, 7);
        hill->front = (gint16)(180 * (defender != BV_NONE ? defender : ground->n_hills % 2));
        hill->high = (gint8)(ground->n_hills == high);
        hill->holder = (gint8)defender;
    }
}

static void add_bend(BvMiniCourse *course, int x, int y)
{
    course->bends[course->n_bends++] = (BvMiniBend){(gint16)x, (gint16)y};
}

static void add_village(BvMiniGround *ground, int x, int y)
{
    ground->villages[ground->n_villages].x = (gint16)x;
    ground->villages[ground->n_villages++].y = (gint16)y;
}

/* It runs from edge to edge down one flank, with a bridge in each half. */
static void add_river(Survey *survey)
{
    BvMiniGround *ground = survey->ground;
    BvMiniCourse *river = &ground->rivers[ground->n_rivers++];
    const gboolean east = bv_rng_below(&survey->rng, 2);
    for (int i = 0; i <= 6; i++) {
        const int in = i == 0 || i == 6 ? between(survey, 1, 2) : between(survey, 5, 8);
        add_bend(river, east ? ground->width - in : in, ground->depth * i / 6);
        if (i == 2 || i == 4)
            add_village(ground, river->bends[i].x, river->bends[i].y);
    }
}

/* From edge to edge, between two hills. */
static void add_road(Survey *survey)
{
    BvMiniGround *ground = survey->ground;
    const BvMiniHill *hill = &ground->hills[bv_rng_below(&survey->rng, ground->n_hills - 1)];
    const int gap = (hill[0].oval.x + hill[1].oval.x) / 2;
    BvMiniCourse *road = &ground->roads[ground->n_roads++];
    for (int i = 0; i <= 4; i++)
        add_bend(road, gap + (i % 4 == 0 ? between(survey, 0, 12) - 6 * BV_INCH : 0),
                 ground->depth * i / 4);
}

static gboolean is_free(const Survey *survey, const BvOval *oval)
{
    const BvMiniGround *ground = survey->ground;
    const BvRect rect = bv_rect_at((BvPose){oval->x, oval->y}, oval->width + 2 * BV_INCH,
                                   oval->depth + 2 * BV_INCH);
    gboolean free = !bv_mini_in_river(ground, &survey->rules->fight.theatre.house, &rect);
    for (int i = 0; i < ground->n_hills; i++)
        free &= !bv_oval_touches(&ground->hills[i].oval, &rect);
    for (int i = 0; i < ground->n_patches; i++)
        free &= !bv_oval_touches(&ground->patches[i].oval, &rect);
    for (int i = 0; i < ground->n_villages; i++)
        free &= bv_rect_distance(&rect, (BvXY){ground->villages[i].x, ground->villages[i].y}) >
                2 * BV_INCH;
    return free;
}

/* Between the two set-up zones. FALSE if there is no room. */
static gboolean find_site(Survey *survey, BvOval *oval)
{
    for (int i = 0; i < TRIES; i++) {
        oval->x = between(survey, 4, 68);
        oval->y = between(survey, 14, 34);
        if (is_free(survey, oval))
            return TRUE;
    }
    return FALSE;
}

static void add_patches(Survey *survey, BvPatchKind kind, int count)
{
    BvMiniGround *ground = survey->ground;
    for (int i = 0; i < count; i++) {
        BvOval oval = {.width = between(survey, 4, 7)};
        oval.depth = between(survey, 3, 4);
        if (!find_site(survey, &oval))
            continue;
        ground->patches[ground->n_patches].oval = oval;
        ground->patches[ground->n_patches++].kind = (gint8)kind;
    }
}

void bv_mini_survey(const BvMiniRules *rules, int seed, BvMiniGround *ground)
{
    const BvBriefing *briefing = &rules->fight.briefing;
    Survey survey = {rules, ground, bv_rng_for((guint64)seed, 0, 0)};
    ground->width = rules->ground.width;
    ground->depth = rules->ground.depth;
    add_hills(&survey);
    if (briefing->river == BV_RIVER_YES ||
        (briefing->river == BV_RIVER_ONE_IN_SIX && bv_rng_below(&survey.rng, 6) == 0))
        add_river(&survey);
    add_road(&survey);
    for (int i = 0; i < briefing->mix.towns; i++) {
        BvOval site = {.width = 3 * BV_INCH, .depth = 3 * BV_INCH};
        if (find_site(&survey, &site))
            add_village(ground, site.x, site.y);
    }
    add_patches(&survey, BV_PATCH_WOOD, 2 * briefing->mix.woods);
    add_patches(&survey, BV_PATCH_MARSH, briefing->mix.marsh);
    bv_mini_ground_derive(ground, &rules->fight.theatre.house);
}
