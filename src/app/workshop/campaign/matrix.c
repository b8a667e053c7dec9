/* What each pair of maneuver cards brings. */
#include "app/campaign/pieces.h"
#include "app/workshop/campaign/sections.h"
#include "games/campaign/text.h"

#define CARD_WIDTH 48
#define NEUTRAL 0x857b6b

typedef struct {
    BvCell cell;
    int colours[2];
    const char *names[2];
} Look;

static BvCell *cell_at(BvForm *form, int index)
{
    return &bv_edited(form)->matrix[index / BV_N_CARDS].cells[index % BV_N_CARDS];
}

/* A strip in the colour of the side that holds it, with a star for each level. */
static void paint_advantage(cairo_t *cr, const BvCanvas *canvas, const Look *look)
{
    const int colour = look->colours[look->cell.advantage];
    const int stars = MAX(look->cell.level, 1);
    const double top = canvas->height - 20;
    bv_rounded_box(cr, &(BvBox){3, top, canvas->width - 6, 17}, 4);
    bv_ink(cr, colour, 1);
    cairo_fill(cr);
    bv_ink(cr, bv_legible_on(colour), 1);
    for (int i = 0; i < stars; i++)
        bv_star(cr, 12 + 11 * i, top + 9, 5.5);
    cairo_fill(cr);
    bv_letter(cr, &(BvFont){BV_SANS, 11, BV_BOLD}, look->names[look->cell.advantage],
              &(BvBox){8 + 11 * stars, top, canvas->width - 13 - 11 * stars, 17}, 0.5);
}

static void paint_cell(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Look *look = data;
    const BvCell *cell = &look->cell;
    const gboolean attack = cell->result == BV_RESULT_STANDARD && cell->attacker != BV_NONE;
    const gboolean skirmish = cell->result >= BV_RESULT_SKIRMISH_1;
    const int colour = bv_canvas_colour(canvas, attack     ? look->colours[cell->attacker]
                                                : skirmish ? NEUTRAL
                                                           : BV_GOLD);
    bv_rounded_box(cr, &(BvBox){0, 0, canvas->width, canvas->height}, 7);
    bv_ink(cr, colour, skirmish ? 0.1 : 0.18);
    cairo_fill(cr);
    bv_ink(cr, colour, 1);
    if (attack) {
        bv_ink(cr, bv_mix(colour, canvas->ink, canvas->dark ? 0.45 : 0), 1);
        const double top = cell->advantage != BV_NONE ? 5 : canvas->height / 2 - 19;
        bv_letter(cr, &(BvFont){BV_SERIF, 18, BV_BOLD}, look->names[cell->attacker],
                  &(BvBox){4, top, canvas->width - 8, 22}, 0.5);
        bv_ink(cr, canvas->ink, 0.85);
        bv_letter(cr, &(BvFont){BV_SANS, 12}, _("attacking"),
                  &(BvBox){4, top + 20, canvas->width - 8, 16}, 0.5);
    } else {
        g_autofree char *text =
            skirmish ? g_strdup_printf(_("Skirmish %d"), cell->result - BV_RESULT_SKIRMISH_1 + 1)
                     : g_strdup(_("Meeting"));
        bv_draw_figure(cr, skirmish ? BV_FIGURE_SKIRMISHER : BV_FIGURE_SABRES,
                       canvas->width / 2 - 17, 7, 34);
        bv_ink(cr, canvas->ink, 0.85);
        bv_letter(cr, &(BvFont){BV_SANS, 12}, text,
                  &(BvBox){4, canvas->height - 23, canvas->width - 8, 18}, 0.5);
    }
    if (attack && cell->advantage != BV_NONE)
        paint_advantage(cr, canvas, look);
}

static int count_cells(BvForm *form, void *data)
{
    return BV_N_CARDS * BV_N_CARDS;
}

static char *describe_cell(BvForm *form, void *data, int index, void *out)
{
    const BvRules sides = bv_coloured_sides(form);
    Look *look = out;
    look->cell = *cell_at(form, index);
    for (int side = 0; side < 2; side++) {
        look->colours[side] = sides.sides[side].colour;
        look->names[side] = bv_side_name(&sides, side);
    }
    BvCell sound = look->cell;
    bv_cell_tidy(&sound);
    g_autofree char *text = bv_cell_text(&sides, &sound);
    return g_strdup_printf(_("%s against %s. %s"),
                           bv_words_label(&bv_card_words, NULL, index / BV_N_CARDS),
                           bv_words_label(&bv_card_words, NULL, index % BV_N_CARDS), text);
}

static const BvGalleryKind cells = {
    {70, 66, .stretches = TRUE},
    paint_cell,
    sizeof(Look),
    count_cells,
    describe_cell,
    bv_set_pick,
    bv_get_pick,
    .columns = BV_N_CARDS,
};

