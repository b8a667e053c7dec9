/* One picture of the table: at rest with its lights, or part of the way through a beat. */
#include <math.h>

#include "app/fort-or-fodder/screen.h"

#define GOOD 0x1f7a3a
#define BAD 0xb3261e
#define EVEN 0x8a5a00

static cairo_surface_t *image_of(BvFortScreen *self, const BvFortSprite *sprite)
{
    const int pixels = (int)sprite->box.width * gtk_widget_get_scale_factor(self->felt);
    void *key = GINT_TO_POINTER(pixels << 8 | (sprite->card + 1) << 2 | sprite->side);
    cairo_surface_t *image = g_hash_table_lookup(self->images, key);
    if (image != NULL)
        return image;
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MAX(pixels, 1),
                                       (int)ceil(pixels * BV_FORT_CARD_ASPECT) + 1);
    cairo_t *cr = cairo_create(image);
    bv_fort_draw_card(cr, self->view->rules, sprite->card, sprite->side,
                      &(BvBox){.width = MAX(pixels, 1)});
    cairo_destroy(cr);
    g_hash_table_insert(self->images, key, image);
    return image;
}

/* The sprite's own picture, wherever it has got to. */
static void draw_at(BvFortScreen *self, cairo_t *cr, const BvFortSprite *sprite, const BvBox *box)
{
    cairo_surface_t *image = image_of(self, sprite);
    const double scale = MAX(box->width, 1) / cairo_image_surface_get_width(image);
    cairo_save(cr);
    cairo_translate(cr, round(box->x), round(box->y));
    bv_rounded_box(cr, &(BvBox){0, 2, box->width + 1, box->height}, box->width * 0.09);
    bv_ink(cr, 0x000000, 0.22);
    cairo_fill(cr);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

static double ease(double time)
{
    const double t = CLAMP(time, 0, 1);
    return t * t * (3 - 2 * t);
}

static BvBox between(const BvBox *from, const BvBox *to, double share)
{
    return (BvBox){from->x + (to->x - from->x) * share, from->y + (to->y - from->y) * share,
                   from->width + (to->width - from->width) * share,
                   from->height + (to->height - from->height) * share};
}

static gboolean is_same_card(const BvFortSprite *a, const BvFortSprite *b)
{
    return a->zone == b->zone && a->side == b->side && a->pile == b->pile && a->card == b->card &&
           a->copy == b->copy;
}

static gboolean was_in_hand(const BvFortSprite *before, const BvFortSprite *after)
{
    return before->zone == BV_FORT_IN_HAND && before->side == after->side &&
           (before->card == after->card || before->card == BV_FORT_BACK);
}

static const BvFortSprite *claim(const BvFortLayout *from, gboolean *claimed,
                                 const BvFortSprite *sprite,
                                 gboolean (*fits)(const BvFortSprite *, const BvFortSprite *))
{
    for (int i = 0; i < from->n_sprites; i++) {
        if (!claimed[i] && fits(&from->sprites[i], sprite)) {
            claimed[i] = TRUE;
            return &from->sprites[i];
        }
    }
    return NULL;
}

/* A new card comes from its side's hand, or else from the draw pile. Any other that is no longer
 * there goes to the discards, or with K7 back to the draw pile. */
static void draw_sliding(BvFortScreen *self, cairo_t *cr)
{
    const BvFortLayout *from = &self->layout;
    const BvFortLayout *to = &self->next_layout;
    const double share = ease(self->time);
    const BvFortSprite *stays[BV_FORT_MOST_CARDS] = {0};
    gboolean claimed[BV_FORT_MOST_CARDS] = {0};
    for (int i = 0; i < to->n_sprites; i++) {
        stays[i] = claim(from, claimed, &to->sprites[i], is_same_card);
        const BvBox box = between(stays[i] != NULL ? &stays[i]->box : &to->sprites[i].box,
                                  &to->sprites[i].box, share);
        if (stays[i] != NULL)
            draw_at(self, cr, &to->sprites[i], &box);
    }
    for (int i = 0; i < to->n_sprites; i++) {
        if (stays[i] != NULL)
            continue;
        const BvFortSprite *source = claim(from, claimed, &to->sprites[i], was_in_hand);
        const BvBox box =
            between(source != NULL ? &source->box : &from->draw_pile, &to->sprites[i].box, share);
        draw_at(self, cr, &to->sprites[i], &box);
    }
    const BvBox *away =
        bv_fort_step(self->next) == BV_FORT_AT_NEW_HAND ? &to->draw_pile : &to->discards;
    for (int i = 0; i < from->n_sprites; i++) {
        const BvBox box = between(&from->sprites[i].box, away, share);
        if (!claimed[i])
            draw_at(self, cr, &from->sprites[i], &box);
    }
}

static const BvFortSprite *front_of(const BvFortScreen *self, int spot)
{
    return bv_fort_front_card(&self->layout, bv_fort_spot_side(spot), bv_fort_spot_pile(spot));
}

/* The cards that are off their places, and by how much. */
typedef struct {
    int spot;
    double x;
    double y;
} Lift;

static Lift lift_of(const BvFortScreen *self)
{
    if (self->beat == BV_FORT_STRIKE) {
        const BvBox *from = &front_of(self, self->strikes)->box;
        const BvBox *to = &front_of(self, self->struck)->box;
        const double out =
            self->seconds[BV_FORT_SLIDE] > 0 ? ease(MIN(self->time, 1 - self->time) / 0.28) : 0;
        const double x = to->x - from->x;
        const double y = to->y - from->y;
        const double reach = out * MAX(1 - 0.9 * to->height / MAX(hypot(x, y), 1), 0.15);
        return (Lift){self->strikes, x * reach, y * reach};
    }
    if (self->dragging)
        return (Lift){self->picked, self->drag.x, self->drag.y};
    return (Lift){self->picked, 0, -12 * self->layout.unit};
}

static gboolean is_lifted(const BvFortScreen *self, const Lift *lift, const BvFortSprite *sprite)
{
    if (sprite->zone == BV_FORT_IN_TROOPS)
        return lift->spot == bv_fort_spot(sprite->side, sprite->pile);
    return sprite->zone == BV_FORT_IN_HAND && lift->spot != BV_NONE && sprite->card == lift->spot &&
           sprite->copy >=
               bv_fort(self->view)->sides[sprite->side].hand.of[lift->spot] - self->count;
}

static void draw_ring(cairo_t *cr, const BvBox *box, double gap, double weight, double fill)
{
    bv_rounded_box(
        cr, &(BvBox){box->x - gap, box->y - gap, box->width + 2 * gap, box->height + 2 * gap},
        8 + gap);
    bv_ink(cr, BV_FORT_GLOW, fill);
    cairo_fill_preserve(cr);
    bv_ink(cr, BV_FORT_GLOW, 1);
    cairo_set_line_width(cr, weight);
    cairo_stroke(cr);
}

static void draw_lights(const BvFortScreen *self, cairo_t *cr)
{
    const double unit = self->layout.unit;
    for (int spot = 0; spot < BV_FORT_N_SPOTS; spot++) {
        const gboolean pointed = spot == self->pointed;
        const BvBox *box = bv_fort_spot_box(self, spot);
        if (bv_fort_is_target(self, spot))
            draw_ring(cr, box, 2 * unit, (pointed ? 5 : 3) * unit, pointed ? 0.5 : 0.22);
        else if (self->picked == BV_NONE && bv_fort_can_pick(self, spot))
            draw_ring(cr, box, 2 * unit, (pointed ? 4.5 : 2.5) * unit, pointed ? 0.3 : 0.1);
    }
}

static void cross_out(cairo_t *cr, const BvBox *card, double x, double y)
{
    const double arm = card->width * 0.22;
    cairo_save(cr);
    cairo_translate(cr, card->x + x + card->width * 0.55, card->y + y + card->height * 0.52);
    cairo_scale(cr, arm, arm);
    bv_outline(cr, "M -1 -1 L 1 1 M 1 -1 L -1 1");
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, 0.8);
    bv_ink(cr, 0xffffff, 1);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, 0.48);
    bv_ink(cr, BAD, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_losses(const BvFortScreen *self, cairo_t *cr, const Lift *lift, int target)
{
    const BvFortResult result = bv_fort_outcome(self, lift->spot, target);
    if (result != BV_FORT_WINS)
        cross_out(cr, &front_of(self, lift->spot)->box, lift->x, lift->y);
    if (result != BV_FORT_LOSES)
        cross_out(cr, &front_of(self, target)->box, 0, 0);
}

static void draw_forecast(const BvFortScreen *self, cairo_t *cr, int target)
{
    static const struct {
        const char *text;
        int colour;
    } tags[] = {
        [BV_FORT_WINS] = {N_("You win"), GOOD},
        [BV_FORT_TIES] = {N_("Both go"), EVEN},
        [BV_FORT_LOSES] = {N_("You lose"), BAD},
        [BV_FORT_BREACHES] = {N_("Wall falls"), GOOD},
    };
    const BvFortResult result = bv_fort_outcome(self, self->picked, target);
    const BvBox *box = bv_fort_spot_box(self, target);
    const double size = MAX(box->width * 0.15, 8);
    const gboolean near = bv_fort_spot_side(target) == self->near;
    bv_fort_draw_tag(cr, _(tags[result].text), box->x + box->width / 2,
                     near ? box->y - size * 0.6 : box->y + box->height + size * 0.6, size,
                     tags[result].colour);
}

static void draw_cards(BvFortScreen *self, cairo_t *cr, const Lift *lift, gboolean lifted)
{
    for (int i = 0; i < self->layout.n_sprites; i++) {
        const BvFortSprite *sprite = &self->layout.sprites[i];
        BvBox box = sprite->box;
        box.x += lifted * lift->x;
        box.y += lifted * lift->y;
        if (is_lifted(self, lift, sprite) == lifted)
            draw_at(self, cr, sprite, &box);
    }
}

static void draw_counts(const BvFortScreen *self, cairo_t *cr, const Lift *lift, gboolean lifted)
{
    for (int side = 0; side < self->view->rules->n_sides; side++) {
        for (int pile = 0; pile < bv_fort(self->view)->sides[side].n_piles; pile++) {
            if (!lifted)
                bv_fort_draw_count(cr, self->view, &self->layout, side, pile);
            if ((bv_fort_spot(side, pile) == lift->spot) != lifted)
                continue;
            cairo_save(cr);
            cairo_translate(cr, lifted * lift->x, lifted * lift->y);
            bv_fort_draw_sum(cr, self->view, &self->layout, side, pile);
            cairo_restore(cr);
        }
    }
}

/* While cards slide, only the piles that stay as they are keep their labels. */
static void draw_still_counts(const BvFortScreen *self, cairo_t *cr)
{
    for (int side = 0; side < self->view->rules->n_sides; side++) {
        for (int pile = 0; pile < bv_fort(self->view)->sides[side].n_piles; pile++) {
            const BvFortPile *before = bv_fort_pile(self->view, side, pile);
            const BvFortPile *after = bv_fort_pile(self->next, side, pile);
            if (self->layout.piles[side][pile].x != self->next_layout.piles[side][pile].x)
                continue;
            if (before->walls == after->walls)
                bv_fort_draw_count(cr, self->view, &self->layout, side, pile);
            if (before->troops == after->troops)
                bv_fort_draw_sum(cr, self->view, &self->layout, side, pile);
        }
    }
}

void bv_fort_paint(BvFortScreen *self, cairo_t *cr)
{
    bv_fort_draw_places(cr, self->view, &self->layout, self->notes);
    if (self->beat == BV_FORT_SLIDE) {
        draw_sliding(self, cr);
        draw_still_counts(self, cr);
        return;
    }
    const Lift lift = lift_of(self);
    draw_lights(self, cr);
    for (gboolean lifted = FALSE; lifted <= TRUE; lifted++) {
        draw_cards(self, cr, &lift, lifted);
        draw_counts(self, cr, &lift, lifted);
    }
    if (self->beat == BV_FORT_STRIKE && self->time > 0.28)
        draw_losses(self, cr, &lift, self->struck);
    for (int spot = 0; spot < BV_FORT_N_SPOTS && bv_fort_spot_is_pile(self->picked); spot++) {
        if (!bv_fort_is_target(self, spot))
            continue;
        draw_forecast(self, cr, spot);
        if (spot == self->pointed)
            draw_losses(self, cr, &lift, spot);
    }
}
