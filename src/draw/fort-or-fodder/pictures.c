/* The toy soldiers and their castle. Each is a list of outlined shapes, back to front. */
#include "draw/fort-or-fodder/cards.h"
#include "games/fort-or-fodder/fort.h"

#define COAT (-1) /* the card's own colour */
#define LINE (-2) /* not filled */
#define BLUSH (-3)
#define SKIN 0xf7cfa6
#define WHITE 0xffffff
#define BLACK 0x3a3340
#define BRASS 0xf2c14e
#define WOOD 0xa86b38
#define STEEL 0xc9d1d9
#define STONE 0xcfc6b8
#define SHADE 0xb3a897

typedef struct {
    int colour;
    const char *outline; /* NULL ends a list */
} Shape;

typedef const Shape Shapes[];

static Shapes legs = {
    {WHITE, "M 40 96 L 60 96 L 59 110 L 52 110 L 50 101 L 48 110 L 41 110 Z"},
    {BLACK, "M 41 108 L 48 108 L 48 116 L 36 116 C 36 112 39 112 41 112 Z "
            "M 59 108 L 52 108 L 52 116 L 64 116 C 64 112 61 112 59 112 Z"},
    {0},
};

static Shapes body = {
    {COAT, "M 40 72 C 33 74 30 82 29 90 L 35 92 L 40 82 Z M 60 72 C 67 74 70 82 71 90 L 65 92 "
           "L 60 82 Z"},
    {COAT, "M 40 71 L 60 71 C 63 80 63 90 63 99 L 37 99 C 37 90 37 80 40 71 Z"},
    {WHITE, "M 40 73 L 44 71 L 62 92 L 59 95 Z M 60 73 L 56 71 L 38 92 L 41 95 Z"},
    {BRASS, "O 50 83 2.6"},
    {0},
};

static Shapes head = {
    {SKIN, "O 35.5 60 3 O 64.5 60 3"},
    {SKIN, "O 50 59 14.5"},
    {BLUSH, "O 41 64 3 O 59 64 3"},
    {BLACK, "O 44.5 59 1.3 O 55.5 59 1.3"},
    {LINE, "M 45.5 66 C 47.5 69.5 52.5 69.5 54.5 66"},
    {0},
};

static Shapes hands = {{SKIN, "O 31.5 92 3.8 O 68.5 92 3.8"}, {0}};

static Shapes shako = {
    {COAT, "O 50 27 4.5"},
    {BLACK, "M 35 31 L 65 31 L 63 51 L 37 51 Z"},
    {BLACK, "M 34 53 C 40 48 60 48 66 53 C 58 55 42 55 34 53 Z"},
    {BRASS, "M 50 36 L 55 41 L 50 46 L 45 41 Z"},
    {0},
};

static Shapes chef_hat = {
    {WHITE, "M 38 44 C 27 40 32 27 41 30 C 44 20 57 20 60 30 C 69 27 73 40 62 44 Z"},
    {WHITE, "M 38 43 L 62 43 L 63 52 C 55 49 45 49 37 52 Z"},
    {0},
};

static Shapes cap = {
    {COAT, "M 36 50 C 37 30 64 26 74 46 L 64 44 L 64 50 Z"},
    {WHITE, "M 35 47 C 44 44 56 44 65 47 L 65 53 C 56 50 44 50 35 53 Z"},
    {BRASS, "O 74 48 3.4"},
    {0},
};

static Shapes feathered_hat = {
    {0x6fb35a, "M 57 44 C 58 30 68 24 77 24 C 76 34 69 42 57 44 Z"},
    {WOOD, "M 38 49 C 38 32 62 32 62 49 Z"},
    {WOOD, "M 28 52 C 36 45 64 45 72 52 C 60 54 40 54 28 52 Z"},
    {0},
};

static Shapes bearskin = {
    {COAT, "M 64 42 C 74 34 73 22 69 17 C 63 24 61 32 64 42 Z"},
    {BLACK, "M 35 54 C 28 10 72 10 65 54 C 56 50 44 50 35 54 Z"},
    {BRASS, "M 43 50 C 43 38 57 38 57 50 Z"},
    {BLACK, "M 50 63 C 45 60 43 66 38 63 C 41 69 48 67 50 64 C 52 67 59 69 62 63 C 57 66 55 60 50 "
            "63 Z"},
    {0},
};

static Shapes helmet = {
    {COAT, "M 44 38 C 44 22 72 22 72 54 C 68 48 66 42 58 38 Z"},
    {BRASS, "M 35 53 C 34 30 66 30 65 53 C 56 49 44 49 35 53 Z"},
    {0},
};

