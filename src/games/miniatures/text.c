#include "games/miniatures/text.h"

#include "kit/names.h"

const char *bv_mini_unit_name(const BvRules *rules, int unit)
{
    const char *own = bv_mini_rules(rules)->units[unit].name;
    return own != NULL ? bv_translate_name(own) : bv_translate(bv_mini_type_of(rules, unit)->name);
}

char *bv_mini_unit_label(const BvRules *rules, int unit)
{
    return g_strdup_printf("%d %s", bv_mini_rules(rules)->units[unit].number,
                           bv_mini_unit_name(rules, unit));
}

char *bv_mini_unit_details(const BvRules *rules, int unit)
{
    const BvMiniEntry *entry = &bv_mini_rules(rules)->units[unit];
    const char *figures = bv_mini_type_of(rules, unit)->figures;
    return g_strjoin(", ", bv_words_label(&bv_grade_words, NULL, entry->grade),
                     bv_words_label(&bv_mini_size_words, NULL, entry->size),
                     figures != NULL ? bv_translate(figures) : NULL, NULL);
}

char *bv_mini_type_notes(const BvMiniType *type)
{
    GString *text = g_string_new(NULL);
    for (int trait = 0; trait < bv_words_count(&bv_mini_trait_words, NULL); trait++)
        if (bv_mini_type_has(type, trait))
            bv_text_add(text, ", ", "%s", bv_words_label(&bv_mini_trait_words, NULL, trait));
    return bv_text_finish(text);
}

int bv_mini_unit_colour(const BvRules *rules, int unit)
{
    return bv_theatre(rules)->nations[bv_mini_type_of(rules, unit)->nation].colour;
}

int bv_mini_general_colour(const BvRules *rules, int general)
{
    const BvMiniRules *own = bv_mini_rules(rules);
    for (int unit = 0; unit < own->n_units; unit++)
        if (own->units[unit].general == general)
            return bv_mini_unit_colour(rules, unit);
    return rules->sides[own->generals[general].side].colour;
}

static void add_doings(const BvPosition *view, int unit, GString *text)
{
    const BvMiniUnit *state = bv_mini_unit(view, unit);
    const int opponent = bv_mini_opponent(view, unit);
    if (state->role == BV_MINI_DECLARED)
        bv_text_add(text, ", ", _("charging %d"), bv_mini_entry(view, state->target)->number);
    else if (state->role == BV_MINI_SUPPORTING)
        bv_text_add(text, ", ", _("to fire at %d"), bv_mini_entry(view, state->target)->number);
    else if (opponent != BV_NONE)
        bv_text_add(text, ", ",
                    bv_mini_is_engaged(view, unit) ? _("in combat with %d") : _("charged by %d"),
                    bv_mini_entry(view, opponent)->number);
    if (state->fired != 0)
        bv_text_add(text, ", ", "%s", _("fired"));
}

char *bv_mini_unit_state(const BvPosition *view, int unit)
{
    const BvMiniUnit *state = bv_mini_unit(view, unit);
    if (state->where == BV_MINI_GONE)
        return g_strdup(_("routed"));
    if (state->where == BV_MINI_COMING)
        return g_strdup_printf(
            _("arrives on turn %d"),
            bv_mini_commander(view, bv_mini_entry(view, unit)->general)->arrives);
    GString *text = g_string_new(NULL);
    if (bv_mini_arm(view, unit) != BV_ARM_ARTILLERY)
        g_string_append(text,
                        bv_words_label(&bv_mini_formation_words, NULL, state->stance.formation));
    bv_text_add(text, ", ", _("%d of %d hits"), state->hits, bv_mini_routed_at(view->rules, unit));
    if (state->held > 0)
        bv_text_add(text, " ", _("and %d to come"), state->held);
    if (bv_mini_is_weakened(view, unit))
        bv_text_add(text, ", ", "%s", _("weakened"));
    if (state->command != BV_MINI_IN_COMMAND)
        bv_text_add(text, ", ", "%s", bv_words_label(&bv_mini_command_words, NULL, state->command));
    add_doings(view, unit, text);
    return bv_text_finish(text);
}

char *bv_mini_general_name(const BvRules *rules, int general)
{
    const BvMiniCommander *commander = &bv_mini_rules(rules)->generals[general];
    if (commander->name != NULL)
        return g_strdup(bv_translate_name(commander->name));
    if (commander->letter == 0)
        return g_strdup_printf(_("%s commander"), bv_side_name(rules, commander->side));
    return g_strdup(_("Brigadier"));
}

