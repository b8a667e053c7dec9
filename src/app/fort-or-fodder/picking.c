/* A move is two clicks, or one drag: what to send, and where. The rules say what may be. */
#include "app/fort-or-fodder/screen.h"
#include "games/fort-or-fodder/text.h"

static int held(const BvFortScreen *self, int card)
{
    return bv_fort(self->view)->sides[self->actor].hand.of[card];
}

static const BvFortPile *pile_at(const BvFortScreen *self, int spot)
{
    return bv_fort_pile(self->view, bv_fort_spot_side(spot), bv_fort_spot_pile(spot));
}

static gboolean is_own(const BvFortScreen *self, int spot)
{
    return !bv_fort_spot_is_pile(spot) || bv_fort_spot_side(spot) == self->actor;
}

/* FALSE if the two spots make no move, legal or not. */
static gboolean find_move(const BvFortScreen *self, int from, int count, int to, BvAction *move)
{
    if (self->actor == BV_NONE || from == BV_NONE || !bv_fort_spot_is_pile(to) ||
        !is_own(self, from) || is_own(self, to) == bv_fort_spot_is_pile(from) ||
        bv_fort_spot_box(self, to)->width == 0)
        return FALSE;
    *move = bv_fort_spot_is_pile(from)
                ? BV_ACTION(self->actor, BV_FORT_DO_ATTACK, bv_fort_spot_pile(from),
                            bv_fort_spot_side(to), bv_fort_spot_pile(to))
                : BV_ACTION(self->actor, BV_FORT_DO_PLACE, from, count, bv_fort_spot_pile(to));
    return TRUE;
}

static gboolean can_send(const BvFortScreen *self, int from, int count, int to)
{
    BvAction move;
    return find_move(self, from, count, to, &move) &&
           bv_position_judge(self->view, &move, NULL) != BV_REFUSED;
}

gboolean bv_fort_is_target(const BvFortScreen *self, int spot)
{
    return can_send(self, self->picked, self->count, spot);
}

gboolean bv_fort_can_pick(const BvFortScreen *self, int spot)
{
    for (int to = BV_FORT_N_CARDS; to < BV_FORT_N_SPOTS; to++)
        if (can_send(self, spot, 1, to))
            return TRUE;
    return FALSE;
}

BvFortResult bv_fort_outcome(const BvFortScreen *self, int from, int to)
{
    return bv_fort_result(bv_fort_strength(pile_at(self, from)), pile_at(self, to)->number);
}

GtkWidget *bv_fort_first_spot(const BvFortScreen *self)
{
    for (int spot = 0; spot < BV_FORT_N_SPOTS; spot++)
        if (self->picked != BV_NONE ? bv_fort_is_target(self, spot) : bv_fort_can_pick(self, spot))
            return self->spots[spot];
    return NULL;
}

static int armed_enemies(const BvFortScreen *self)
{
    int armed = 0;
    for (int side = 0; side < self->view->rules->n_sides; side++)
        armed += side != self->actor && bv_fort_troops(self->view, side) > 0;
    return armed;
}

char *bv_fort_effect_text(const BvFortScreen *self, int spot)
{
    if (!bv_fort_is_target(self, spot))
        return NULL;
    if (bv_fort_spot_is_pile(self->picked))
        return bv_fort_result_text(pile_at(self, self->picked)->number,
                                   pile_at(self, self->picked)->troops,
                                   pile_at(self, spot)->number);
    g_autofree char *cards = bv_fort_cards_text(self->picked, self->count);
    if (bv_fort_walls(self->view, self->actor) == 0 && self->count <= armed_enemies(self))
        return g_strdup_printf(_("Place %s here. Careful: you could be knocked out at once!"),
                               cards);
    return g_strdup_printf(_("Place %s here."), cards);
}

static char *opening_words(const BvFortScreen *self)
{
    const char *name = bv_side_name(self->view->rules, self->actor);
    gboolean can[2] = {FALSE, FALSE};
    for (int spot = 0; spot < BV_FORT_N_SPOTS; spot++)
        can[bv_fort_spot_is_pile(spot)] |= bv_fort_can_pick(self, spot);
    if (bv_fort(self->view)->no_luck)
        return g_strdup_printf(_("No luck, %s: you have no wall. Take new cards!"), name);
    if (can[FALSE] && bv_fort(self->view)->draw_pile.count < bv_fort_sides_left(self->view))
        return g_strdup_printf(_("%s: this is your last chance to place a card"), name);
    if (can[FALSE] && can[TRUE])
        return g_strdup_printf(_("%s: pick a card to place, or troops to attack with"), name);
    if (can[FALSE] && bv_fort_walls(self->view, self->actor) == 0)
        return g_strdup_printf(_("%s: start with a wall. Pick one from your hand"), name);
    if (can[FALSE])
        return g_strdup_printf(_("%s: pick a card to place"), name);
    return can[TRUE] ? g_strdup_printf(_("%s: pick troops to attack with"), name)
                     : g_strdup_printf(_("%s: you have nothing to play, so skip"), name);
}

char *bv_fort_invitation(const BvFortScreen *self)
{
    if (self->picked == BV_NONE)
        return opening_words(self);
    char *effect = bv_fort_effect_text(self, self->pointed);
    if (effect != NULL)
        return effect;
    if (bv_fort_spot_is_pile(self->picked))
        return g_strdup_printf(_("Attack with %d. Pick a pile to attack"),
                               bv_fort_strength(pile_at(self, self->picked)));
    g_autofree char *cards = bv_fort_cards_text(self->picked, self->count);
    return g_strdup_printf(_("Pick a place for %s"), cards);
}

