#include "draw/silhouette.h"

/* Each figure is a list of outlines in a square of 100. Within one outline, overlaps are holes. */

static const char *const soldier[] = {
    "M46 0 C50 0 51 6 49 10 L44 10 C42 6 42 1 46 0 Z",
    "M38 8 L55 8 L53.5 20 L59 22.5 L59 24 L40.5 22 Z",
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

static const char *const horseman[] = {
    "M22 49 C28 44 38 47 46 47 C53 47 58 45 62 41 C66 34 71 29 78 28 L80 22 L83 29 "
    "C87 32 92 40 96 46 C97 49 93 52 90 50 C87 48 83 47 80 44 C78 49 77 54 76 59 "
    "C78 61 86 63 89 67 C90 70 86 79 83 85 L78 82 L82 71 L72 69 L71 81 L71 94 L75 99 L66 99 "
    "L65 81 L62 70 C55 72 47 71 40 68 C39 73 36 77 34 80 L38 94 L42 99 L34 99 L27 80 L28 73 "
    "L22 80 L17 93 L19 99 L11 99 L11 92 L15 77 C19 72 20 67 19 62 C18 57 19 52 22 49 Z",
    "M23 49 C14 46 10 52 9 60 C8 66 6 71 2 74 C11 75 14 67 15 61 C16 57 18 55 21 55 Z",
    "M42 49 L43 31 C43 25 46 23 50 23 C54 23 56 26 55.5 32 L55 49 Z",
    "O50 19.5 4.4",
    "M44.5 7 L55.5 7 L54.5 15 L58.5 17 L45.5 17 Z",
    "M48 8 C46 4 47 0 50 0 C53 0 53.5 4 52 8 Z",
    "M52 25 L61 27 L65 20 L69 22 L64 32 L53 32 Z",
    "M66 21 C69 14 69 7 66 0 C73 6 73 15 69.5 23 Z",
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

BvFigure bv_figure_of_block(BvBlock block)
{
    static const BvFigure figures[] = {BV_FIGURE_SOLDIER, BV_FIGURE_HORSEMAN, BV_FIGURE_GUN,
                                       BV_FIGURE_WAGON};
    return figures[block];
}

void bv_draw_figure(cairo_t *cr, BvFigure figure, double x, double y, double size)
{
    static const char *const *const outlines[] = {
        [BV_FIGURE_SOLDIER] = soldier, [BV_FIGURE_HORSEMAN] = horseman, [BV_FIGURE_GUN] = gun,
        [BV_FIGURE_GENERAL] = general, [BV_FIGURE_FLAG] = flag,         [BV_FIGURE_SABRES] = sabres,
        [BV_FIGURE_WAGON] = wagon,     [BV_FIGURE_TENT] = tent,         [BV_FIGURE_BARREL] = barrel,
    };
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, size / 100, size / 100);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    if (figure == BV_FIGURE_LAUREL)
        draw_laurel(cr);
    for (const char *const *outline = outlines[figure]; outline != NULL && *outline != NULL;
         outline++) {
        bv_outline(cr, *outline);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}