static void fill_grid(BvForm *form, GtkWidget *panel, void *data)
{
    const BvRules sides = bv_coloured_sides(form);
    GtkGrid *grid =
        GTK_GRID(bv_add(panel, bv_gallery_new(form, &cells, &bv_picks(form)->cell, _("Matrix"))));
    for (BvCard card = 0; card < BV_N_CARDS; card++) {
        gtk_grid_attach(grid, bv_card_picture(&sides, 0, card, CARD_WIDTH, 0), 0, 1 + (int)card, 1,
                        1);
        gtk_grid_attach(grid, bv_card_picture(&sides, 1, card, CARD_WIDTH, 0), 1 + (int)card, 0, 1,
                        1);
    }
    bv_add(panel,
           bv_line("bv-note", _("Rows: the card of %s. Columns: that of %s. ★ An advantage."),
                   bv_side_name(&sides, 0), bv_side_name(&sides, 1)));
}

static void tidy(BvForm *form, GtkWidget *control, void *cell)
{
    const BvPicks *picks = bv_picks(form);
    bv_cell_tidy(cell);
    if (picks->mirrors)
        bv_matrix_mirror(bv_edited(form), picks->cell / BV_N_CARDS, picks->cell % BV_N_CARDS);
}

static void show_if_standard(BvForm *form, GtkWidget *control, void *cell)
{
    gtk_widget_set_sensitive(control, ((const BvCell *)cell)->result == BV_RESULT_STANDARD);
}

static void show_if_advantage(BvForm *form, GtkWidget *control, void *cell)
{
    gtk_widget_set_sensitive(control, ((const BvCell *)cell)->advantage != BV_NONE);
}

/* The file calls the sides a and b, and counts the levels. */
static GtkWidget *add_choice(BvForm *form, GtkWidget *panel, const char *attribute,
                             const BvWords *words, const char *label)
{
    BvCell *cell = cell_at(form, bv_picks(form)->cell);
    BvField field = *bv_field_at(bv_campaign_field("matrix/row/cell")->members, attribute);
    field.words = words;
    return bv_add_stacked(
        panel, label,
        bv_control_then(bv_choice_control(form, &field, cell, label, NULL), tidy, cell));
}

static void fill_cell(BvForm *form, GtkWidget *panel, void *data)
{
    static const BvWord levels[] = {{"1", N_("Single")}, {"2", N_("Double")}, {0}};
    static const BvWords level_words = {.list = levels, .first = 1};
    const BvRules sides = bv_coloured_sides(form);
    const int index = bv_picks(form)->cell;
    BvCell *cell = cell_at(form, index);
    GtkWidget *cards = bv_add(panel, bv_centre(bv_row(8)));
    bv_add(cards, bv_card_picture(&sides, 0, index / BV_N_CARDS, 84, 0));
    bv_add(cards, bv_card_picture(&sides, 1, index % BV_N_CARDS, 84, 0));
    bv_add_stacked(
        panel, _("These cards bring"),
        bv_control_then(
            bv_field_control(form, bv_campaign_field("matrix/row/cell/result"), cell, _("Result")),
            tidy, cell));
    bv_form_watch(form, add_choice(form, panel, "attacker", &bv_side_words, _("Attacker")),
                  show_if_standard, cell);
    bv_form_watch(form,
                  add_choice(form, panel, "advantage", &bv_side_or_none_words, _("Advantage")),
                  show_if_standard, cell);
    bv_form_watch(form, add_choice(form, panel, "level", &level_words, _("Level of advantage")),
                  show_if_advantage, cell);
}

static void fill(BvForm *form, GtkWidget *row, void *data)
{
    BvPicks *picks = bv_picks(form);
    bv_form_region(form, bv_add_panel(bv_add_scrolling(row, 0), NULL, NULL), bv_shape_of_sides,
                   fill_grid, NULL);
    GtkWidget *panel = bv_add_panel(bv_add_scrolling(row, 236), NULL, NULL);
    bv_add(panel, bv_form_region(form, bv_column(8), bv_shape_of_pick, fill_cell, &picks->cell));
    bv_add(panel, bv_check_control(form, BV_PICK_FIELD(NULL), &picks->mirrors, 0,
                                   _("Make the same change for the other side")));
    bv_add(panel, bv_restore_button(form, bv_campaign_field("matrix")->members, bv_edited(form),
                                    _("Matrix")));
}

static gboolean select_at(BvPicks *picks, const BvCampaignRules *rules, const void *at)
{
    const int index = bv_index_within(at, rules->matrix, sizeof(BvCell), BV_N_CARDS * BV_N_CARDS);
    /* A mirrored change is undone in both its cells, and the one selected will do. */
    return index == picks->cell % BV_N_CARDS * BV_N_CARDS + picks->cell / BV_N_CARDS &&
                   picks->mirrors
               ? TRUE
               : bv_pick_if_found(&picks->cell, index);
}

const BvEditorSection bv_matrix_section = {N_("Matrix"), BV_FIGURE_SABRES, fill, select_at};
