#include "draw/campaign/story.h"

#include "games/campaign/text.h"

#define LONG_PARAGRAPH 900 /* bytes */

char *bv_annal_title(const BvRules *rules, const BvAnnal *annal)
{
    if (annal->cell.result == BV_NONE)
        return g_strdup("");
    if (annal->ending == BV_ANNAL_QUIET)
        return g_strdup(_("A quiet turn"));
    if (annal->scenario != BV_NONE)
        return g_strdup(bv_words_label(&bv_scenario_words, NULL, annal->scenario));
    if (annal->cell.result == BV_RESULT_STANDARD && annal->cell.attacker != BV_NONE)
        return g_strdup_printf(_("Battle, %s attacking"),
                               bv_side_name(rules, annal->cell.attacker));
    return g_strdup(bv_words_label(&bv_result_words, NULL, annal->cell.result));
}

char *bv_annal_outcome_text(const BvRules *rules, const BvAnnal *annal)
{
    if (annal->ending == BV_ANNAL_OPEN)
        return g_strdup(_("Not yet settled"));
    if (annal->ending == BV_ANNAL_QUIET)
        return g_strdup("–");
    if (annal->ending == BV_ANNAL_DECLINED)
        return g_strdup_printf(_("Declined by %s"), bv_side_name(rules, bv_enemy(annal->winner)));
    if (annal->winner == BV_NONE)
        return g_strdup(_("Drawn"));
    return g_strdup_printf(annal->ending == BV_ANNAL_ROUT ? _("Won by %s, in a rout")
                                                          : _("Won by %s"),
                           bv_side_name(rules, annal->winner));
}

typedef struct {
    const BvRules *rules;
    const BvAnnal *annal;
    GStrvBuilder *paragraphs;
    GString *text;
} Teller;

static void end_paragraph(const Teller *self)
{
    if (self->text->len > 0)
        g_strv_builder_add(self->paragraphs, self->text->str);
    g_string_truncate(self->text, 0);
}

/* It frees the words. */
static void say(const Teller *self, char *words)
{
    if (self->text->len > LONG_PARAGRAPH)
        end_paragraph(self);
    bv_text_add(self->text, " ", "%s", words);
    g_free(words);
}

/* The chits of a side's events of one kind, with repeats counted; empty if there are none. */
static char *chits_text(const Teller *self, BvCampaignEvent kind, int side)
{
    g_autoptr(GArray) counts = g_array_new(FALSE, FALSE, sizeof(BvChitCount));
    for (guint i = 0; i < self->annal->events->len; i++) {
        const BvEvent *event = bv_annal_event(self->annal, i);
        if (event->kind != (int)kind || event->args[0] != side)
            continue;
        const BvChit chit = event->args[kind == BV_EV_REINFORCED ? 2 : 1];
        guint at = 0;
        while (at < counts->len && g_array_index(counts, BvChitCount, at).chit != chit)
            at++;
        if (at == counts->len)
            g_array_append_vals(counts, &(BvChitCount){chit}, 1);
        g_array_index(counts, BvChitCount, at).count +=
            kind == BV_EV_REINFORCED ? event->args[1] : 1;
    }
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < counts->len; i++) {
        const BvChitCount *count = &g_array_index(counts, BvChitCount, i);
        g_autofree char *label = bv_chit_label(self->rules, count->chit);
        bv_text_add(text, "\n", "%s", label);
        if (count->count > 1)
            g_string_append_printf(text, "\u00a0×\u00a0%d", count->count);
    }
    return bv_text_finish(text);
}

/* The sentence has a line for each item, so that a long list can run on into further paragraphs. It
 * is freed. */
static void say_list(const Teller *self, char *sentence)
{
    g_auto(GStrv) parts = g_strsplit(sentence, "\n", -1);
    for (char **part = parts; *part != NULL; part++)
        say(self, g_strconcat(*part, part[1] != NULL ? "," : "", NULL));
    g_free(sentence);
}

