#include "draw/silhouette.h"

/* Each figure is a list of outlines in a square of 100. Within one outline, overlaps are holes. */

static const char *const marcher[] = {
    "M41.5 21 L53 22 L55 27.5 L53 28 L52.5 32 L49 33 L49 37 L41 36 Z",
    "M39 35 C44 33 52 34 54 37 C58 44 57 52 55 61 L41 62 L35 74 L31 71 L37 55 Z",
    "M27 39 L39 38 L38 54 L26 53 Z",
    "O32.5 34.5 4.6",
    "M43 58 L55 58 L62 75 L64 94 L72 96.5 L72 99.5 L57 99.5 L53 79 Z",
    "M38 58 L50 60 L46 79 L35 93 L40 97 L38 100 L25 94 L36 75 Z",
    "M63.4 0 L65 17 L66.5 17 L67 50 L70 65 L62.5 66 L63 50 Z",
    "M49 38 L55 39 L57 49 L66 50 L66 56 L51 56 Z",
    NULL,
};

static const char *const shako[] = {
    "M46 0 C50 0 51 6 49 10 L44 10 C42 6 42 1 46 0 Z",
    "M38 8 L55 8 L53.5 20 L59 22.5 L59 24 L40.5 22 Z",
    NULL,
};

/* A grenadier stands to attention under his bearskin. */
static const char *const grenadier[] = {
    "M39 26 C33 14 36 0 47 0 C58 0 61 14 56 26 Z",
    "M38 20 C30 16 28 6 31 0 C36 4 38 12 40 18 Z",
    "M42 25 L54 25 L56 31 L54 32 L53 36 L50 37 L50 41 L41 40 Z",
    "M37 39 C44 36 53 37 56 41 C59 48 58 56 56 64 L59 80 L33 82 L37 60 Z",
    "M25 43 L38 42 L37 58 L24 57 Z",
    "O31 38.5 4.6",
    "M39 78 L55 78 L53 94 L61 97 L61 100 L40 100 Z",
    "M70 14 L71.5 34 L73 34 L73 84 L77 100 L68 100 L69 84 Z",
    "M51 42 L57 42 L62 53 L73 51 L74 57 L57 61 Z",
    NULL,
};

static const char *const skirmisher[] = {
    "M31 8 C35 8 36 13 34 17 L29 17 C27 13 27 9 31 8 Z",
    "M24 16 L41 15 L41 27 L47 29 L47 31 L27 30 Z",
    "M28 28 L41 29 L43 35 L41 36 L40 41 L36 45 L27 43 Z",
    "M22 44 C28 40 38 41 41 45 C43 54 40 63 38 72 L17 76 C17 64 18 52 22 44 Z",
    "M10 47 L22 46 L20 62 L8 61 Z",
    "M36 41 L52 38 L99 34 L99 37.5 L54 44 L38 50 Z",
    "M34 47 L39 46 L50 54 L61 41 L66 43 L52 62 Z",
    "M28 66 L56 67 C60 68 60 72 59 76 L57 94 L66 97 L66 100 L49 100 L49 78 L28 80 Z",
    "M18 72 L35 74 L34 96 C34 99 31 100 28 100 L8 98 L5 100 L0 100 L2 88 L22 90 Z",
    NULL,
};

static const char *const mount[] = {
    "M22 49 C28 44 38 47 46 47 C53 47 58 45 62 41 C66 34 71 29 78 28 L80 22 L83 29 "
    "C87 32 92 40 96 46 C97 49 93 52 90 50 C87 48 83 47 80 44 C78 49 77 54 76 59 "
    "C78 61 86 63 89 67 C90 70 86 79 83 85 L78 82 L82 71 L72 69 L71 81 L71 94 L75 99 L66 99 "
    "L65 81 L62 70 C55 72 47 71 40 68 C39 73 36 77 34 80 L38 94 L42 99 L34 99 L27 80 L28 73 "
    "L22 80 L17 93 L19 99 L11 99 L11 92 L15 77 C19 72 20 67 19 62 C18 57 19 52 22 49 Z",
    "M23 49 C14 46 10 52 9 60 C8 66 6 71 2 74 C11 75 14 67 15 61 C16 57 18 55 21 55 Z",
    "M42 49 L43 31 C43 25 46 23 50 23 C54 23 56 26 55.5 32 L55 49 Z",
    "O50 19.5 4.4",
    NULL,
};

static const char *const hussar[] = {
    "M44.5 7 L55.5 7 L54.5 15 L58.5 17 L45.5 17 Z",
    "M48 8 C46 4 47 0 50 0 C53 0 53.5 4 52 8 Z",
    "M52 25 L61 27 L65 20 L69 22 L64 32 L53 32 Z",
    "M66 21 C69 14 69 7 66 0 C73 6 73 15 69.5 23 Z",
    NULL,
};

static const char *const lancer[] = {
    "M42 6 L58 6 L53 11 L54.5 15 L58.5 17 L45.5 17 L47 11 Z",
    "M52 26 L62 30 L62 36 L52 33 Z",
    "M54 72 L64 -4 L67 -4 L57 72 Z",
    "M66 -2 L94 0 L84 6 L92 14 L64 13 Z",
    NULL,
};

