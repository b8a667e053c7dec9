#include "draw/board/cards.h"

#include "draw/board/card-emblems.h"
#include "draw/pieces.h"
#include "draw/silhouette.h"

#define STOCK 0xfcf6e6
#define SEPIA 0x6b5233
#define SECTION_COLOUR 0x33573f
#define TACTIC_COLOUR 0x63304a

static const BvBox frame = {5, 4.5, BV_COMMAND_CARD_WIDTH - 10, BV_COMMAND_CARD_HEIGHT - 11};

/* Leaves the path of the printed frame. */
static void draw_stock(cairo_t *cr)
{
    const BvBox card = {1, 0.5, BV_COMMAND_CARD_WIDTH - 2, BV_COMMAND_CARD_HEIGHT - 3};
    cairo_new_path(cr);
    bv_rounded_box(cr, &(BvBox){card.x + 0.5, card.y + 2.5, card.width, card.height}, 7);
    bv_ink(cr, 0x000000, 0.22);
    cairo_fill(cr);
    bv_rounded_box(cr, &card, 7);
    bv_ink(cr, STOCK, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, SEPIA, 0.6);
    cairo_set_line_width(cr, 0.8);
    cairo_stroke(cr);
    bv_rounded_box(cr, &frame, 3.5);
}

/* Centred lines, in the largest type up to the font's that fits the box. */
static void letter_lines(cairo_t *cr, BvFont font, const char *text, const BvBox *box)
{
    const double least = font.size * 0.55;
    for (;;) {
        g_autoptr(PangoLayout) layout = bv_layout(cr, &font, text);
        pango_layout_set_width(layout, pango_units_from_double(box->width));
        pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
        pango_layout_set_spacing(layout, pango_units_from_double(-0.22 * font.size));
        const double height = bv_layout_height(layout);
        if (font.size <= least ||
            (height <= box->height && bv_layout_width(layout) <= box->width)) {
            cairo_move_to(cr, box->x, box->y + (box->height - height) / 2);
            pango_cairo_show_layout(cr, layout);
            cairo_new_path(cr);
            return;
        }
        font.size *= 0.95;
    }
}

static void draw_orders(cairo_t *cr, const BvCardRules *rules, gboolean skirmish, int orders,
                        double x)
{
    cairo_save(cr);
    cairo_translate(cr, x, 0);
    bv_outline(cr, "M0 41 L11 49 L11 54 L0 46.5 L-11 54 L-11 49 Z "
                   "M0 50 L11 58 L11 63 L0 55.5 L-11 63 L-11 58 Z");
    bv_ink(cr, SECTION_COLOUR, 1);
    cairo_fill(cr);
    bv_rounded_box(cr, &(BvBox){-11.5, 66, 23, 23}, 3);
    cairo_fill(cr);
    bv_ink(cr, STOCK, 1);
    if (rules->by_command && skirmish) {
        cairo_translate(cr, -9.5, 68);
        bv_draw_die(cr, BV_FACE_SABRE, 19);
    } else if (rules->by_command) {
        /* A fan of cards: as many orders as there are in hand. */
        for (int card = -1; card <= 1; card++) {
            cairo_save(cr);
            cairo_translate(cr, 0, 87);
            cairo_rotate(cr, card * 0.42);
            bv_rounded_box(cr, &(BvBox){-4, -17.5, 8, 13}, 1.2);
            bv_ink(cr, STOCK, 1);
            cairo_fill_preserve(cr);
            bv_ink(cr, SECTION_COLOUR, 1);
            cairo_stroke(cr);
            cairo_restore(cr);
        }
    } else {
        g_autofree char *text = g_strdup_printf("%d", orders);
        bv_letter(cr, &(BvFont){BV_SANS, 19, BV_BOLD}, text, &(BvBox){-10, 65.5, 20, 24}, 0.5);
    }
    cairo_restore(cr);
}

static void draw_sections(cairo_t *cr, const BvCardRules *rules, gboolean skirmish)
{
    const BvBox field = {8.5, 37.5, 87, 55};
    const double width = field.width / BV_N_SECTIONS;
    for (BvSection section = 0; section < BV_N_SECTIONS; section++) {
        const double x = field.x + section * width;
        const int orders = rules->sections[section];
        cairo_rectangle(cr, x, field.y, width, field.height);
        bv_ink(cr, orders > 0 ? 0xd3dfb8 : 0xf0e7d0, 1);
        cairo_fill(cr);
        if (orders > 0)
            draw_orders(cr, rules, skirmish, orders, x + width / 2);
    }
    bv_ink(cr, SEPIA, 0.7);
    cairo_rectangle(cr, field.x, field.y, field.width, field.height);
    cairo_stroke(cr);
    cairo_set_dash(cr, (const double[]){3, 2}, 2, 0);
    for (int line = 1; line < BV_N_SECTIONS; line++) {
        cairo_move_to(cr, field.x + line * width, field.y);
        cairo_rel_line_to(cr, 0, field.height);
    }
    cairo_stroke(cr);
}

static char *section_effect(const BvCardRules *rules, BvBattleCard card)
{
    static const char *const places[] = {N_("Left"), N_("Centre"), N_("Right")};
    int orders = 0;
    int sections = 0;
    const char *place = "";
    for (BvSection section = 0; section < BV_N_SECTIONS; section++) {
        orders += rules->sections[section];
        if (rules->sections[section] > 0) {
            sections++;
            place = _(places[section]);
        }
    }
    if (sections > 1)
        place = sections == 2 && rules->sections[BV_CENTRE] == 0 ? _("Both flanks")
                                                                 : _("Along the line");
    if (rules->by_command)
        return g_strdup_printf(_("%s\n1 order per card"), place);
    if (bv_card_is_scout(card))
        return g_strdup_printf(_("%s\nthen draw 1 of 2"), place);
    return g_strdup_printf(ngettext("%s\n%d order", "%s\n%d orders", orders), place, orders);
}

