#include "draw/fort-or-fodder/layout.h"

#include <math.h>

/* In the lengths of a card on the table. */
#define DEPTH 1.72 /* of a pile: its troops stand a little over its walls */
#define SLOT 1.5   /* the width that a pile takes */
#define FAN 0.3    /* of a pile's cards, at most */
#define IN_HAND 1.16

static void add(BvFortLayout *layout, BvFortSprite sprite, int count, double step)
{
    for (; sprite.copy < count && layout->n_sprites < BV_FORT_MOST_CARDS; sprite.copy++) {
        layout->sprites[layout->n_sprites++] = sprite;
        sprite.box.x += step;
    }
}

static BvBox card_box(double x, double y, double width)
{
    return (BvBox){x, y, width, width * BV_FORT_CARD_ASPECT};
}

static void add_stack(BvFortLayout *layout, BvFortSprite sprite, int count)
{
    const double step = sprite.box.width * MIN(0.11, FAN / MAX(count - 1, 1));
    sprite.box.x -= step * (count - 1) / 2;
    add(layout, sprite, count, step);
}

static void lay_pile(BvFortLayout *layout, const BvFortPile *pile, int side, int index,
                     double width)
{
    const BvBox *slot = &layout->piles[side][index];
    const double x = slot->x + (slot->width - width) / 2;
    const double lower = slot->y + slot->height - width * BV_FORT_CARD_ASPECT;
    const gboolean near = side == layout->near;
    add_stack(layout,
              (BvFortSprite){BV_FORT_IN_WALLS, side, index, BV_FORT_WALL, 0,
                             card_box(x, near ? lower : slot->y, width)},
              pile->walls);
    add_stack(layout,
              (BvFortSprite){BV_FORT_IN_TROOPS, side, index, pile->number, 0,
                             card_box(x, near ? slot->y : lower, width)},
              pile->troops);
}

/* Many piles are made smaller, and then put in several rows. */
static void lay_field(BvFortLayout *layout, const BvFort *fort, int side)
{
    const BvFortSide *own = &fort->sides[side];
    const BvBox *field = &layout->fields[side];
    int piles[BV_FORT_MAX_PILES + 1];
    int count = 0;
    for (int pile = 0; pile < own->n_piles; pile++)
        if (own->piles[pile].walls > 0)
            piles[count++] = pile;
    if (side == layout->near && own->hand.count + fort->draw_pile.count > 0 && !own->out &&
        fort->ending == BV_FORT_PLAYING)
        piles[count++] = BV_FORT_NEW_PILE;
    double width = 0;
    int across = 1;
    for (int rows = 1; rows <= 3 && count > 0; rows++) {
        const int columns = (count + rows - 1) / rows;
        const double fits = floor(MIN(field->width / (columns * SLOT),
                                      field->height / (rows * DEPTH * BV_FORT_CARD_ASPECT)));
        across = fits > width ? columns : across;
        width = MAX(width, fits);
    }
    const double depth = width * DEPTH * BV_FORT_CARD_ASPECT;
    const int rows = (count + across - 1) / across;
    const double left = field->x + (field->width - across * SLOT * width) / 2;
    const double top = field->y + (field->height - rows * depth) / 2;
    for (int i = 0; i < count; i++) {
        const int row = i / across;
        layout->piles[side][piles[i]] = (BvBox){left + (i % across * SLOT + 0.06) * width,
                                                top + row * depth, (SLOT - 0.12) * width, depth};
        if (piles[i] != BV_FORT_NEW_PILE)
            lay_pile(layout, &own->piles[piles[i]], side, piles[i], width);
    }
}

/* In the middle of the room, or at its right-hand end. */
static void lay_backs(BvFortLayout *layout, int side, int count, const BvBox *room, double align)
{
    const double width = floor(room->height / BV_FORT_CARD_ASPECT);
    const double step = MIN(0.4 * width, (room->width - width) / MAX(count - 1, 1));
    const double x = room->x + (room->width - width - step * (count - 1)) * align;
    add(layout,
        (BvFortSprite){BV_FORT_IN_HAND, side, 0, BV_FORT_BACK, 0, card_box(x, room->y, width)},
        count, step);
}