/* Heavy cavalry is at the gallop, with the point of the sword forward. */
static const char *const dragoon[] = {
    "M22 55 C29 49 38 53 46 53 C53 53 59 51 63 47 C68 41 73 37 80 37 L82 31 L85 38 "
    "C90 41 95 48 99 54 C100 57 96 60 93 58 C89 56 86 56 83 53 C81 58 80 62 79 66 L92 69 "
    "C95 70 96 73 97 76 L100 87 L94 89 L89 77 L77 77 L84 84 L78 97 L72 94 L76 86 L64 79 "
    "C56 81 47 80 40 77 C37 82 32 85 27 86 L20 98 L12 98 L21 81 L22 78 L13 82 L6 93 L0 90 L8 76 "
    "C14 73 18 71 18 66 C18 61 19 58 22 55 Z",
    "M23 55 C16 48 7 50 0 60 C7 62 13 58 20 61 Z",
    "M40 55 L41 37 C42 29 47 27 52 28 C58 29 60 34 58 41 L55 55 Z",
    "O53 22.5 5",
    "M46 21 C45 12 58 10 59 19 L63 21 Z",
    "M60 12 C58 2 44 3 41 13 C39 20 34 25 27 27 C36 30 44 25 47 16 Z",
    "M54 30 L70 24 L72 29 L56 38 Z",
    "M69 25 L100 15 L71 29 Z",
    "M68 21 L71 20 L75 31 L72 32 Z",
    NULL,
};

static const char *const horse_head[] = {
    "M4 50 C2 32 8 14 22 7 L24 -2 L30 6 C37 11 44 22 49 30 C50 35 44 39 40 36 "
    "C36 33 31 32 28 28 C26 36 29 43 32 50 Z",
    NULL,
};

static const char *const gun[] = {
    "O56 64 26 O56 64 21",
    "O56 64 5.5",
    "M54.6 42 L57.4 42 L57.4 86 L54.6 86 Z",
    "M34 62.6 L78 62.6 L78 65.4 L34 65.4 Z",
    "M39.5 49.5 L41.5 47.5 L72.5 78.5 L70.5 80.5 Z",
    "M70.5 47.5 L72.5 49.5 L41.5 80.5 L39.5 78.5 Z",
    "M29 32 L90 20 L91 17.5 L97 16.5 L99.5 30 L93.5 31 L92 29.5 L33 48 C25 48 23 35 29 32 Z",
    "O22 42 3.8",
    "M42 42 L56 42 L54 52 L12 86 L15 90 L0 90 L1 83 Z",
    NULL,
};

static const char *const general[] = {
    "M4 44 C20 41 26 10 50 10 C74 10 80 41 96 44 C82 51 64 41 50 41 C36 41 18 51 4 44 Z "
    "O64 26 5 O64 26 2",
    "M35 44 C44 42.5 56 42.5 65 44 C66 57 60 68 50 68 C40 68 34 57 35 44 Z",
    "M37 65 L50 77 L63 65 L65 72 C73 74 82 75 86 80 L90 96 L10 96 L14 80 C18 75 27 74 35 72 Z "
    "O50 83 1.8 O50 90 1.8 M68 81 L70 85 L74 87 L70 89 L68 93 L66 89 L62 87 L66 85 Z",
    "M8 88 C6 76 14 71 28 72 L28 78 L18 80 L16 88 Z",
    "M92 88 C94 76 86 71 72 72 L72 78 L82 80 L84 88 Z",
    NULL,
};

static const char *const flag[] = {
    "M20 12 L26 12 L26 98 L20 98 Z",
    "M23 0 L29 10 L23 16 L17 10 Z",
    "M27 18 C44 8 58 30 88 18 L88 60 C58 72 44 50 27 60 Z",
    NULL,
};

static const char *const sabres[] = {
    "M23 72 C48 54 72 32 90 4 C84 36 58 62 29 79 Z",
    "M13 66 L18 62 L38 87 L33 91 Z",
    "M22 74 L27 80 L12 94 L6 88 Z",
    "M77 72 C52 54 28 32 10 4 C16 36 42 62 71 79 Z",
    "M87 66 L82 62 L62 87 L67 91 Z",
    "M78 74 L73 80 L88 94 L94 88 Z",
    NULL,
};

static const char *const wagon[] = {
    "M10 48 L4 22 C22 28 30 20 44 24 C58 20 66 28 84 22 L78 48 Z",
    "M8 51 L80 51 L77 66 L11 66 Z",
    "M76 60 L100 66 L99 69 L75 64 Z",
    "O25 74 15 O25 74 11",
    "O66 77 12 O66 77 8",
    "M24 60 L26 60 L26 88 L24 88 Z",
    "M11 73 L39 73 L39 75 L11 75 Z",
    "M65 66 L67 66 L67 88 L65 88 Z",
    "M55 76 L77 76 L77 78 L55 78 Z",
    NULL,
};