static void invite(BvFortScreen *self)
{
    g_autofree char *text = bv_fort_invitation(self);
    bv_prompt_restore(self->prompt);
    gtk_label_set_text(self->prompt, text);
}

static void on_count(GtkWidget *choice, int value, void *data)
{
    BvFortScreen *self = data;
    self->count = value + 1;
    bv_fort_felt_update(self);
    invite(self);
}

static void offer_counts(BvFortScreen *self, int most)
{
    bv_clear(self->counter);
    if (most < 2)
        return;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int count = 1; count <= most; count++) {
        g_autofree char *label = g_strdup_printf("%d", count);
        g_strv_builder_add(builder, label);
    }
    g_auto(GStrv) labels = g_strv_builder_end(builder);
    bv_add(self->counter, bv_line(NULL, _("How many?")));
    GtkWidget *choice = bv_choice_new(_("How many?"), (const char *const *)labels, on_count, self);
    bv_choice_set(bv_add(self->counter, bv_centre(bv_style(choice, "bv-counter"))),
                  self->count - 1);
}

void bv_fort_pick(BvFortScreen *self, int spot, int count)
{
    const int most = spot != BV_NONE && !bv_fort_spot_is_pile(spot) ? held(self, spot) : 0;
    self->picked = spot;
    self->count = MIN(count, most);
    self->dragging = FALSE;
    if (self->counter != NULL)
        offer_counts(self, most);
    bv_fort_felt_update(self);
    invite(self);
}

void bv_fort_point(BvFortScreen *self, int spot)
{
    if (spot == self->pointed)
        return;
    self->pointed = spot;
    gtk_widget_queue_draw(self->felt);
    if (self->picked != BV_NONE)
        invite(self);
}

/* FALSE if that is no move. One that the rules refuse gets their reason. */
static gboolean try_move(BvFortScreen *self, int from, int count, int to)
{
    g_autoptr(GString) why = g_string_new(NULL);
    BvAction move;
    if (!find_move(self, from, count, to, &move))
        return FALSE;
    if (bv_position_judge(self->view, &move, why) == BV_REFUSED)
        bv_prompt_refuse(self->prompt, why->str);
    else
        bv_request(self->felt, self->session, &move);
    return TRUE;
}

/* Why that spot cannot be picked. */
static void explain(const BvFortScreen *self, int spot, GString *why)
{
    if (!is_own(self, spot))
        bv_explain(why, "K5", _("To attack, first pick some of your troops on the table."));
    else if (!bv_fort_spot_is_pile(spot) && bv_fort_walls(self->view, self->actor) == 0)
        bv_explain(why, "K4", _("Troops go only in front of a wall. Place a wall first."));
    else if (!bv_fort_spot_is_pile(spot))
        bv_explain(why, "K4", _("All your walls have other troops. These need a new wall."));
    else if (bv_fort_spot_pile(spot) != BV_FORT_NEW_PILE && pile_at(self, spot)->troops > 0)
        bv_explain(why, "K5", _("There is nobody to attack yet."));
    else if (bv_fort(self->view)->end_game)
        bv_explain(why, "K5", _("Walls cannot attack. Only troops can."));
    else
        bv_explain(why, "K4", _("First pick a card from your hand."));
}

/* Each further click on equal cards puts one of them back. */
void bv_fort_click(BvFortScreen *self, int spot)
{
    if (self->actor == BV_NONE || try_move(self, self->picked, self->count, spot))
        return;
    if (spot == BV_NONE || spot == self->picked) {
        bv_fort_pick(self, self->count > 1 ? spot : BV_NONE, self->count - 1);
    } else if (bv_fort_can_pick(self, spot)) {
        bv_fort_pick(self, spot, G_MAXINT);
    } else {
        g_autoptr(GString) why = g_string_new(NULL);
        explain(self, spot, why);
        bv_fort_pick(self, BV_NONE, 0);
        bv_prompt_refuse(self->prompt, why->str);
    }
}

void bv_fort_drop(BvFortScreen *self, int spot)
{
    self->dropped = bv_fort_is_target(self, spot);
    try_move(self, self->picked, self->count, spot);
}

void bv_fort_hint(BvFortScreen *self)
{
    if (self->actor == BV_NONE || !bv_session_is_shown(self->session))
        return;
    const BvAction move =
        bv_catalog_choose(bv_session_match(self->session), self->actor, BV_HINT_LEVEL);
    const gint32 *args = move.args;
    if (move.verb == BV_FORT_DO_PLACE || move.verb == BV_FORT_DO_ATTACK) {
        const gboolean attack = move.verb == BV_FORT_DO_ATTACK;
        self->pointed = bv_fort_spot(attack ? args[1] : self->actor, args[2]);
        bv_fort_pick(self, attack ? bv_fort_spot(self->actor, args[0]) : args[0], args[1]);
        gtk_widget_grab_focus(self->spots[self->pointed]);
        return;
    }
    bv_fort_pick(self, BV_NONE, 0);
    gtk_label_set_text(self->prompt, move.verb == BV_FORT_DO_SKIP ? _("Hint: skip this turn")
                                                                  : _("Hint: take new cards"));
}
