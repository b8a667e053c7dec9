#include "ai/miniatures/standing.h"

#include "ai/miniatures/odds.h"
#include "ai/miniatures/routes.h"
#include "games/miniatures/steps.h"
#include "games/miniatures/targets.h"

typedef enum { OWN_SHOT, ITS_SHOT, OWN_CHARGE, ITS_CHARGE } Blow;

/* The trial has the unit in the formation in hand. */
static double blow_worth(BvMiniSurroundings *around, BvMiniFoe *foe, Blow blow, int facts)
{
    const gboolean shot = blow == OWN_SHOT || blow == ITS_SHOT;
    const int spare = shot ? BV_MINI_FACT(LONG) : BV_MINI_FACT(DOWNHILL);
    facts &= spare | BV_MINI_FACT(COVER) | BV_MINI_FACT(UPHILL) | BV_MINI_FACT(FLANK);
    const int key = (int)blow * BV_MINI_N_KEYS + ((facts & spare) != 0) +
                    2 * ((facts & BV_MINI_FACT(COVER)) != 0) +
                    4 * ((facts & BV_MINI_FACT(UPHILL)) != 0) +
                    8 * ((facts & BV_MINI_FACT(FLANK)) != 0);
    if (foe->known >> key & 1)
        return foe->worths[key];
    BvPosition *trial = &around->outlook->trial;
    const gboolean own = blow == OWN_SHOT || blow == OWN_CHARGE;
    const int from = own ? around->unit : foe->unit;
    const int to = own ? foe->unit : around->unit;
    double worth = 0;
    if (shot) {
        const BvMiniThrow count = bv_mini_count_fire(trial, from, to, facts);
        worth = bv_mini_throw_worth(trial, &count, to);
    } else {
        worth = bv_mini_charge_odds(trial, from, to, facts, TRUE).gain;
    }
    foe->known |= G_GUINT64_CONSTANT(1) << key;
    return foe->worths[key] = (float)worth;
}

/* The unit in one place, and one foe. */
typedef struct {
    BvRect rect;
    int height;
    int cover;
    BvMiniFoe *foe;
    const BvRect *other;
    BvXY own_point; /* the nearest points of the two */
    BvXY its_point;
    double gap;
    int hidden; /* BV_NONE until it is known; else 0, or 1 by troops on the plain, or 2 */
} Meeting;

static int hiding(const BvMiniSurroundings *around, const Meeting *meeting)
{
    const BvMiniOutlook *outlook = around->outlook;
    const BvMiniGround *ground = bv_mini_ground(outlook->view);
    const BvXY from =
        bv_xy_step(meeting->own_point, bv_xy_sub(meeting->rect.centre, meeting->own_point), 0.3);
    const BvXY to =
        bv_xy_step(meeting->its_point, bv_xy_sub(meeting->other->centre, meeting->its_point), 0.3);
    const BvXY middle = bv_xy_step(from, bv_xy_sub(to, from), 0.5);
    const BvXY extent = {fabs(to.x - middle.x), fabs(to.y - middle.y)};
    int hidden = 0;
    BV_MINI_EACH_IN (other, &around->bystanders) {
        const BvRect *rect = &outlook->rects[other];
        const double radius = rect->half_width + rect->half_depth;
        BvXY ends[2] = {from, to};
        if (fabs(rect->centre.x - middle.x) > extent.x + radius ||
            fabs(rect->centre.y - middle.y) > extent.y + radius || other == meeting->foe->unit ||
            !bv_rect_clip(rect, &ends[0], &ends[1]))
            continue;
        if (MAX(meeting->height, meeting->foe->height) <= bv_mini_height(ground, rect->centre))
            return 2;
        hidden = 1;
    }
    return bv_mini_ground_hides(ground, bv_mini_house(outlook->view), &meeting->rect, from,
                                meeting->other, to)
               ? 2
               : hidden;
}

static gboolean sees(const BvMiniSurroundings *around, Meeting *meeting, int looker, int height)
{
    if (meeting->hidden == BV_NONE)
        meeting->hidden = hiding(around, meeting);
    return meeting->hidden == 0 || (meeting->hidden == 1 && height > 0 &&
                                    bv_mini_arm(around->outlook->view, looker) == BV_ARM_ARTILLERY);
}

