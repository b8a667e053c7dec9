#include "app/preferences.h"

#include "base/fields.h"
#include "draw/document.h"

static const BvWords pace_words = {
    .list = (const BvWord[]){{"slow"}, {"normal"}, {"fast"}, {"instant"}, {0}},
};

static const BvField board_fields[] = {
    {BV_WORD("speed", BvPreferences, pace, &pace_words), .initial = BV_PACE_NORMAL},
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
    {BV_SECTION("Board", board_fields)},
    {BV_SECTION("Print", print_fields)},
    {0},
};

static BvPreferences current;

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

void bv_preferences_set(const BvPreferences *preferences)
{
    g_autofree char *path = file_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GKeyFile) file = g_key_file_new();
    current = *preferences;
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
