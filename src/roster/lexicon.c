#include "roster/lexicon.h"

#include <stdlib.h>
#include <string.h>

#include "data-resources.h"

#define KEY_LENGTH 200
#define STEM 3

const BvWords bv_column_words = {
    .noun = N_("column"),
    .list = (const BvWord[]){{"side", N_("Side")},
                             {"nation", N_("Nation")},
                             {"type", N_("Type")},
                             {"sp", N_("SP")},
                             {"count", N_("Count")},
                             {"name", N_("Name")},
                             {0}},
};

/* One table holds everything, under keys of the form "SECTION:KEY". Values are a number + 1. */
struct BvLexicon {
    const BvTheatre *theatre;
    GHashTable *meanings;
    GStrv whole_words; /* what the abbreviations stand for */
};

char *bv_lexicon_key(const char *text)
{
    const char *end = text;
    for (int i = 0; i < KEY_LENGTH && *end != '\0'; i++)
        end = g_utf8_next_char(end);
    g_autofree char *plain = g_utf8_normalize(text, end - text, G_NORMALIZE_ALL);
    GString *key = g_string_new(NULL);
    gboolean gap = FALSE;
    for (const char *c = plain; *c != '\0'; c = g_utf8_next_char(c)) {
        const gunichar letter = g_utf8_get_char(c);
        if (g_unichar_ismark(letter))
            continue;
        if (gap && key->len > 0 && g_unichar_isalnum(letter))
            g_string_append_c(key, ' ');
        gap = !g_unichar_isalnum(letter);
        if (!gap)
            g_string_append_unichar(key, g_unichar_tolower(letter));
    }
    return bv_text_finish(key);
}

static int look_up(const BvLexicon *lexicon, const char *section, const char *key)
{
    g_autofree char *whole = g_strconcat(section, ":", key, NULL);
    return GPOINTER_TO_INT(g_hash_table_lookup(lexicon->meanings, whole)) - 1;
}

/* The first meaning of a key stands. */
static void learn(BvLexicon *lexicon, const char *section, const char *key, int meaning)
{
    if (*key != '\0' && look_up(lexicon, section, key) == BV_NONE)
        g_hash_table_insert(lexicon->meanings, g_strconcat(section, ":", key, NULL),
                            GINT_TO_POINTER(meaning + 1));
}

static void learn_text(BvLexicon *lexicon, const char *section, const char *text, int meaning)
{
    g_autofree char *key = bv_lexicon_key(text);
    learn(lexicon, section, key, meaning);
}