static int facts_of(int cover, int rise, const BvRect *target, BvXY from)
{
    return cover | (rise > 0 ? BV_MINI_FACT(UPHILL) : 0) | (rise < 0 ? BV_MINI_FACT(DOWNHILL) : 0) |
           (bv_rect_aspect(target, from) != BV_ASPECT_FRONT ? BV_MINI_FACT(FLANK) : 0);
}

static gboolean bears(const BvPosition *trial, const BvRect *rect, const BvRect *on, BvXY point)
{
    const int arc = bv_mini_house(trial)->arc;
    return bv_rect_faces(rect, point, arc) || bv_rect_faces(rect, on->centre, arc);
}

static double aimed_worth(BvMiniSurroundings *around, BvMiniFoe *foe)
{
    BvMiniAim aim;
    if (bv_mini_aim(&around->outlook->trial, around->unit, foe->unit, &aim, NULL) != BV_ALLOWED)
        return 0;
    return blow_worth(around, foe, OWN_SHOT,
                      aim.facts | (aim.facts & BV_MINI_FACT(REAR) ? BV_MINI_FACT(FLANK) : 0));
}

static void add_chances(BvMiniSurroundings *around, Meeting *meeting, BvMiniStanding *standing)
{
    const BvPosition *trial = &around->outlook->trial;
    const BvMiniWeights *weights = around->outlook->weights;
    const int unit = around->unit;
    BvMiniFoe *foe = meeting->foe;
    const BvWeaponNumbers *ranges = bv_mini_ranges(trial, unit);
    const gboolean square = around->formation == BV_MINI_SQUARE;
    const gboolean shoots =
        meeting->gap <= bv_mini_range_of(ranges) && ranges != NULL && !foe->engaged;
    const gboolean charges = meeting->gap <= bv_mini_rate(trial, unit, around->formation) &&
                             !square && bv_mini_arm(trial, unit) != BV_ARM_ARTILLERY &&
                             around->outlook->turns_left > 1 && !bv_mini_is_weakened(trial, unit);
    if (!shoots && !charges)
        return;
    const gboolean faces =
        square || bears(trial, &meeting->rect, meeting->other, meeting->its_point);
    if (!faces && !bv_mini_turns_freely(trial, unit))
        return;
    const int facts =
        facts_of(foe->ground, foe->height - meeting->height, meeting->other, meeting->rect.centre);
    double fire = 0;
    double opening = 0;
    const double keenness = weights->fire * (bv_mini_unit(trial, unit)->fired != 0 ? 0.5 : 1);
    if (shoots && faces && around->outlook->thorough) {
        const double aimed = keenness * aimed_worth(around, foe);
        standing->fire = MAX(standing->fire, aimed);
    } else if (shoots && faces) {
        const int far = meeting->gap > ranges->short_range ? BV_MINI_FACT(LONG) : 0;
        fire = keenness * blow_worth(around, foe, OWN_SHOT, facts | far);
    }
    if (charges && bv_mini_judge_obstacle(trial, unit, facts, NULL) == BV_ALLOWED)
        opening = blow_worth(around, foe, OWN_CHARGE, facts) * weights->opening;
    if ((fire > standing->fire || opening > standing->opening) &&
        sees(around, meeting, unit, meeting->height)) {
        standing->fire = MAX(standing->fire, fire);
        standing->opening = MAX(standing->opening, opening);
    }
}

static double danger_from(BvMiniSurroundings *around, Meeting *meeting)
{
    const BvMiniOutlook *outlook = around->outlook;
    const BvPosition *trial = &outlook->trial;
    const BvMiniWeights *weights = outlook->weights;
    BvMiniFoe *foe = meeting->foe;
    const double move = outlook->moves_last && outlook->turns_left == 1 ? 0 : foe->move;
    const double range = bv_mini_range_of(foe->ranges);
    if (meeting->gap > (foe->ranges != NULL ? range : 0) + move)
        return 0;
    const gboolean faces = bears(trial, meeting->other, &meeting->rect, meeting->own_point);
    const int facts = facts_of(meeting->cover, meeting->height - foe->height, &meeting->rect,
                               meeting->other->centre);
    const double soon = outlook->moves_last ? 1 : weights->going_first;
    double danger = 0;
    if (foe->ranges != NULL) {
        const gboolean far = meeting->gap > foe->ranges->short_range;
        danger = blow_worth(around, foe, ITS_SHOT, facts | (far ? BV_MINI_FACT(LONG) : 0)) *
                 weights->shot_at * (faces && meeting->gap <= range ? 1 : weights->closing * soon);

        if (far && bv_mini_arm(trial, foe->unit) == BV_ARM_ARTILLERY)
            danger *= weights->cannonade;
    }
    if (foe->charges && meeting->gap <= move && (faces || bv_mini_turns_freely(trial, foe->unit)) &&
        !bv_mini_is_across(trial, meeting->own_point, meeting->its_point)) {
        const double charge = blow_worth(around, foe, ITS_CHARGE, facts) * weights->charged * soon;
        danger += MAX(charge, 0);
    }
    if (danger <= 0 || !sees(around, meeting, foe->unit, foe->height))
        return 0;
    const double drawn = foe->engaged ? 0 : MIN(weights->lure * danger, 1);
    return danger * (foe->share + (1 - foe->share) * drawn);
}

