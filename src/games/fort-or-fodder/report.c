#include "games/fort-or-fodder/report.h"

#include "games/fort-or-fodder/steps.h"
#include "games/fort-or-fodder/text.h"

static gboolean sees(int viewer, int side)
{
    return viewer == side || viewer == BV_ALL_SEEING;
}

static char *list_text(const BvFortCards *cards)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < cards->count; i++)
        bv_text_add(text, ", ", "%s",
                    bv_words_label(&bv_fort_card_words, NULL, bv_fort_card_at(cards, i)));
    return bv_text_finish(text->len > 0 ? text : g_string_append(text, _("none")));
}

static void tell_side(const BvPosition *view, int side, int viewer, GString *out)
{
    const BvFortSide *own = &bv_fort(view)->sides[side];
    g_string_append_printf(out, own->out ? _("\n%s (%s): out\n") : "\n%s (%s)\n",
                           bv_side_name(view->rules, side), view->rules->sides[side].id);
    if (own->hand.count > 0) {
        g_autofree char *hand =
            sees(viewer, side)
                ? list_text(&own->hand)
                : g_strdup_printf(ngettext("%d card", "%d cards", (gulong)own->hand.count),
                                  own->hand.count);
        g_string_append_printf(out, _("  Hand: %s\n"), hand);
    }
    for (int pile = 0; pile < own->n_piles; pile++) {
        g_autofree char *text = bv_fort_pile_text(&own->piles[pile]);
        if (own->piles[pile].walls > 0)
            g_string_append_printf(out, _("  Pile %s: %s\n"),
                                   bv_words_label(&bv_fort_pile_words, NULL, pile), text);
    }
}

void bv_fort_report_text(const BvPosition *view, int viewer, GString *out)
{
    g_autofree char *standing = bv_fort_standing_text(view);
    g_autofree char *discards = list_text(&bv_fort(view)->discards);
    g_string_append_printf(out, "%s\n%s\n", bv_translate(view->rules->title), standing);
    g_string_append_printf(out, _("Discards: %s\n"), discards);
    for (int side = 0; side < view->rules->n_sides; side++)
        tell_side(view, side, viewer, out);
}

static JsonArray *cards_json(const BvFortCards *cards)
{
    JsonArray *array = json_array_new();
    for (int i = 0; i < cards->count; i++)
        json_array_add_string_element(
            array, bv_words_id(&bv_fort_card_words, NULL, bv_fort_card_at(cards, i)));
    return array;
}

static JsonArray *piles_json(const BvFortSide *own)
{
    JsonArray *piles = json_array_new();
    for (int i = 0; i < own->n_piles; i++) {
        const BvFortPile *pile = &own->piles[i];
        if (pile->walls == 0)
            continue;
        JsonObject *object = json_object_new();
        json_object_set_string_member(object, "id", bv_words_id(&bv_fort_pile_words, NULL, i));
        json_object_set_int_member(object, "walls", pile->walls);
        json_object_set_int_member(object, "troops", pile->troops);
        if (pile->troops > 0)
            json_object_set_int_member(object, "number", pile->number);
        else
            json_object_set_null_member(object, "number");
        json_array_add_object_element(piles, object);
    }
    return piles;
}

void bv_fort_report_json(const BvPosition *view, int viewer, JsonObject *root)
{
    const BvFort *fort = bv_fort(view);
    json_object_set_int_member(root, "turn", fort->turn);
    json_object_set_int_member(root, "round", fort->round);
    json_object_set_int_member(root, "draw_pile", fort->draw_pile.count);
    json_object_set_array_member(root, "discards", cards_json(&fort->discards));
    json_object_set_boolean_member(root, "end_game", fort->end_game);
    json_object_set_string_member(root, "ending",
                                  fort->ending != BV_FORT_PLAYING
                                      ? bv_words_id(&bv_fort_ending_words, NULL, fort->ending)
                                      : NULL);
    JsonObject *sides = json_object_new();
    for (int side = 0; side < fort->n_sides; side++) {
        const BvFortSide *own = &fort->sides[side];
        JsonObject *entry = json_object_new();
        json_object_set_boolean_member(entry, "out", own->out);
        json_object_set_int_member(entry, "walls", bv_fort_walls(view, side));
        json_object_set_int_member(entry, "hand_size", own->hand.count);
        json_object_set_array_member(entry, "hand",
                                     sees(viewer, side) ? cards_json(&own->hand) : NULL);
        json_object_set_array_member(entry, "piles", piles_json(own));
        json_object_set_object_member(sides, view->rules->sides[side].id, entry);
    }
    json_object_set_object_member(root, "sides", sides);
}