static int compare_words(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* A type's words written out, in the singular and in order. A nation among them is taken out. */
static char *type_key(const BvLexicon *lexicon, const char *text, int *nation)
{
    g_autofree char *key = bv_lexicon_key(text);
    g_auto(GStrv) words = bv_words_split(key);
    const guint count = g_strv_length(words);
    for (guint i = 0; i < count; i++) {
        const int named = look_up(lexicon, "nation", words[i]);
        const int whole = look_up(lexicon, "short", words[i]);
        const gsize length = strlen(words[i]);
        if (named != BV_NONE) {
            *nation = named;
            words[i][0] = '\0';
        } else if (whole != BV_NONE) {
            g_free(words[i]);
            words[i] = g_strdup(lexicon->whole_words[whole]);
        } else if (length > STEM && words[i][length - 1] == 's') {
            words[i][length - 1] = '\0';
        }
    }
    qsort(words, count, sizeof *words, compare_words);
    return g_strchug(g_strjoinv(" ", words));
}

static void learn_list(BvLexicon *lexicon, GKeyFile *file, const char *group, const char *list,
                       const char *section, int meaning)
{
    g_auto(GStrv) texts = g_key_file_get_string_list(file, group, list, NULL, NULL);
    for (int i = 0; texts != NULL && texts[i] != NULL; i++) {
        int nation = BV_NONE;
        g_autofree char *key = g_str_equal(group, "types") ? type_key(lexicon, texts[i], &nation)
                                                           : bv_lexicon_key(texts[i]);
        learn(lexicon, section, key, meaning);
    }
}

static void learn_nations(BvLexicon *lexicon, GKeyFile *file)
{
    const BvTheatre *theatre = lexicon->theatre;
    for (int i = 0; i < theatre->n_nations; i++) {
        learn_text(lexicon, "nation", theatre->nations[i].name, i);
        learn_text(lexicon, "nation", bv_translate(theatre->nations[i].name), i);
        learn_text(lexicon, "nation", theatre->nations[i].id, i);
    }
    for (int i = 0; i < theatre->n_nations; i++)
        learn_list(lexicon, file, "nations", theatre->nations[i].id, "nation", i);
    /* "Saxon grenadiers" teaches the adjective for Saxony. */
    for (const BvTroop *troop = theatre->troops; troop < theatre->troops + theatre->n_troops;
         troop++) {
        g_autofree char *word = bv_lexicon_key(troop->name);
        g_autofree char *nation = bv_lexicon_key(theatre->nations[troop->nation].name);
        word[strcspn(word, " ")] = '\0';
        if (strncmp(word, nation, STEM) == 0)
            learn(lexicon, "nation", word, troop->nation);
    }
}

/* A troop type is filed under its nation in three ways, from the most exact to the least. */
typedef enum { BY_NAME, BY_WORDS, BY_KIND } Filing;

static char *section_for(Filing filing, int nation)
{
    return g_strdup_printf("%d/%d", filing, nation);
}

static char *kind_of(const BvLexicon *lexicon, const char *words)
{
    const int kind = look_up(lexicon, "kind", words);
    return kind != BV_NONE ? g_strdup_printf("%d", kind) : g_strdup("");
}

static void learn_troop(BvLexicon *lexicon, int troop, const char *text)
{
    const int own = lexicon->theatre->troops[troop].nation;
    int named = BV_NONE;
    g_autofree char *name = bv_lexicon_key(text);
    g_autofree char *words = type_key(lexicon, text, &named);
    g_autofree char *kind = kind_of(lexicon, words);
    const char *const keys[] = {name, words, kind};
    for (Filing filing = BY_NAME; filing <= BY_KIND; filing++) {
        g_autofree char *section = section_for(filing, own);
        learn(lexicon, section, keys[filing], troop);
    }
    learn(lexicon, "troop", name, troop);
}

BvLexicon *bv_lexicon_new(const BvTheatre *theatre)
{
    g_autoptr(GBytes) bytes = g_resource_lookup_data(
        bv_data_get_resource(), "/app/bivouac/Bivouac/data/roster-words.ini", 0, NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_key_file_load_from_bytes(file, bytes, G_KEY_FILE_NONE, NULL))
        g_error("roster-words.ini is damaged");

    BvLexicon *lexicon = g_new(BvLexicon, 1);
    *lexicon = (BvLexicon){theatre, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                           g_key_file_get_keys(file, "abbreviations", NULL, NULL)};
    for (BvColumn column = 0; column < BV_N_COLUMNS; column++) {
        const char *id = bv_words_id(&bv_column_words, NULL, (int)column);
        learn_text(lexicon, id, bv_words_label(&bv_column_words, NULL, (int)column), FALSE);
        learn_list(lexicon, file, "headings", id, id, FALSE);
        learn_list(lexicon, file, "second-best headings", id, id, TRUE);
    }
    g_auto(GStrv) others = g_key_file_get_keys(file, "others", NULL, NULL);
    for (int i = 0; others[i] != NULL; i++)
        learn_list(lexicon, file, "others", others[i], others[i], 0);
    for (int i = 0; lexicon->whole_words[i] != NULL; i++)
        learn_list(lexicon, file, "abbreviations", lexicon->whole_words[i], "short", i);
    learn_nations(lexicon, file);
    g_auto(GStrv) kinds = g_key_file_get_keys(file, "types", NULL, NULL);
    for (int i = 0; kinds[i] != NULL; i++)
        learn_list(lexicon, file, "types", kinds[i], "kind", i);
    for (int i = 0; i < theatre->n_troops; i++)
        learn_troop(lexicon, i, theatre->troops[i].name);
    for (int i = 0; i < theatre->n_troops; i++) {
        learn_troop(lexicon, i, bv_troop_name(theatre, i));
        learn_troop(lexicon, i, theatre->troops[i].id);
    }
    return lexicon;
}

void bv_lexicon_free(BvLexicon *lexicon)
{
    g_hash_table_unref(lexicon->meanings);
    g_strfreev(lexicon->whole_words);
    g_free(lexicon);
}

gboolean bv_lexicon_heads(const BvLexicon *lexicon, const char *key, BvColumn column,
                          gboolean second_best)
{
    return look_up(lexicon, bv_words_id(&bv_column_words, NULL, (int)column), key) == second_best;
}

gboolean bv_lexicon_lists(const BvLexicon *lexicon, const char *list, const char *key)
{
    return look_up(lexicon, list, key) != BV_NONE;
}

int bv_lexicon_nation(const BvLexicon *lexicon, const char *text)
{
    /* Two nations may have one name, and then an export gives the id. */
    for (int i = 0; i < lexicon->theatre->n_nations; i++)
        if (g_str_equal(lexicon->theatre->nations[i].id, text))
            return i;
    g_autofree char *key = bv_lexicon_key(text);
    return look_up(lexicon, "nation", key);
}

int bv_lexicon_troop(const BvLexicon *lexicon, const char *text, int nation, int fallback)
{
    const BvTheatre *theatre = lexicon->theatre;
    for (int i = 0; i < theatre->n_troops; i++)
        if (theatre->troops[i].nation == nation && g_str_equal(theatre->troops[i].id, text))
            return i;

    int named = BV_NONE;
    g_autofree char *name = bv_lexicon_key(text);
    g_autofree char *words = type_key(lexicon, text, &named);
    g_autofree char *kind = kind_of(lexicon, words);
    const char *const keys[] = {name, words, kind};
    const int own = nation != BV_NONE ? nation : named != BV_NONE ? named : fallback;
    /* A type that names another nation than its row's must be an exact name. */
    const Filing loosest = named == BV_NONE || named == own ? BY_KIND : BY_NAME;
    for (Filing filing = BY_NAME; filing <= loosest; filing++) {
        g_autofree char *section = section_for(filing, own);
        const int troop = look_up(lexicon, section, keys[filing]);
        if (troop != BV_NONE)
            return troop;
    }
    return nation == BV_NONE ? look_up(lexicon, "troop", name) : BV_NONE;
}

gboolean bv_lexicon_names_troops(const BvLexicon *lexicon, const char *text)
{
    int nation = BV_NONE;
    g_autofree char *words = type_key(lexicon, text, &nation);
    return look_up(lexicon, "kind", words) != BV_NONE;
}
