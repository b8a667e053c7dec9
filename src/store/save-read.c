/* Reading a save runs no rules: the position is read whole, and the history from its changes. */
#include "kit/battle.h"
#include "store/reader.h"
#include "store/save.h"
#include "store/upgrade.h"

static gboolean upgrade(const BvLookup *lookup, xmlDoc *document, GError **error)
{
    const xmlNode *root = xmlDocGetRootElement(document);
    if (lookup->by_id((const char *)root->name) != NULL)
        return bv_xml_fail(root, error,
                           _("This is a set-up, not a saved game: start a new game from it."));
    if (!bv_xml_is(root, BV_SAVE_ROOT))
        return bv_xml_fail(root, error, _("This is not a saved game of Bivouac."));
    int format = 0;
    if (!bv_xml_read_format(root, BV_SAVE_FORMAT, TRUE, &format, error))
        return FALSE;
    bv_save_upgrade(lookup, document, format);
    return TRUE;
}

static const xmlNode *needed_child(const xmlNode *node, const char *name, GError **error)
{
    const xmlNode *child = bv_xml_child(node, name);
    if (child == NULL)
        bv_xml_fail(node, error, _("A <%s> is missing."), name);
    return child;
}

static const BvGame *read_game(const BvLookup *lookup, const xmlNode *node, gboolean fight,
                               GError **error)
{
    g_autofree char *id = bv_xml_get(node, "game");
    const BvGame *game = id != NULL ? lookup->by_id(id) : NULL;
    if (game != NULL && (fight ? game->adopt != NULL : game->rules_fields != NULL))
        return game;
    g_autofree char *excerpt = bv_text_excerpt(id != NULL ? id : "");
    bv_xml_fail(node, error, _("This version of Bivouac has no game “%s”."), excerpt);
    return NULL;
}

static BvRules *read_rules(const BvLookup *lookup, const xmlNode *root, GError **error)
{
    const BvGame *game = read_game(lookup, root, FALSE, error);
    const xmlNode *node = game != NULL ? needed_child(root, "rules", error) : NULL;
    if (node == NULL)
        return NULL;
    g_autoptr(BvRules) rules = bv_rules_new(game);
    if (!bv_read_fields(&(BvReader){rules, BV_READ_WHOLE}, node, NULL, game->rules_fields, rules,
                        error))
        return NULL;
    if (!bv_rules_prepare(rules, error)) {
        bv_xml_blame(node, NULL, error);
        return NULL;
    }
    return g_steal_pointer(&rules);
}

static gboolean read_state(BvPosition *position, const xmlNode *node, BvReadMode mode,
                           GError **error)
{
    const BvGame *game = position->rules->game;
    if (!bv_read_fields(&(BvReader){position->rules, mode}, node, NULL, game->state_fields,
                        position->state, error))
        return FALSE;
    if (game->derive != NULL)
        game->derive(position);
    return bv_position_check(position, error) || bv_xml_blame(node, NULL, error);
}

static gboolean read_event(BvEntry *entry, const xmlNode *node, GError **error)
{
    const BvRules *rules = entry->play->position->rules;
    g_autofree char *text = bv_xml_get(node, NULL);
    g_autofree char *audience = bv_xml_get(node, "for");
    BvEvent event;
    int side = BV_NONE;
    if (!bv_event_parse(rules, text, &event, error))
        return bv_xml_blame(node, NULL, error);
    if (audience != NULL && !bv_read_word(rules, node, "for", &bv_side_words, &side, error))
        return FALSE;
    event.audience = (gint8)side;
    g_array_append_val(entry->events, event);
    return TRUE;
}

static gboolean out_of_place(const xmlNode *node, GError **error)
{
    return bv_xml_fail(node, error, _("This cannot come here in the game."));
}

/* The match itself answers these, so it never rests at one. */
static gboolean is_passing(const BvMatch *match)
{
    const BvAsk kind = bv_match_ask(match).kind;
    return kind == BV_ASK_OUTCOME ||
           (kind == BV_ASK_NOTHING && match->history.current->parent != NULL);
}