static Shapes bicorne = {
    {WHITE, "M 52 35 C 47 26 51 19 58 17 C 61 24 59 31 52 35 Z"},
    {BRASS, "M 21 54 C 30 44 34 28 50 28 C 66 28 70 44 79 54 C 62 49 38 49 21 54 Z"},
    {BLACK, "M 27 51 C 34 43 37 32 50 32 C 63 32 66 43 73 51 C 60 48 40 48 27 51 Z"},
    {COAT, "O 50 41 4.5"},
    {WHITE, "O 50 41 1.6"},
    {0},
};

static Shapes spoon_and_pot = {
    {WHITE, "M 43 77 L 57 77 L 61 101 L 39 101 Z"},
    {WOOD, "M 66 101 L 69 102 L 78 68 C 88 64 86 48 80 50 C 72 50 70 62 75 67 Z"},
    {LINE, "M 17 94 C 13 89 21 87 17 82 M 24 94 C 20 89 28 87 24 82"},
    {BLACK, "M 11 100 L 33 100 C 36 120 8 120 11 100 Z"},
    {STEEL, "M 9 97 L 35 97 L 35 101 L 9 101 Z"},
    {0},
};

static Shapes drum = {
    {BRASS, "M 35 91 L 35 107 C 42 113 58 113 65 107 L 65 91 Z"},
    {LINE, "M 35 94 L 41 110 L 46 96 L 51 111 L 56 96 L 60 110 L 65 94"},
    {WHITE, "M 35 91 C 38 84 62 84 65 91 C 62 98 38 98 35 91 Z"},
    {WOOD, "M 31 93 L 29 92 L 20 72 L 22 71 Z M 69 93 L 71 92 L 80 72 L 78 71 Z"},
    {WHITE, "O 21 71 3 O 79 71 3"},
    {0},
};

static Shapes bugle = {
    {COAT, "M 62 68 L 77 68 L 77 83 L 69.5 79 L 62 83 Z"},
    {BRASS, "M 52 65 L 74 63 C 81 62 85 58 88 54 L 88 77 C 85 72 81 69 74 68 L 52 68 Z"},
    {BLACK, "O 79 46 2.2"},
    {LINE, "M 81.2 46 L 81.2 35 L 86 38"},
    {0},
};

static Shapes spyglass = {
    {BRASS, "M 55 56 L 68 54 L 69 61 L 55 62 Z"},
    {WOOD, "M 67 53 L 84 49 L 86 61 L 68 62 Z"},
    {BRASS, "M 83 48 L 88 47 L 90 62 L 85 62 Z"},
    {0x6fb35a, "M 8 116 C 2 104 12 98 17 102 C 20 92 33 96 32 104 C 40 104 40 114 36 116 Z"},
    {0},
};

static Shapes musket = {
    {STEEL, "M 73 48 L 75.5 30 L 77 48 Z"},
    {WOOD, "M 72 47 L 76 47 L 73 98 L 75 116 L 65 116 L 68 98 Z"},
    {0},
};

static Shapes flag = {
    {COAT, "M 71 28 C 79 23 84 33 93 28 L 93 56 C 84 61 79 51 70 56 Z"},
    {BRASS, "O 82 42 5"},
    {WOOD, "M 69.5 26 L 72.5 26 L 69.5 116 L 66.5 116 Z"},
    {BRASS, "O 71 24 3"},
    {0},
};

static Shapes grenade = {
    {0xf0862e, "M 77 78 C 70 72 76 68 76 62 C 80 66 81 67 82 70 L 85 65 C 89 73 85 78 81 79 Z"},
    {BLACK, "O 78 87 9.5"},
    {WHITE, "O 81 84 1.8"},
    {BRASS, "M 32 76 C 32 70 41 69 42 74 Z M 68 76 C 68 70 59 69 58 74 Z"},
    {0},
};

static Shapes horse = {
    {BLACK, "M 24 92 C 10 88 8 102 10 110 C 16 106 18 100 24 98 Z"},
    {WOOD, "M 22 96 C 22 86 40 88 60 88 L 70 66 L 73 57 L 77 64 C 84 66 92 76 92 81 C 90 88 82 85 "
           "79 83 C 78 92 76 100 73 104 L 74 117 L 66 117 L 64 107 L 35 107 L 32 117 L 24 117 Z"},
    {BLACK, "M 71 63 C 62 66 60 78 56 88 L 62 88 C 66 80 68 72 73 66 Z O 80 72 1.2"},
    {BRASS, "M 35 88 L 58 88 L 57 102 L 36 102 Z"},
    {WHITE, "M 42 87 L 54 87 L 54 100 L 46 100 Z"},
    {BLACK, "M 46 99 L 54 99 L 54 106 C 59 106 60 108 60 111 L 46 111 Z"},
    {LINE, "M 88 84 L 84 74 M 86 80 C 76 90 66 88 60 84"},
    {0},
};