static const char *const tent[] = {
    "M50 24 C42 48 24 72 4 90 L38 90 C45 78 49 66 50 54 C51 66 55 78 62 90 L96 90 "
    "C76 72 58 48 50 24 Z",
    "M48.7 4 L51.3 4 L51.3 30 L48.7 30 Z",
    "M51 5 L72 11 L51 17 Z",
    NULL,
};

static const char *const barrel[] = {
    "M28 8 L72 8 C75 13 77 18 79 24 L21 24 C23 18 25 13 28 8 Z",
    "M19.5 29 L80.5 29 C84 43 84 57 80.5 71 L19.5 71 C16 57 16 43 19.5 29 Z "
    "M37 29 L40 29 C38 43 38 57 40 71 L37 71 C35 57 35 43 37 29 Z "
    "M63 29 L60 29 C62 43 62 57 60 71 L63 71 C65 57 65 43 63 29 Z",
    "M28 92 L72 92 C75 87 77 82 79 76 L21 76 C23 82 25 87 28 92 Z",
    NULL,
};

static void draw_laurel(cairo_t *cr)
{
    for (int branch = -1; branch <= 1; branch += 2) {
        for (int leaf = 0; leaf < 6; leaf++) {
            cairo_save(cr);
            cairo_translate(cr, 50, 50);
            cairo_scale(cr, branch, 1);
            cairo_rotate(cr, -0.08 - leaf * 0.43);
            bv_outline(cr, "M0 37 C6 47 15 48 23 43 C17 36 8 34 0 37 Z");
            cairo_fill(cr);
            bv_outline(cr, "M0 37 C2 28 8 23 16 22 C15 30 9 36 0 37 Z");
            cairo_fill(cr);
            cairo_restore(cr);
        }
    }
}

BvFigure bv_figure_of_block(BvBlockKind block)
{
    static const BvFigure figures[] = {BV_FIGURE_SOLDIER, BV_FIGURE_HORSEMAN, BV_FIGURE_DRAGOON,
                                       BV_FIGURE_GUN,     BV_FIGURE_WAGON,    BV_FIGURE_GENERAL};
    return figures[block];
}

static void fill_outlines(cairo_t *cr, const char *const *outlines)
{
    for (; outlines != NULL && *outlines != NULL; outlines++) {
        bv_outline(cr, *outlines);
        cairo_fill(cr);
    }
}

BvFigure bv_figure_of_troop(const BvTroop *troop)
{
    switch (troop->arm) {
    case BV_ARM_INFANTRY:
        if (bv_troop_is(troop, BV_CLASS_LIGHT))
            return BV_FIGURE_SKIRMISHER;
        return bv_troop_is(troop, BV_CLASS_GUARD) || bv_troop_is(troop, BV_CLASS_GRENADIER)
                   ? BV_FIGURE_GRENADIER
                   : BV_FIGURE_SOLDIER;
    case BV_ARM_CAVALRY:
        if (bv_troop_has(troop, BV_EDITION_BLOCKS, BV_TRAIT_LANCES))
            return BV_FIGURE_LANCER;
        return bv_troop_is(troop, BV_CLASS_HEAVY) ? BV_FIGURE_DRAGOON : BV_FIGURE_HORSEMAN;
    case BV_ARM_ARTILLERY:
        return bv_troop_is(troop, BV_CLASS_HORSE) ? BV_FIGURE_HORSE_GUN : BV_FIGURE_GUN;
    default:
        return BV_FIGURE_GENERAL;
    }
}

void bv_draw_figure(cairo_t *cr, BvFigure figure, double x, double y, double size)
{
    static const char *const *const parts[BV_N_FIGURES][2] = {
        [BV_FIGURE_SOLDIER] = {marcher, shako},
        [BV_FIGURE_HORSEMAN] = {mount, hussar},
        [BV_FIGURE_GUN] = {gun},
        [BV_FIGURE_GENERAL] = {general},
        [BV_FIGURE_FLAG] = {flag},
        [BV_FIGURE_SABRES] = {sabres},
        [BV_FIGURE_WAGON] = {wagon},
        [BV_FIGURE_TENT] = {tent},
        [BV_FIGURE_BARREL] = {barrel},
        [BV_FIGURE_SKIRMISHER] = {skirmisher},
        [BV_FIGURE_GRENADIER] = {grenadier},
        [BV_FIGURE_LANCER] = {mount, lancer},
        [BV_FIGURE_DRAGOON] = {dragoon},
        [BV_FIGURE_HORSE_GUN] = {horse_head},
    };
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, size / 100, size / 100);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    fill_outlines(cr, parts[figure][0]);
    fill_outlines(cr, parts[figure][1]);
    if (figure == BV_FIGURE_LAUREL)
        draw_laurel(cr);
    if (figure == BV_FIGURE_HORSE_GUN) {
        cairo_translate(cr, 20, 28);
        cairo_scale(cr, 0.8, 0.8);
        fill_outlines(cr, gun);
    }
    cairo_restore(cr);
}