static BvEntry *open_fight(BvMatch *match, const xmlNode *node, GError **error)
{
    const BvGame *game = read_game(match->lookup, node, TRUE, error);
    const xmlNode *child = game != NULL ? needed_child(node, "briefing", error) : NULL;
    const BvReader reader = {bv_match_position(match)->rules, BV_READ_WHOLE};
    BvBriefing briefing = {0};
    if (child == NULL ||
        !bv_read_fields(&reader, child, NULL, bv_briefing_fields, &briefing, error))
        return NULL;
    return bv_history_open_fight(&match->history, game, &briefing);
}

static BvEntry *open_action(BvMatch *match, const xmlNode *node, GError **error)
{
    g_autofree char *text = bv_xml_get(node, "do");
    BvAction action;
    int by = 0;
    if (!bv_match_parse(match, text != NULL ? text : "", &action, error)) {
        bv_xml_blame(node, "do", error);
        return NULL;
    }
    if (!bv_read_word(NULL, node, "by", &bv_author_words, &by, error))
        return NULL;
    return bv_history_open_action(&match->history, &action, by);
}

static BvEntry *open_entry(BvMatch *match, const BvRules *rules, const xmlNode *node,
                           GError **error)
{
    if (match->history.current == NULL) {
        if (bv_xml_is(node, "start"))
            return bv_history_open_game(&match->history, rules);
    } else if (!is_passing(match)) {
        if (bv_xml_is(node, "action"))
            return open_action(match, node, error);
    } else if (bv_match_ask(match).kind == BV_ASK_OUTCOME) {
        if (bv_xml_is(node, "start"))
            return open_fight(match, node, error);
    } else if (bv_xml_is(node, "outcome")) {
        return bv_history_open_outcome(&match->history);
    }
    out_of_place(node, error);
    return NULL;
}

/* A game waits for an outcome exactly as long as a fight is open inside it. */
static gboolean check_waiting(const BvMatch *match, const BvPlay *play, const xmlNode *node,
                              GError **error)
{
    return play == match->history.current ||
           bv_position_ask(play->position).kind == BV_ASK_OUTCOME || out_of_place(node, error);
}

static gboolean read_entry(BvMatch *match, const BvRules *rules, const xmlNode *node,
                           GError **error)
{
    static const BvField take_backs = {
        BV_NUMBER("take-backs", BvEntry, take_backs, 0, BV_MOST_TAKE_BACKS)};
    BvEntry *entry = open_entry(match, rules, node, error);
    const xmlNode *change = entry != NULL ? needed_child(node, "change", error) : NULL;
    if (change == NULL || !read_state(entry->play->position, change, BV_READ_CHANGE, error) ||
        !check_waiting(match, entry->play, node, error))
        return FALSE;
    for (const xmlNode *child = node->children; child != NULL; child = child->next)
        if (bv_xml_is(child, "event") && !read_event(entry, child, error))
            return FALSE;
    g_autofree char *count = bv_xml_get(node, take_backs.name);
    if (count != NULL && !bv_field_parse(&take_backs, NULL, NULL, count, entry, error))
        return bv_xml_blame(node, take_backs.name, error);
    bv_history_close(&match->history);
    return TRUE;
}

static gboolean read_history(BvMatch *match, const BvRules *rules, const xmlNode *root,
                             GError **error)
{
    const xmlNode *history = needed_child(root, "history", error);
    if (history == NULL || needed_child(history, "start", error) == NULL)
        return FALSE;
    for (const xmlNode *node = history->children; node != NULL; node = node->next)
        if (node->type == XML_ELEMENT_NODE && !read_entry(match, rules, node, error))
            return FALSE;
    return TRUE;
}

static const xmlNode *next_position(const xmlNode *node)
{
    while (node != NULL && !bv_xml_is(node, "position"))
        node = node->next;
    return node;
}