static Shapes cannon = {
    {WHITE, "M 82 72 C 74 68 79 59 84 62 C 86 54 96 58 93 64 C 98 70 88 76 82 72 Z"},
    {WOOD, "M 14 116 L 52 97 L 56 105 L 24 117 Z"},
    {BLACK, "O 31 103 3 M 34 95 L 81 78 L 85 90 L 39 109 C 31 109 29 98 34 95 Z"},
    {BRASS, "M 79 77 L 84 75 L 89 90 L 84 92 Z"},
    {WOOD, "O 57 105 12.5"},
    {BRASS, "O 57 105 8.5"},
    {LINE, "M 57 96.5 L 57 113.5 M 48.5 105 L 65.5 105 M 51 99 L 63 111 M 63 99 L 51 111"},
    {BLACK, "O 57 105 2.2"},
    {0},
};

static Shapes sword = {
    {BRASS, "M 31 77 C 31 69 42 68 43 75 Z M 69 77 C 69 69 58 68 57 75 Z"},
    {BRASS, "M 37 92 L 63 92 L 63 97 L 37 97 Z"},
    {STEEL, "M 69 86 C 76 78 81 68 87 56 C 87 70 80 82 73 89 Z"},
    {BRASS, "M 66 83 L 77 91 L 75 94 L 64 86 Z"},
    {0},
};

static Shapes castle = {
    {COAT, "M 50 19 L 68 25 L 50 32 Z"},
    {LINE, "M 50 18 L 50 44"},
    {SHADE, "M 37 40 L 43 40 L 43 45 L 47 45 L 47 40 L 53 40 L 53 45 L 57 45 L 57 40 L 63 40 L 63 "
            "80 L 37 80 Z"},
    {BLACK, "M 47 62 L 47 55 C 47 51 53 51 53 55 L 53 62 Z"},
    {STONE, "M 28 68 L 37 68 L 37 74 L 45 74 L 45 68 L 55 68 L 55 74 L 63 74 L 63 68 L 72 68 L 72 "
            "116 L 28 116 Z"},
    {STONE, "M 9 52 L 15 52 L 15 57 L 18 57 L 18 52 L 23 52 L 23 57 L 26 57 L 26 52 L 32 52 L 32 "
            "64 L 30 66 L 30 116 L 11 116 L 11 66 L 9 64 Z"},
    {STONE, "M 91 52 L 85 52 L 85 57 L 82 57 L 82 52 L 77 52 L 77 57 L 74 57 L 74 52 L 68 52 L 68 "
            "64 L 70 66 L 70 116 L 89 116 L 89 66 L 91 64 Z"},
    {BLACK, "M 18 82 L 18 74 C 18 70 23 70 23 74 L 23 82 Z M 77 82 L 77 74 C 77 70 82 70 82 74 L "
            "82 82 Z"},
    {SHADE, "M 11 90 L 20 90 L 20 95 L 11 95 Z M 20 102 L 30 102 L 30 107 L 20 107 Z M 80 92 L 89 "
            "92 L 89 97 L 80 97 Z M 70 104 L 79 104 L 79 109 L 70 109 Z M 33 79 L 42 79 L 42 84 L "
            "33 84 Z M 58 80 L 67 80 L 67 85 L 58 85 Z"},
    {COAT, "M 39 116 L 39 100 C 39 85 61 85 61 100 L 61 116 Z"},
    {LINE, "M 50 89 L 50 116"},
    {BRASS, "O 46.5 104 1.5 O 53.5 104 1.5"},
    {0},
};

static void paint(cairo_t *cr, const Shape *shape, int coat)
{
    for (; shape != NULL && shape->outline != NULL; shape++) {
        bv_outline(cr, shape->outline);
        if (shape->colour == BLUSH) {
            bv_ink(cr, 0xf08a7a, 0.6);
            cairo_fill(cr);
            continue;
        }
        if (shape->colour != LINE) {
            bv_ink(cr, shape->colour == COAT ? coat : shape->colour, 1);
            cairo_fill_preserve(cr);
        }
        bv_ink(cr, BV_INK, 1);
        cairo_stroke(cr);
    }
}

void bv_fort_draw_picture(cairo_t *cr, int card, int colour)
{
    static const Shape *const parts[BV_FORT_N_CARDS][6] = {
        {castle},
        {legs, body, head, chef_hat, spoon_and_pot, hands},
        {legs, body, head, cap, drum, hands},
        {legs, body, head, shako, hands, bugle},
        {legs, body, head, feathered_hat, hands, spyglass},
        {legs, body, head, shako, musket, hands},
        {legs, body, head, shako, flag, hands},
        {legs, body, head, bearskin, grenade, hands},
        {body, hands, head, helmet, horse},
        {legs, body, head, shako, hands, cannon},
        {legs, body, head, bicorne, sword, hands},
    };
    cairo_save(cr);
    cairo_set_line_width(cr, 1.2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (gsize i = 0; i < G_N_ELEMENTS(parts[card]); i++)
        paint(cr, parts[card][i], colour);
    cairo_restore(cr);
}
