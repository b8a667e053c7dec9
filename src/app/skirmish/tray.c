/* Under the board: the blocks off it, the stack being named, its order dice and their trades. */
#include "app/field/tray.h"
#include "app/skirmish/screen.h"
#include "games/skirmish/report.h"

#define CAPTION_WIDTH 54 /* for two short words on a line */

typedef struct {
    BvSkirmishScreen *screen;
    const BvPosition *shown;
    GtkWidget *row;
    int size; /* of a block */
    int keys; /* given out so far */
} Tray;

static gboolean is_asking(const Tray *tray)
{
    return tray->screen->base.actor != BV_NONE;
}

static GtkWidget *add_group(GtkWidget *row, const char *caption)
{
    gtk_widget_set_size_request(gtk_widget_get_last_child(bv_tray_add_group(row, caption)),
                                CAPTION_WIDTH, -1);
    return row;
}

/* A crew is shown as part of its gun. */
static BvBlocks nameable(const BvSkirmish *skirmish, BvBlocks blocks)
{
    const BvBlocks crews =
        bv_stack_of_kind(skirmish, bv_stack_marked(skirmish, blocks, BV_CREW), BV_BLOCK_INFANTRY);
    return bv_stack_of_kind(skirmish, blocks, BV_BLOCK_GUN) != 0 ? blocks & ~crews : blocks;
}

static BvBlocks alike(const BvSkirmish *skirmish, BvBlocks blocks)
{
    BvBlocks found = 0;
    BV_EACH_BLOCK (block, blocks)
        if (skirmish->blocks[block].type == skirmish->blocks[bv_hexes_first(blocks)].type)
            found |= bv_block_bit(block);
    return found;
}

static GtkWidget *block_content(const Tray *tray, int block, const char *caption)
{
    const BvSkirmishBlock *own = &bv_skirmish(tray->shown)->blocks[block];
    GtkWidget *content = bv_column(0);
    gtk_widget_set_valign(content, GTK_ALIGN_CENTER);
    bv_add(content,
           bv_centre(bv_block_type_picture(tray->shown, own->side, own->type, tray->size)));
    if (caption != NULL)
        bv_add(content, bv_centre(bv_style(gtk_label_new(caption), "bv-prose bv-major")));
    return content;
}

static GtkWidget *add_block_button(Tray *tray, GtkWidget *content, const char *name,
                                   BvFightCommand command, int block)
{
    GtkWidget *button = bv_add(tray->row, g_object_new(GTK_TYPE_BUTTON, "child", content, "valign",
                                                       GTK_ALIGN_CENTER, NULL));
    bv_style(bv_name(button, "%s", name), "flat bv-piece");
    if (++tray->keys <= 9)
        bv_set_key(button, (gunichar)('0' + tray->keys));
    return bv_fight_command(button, &tray->screen->base, command, block);
}

/* Blocks by type, with their counts. If `pickable`, a click adds one to the stack. */
static void add_lots(Tray *tray, const char *caption, BvBlocks blocks, gboolean pickable)
{
    const BvSkirmish *skirmish = bv_skirmish(tray->shown);
    if (blocks != 0)
        add_group(tray->row, caption);
    for (BvBlocks left = nameable(skirmish, blocks), lot; left != 0; left &= ~lot) {
        lot = alike(skirmish, left);
        g_autofree char *count = g_strdup_printf(_("× %d"), bv_hexes_count(lot));
        g_autofree char *text = bv_stack_text(skirmish, lot);
        g_autofree char *name =
            pickable ? g_strdup_printf(_("Add one of %s"), text)
                     : g_strdup_printf(_("%s off the board: %s"),
                                       bv_side_name(tray->shown->rules,
                                                    skirmish->blocks[bv_hexes_first(lot)].side),
                                       text);
        GtkWidget *content = block_content(tray, bv_hexes_first(lot), count);
        if (pickable)
            add_block_button(tray, content, name, bv_sk_toggle_block, bv_hexes_first(lot));
        else
            bv_add(tray->row, bv_name(bv_style(content, "bv-inset"), "%s", name));
    }
}