static void say_arrivals(const Teller *self, int side)
{
    const char *name = bv_side_name(self->rules, side);
    g_autofree char *received = chits_text(self, BV_EV_REINFORCED, side);
    g_autofree char *bought = chits_text(self, BV_EV_BOUGHT, side);
    if (*received != '\0')
        say_list(self, g_strdup_printf(_("%s received %s."), name, received));
    if (*bought != '\0')
        say_list(self, g_strdup_printf(_("%s bought back %s."), name, bought));
}

static char *advantage_text(const BvRules *rules, const BvCell *cell)
{
    return g_strdup_printf(cell->level > 1 ? _("%s had a double advantage.")
                                           : _("%s had the advantage."),
                           bv_side_name(rules, cell->advantage));
}

static void tell(const Teller *self, const BvEvent *event)
{
    const BvRules *rules = self->rules;
    g_autofree char *fortune = NULL;
    switch (event->kind) {
    case BV_EV_ENCOUNTER:
        if (self->annal->cell.advantage != BV_NONE)
            say(self, advantage_text(rules, &self->annal->cell));
        break;
    case BV_EV_QUIET:
        say(self, g_strdup(_("Nothing came of it.")));
        break;
    case BV_EV_DEFENDS:
    case BV_EV_RESTING_DEFENDS:
        say(self, g_strdup_printf(_("%s had to defend."), bv_side_name(rules, event->args[0])));
        break;
    case BV_EV_EVENT:
        fortune = bv_table_event_text(rules, event->args[0], CLAMP(event->args[1], 1, 6));
        say(self,
            g_strdup_printf(_("Event for %s. %s"), bv_side_name(rules, event->args[0]), fortune));
        break;
    case BV_EV_REVEALED:
    case BV_EV_RESTED:
    case BV_EV_SKIRMISH_ENDED:
    case BV_EV_SUPPLY_GAINED:
    case BV_EV_SUPPLY_LOST:
    case BV_EV_CARD_KEPT:
    case BV_EV_DECLINED:
    case BV_EV_DECLINED_AT_A_PRICE:
    case BV_EV_BATTLE_WON:
    case BV_EV_ROUTED:
    case BV_EV_BATTLE_DRAWN:
    case BV_EV_VICTORY:
    case BV_EV_LEADER_KILLED:
        say(self, bv_event_tell(rules, event));
        break;
    default:
        if (bv_event_kind(rules, event)->tone == BV_TONE_CORRECTION)
            say(self, bv_event_tell(rules, event));
    }
}

GStrv bv_annal_story(const BvRules *rules, const BvAnnal *annal)
{
    g_autoptr(GStrvBuilder) paragraphs = g_strv_builder_new();
    g_autoptr(GString) text = g_string_new(NULL);
    const Teller self = {rules, annal, paragraphs, text};
    say_arrivals(&self, 0);
    say_arrivals(&self, 1);
    for (guint i = 0; i < annal->events->len; i++)
        tell(&self, bv_annal_event(annal, i));
    end_paragraph(&self);
    return g_strv_builder_end(paragraphs);
}

GStrv bv_annal_losses(const BvRules *rules, const BvAnnal *annal, int side)
{
    g_autoptr(GStrvBuilder) paragraphs = g_strv_builder_new();
    g_autoptr(GString) text = g_string_new(NULL);
    const Teller self = {rules, annal, paragraphs, text};
    g_autofree char *chits = chits_text(&self, BV_EV_DIED, side);
    if (*chits != '\0')
        say_list(&self, g_strdup_printf(_("%s."), chits));
    end_paragraph(&self);
    return g_strv_builder_end(paragraphs);
}

char *bv_annal_verdict(const BvRules *rules, const BvAnnal *annal)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < annal->events->len; i++) {
        const BvEvent *event = bv_annal_event(annal, i);
        if (event->kind != BV_EV_TURN_LIMIT && event->kind != BV_EV_AREA_ENDED &&
            event->kind != BV_EV_EXHAUSTED && event->kind != BV_EV_CAMPAIGN_WON &&
            event->kind != BV_EV_CAMPAIGN_DRAWN)
            continue;
        g_autofree char *sentence = bv_event_tell(rules, event);
        bv_text_add(text, " ", "%s", sentence);
    }
    return bv_text_finish(text);
}