char *bv_mini_general_label(const BvRules *rules, int general)
{
    const char letter = bv_mini_rules(rules)->generals[general].letter;
    g_autofree char *name = bv_mini_general_name(rules, general);
    return letter != 0 ? g_strdup_printf("[%c] %s", letter, name) : g_steal_pointer(&name);
}

char *bv_mini_general_heading(const BvRules *rules, int general, int rating)
{
    g_autofree char *label = bv_mini_general_label(rules, general);
    return rating > 0 ? g_strdup_printf("%s (%d)", label, rating) : g_steal_pointer(&label);
}

char *bv_mini_hill_label(const BvRules *rules, int hill)
{
    const BvMiniGround *ground = &bv_mini_rules(rules)->ground;
    if (hill < 0 || hill >= ground->n_hills || ground->hills[hill].name == NULL)
        return g_strdup_printf(_("Hill %d"), hill + 1);
    return g_strdup_printf(_("%s (hill %d)"), bv_translate(ground->hills[hill].name), hill + 1);
}

char *bv_mini_clock_text(const BvRules *rules, int turn)
{
    const BvMiniRules *own = bv_mini_rules(rules);
    const int minutes =
        60 * own->first_hour + (CLAMP(turn, 1, BV_MINI_MAX_TURNS + 1) - 1) * own->turn_minutes;
    /* Translators: hours and minutes. */
    return g_strdup_printf(_("%d:%02d"), minutes / 60 % 24, minutes % 60);
}

char *bv_mini_turn_text(const BvPosition *view)
{
    const int turn = bv_mini(view)->turn;
    if (turn == 0)
        return g_strdup(_("Setting up"));
    g_autofree char *clock = bv_mini_clock_text(view->rules, turn);
    return g_strdup_printf(_("Turn %d of %d, %s"), turn, bv_mini_rules(view->rules)->turns, clock);
}

char *bv_mini_halves_text(int halves)
{
    if (halves == 1)
        return g_strdup("½");
    return g_strdup_printf("%d%s", halves / 2, halves % 2 != 0 ? "½" : "");
}

char *bv_mini_side_text(const BvPosition *view, int side)
{
    const BvMiniStrength strength = bv_mini_strength(view, side);
    g_autofree char *lost = bv_mini_halves_text(strength.halves);
    g_autofree char *limit = bv_mini_halves_text(strength.break_point);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Lost %s, breaks at %s"), lost, limit);
    if (bv_mini(view)->n_hills > 0)
        bv_text_add(text, " · ", ngettext("%d hill", "%d hills", (gulong)strength.hills),
                    strength.hills);
    return bv_text_finish(text);
}

char *bv_mini_victory_text(const BvPosition *view)
{
    const int hills = bv_mini(view)->n_hills;
    const int turns = bv_mini_rules(view->rules)->turns;
    if (hills == 0)
        return g_strdup_printf(_("Win by breaking the enemy army before turn %d ends."), turns);
    return g_strdup_printf(
        _("Win by breaking the enemy army, or by holding %d of the %d hills when "
          "the sun sets after turn %d."),
        bv_mini_hills_to_win(view), hills, turns);
}

char *bv_mini_verdict(const BvPosition *view)
{
    const BvMiniatures *mini = bv_mini(view);
    if (mini->winner == BV_NONE)
        return g_strdup(mini->ending == BV_MINI_BY_BREAKING
                            ? _("A draw: both armies broke at once")
                            : _("A draw: neither side held enough hills at sunset"));
    const char *winner = bv_side_name(view->rules, mini->winner);
    if (mini->ending == BV_MINI_BY_BREAKING)
        return g_strdup_printf(_("%s won: the enemy army broke"), winner);
    return g_strdup_printf(_("%s won, holding %d of the %d hills at sunset"), winner,
                           bv_mini_strength(view, mini->winner).hills, mini->n_hills);
}

char *bv_mini_standing_text(const BvPosition *view)
{
    if (bv_mini_main_step(view) == BV_MINI_AT_OVER)
        return bv_mini_verdict(view);
    GString *text = g_string_new(NULL);
    g_autofree char *turn = bv_mini_turn_text(view);
    g_string_append(text, turn);
    if (bv_mini(view)->n_hills > 0)
        bv_text_add(text, " · ", _("Hills: %s %d, %s %d"), bv_side_name(view->rules, 0),
                    bv_mini_strength(view, 0).hills, bv_side_name(view->rules, 1),
                    bv_mini_strength(view, 1).hills);
    return bv_text_finish(text);
}

const char *bv_mini_house_notice(void)
{
    return _("The sources give the order of play, the command rolls, half dice, grand tactical "
             "moves, and the fire dice of a grande bande and of skirmishers. The other numbers are "
             "house numbers: we made them up to fill the gaps, and they are no author’s.");
}
