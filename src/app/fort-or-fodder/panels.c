/* The curtain, typed draws, the ending, and the page with the rules and the log. */
#include "app/fort-or-fodder/screen.h"
#include "app/play/log-view.h"
#include "games/fort-or-fodder/text.h"

typedef struct {
    const BvRules *rules; /* the session's */
    int card;
    int side;
} Card;

static void paint_card(cairo_t *cr, const BvCanvas *canvas, const void *data)
{
    const Card *card = data;
    bv_fort_draw_card(cr, card->rules, card->card, card->side, &(BvBox){.width = canvas->width});
}

static GtkWidget *card_picture(const BvRules *rules, int card, int side, int width)
{
    return bv_picture_new(NULL, (BvPictureSize){width, (int)(width * BV_FORT_CARD_ASPECT) + 1},
                          paint_card, &(Card){rules, card, side}, sizeof(Card));
}

/* A card, two lines, and room for buttons. It lies over the hand, and leaves the table in view. */
static GtkWidget *notice(GtkWidget *picture, const char *title, const char *text)
{
    GtkWidget *panel = bv_style(bv_row(16), "bv-panel bv-notice");
    bv_add(panel, picture);
    GtkWidget *words = bv_add(panel, bv_centre(bv_column(2)));
    bv_add(words, bv_line("bv-title", "%s", title));
    gtk_label_set_max_width_chars(GTK_LABEL(bv_add(words, bv_line(NULL, "%s", text))), 70);
    return panel;
}

static void on_lift(BvSession *session)
{
    bv_session_lift_curtain(session, bv_session_actor(session));
}

GtkWidget *bv_fort_curtain(BvStage *stage)
{
    const BvRules *rules = bv_session_view(stage->session)->rules;
    const int side = bv_session_actor(stage->session);
    g_autofree char *title = g_strdup_printf(_("Over to the %s"), bv_side_name(rules, side));
    GtkWidget *panel =
        notice(card_picture(rules, BV_FORT_BACK, side, 64), title, _("Everybody else, look away!"));
    stage->focus = bv_add(panel, bv_button("suggested-action pill bv-big", _("Show My Cards")));
    g_signal_connect_object(stage->focus, "clicked", G_CALLBACK(on_lift), stage->session,
                            G_CONNECT_SWAPPED);
    return panel;
}

static GtkWidget *card_button(BvSession *session, int card, int side)
{
    const BvRules *rules = bv_session_view(session)->rules;
    g_autofree char *name = bv_fort_cards_text(card, 1);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", card_picture(rules, card, side, 58), NULL);
    bv_set_key(button, card == BV_FORT_WALL ? 'w' : (gunichar)('0' + card % 10));
    /* Greying the cards that have run out would tell what the others hold. */
    return bv_bind_request(bv_name(bv_style(button, "flat bv-piece"), _("I drew %s"), name),
                           session, &BV_ACTION(BV_CHANCE, BV_FORT_DO_DRAW, card));
}

GtkWidget *bv_fort_draw_entry(BvStage *stage)
{
    const BvPosition *view = bv_session_view(stage->session);
    const gboolean lot = bv_fort_step(view) == BV_FORT_AT_LOT;
    GtkWidget *panel = bv_style(bv_column(8), "bv-panel bv-notice");
    bv_add(panel, bv_centre(bv_line("bv-title", "%s",
                                    lot ? _("Who goes first?") : _("Which card did you draw?"))));
    GtkWidget *row = bv_add(panel, bv_centre(bv_row(lot ? 8 : 2)));
    for (int side = 0; side < view->rules->n_sides && lot; side++)
        bv_add(row, bv_bind_request(bv_button("pill", "%s", bv_side_name(view->rules, side)),
                                    stage->session, &BV_ACTION(BV_CHANCE, BV_FORT_DO_LOT, side)));
    for (int card = 0; card < BV_FORT_N_CARDS && !lot; card++)
        if (bv_fort_rules(view->rules)->deck[card].count > 0)
            bv_add(row, card_button(stage->session, card, bv_step(view)->side));
    if (!lot)
        bv_add(panel, bv_centre(bv_line("bv-note", _("Or type it: W for a wall, 0 for a 10"))));
    stage->focus = gtk_widget_get_first_child(row);
    bv_stage_add(stage, bv_command_button("game.for-me", _("Draw for Me")));
    return panel;
}