/* Each block is a switch, for whether it is in the stack. */
static void add_switches(Tray *tray, const char *caption, BvBlocks blocks)
{
    const BvSkirmish *skirmish = bv_skirmish(tray->shown);
    const BvSkirmishPick *picked = &tray->screen->picked;
    const gboolean choice = bv_hexes_count(nameable(skirmish, picked->pool)) > 1;
    if (caption != NULL)
        add_group(tray->row, caption);
    BV_EACH_BLOCK (block, nameable(skirmish, blocks)) {
        const gboolean in = (picked->stack & bv_block_bit(block)) != 0;
        g_autofree char *text = bv_stack_text(skirmish, bv_block_bit(block));
        g_autofree char *name = g_strdup_printf(in ? _("Leave out %s") : _("Take along %s"), text);
        GtkWidget *content = block_content(tray, block, in ? NULL : _("stays"));
        gtk_widget_set_opacity(gtk_widget_get_first_child(content), in ? 1 : 0.35);
        if (choice)
            bv_style(add_block_button(tray, content, name, bv_sk_toggle_block, block),
                     in ? "bv-taken" : NULL);
        else
            bv_add(tray->row, bv_name(bv_style(content, "bv-inset"), "%s", text));
    }
}

static char *left_text(const BvPosition *view, const BvActivation *activation)
{
    BvTrades trades;
    bv_trades_list(view, activation, FALSE, &trades);
    const int left = MAX(bv_trades_most(&trades, FALSE) - activation->spent, 0);
    const int by_road = bv_trades_most(&trades, TRUE) - activation->spent;
    return bv_activation_is_on_road(activation) && by_road > left
               ? g_strdup_printf(_("%d MP left; %d by road"), left, by_road)
               : g_strdup_printf(_("%d MP left"), left);
}

static void add_dice(const Tray *tray, const BvActivation *activation)
{
    GtkWidget *dice = bv_row(3);
    g_autoptr(GString) name = g_string_new(NULL);
    int rolled = 0;
    for (int i = 0; i < BV_N_SYMBOLS; i++) {
        rolled += activation->dice[i].count;
        for (int copy = 0; copy < activation->dice[i].count; copy++) {
            bv_add(dice, bv_die_picture(BV_FACE_INFANTRY + i, tray->size * 2 / 3));
            bv_text_add(name, ", ", "%s",
                        bv_words_label(&bv_face_words, NULL, BV_FACE_INFANTRY + i));
        }
    }
    GtkWidget *column = bv_add(tray->row, bv_centre(bv_style(bv_column(4), "bv-inset")));
    bv_add(column, bv_centre(bv_name(dice, _("Order dice: %s"), name->str)));
    g_autofree char *caption = activation->moved ? left_text(tray->shown, activation)
                               : rolled > activation->kept
                                   ? g_strdup_printf(_("The best %d count"), activation->kept)
                                   : g_strdup(_("Order dice"));
    bv_add(column, bv_centre(bv_style(gtk_label_new(caption), "bv-note")));
}

static void add_trade(Tray *tray, GtkWidget *grid, int place, const char *label, int trade,
                      gboolean down)
{
    GtkWidget *button = bv_button(down ? "bv-small bv-chosen" : "bv-small", "%s", label);
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                            PANGO_ELLIPSIZE_NONE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   down ? _("The trade in use") : "", -1);
    gtk_grid_attach(GTK_GRID(grid),
                    bv_fight_command(button, &tray->screen->base, bv_sk_pick_trade, trade),
                    place / 3, place % 3, 1, 1);
}

/* The trades come with the most MP first, so one is worth having only for more FP. */
static gboolean is_worth_listing(const BvTrades *trades, const BvTrade *trade)
{
    for (const BvTrade *before = trades->of; before < trade; before++)
        if (before->fp >= trade->fp)
            return FALSE;
    return TRUE;
}

static void add_trades(Tray *tray)
{
    const BvActivation activation = bv_sk_activation(tray->screen);
    const gboolean fixed = activation.trade_mp != BV_NONE;
    BvTrades trades;
    int place = 0;
    bv_trades_list(tray->shown, &activation, TRUE, &trades);
    int listed = 0;
    for (int i = 0; i < trades.count; i++)
        listed += is_worth_listing(&trades, &trades.of[i]);
    if (listed == 1) {
        g_autofree char *text = bv_trade_text(&trades.of[0]);
        bv_add(tray->row, bv_style(gtk_label_new(text), "bv-count bv-inset"));
        return;
    }
    GtkWidget *grid =
        bv_add(tray->row, g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3,
                                       "valign", GTK_ALIGN_CENTER, NULL));
    if (!fixed || tray->screen->picked.trade != BV_NONE)
        add_trade(tray, grid, place++, _("Best trade"), BV_NONE, !fixed);
    for (const BvTrade *trade = trades.of; trade < trades.of + trades.count; trade++) {
        g_autofree char *text = bv_trade_text(trade);
        if (is_worth_listing(&trades, trade))
            add_trade(tray, grid, place++, text, (int)(trade - trades.of),
                      trade->mp == activation.trade_mp && trade->fp == activation.trade_fp);
    }
}