/* Equal cards lie together. A large hand is closed up, and then made smaller. */
static void lay_hand(BvFortLayout *layout, const BvFortCards *hand)
{
    const BvBox *tray = &layout->tray;
    int kinds = 0;
    for (int card = 0; card < BV_FORT_N_CARDS; card++)
        kinds += hand->of[card] > 0;
    const int copies = hand->count - kinds;
    const double width =
        floor(MIN(tray->height / BV_FORT_CARD_ASPECT, tray->width / (1.1 * kinds + 0.12 * copies)));
    const double step = MIN(0.36 * width, (tray->width - 1.1 * width * kinds) / MAX(copies, 1));
    double x = tray->x + (tray->width - (1.1 * kinds - 0.1) * width - step * copies) / 2;
    for (int card = 0; card < BV_FORT_N_CARDS; card++) {
        if (hand->of[card] == 0)
            continue;
        BvBox *group = &layout->hand[card];
        *group = card_box(x, tray->y + (tray->height - width * BV_FORT_CARD_ASPECT) / 2, width);
        add(layout, (BvFortSprite){BV_FORT_IN_HAND, layout->near, 0, card, 0, *group},
            hand->of[card], step);
        group->width += step * (hand->of[card] - 1);
        x += group->width + 0.1 * width;
    }
}

static void lay_far_sides(BvFortLayout *layout, const BvFort *fort, double plate, double depth)
{
    const double gap = 10 * layout->unit;
    const double share = (layout->width - gap) / (fort->n_sides - 1);
    for (int seat = 1; seat < fort->n_sides; seat++) {
        const int side = (layout->near + seat) % fort->n_sides;
        const double x = gap + (seat - 1) * share;
        const double width = MIN(share - gap, 440 * layout->unit);
        const BvBox box = {x + (share - gap - width) / 2, gap, width, plate};
        layout->plates[side] = box;
        layout->fields[side] = (BvBox){x, 1.8 * gap + plate, share - gap, depth};
        lay_backs(layout, side, fort->sides[side].hand.count,
                  &(BvBox){box.x + box.width * 0.76, box.y + plate * 0.12,
                           box.width * 0.24 - gap / 2, plate * 0.76},
                  1);
        lay_field(layout, fort, side);
    }
}

void bv_fort_lay_out(const BvPosition *view, int viewer, int near, double width, double height,
                     BvFortLayout *layout)
{
    const BvFort *fort = bv_fort(view);
    const double unit = CLAMP(MIN(width / 1000, height / 590), 0.5, 2.4);
    const double gap = 10 * unit;
    const double plate = 44 * unit;
    const double news = 38 * unit;
    const double card = MAX((height - plate - news - 5 * gap) / (2 * DEPTH + IN_HAND), 20);
    const double stock = floor(MIN(card, 130 * unit) / BV_FORT_CARD_ASPECT);
    const double flank = stock + 5 * gap;
    *layout = (BvFortLayout){width, height, unit, near};
    lay_far_sides(layout, fort, plate, DEPTH * card);

    const double middle = 1.8 * gap + plate + DEPTH * card;
    const double top = middle + news;
    const double name = 200 * unit;
    layout->news = (BvBox){gap, middle, width - 2 * gap, news};
    layout->fields[near] = (BvBox){flank, top, width - 2 * flank, DEPTH * card};
    layout->draw_pile = card_box(2.5 * gap, top + 0.2 * card, stock);
    layout->discards = card_box(width - 2.5 * gap - stock, top + 0.2 * card, stock);
    layout->tray = (BvBox){name + 3 * gap, height - gap - IN_HAND * card, width - name - 5 * gap,
                           IN_HAND * card};
    /* A small hand lies under the middle of the table. */
    if (fort->sides[near].hand.count * 1.1 * layout->tray.height / BV_FORT_CARD_ASPECT <
        width - 2 * layout->tray.x)
        layout->tray.width = width - 2 * layout->tray.x;
    layout->plates[near] =
        (BvBox){gap, layout->tray.y + (layout->tray.height - plate) / 2, name, plate};
    lay_field(layout, fort, near);
    if (fort->sides[near].hand.count > 0 && (viewer == near || viewer == BV_ALL_SEEING))
        lay_hand(layout, &fort->sides[near].hand);
    else
        lay_backs(layout, near, fort->sides[near].hand.count, &layout->tray, 0.5);
}

const BvFortSprite *bv_fort_top_card(const BvFortLayout *layout, int side, int pile,
                                     BvFortZone zone)
{
    for (int i = layout->n_sprites - 1; i >= 0; i--) {
        const BvFortSprite *sprite = &layout->sprites[i];
        if (sprite->zone == zone && sprite->side == side && sprite->pile == pile)
            return sprite;
    }
    return NULL;
}

const BvFortSprite *bv_fort_front_card(const BvFortLayout *layout, int side, int pile)
{
    const BvFortSprite *troop = bv_fort_top_card(layout, side, pile, BV_FORT_IN_TROOPS);
    return troop != NULL ? troop : bv_fort_top_card(layout, side, pile, BV_FORT_IN_WALLS);
}