static char *effect(const BvCardRules *rules, BvBattleCard card, BvEdition edition)
{
    const int move = rules->move[edition];
    switch (card) {
    case BV_BAYONET_CHARGE:
        return g_strdup_printf(_("%d infantry\nmove %d, melee"), rules->orders, move);
    case BV_BOMBARD:
        return g_strdup_printf(_("%d batteries\n+%d, or move %d"), rules->orders, rules->dice,
                               move);
    case BV_CAVALRY_CHARGE:
        return g_strdup_printf(_("%d cavalry\nmelee at +%d"), rules->orders, rules->dice);
    case BV_COUNTER_ATTACK:
        return g_strdup(_("Repeat the\nenemy’s card"));
    case BV_ELAN:
        return g_strdup_printf(_("Roll for orders\nbattle at +%d"), rules->dice);
    case BV_FIRE_AND_HOLD:
        return g_strdup_printf(_("%d units stand\nand fire at +%d"), rules->orders, rules->dice);
    case BV_FIRST_STRIKE:
        return g_strdup(_("When attacked,\nroll first"));
    case BV_FORCE_MARCH:
        return g_strdup_printf(_("A section’s foot\nmoves %d"), move);
    case BV_COLD_STEEL:
        return g_strdup_printf(_("All in contact\nmelee at +%d"), rules->dice);
    case BV_GRANDE_MANOEUVRE:
        return g_strdup_printf(_("%d pieces\nmove %d"), rules->orders, move);
    case BV_LEADERSHIP:
        return g_strdup_printf(_("All leaders\ntheir units +%d"), rules->dice);
    case BV_RALLY:
        return g_strdup(_("Roll to\nrestore losses"));
    default:
        return section_effect(rules, card);
    }
}

/* S1.2 */
static char *skirmish_effect(const BvTheatre *theatre, const BvCardRules *rules)
{
    const int stacks =
        rules->sections[BV_LEFT] + rules->sections[BV_CENTRE] + rules->sections[BV_RIGHT];
    const int dice = theatre->skirmishing.assault_dice;
    return rules->by_command
               ? g_strdup_printf(
                     ngettext("Roll %d die\nfor the stacks", "Roll %d dice\nfor the stacks", dice),
                     dice)
               : g_strdup_printf(ngettext("%d stack\nanywhere", "%d stacks\nanywhere", stacks),
                                 stacks);
}

void bv_draw_command_card(cairo_t *cr, const BvTheatre *theatre, BvBattleCard card,
                          gboolean skirmish)
{
    const BvCardRules *rules = &theatre->cards[card];
    const int colour = bv_card_is_section(card) ? SECTION_COLOUR : TACTIC_COLOUR;
    g_autofree char *text =
        skirmish ? skirmish_effect(theatre, rules) : effect(rules, card, theatre->edition);
    cairo_save(cr);
    draw_stock(cr);
    bv_ink(cr, colour, 1);
    cairo_stroke_preserve(cr);
    cairo_clip(cr);
    cairo_rectangle(cr, frame.x, frame.y, frame.width, 29);
    cairo_fill(cr);
    cairo_rectangle(cr, frame.x, frame.y + 29, frame.width, 1.2);
    bv_ink(cr, BV_GOLD, 1);
    cairo_fill(cr);
    bv_ink(cr, STOCK, 1);
    letter_lines(cr, (BvFont){BV_SERIF, 19, BV_BOLD}, bv_card_title(card),
                 &(BvBox){frame.x + 2, frame.y, frame.width - 4, 28});
    bv_ink(cr, BV_INK, 1);
    letter_lines(cr, (BvFont){BV_SANS, 12, BV_ROMAN}, text,
                 &(BvBox){frame.x + 1, 93, frame.width - 2, 32});
    if (bv_card_is_section(card)) {
        draw_sections(cr, rules, skirmish);
    } else {
        cairo_translate(cr, 8, 37.5);
        bv_draw_card_emblem(cr, card, colour);
    }
    cairo_restore(cr);
}

void bv_draw_command_card_back(cairo_t *cr, int colour)
{
    const int ink = bv_legible_on(colour);
    const double middle = frame.y + frame.height / 2;
    cairo_save(cr);
    draw_stock(cr);
    bv_ink(cr, colour, 1);
    cairo_fill_preserve(cr);
    cairo_clip(cr);
    for (int line = -14; line < 11; line++) {
        cairo_move_to(cr, line * 10, 0);
        cairo_rel_line_to(cr, 140, 140);
        cairo_move_to(cr, BV_COMMAND_CARD_WIDTH - line * 10, 0);
        cairo_rel_line_to(cr, -140, 140);
    }
    bv_ink(cr, ink, 0.2);
    cairo_stroke(cr);
    cairo_arc(cr, BV_COMMAND_CARD_WIDTH / 2, middle, 34, 0, 2 * G_PI);
    bv_ink(cr, colour, 1);
    cairo_fill_preserve(cr);
    bv_ink(cr, ink, 0.6);
    cairo_stroke(cr);
    bv_ink(cr, ink, 1);
    bv_draw_figure(cr, BV_FIGURE_LAUREL, BV_COMMAND_CARD_WIDTH / 2 - 31, middle - 31, 62);
    bv_draw_figure(cr, BV_FIGURE_SABRES, BV_COMMAND_CARD_WIDTH / 2 - 15, middle - 19, 30);
    cairo_restore(cr);
}
