/* From where the stack in hand would attack a target that the player has picked. */
#include "app/skirmish/screen.h"
#include "games/skirmish/movement.h"
#include "games/skirmish/odds.h"
#include "games/skirmish/targets.h"

#define DRIVING_OFF 0.3 /* against a block lost */
#define FOR_EACH_MP 0.001

static gboolean can_attack(const BvPosition *view, const BvActivation *activation, int target,
                           BvCombatKind kind)
{
    return (kind == BV_FIRE ? bv_skirmish_judge_fire : bv_skirmish_judge_melee)(
               view, activation, target, NULL) != BV_REFUSED;
}

static double promise(const BvPosition *view, const BvActivation *activation, int target,
                      BvCombatKind kind)
{
    BvSkirmishForecast forecast;
    bv_skirmish_forecast(view, activation, target, kind, BV_SK_IN_TURN, &forecast);
    return forecast.risks[BV_SK_DEFENDER].mean_loss +
           DRIVING_OFF * forecast.risks[BV_SK_DEFENDER].driven -
           forecast.risks[BV_SK_ATTACKER].mean_loss - FOR_EACH_MP * activation->spent;
}

gboolean bv_sk_approach(const BvSkirmishScreen *self, int target, BvCombatKind kind,
                        BvActivation *post)
{
    const BvPosition *view = bv_sk_view(self);
    const BvActivation activation = bv_sk_activation(self);
    double best = -G_MAXDOUBLE;
    BvSkirmishReach reach;
    *post = activation;
    if (bv_skirmish_owner(bv_skirmish(view), target) != bv_enemy(self->base.actor))
        return FALSE;
    if (can_attack(view, &activation, target, kind))
        return TRUE;
    bv_skirmish_reach(view, &activation, &reach);
    BV_EACH_HEX (hex, reach.hexes) {
        const BvActivation moved = bv_skirmish_walk(view, &activation, &reach, hex);
        const double worth =
            can_attack(view, &moved, target, kind) ? promise(view, &moved, target, kind) : best;
        if (worth > best) {
            best = worth;
            *post = moved;
        }
    }
    return post->hex != activation.hex;
}

void bv_sk_attack(BvSkirmishScreen *self, int target, BvCombatKind kind)
{
    const int side = self->base.actor;
    const BvAction attack = BV_ACTION(side, kind == BV_FIRE ? BV_SK_FIRE : BV_SK_MELEE, target);
    BvActivation post;
    if (!bv_sk_approach(self, target, kind, &post) || post.hex == self->picked.hex) {
        bv_sk_give_order(self, &attack);
        return;
    }
    bv_sk_give_order(self, &BV_ACTION(side, BV_SK_MOVE, post.hex));
    bv_fight_act(&self->base, &attack);
}