static void hit(BvFightScreen *base, int block)
{
    const BvBlockType type = bv_skirmish(bv_fight_view(base))->blocks[block].type;
    bv_fight_act(base, &BV_ACTION(base->actor, BV_SK_HIT, type));
}

static void add_victims(Tray *tray, BvStage *stage)
{
    const BvSkirmish *skirmish = bv_skirmish(tray->shown);
    add_group(tray->row, _("Pick the loss"));
    for (BvBlocks left = bv_skirmish_victims(tray->shown); left != 0;
         left &= ~alike(skirmish, left)) {
        const int block = bv_hexes_first(left);
        g_autofree char *text = bv_stack_text(skirmish, bv_block_bit(block));
        g_autofree char *name = g_strdup_printf(_("Remove %s"), text);
        GtkWidget *button =
            add_block_button(tray, block_content(tray, block, text), name, hit, block);
        stage->focus = stage->focus != NULL ? stage->focus : button;
    }
}

static void add_waiting(Tray *tray, int side)
{
    g_autofree char *name = bv_text_excerpt(bv_side_name(tray->shown->rules, side));
    g_autofree char *caption = g_strdup_printf(_("%s to come"), name);
    add_lots(tray, caption, bv_skirmish(tray->shown)->board.off[side], FALSE);
}

static void add_card(const Tray *tray)
{
    const BvSkirmishTurn *turn = &bv_skirmish(tray->shown)->turn;
    GtkWidget *place = bv_fight_add_card_place(&tray->screen->base);
    if (turn->card == BV_NONE)
        return;
    g_autofree char *name = g_strdup_printf(_("Card: %s"), bv_card_name(turn->card));
    g_autofree char *left = g_strdup_printf(
        ngettext("%d stack to go", "%d stacks to go", (gulong)bv_activations_left(turn)),
        bv_activations_left(turn));
    const gboolean more = bv_skirmish_has_activations(tray->shown) && bv_activations_left(turn) > 0;
    bv_add(add_group(place, more ? left : ""),
           bv_style(bv_fight_card_picture(&tray->screen->base, name, turn->card, turn->side),
                    "bv-held"));
}

void bv_sk_fill_tray(BvFightScreen *base, BvStage *stage, GtkWidget *row)
{
    BvSkirmishScreen *self = (BvSkirmishScreen *)base;
    const BvSkirmishPick *picked = &self->picked;
    const BvSkirmish *skirmish = bv_skirmish(base->field->shown);
    Tray tray = {self, base->field->shown, row,
                 base->card_height * (base->card_height > 100 ? 6 : 5) / 10};
    if (is_asking(&tray) && bv_sk_is_bringing_on(self) && picked->pool != 0) {
        add_switches(&tray,
                     bv_sk_is_at(self, BV_SK_AT_PLACE) ? _("Set up next") : _("Bring on next"),
                     picked->stack);
        add_lots(&tray, _("Still to come"), picked->pool & ~picked->stack, TRUE);
    } else if (bv_sk_is_at(self, BV_SK_AT_CASUALTY) || bv_sk_is_at(self, BV_SK_AT_TOLL)) {
        add_victims(&tray, stage);
    } else if (is_asking(&tray) && picked->hex != BV_NONE && picked->pool != 0) {
        add_switches(&tray, bv_sk_is_at(self, BV_SK_AT_ORDERS) ? NULL : _("The stack"),
                     picked->pool);
    } else if (bv_skirmish_step(tray.shown) != BV_SK_AT_ORDERS) {
        add_waiting(&tray, MAX(skirmish->west, 0));
        add_waiting(&tray, bv_enemy(MAX(skirmish->west, 0)));
    }
    if (bv_skirmish_step(tray.shown) == BV_SK_AT_ORDERS)
        add_dice(&tray, &skirmish->activation);
    if (bv_sk_is_at(self, BV_SK_AT_ORDERS))
        add_trades(&tray);
    if (bv_skirmish_has_begun(tray.shown))
        add_card(&tray);
}

int bv_sk_tray_state(const BvFightScreen *base)
{
    const BvSkirmish *skirmish = bv_skirmish(base->field->shown);
    const int waiting = bv_hexes_count(skirmish->board.off[0] | skirmish->board.off[1]);
    const int rolled = bv_skirmish_step(base->field->shown) == BV_SK_AT_ORDERS ||
                       bv_skirmish_step(base->field->shown) == BV_SK_AT_ASSAULT;
    const int moment =
        skirmish->turn.number + skirmish->activations + (skirmish->turn.card != BV_NONE);
    return (moment * 2 + rolled) * (BV_MAX_BLOCKS + 1) + waiting;
}
