#include "store/schema.h"

#include "store/setup.h"

#define LONG_TABLE 24

typedef struct {
    GString *out;
    int depth;
} Schema;

static void line(Schema *schema, int change, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* `change` is 1 for a line that opens an element, and -1 for one that closes it. */
static void line(Schema *schema, int change, const char *format, ...)
{
    schema->depth += MIN(change, 0);
    g_string_append_printf(schema->out, "%*s", 2 * schema->depth, "");
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(schema->out, format, args);
    va_end(args);
    g_string_append_c(schema->out, '\n');
    schema->depth += MAX(change, 0);
}

static void write_words(Schema *schema, const BvWords *words)
{
    if (words->pattern != NULL) {
        line(schema, 0, "<data type=\"token\"><param name=\"pattern\">%s</param></data>",
             words->pattern);
        return;
    }
    if (words->list == NULL) {
        line(schema, 0, "<ref name=\"id\"/>");
        return;
    }
    g_autoptr(GString) values = g_string_new(words->optional ? "<value>none</value>" : "");
    for (const BvWord *word = words->list; word->id != NULL; word++)
        g_string_append_printf(values, "<value>%s</value>", word->id);
    line(schema, 0, "<choice>%s</choice>", values->str);
}

static void write_type(Schema *schema, const BvField *field)
{
    switch (field->kind) {
    case BV_FIELD_NUMBER:
        line(schema, 0,
             "<data type=\"integer\"><param name=\"minInclusive\">%d</param>"
             "<param name=\"maxInclusive\">%d</param></data>",
             field->min, field->max);
        break;
    case BV_FIELD_SET: /* a <list> would not allow commas */
        line(schema, 0, "<data type=\"token\"><param name=\"pattern\">[a-z0-9, ]*</param></data>");
        break;
    case BV_FIELD_FLAGS:
        line(schema, 1, "<list><zeroOrMore>");
        write_words(schema, field->words);
        line(schema, -1, "</zeroOrMore></list>");
        break;
    case BV_FIELD_COLOUR:
        line(schema, 0,
             "<data type=\"token\"><param name=\"pattern\">#[0-9a-fA-F]{6}</param></data>");
        break;
    case BV_FIELD_ID:
        line(schema, 0, "<ref name=\"id\"/>");
        break;
    case BV_FIELD_TEXT:
        line(schema, 0, "<text/>");
        break;
    default:
        write_words(schema, field->words);
    }
}

static void write_attribute(Schema *schema, const char *name, const BvField *type,
                            gboolean required)
{
    line(schema, 1, "%s<attribute name=\"%s\">", required ? "" : "<optional>", name);
    write_type(schema, type);
    line(schema, -1, "</attribute>%s", required ? "" : "</optional>");
}

/* An entry with an id may amend a standard one, so nothing but its id is required. */
static gboolean is_required(const BvField *field, const char *id)
{
    return id != NULL ? g_str_equal(field->name, id) : field->required;
}

static gboolean are_alike(const BvField *a, const BvField *b, const char *id, gboolean any_range)
{
    const gboolean numeric =
        a->kind == BV_FIELD_NUMBER || (a->kind == BV_FIELD_WORD && a->words->pattern != NULL);
    return numeric && a->kind == b->kind && a->words == b->words &&
           (any_range || (a->min == b->min && a->max == b->max)) && !is_required(a, id) &&
           !is_required(b, id);
}

/* libxml2's time doubles with each optional pattern that matches, so optional numbers of one range
 * share a pattern, which stands at the first of them. In a long table all do, with a range that
 * covers each. */
static void write_value(Schema *schema, const BvField *fields, const BvField *own, const char *id)
{
    g_autoptr(GString) names = g_string_new(NULL);
    BvField shared = *own;
    int length = 0;
    int count = 0;
    while (fields[length].name != NULL)
        length++;
    for (const BvField *field = fields; field->name != NULL; field++) {
        if (!are_alike(field, own, id, length > LONG_TABLE))
            continue;
        if (field < own)
            return;
        g_string_append_printf(names, "<name>%s</name>", field->name);
        shared.min = MIN(shared.min, field->min);
        shared.max = MAX(shared.max, field->max);
        count++;
    }
    if (count < 2) {
        write_attribute(schema, own->name, own, is_required(own, id));
        return;
    }
    line(schema, 1, "<zeroOrMore><attribute><choice>%s</choice>", names->str);
    write_type(schema, &shared);
    line(schema, -1, "</attribute></zeroOrMore>");
}

static void write_members(Schema *schema, const BvField *fields, const char *id)
{
    gboolean has_children = FALSE;
    for (const BvField *field = fields; field->name != NULL; field++) {
        has_children |= !bv_field_is_value(field);
        if (bv_field_is_value(field))
            write_value(schema, fields, field, id);
    }
    if (!has_children)
        return;
    line(schema, 1, "<zeroOrMore><choice>");
    for (const BvField *field = fields; field->name != NULL; field++) {
        if (bv_field_is_value(field))
            continue;
        line(schema, 1, "<element name=\"%s\">", field->name);
        if (field->kind == BV_FIELD_TABLE)
            write_attribute(schema, field->key, field, TRUE);
        write_members(schema, field->members, field->kind == BV_FIELD_LIST ? field->key : NULL);
        line(schema, -1, "</element>");
    }
    line(schema, -1, "</choice></zeroOrMore>");
}

char *bv_schema_for(const BvGame *game)
{
    Schema schema = {g_string_new(NULL), 0};
    line(&schema, 0, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    line(&schema, 0,
         "<!-- Made by \"bivouac-cli schema %s\" from the tables that read these files. -->",
         game->id);
    line(&schema, 1,
         "<grammar xmlns=\"http://relaxng.org/ns/structure/1.0\" "
         "datatypeLibrary=\"http://www.w3.org/2001/XMLSchema-datatypes\">");
    line(&schema, 1, "<define name=\"id\">");
    line(&schema, 0,
         "<data type=\"token\"><param name=\"pattern\">[a-z][a-z0-9\\-]*</param></data>");
    line(&schema, -1, "</define>");
    line(&schema, 1, "<start><element>");
    line(&schema, 0, "<choice><name>%s</name><name>%s</name></choice>", game->id, BV_DATA_ROOT);
    write_attribute(&schema, "format", &(BvField){.min = 1, .max = BV_SETUP_FORMAT}, FALSE);
    write_members(&schema, game->rules_fields, NULL);
    line(&schema, -1, "</element></start>");
    line(&schema, -1, "</grammar>");
    return bv_text_finish(schema.out);
}
