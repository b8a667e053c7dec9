/* What stands in a hex, what its ground does, and what order dice give. */
#include "app/skirmish/screen.h"
#include "draw/skirmish/look.h"
#include "games/skirmish/rule-text.h"

#define BLOCK_SPAN 72.0 /* with its marks */

typedef struct {
    int colour;
    BvBlockType type;
    gboolean facing_left;
} Look;

static void paint_block(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Look *look = data;
    cairo_translate(cr, canvas->width / 2, canvas->height / 2);
    cairo_scale(cr, canvas->height / BLOCK_SPAN, canvas->height / BLOCK_SPAN);
    bv_draw_single_block(cr, look->colour, look->type, look->facing_left);
}

GtkWidget *bv_block_type_picture(const BvPosition *view, int side, BvBlockType type, int size)
{
    const Look look = {view->rules->sides[side].colour, type,
                       bv_skirmish_faces_left(bv_skirmish(view), side, BV_SOUTH)};
    return bv_picture_new(NULL, (BvPictureSize){size, size}, paint_block, &look, sizeof look);
}

static GtkWidget *cell(const char *style, const char *text)
{
    GtkWidget *label = bv_style(gtk_label_new(text), style);
    gtk_label_set_justify(GTK_LABEL(label), GTK_JUSTIFY_CENTER);
    return label;
}

void bv_sk_add_yields(GtkWidget *column, const BvPosition *view, BvBlocks stack)
{
    static const BvFace faces[] = {BV_FACE_INFANTRY, BV_FACE_CAVALRY, BV_FACE_ARTILLERY,
                                   BV_FACE_SABRE};
    const BvSkirmish *skirmish = bv_skirmish(view);
    const guint kinds = bv_stack_kinds(skirmish, stack);
    const int side = skirmish->blocks[bv_hexes_first(stack)].side;
    GtkGrid *grid = GTK_GRID(bv_add(
        column, g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 1, NULL)));
    for (int i = 0; i < (int)G_N_ELEMENTS(faces); i++)
        gtk_grid_attach(grid, bv_centre(bv_die_picture((int)faces[i], 24)), i + 1, 0, 1, 1);
    for (BvBlockKind kind = 0; kind < BV_N_BLOCK_KINDS; kind++) {
        if ((kinds & 1U << kind) == 0)
            continue;
        const int type = (int)kind | (kind == BV_BLOCK_GUN ? BV_CREW : 0);
        gtk_grid_attach(grid, bv_centre(bv_block_type_picture(view, side, type, 30)), 0,
                        (int)kind + 1, 1, 1);
        for (int i = 0; i < (int)G_N_ELEMENTS(faces); i++) {
            g_autofree char *text = bv_yield_text(view, kind, faces[i]);
            gtk_grid_attach(grid, cell("bv-odds", text), i + 1, (int)kind + 1, 1, 1);
        }
    }
    bv_add(column, bv_label("bv-note", _("MP: movement points. FP: firepower.")));
    if (kinds & 1U << BV_BLOCK_INFANTRY)
        bv_add(column, bv_label("bv-note", "%s", bv_infantry_trades_text()));
}

void bv_sk_add_hex_card(GtkWidget *column, const BvPosition *view, int viewer, int hex)
{
    const BvSkirmish *skirmish = bv_skirmish(view);
    const BvBlocks stack = bv_stack_in(skirmish, hex);
    g_autofree char *ground = bv_map_describe(&skirmish->map, hex);
    g_autofree char *effect = bv_skirmish_ground_text(view, hex);
    g_autofree char *tokens = bv_skirmish_tokens_text(view, hex);
    if (stack != 0) {
        const int side = bv_skirmish_owner(skirmish, hex);
        g_autofree char *blocks = bv_stack_text(skirmish, stack);
        g_autofree char *notes = bv_stack_notes(view, stack);
        bv_add(column, bv_line("bv-note", "%s", bv_side_name(view->rules, side)));
        bv_add(column, bv_label("bv-heading", "%s", blocks));
        bv_add(column, bv_label("bv-prose", "%s", notes));
    }
    bv_add(column, bv_label(stack != 0 ? "bv-prose bv-major bv-section" : "bv-prose bv-major",
                            _("%s: %s"), bv_hex_name(hex), ground));
    if (*tokens != '\0')
        bv_add(column, bv_label("bv-prose", "%s", tokens));
    bv_add(column, bv_label("bv-prose", "%s", effect));
}