/* The rules say who would hold each hill. A garrison also keeps the enemy from walking on. */
static double claim_worth(BvMiniSurroundings *around, guint hills)
{
    BvMiniOutlook *outlook = around->outlook;
    const gboolean formed = bv_mini_is_formed(&outlook->trial, around->unit);
    const guint key = 2 * hills + (hills != 0 && formed);
    for (int i = 0; i < around->n_claims; i++)
        if (around->claims[i].key == key)
            return around->claims[i].worth;
    const gboolean final = outlook->moves_last && outlook->turns_left == 1;
    double worth = 0;
    bv_mini_note_hills(&outlook->trial);
    for (int hill = 0; hill < outlook->state.n_hills; hill++) {
        const int holder = outlook->state.hills[hill].holder;
        if (holder != BV_NONE)
            worth += holder == outlook->side ? around->aims->to_hold[hill]
                                             : -around->aims->to_deny[hill];
        if (formed && hills >> hill & 1)
            worth += (around->aims->to_deny[hill] + around->aims->to_hold[hill] / 2) *
                     MIN(around->aims->opposition[hill], 1) *
                     (around->garrisons >> hill & 1 ? 0.05
                      : final                       ? 0.2
                                                    : 0.5);
        outlook->state.hills[hill] = bv_mini(outlook->view)->hills[hill];
    }
    if (around->n_claims < (int)G_N_ELEMENTS(around->claims)) {
        around->claims[around->n_claims].key = key;
        around->claims[around->n_claims++].worth = worth;
    }
    return worth;
}

BvMiniStanding bv_mini_standing(BvMiniSurroundings *around, const BvMiniStance *stance, int ignored)
{
    BvMiniOutlook *outlook = around->outlook;
    const BvPosition *trial = &outlook->trial;
    BvMiniStance *own = &outlook->state.units[around->unit].stance;
    const BvMiniStance kept = *own;
    *own = *stance;
    for (int i = 0; around->formation != stance->formation && i < around->n_foes; i++)
        around->foes[i].known = 0;
    around->formation = stance->formation;

    Meeting meeting = {.rect = bv_mini_footprint(trial, around->unit)};
    BvMiniStanding standing = {.ground =
                                   claim_worth(around, bv_mini_hills_under(trial, &meeting.rect))};
    if (around->n_foes > 0) {
        meeting.height = bv_mini_height(bv_mini_ground(trial), meeting.rect.centre);
        meeting.cover =
            bv_mini_target_facts(trial, meeting.rect.centre, around->unit, BV_ASPECT_FRONT) &
            BV_MINI_FACT(COVER);
        standing.ground += meeting.height > 0 || meeting.cover != 0 ? outlook->weights->footing : 0;
    }
    for (meeting.foe = around->foes; meeting.foe < around->foes + around->n_foes; meeting.foe++) {
        if (meeting.foe->unit == ignored)
            continue;
        meeting.other = &outlook->rects[meeting.foe->unit];
        meeting.its_point = bv_rect_nearest(meeting.other, meeting.rect.centre);
        meeting.own_point = bv_rect_nearest(&meeting.rect, meeting.its_point);
        meeting.gap = bv_xy_distance(meeting.own_point, meeting.its_point);
        meeting.hidden = BV_NONE;
        add_chances(around, &meeting, &standing);
        standing.danger += danger_from(around, &meeting);
    }
    for (int i = 0; i < around->n_lanes && stance->formation != BV_MINI_SKIRMISH; i++) {
        BvXY ends[2] = {around->lanes[i][0], around->lanes[i][1]};
        if (bv_rect_clip(&meeting.rect, &ends[0], &ends[1]))
            standing.ground -= outlook->weights->masking;
    }
    *own = kept;
    return standing;
}