GtkWidget *bv_fort_ending(BvStage *stage)
{
    const BvPosition *view = bv_session_view(stage->session);
    const BvFort *fort = bv_fort(view);
    const gboolean drawn = fort->winner == BV_NONE;
    int most = 0;
    bv_fort_leader(view, &most);
    g_autofree char *verdict = bv_fort_verdict_text(view);
    g_autofree char *title = g_strdup_printf(_("%s!"), verdict);
    g_autofree char *reason = bv_fort_reason_text((BvFortEnding)fort->ending, drawn, most);
    GtkWidget *panel =
        notice(card_picture(view->rules, drawn ? BV_FORT_WALL : BV_FORT_HIGHEST, fort->winner, 64),
               title, reason);
    stage->focus = bv_add(panel, bv_style(bv_command_button("win.again", _("Play Again")),
                                          "suggested-action pill bv-big"));
    /* Clear of the near side's name. */
    gtk_widget_set_margin_start(panel, 200);
    bv_stage_add(stage, bv_command_button("win.new-game::fort-or-fodder", _("Other Players…")));
    return panel;
}

static GtkWidget *rules_page(const BvRules *rules)
{
    static const int pictures[BV_FORT_N_PARAGRAPHS] = {BV_FORT_BACK, BV_FORT_WALL, 8, 9, 4, 3, 10};
    GtkWidget *column = bv_style(bv_column(8), "bv-panel");
    bv_add(column, bv_label("bv-title", _("How to Play")));
    for (int i = 0; i < BV_FORT_N_PARAGRAPHS; i++) {
        const BvFortParagraph rule = bv_fort_how_to_play(rules, i);
        GtkWidget *row = bv_add(column, bv_row(12));
        bv_add(row, card_picture(rules, pictures[i], BV_NONE, 46));
        GtkWidget *words = bv_add(row, bv_expand(bv_column(0)));
        bv_add(words, bv_label("bv-heading", "%s", rule.heading));
        bv_add(words, bv_label(NULL, "%s", rule.text));
        g_free(rule.text);
    }
    return bv_expand(bv_scroller(column));
}

static GtkWidget *log_page(const BvMatch *match)
{
    g_autoptr(GArray) lines = bv_public_log(match);
    GtkWidget *column = bv_style(bv_column(3), "bv-pane bv-log");
    for (guint i = 0; i < lines->len; i++) {
        const BvLogLine *line = &g_array_index(lines, BvLogLine, i);
        if (line->event == NULL || line->event->kind != BV_FORT_EV_DREW)
            bv_add_log_lines(column, line, 1);
    }
    GtkWidget *scroller = bv_scroller(column);
    gtk_widget_set_size_request(scroller, 340, -1);
    gtk_widget_set_hexpand(scroller, FALSE);
    return scroller;
}

static void on_back(GtkWidget *button)
{
    adw_view_stack_set_visible_child_name(
        ADW_VIEW_STACK(gtk_widget_get_ancestor(button, ADW_TYPE_VIEW_STACK)), "play");
}

GtkWidget *bv_fort_chronicle(BvSession *session)
{
    GtkWidget *row = bv_style(bv_row(10), "bv-screen");
    bv_add(row, rules_page(bv_session_game(session)->rules));
    GtkWidget *beside = bv_add(row, bv_column(10));
    g_signal_connect(bv_add(beside, bv_button("suggested-action bv-big", _("Back to the Game"))),
                     "clicked", G_CALLBACK(on_back), NULL);
    gtk_widget_set_vexpand(bv_add(beside, log_page(bv_session_match(session))), TRUE);
    return g_object_new(ADW_TYPE_CLAMP, "maximum-size", 1200, "tightening-threshold", 1200, "child",
                        row, NULL);
}
