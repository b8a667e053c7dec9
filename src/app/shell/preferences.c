#include "app/shell/preferences.h"

#include <gtk/gtk.h>

#include "base/fields.h"
#include "draw/document.h"
#include "match/match.h"

#define LEAST_SIZE 400
#define MOST_SIZE 10000

const BvWords bv_pace_words = {
    .list = (const BvWord[]){{"slow", N_("Slow")},
                             {"normal", N_("Normal")},
                             {"fast", N_("Fast")},
                             {"instant", N_("Instant")},
                             {0}},
};

const BvWords bv_style_words = {
    .list = (const BvWord[]){{"system", N_("Follow the system")},
                             {"light", N_("Always light")},
                             {"dark", N_("Always dark")},
                             {0}},
};

const BvWords bv_opponent_words = {
    .list = (const BvWord[]){{"recruit", N_("Computer: recruit")},
                             {"veteran", N_("Computer: veteran")},
                             {"marshal", N_("Computer: marshal")},
                             {0}},
    .first = BV_SEAT_RECRUIT,
};

static const BvField window_fields[] = {
    {BV_WORD("style", BvPreferences, style, &bv_style_words)},
    {BV_NUMBER("width", BvPreferences, width, LEAST_SIZE, MOST_SIZE), .initial = BV_NONE},
    {BV_NUMBER("height", BvPreferences, height, LEAST_SIZE, MOST_SIZE), .initial = BV_NONE},
    {BV_YES_NO("maximized", BvPreferences, maximized)},
    {0},
};

static const BvField game_fields[] = {
    {BV_WORD("dice", BvPreferences, dice, &bv_dice_source_words)},
    {BV_WORD("level", BvPreferences, level, &bv_opponent_words), .initial = BV_SEAT_RECRUIT},
    {0},
};

static const BvField board_fields[] = {
    {BV_WORD("speed", BvPreferences, pace, &bv_pace_words), .initial = BV_PACE_NORMAL},
    {BV_YES_NO("hex-names", BvPreferences, names)},
    {0},
};

static const BvField print_fields[] = {
    {BV_WORD("paper", BvPreferences, paper, &bv_paper_words), .initial = BV_NONE},
    {BV_YES_NO("mono", BvPreferences, mono)},
    {BV_WORD("table", BvPreferences, table, &bv_table_size_words)},
    {0},
};

static const BvField groups[] = {
    {BV_SECTION("Window", window_fields)},
    {BV_SECTION("Games", game_fields)},
    {BV_SECTION("Board", board_fields)},
    {BV_SECTION("Print", print_fields)},
    {0},
};

static BvPreferences current;

/* Its one signal tells of each change. */
G_DECLARE_FINAL_TYPE(BvHerald, bv_herald, BV, HERALD, GObject)

struct _BvHerald {
    GObject parent_instance;
};

G_DEFINE_FINAL_TYPE(BvHerald, bv_herald, G_TYPE_OBJECT)

static void bv_herald_class_init(BvHeraldClass *class)
{
    g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void bv_herald_init(BvHerald *self)
{
}

static BvHerald *herald(void)
{
    static BvHerald *object;
    if (object == NULL)
        object = g_object_new(bv_herald_get_type(), NULL);
    return object;
}

static char *file_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "bivouac", "preferences.ini", NULL);
}

/* Whatever cannot be read keeps its usual value. */
const BvPreferences *bv_preferences(void)
{
    static gboolean loaded;
    if (loaded)
        return &current;
    loaded = TRUE;
    g_autofree char *path = file_path();
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    for (const BvField *group = groups; group->name != NULL; group++) {
        bv_fields_init(group->members, &current);
        for (const BvField *field = group->members; field->name != NULL; field++) {
            g_autofree char *text = g_key_file_get_string(file, group->name, field->name, NULL);
            if (text != NULL)
                bv_field_parse(field, NULL, NULL, g_strstrip(text), &current, NULL);
        }
    }
    return &current;
}

/* Keys that a newer version wrote stay in the file. */
static void save(void)
{
    g_autofree char *path = file_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    for (const BvField *group = groups; group->name != NULL; group++) {
        for (const BvField *field = group->members; field->name != NULL; field++) {
            if (bv_field_get(field, &current) == BV_NONE)
                continue;
            g_autoptr(GString) text = g_string_new(NULL);
            bv_field_write(field, NULL, &current, text);
            g_key_file_set_string(file, group->name, field->name, text->str);
        }
    }
    g_mkdir_with_parents(folder, 0700);
    g_key_file_save_to_file(file, path, NULL);
}

void bv_preferences_set(const BvPreferences *preferences)
{
    if (bv_fields_equal(groups, preferences, bv_preferences()))
        return;
    current = *preferences;
    save();
    g_signal_emit_by_name(herald(), "changed");
}

int bv_preferred_paper(void)
{
    if (bv_preferences()->paper != BV_NONE)
        return bv_preferences()->paper;
    return g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER) ? BV_PAPER_LETTER
                                                                            : BV_PAPER_A4;
}

void bv_preferences_watch(void *object, void (*follow)(void *object))
{
    g_signal_connect_object(herald(), "changed", G_CALLBACK(follow), object, G_CONNECT_SWAPPED);
    follow(object);
}