/* The positions, outermost first, have the last word over where the history led. */
static const xmlNode *read_positions(BvMatch *match, BvPlay *play, const xmlNode *root,
                                     GError **error)
{
    const xmlNode *outer =
        play->parent != NULL ? read_positions(match, play->parent, root, error) : NULL;
    if (play->parent != NULL && outer == NULL)
        return NULL;
    const xmlNode *node = next_position(outer != NULL ? outer->next : root->children);
    if (node == NULL) {
        bv_xml_fail(root, error, _("A <%s> is missing."), "position");
        return NULL;
    }
    g_autoptr(BvPosition) position = bv_position_new(play->position->rules);
    if (!read_state(position, node, BV_READ_WHOLE, error))
        return NULL;
    bv_history_amend(&match->history, play, position->state);
    return check_waiting(match, play, node, error) ? node : NULL;
}

static gboolean read_table(BvMatch *match, const BvRules *rules, const xmlNode *root,
                           GError **error)
{
    g_autofree char *seed = bv_xml_get(root, "seed");
    int value = 0;
    if (seed == NULL || !g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT64, &match->seed, NULL))
        return bv_xml_fail(root, error, _("The seed is missing, or is not a whole number."));
    if (!bv_read_word(rules, root, "dice", &bv_dice_source_words, &value, error))
        return FALSE;
    match->dice = value;
    for (const xmlNode *node = root->children; node != NULL; node = node->next) {
        int side = 0;
        if (!bv_xml_is(node, "seat"))
            continue;
        if (!bv_read_word(rules, node, "side", &bv_side_words, &side, error) ||
            !bv_read_word(rules, node, "player", &bv_seat_words, &value, error))
            return FALSE;
        match->seats[side] = value;
    }
    return TRUE;
}

BvMatch *bv_save_from_document(const BvLookup *lookup, xmlDoc *document, GError **error)
{
    if (!upgrade(lookup, document, error))
        return NULL;
    const xmlNode *root = xmlDocGetRootElement(document);
    g_autoptr(BvRules) rules = read_rules(lookup, root, error);
    g_autoptr(BvMatch) match = bv_match_new(lookup, 0, BV_DICE_PROGRAM);
    if (rules == NULL || !read_table(match, rules, root, error) ||
        !read_history(match, rules, root, error))
        return NULL;
    const xmlNode *last = read_positions(match, match->history.current, root, error);
    if (last == NULL)
        return NULL;
    if (is_passing(match) || next_position(last->next) != NULL) {
        bv_xml_fail(last, error, _("The position and the history do not belong together."));
        return NULL;
    }
    return g_steal_pointer(&match);
}

static void blame_save(GError **error, const char *path)
{
    bv_xml_blame_file(error, path,
                      _("The file was left as it is. Open another, or an earlier copy."));
}

BvMatch *bv_save_read_with_bytes(const BvLookup *lookup, const char *path, GBytes **bytes,
                                 GError **error)
{
    *bytes = bv_xml_read(path, error);
    g_autoptr(xmlDoc) document = *bytes != NULL ? bv_xml_parse(*bytes, error) : NULL;
    BvMatch *match = document != NULL ? bv_save_from_document(lookup, document, error) : NULL;
    if (match == NULL)
        blame_save(error, path);
    return match;
}

BvMatch *bv_save_read(const BvLookup *lookup, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = NULL;
    return bv_save_read_with_bytes(lookup, path, &bytes, error);
}

static BvPosition *peek(const BvLookup *lookup, xmlDoc *document, GError **error)
{
    const xmlNode *root = xmlDocGetRootElement(document);
    g_autoptr(BvRules) rules = read_rules(lookup, root, error);
    const xmlNode *node = rules != NULL ? needed_child(root, "position", error) : NULL;
    if (node == NULL)
        return NULL;
    g_autoptr(BvPosition) position = bv_position_new(rules);
    return read_state(position, node, BV_READ_WHOLE, error) ? g_steal_pointer(&position) : NULL;
}

BvPosition *bv_save_peek(const BvLookup *lookup, const char *path, GError **error)
{
    g_autoptr(xmlDoc) document = bv_xml_load(path, error);
    BvPosition *position =
        document != NULL && upgrade(lookup, document, error) ? peek(lookup, document, error) : NULL;
    if (position == NULL)
        blame_save(error, path);
    return position;
}
