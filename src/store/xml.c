#include "store/xml.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <string.h>

#include "base/words.h"
#include "store/text-file.h"

#define DEPTH_LIMIT 64
#define CHUNK 65536
/* libxml2 takes quadratic time over attributes, namespaces and names that all differ. Our own files
 * have a small share of each limit. Its names include the values of up to three letters. */
#define ATTRIBUTE_LIMIT 200
#define NAME_LIMIT 20000

typedef struct {
    int depth;
    int n_namespaces;
    GError *error; /* the first */
} Parsing;

/* libxml2 must be set up on the main thread before another uses it, and the first files that the
 * window reads are read on several at once. */
__attribute__((constructor)) static void set_up_libxml(void)
{
    xmlInitParser();
}

static void stop(xmlParserCtxt *parser, const char *cause)
{
    Parsing *parsing = parser->_private;
    if (parsing->error == NULL)
        g_set_error(&parsing->error, BV_ERROR, BV_ERROR_FILE, _("Line %d: %s"),
                    xmlSAX2GetLineNumber(parser), cause);
    xmlStopParser(parser);
}

static void on_doctype(void *parser, const xmlChar *name, const xmlChar *external,
                       const xmlChar *system)
{
    stop(parser, _("Bivouac’s files have no DOCTYPE, and it does not read any that do."));
}

static gboolean within_names(xmlParserCtxt *parser)
{
    const Parsing *parsing = parser->_private;
    const gboolean namespaces = parsing->n_namespaces > ATTRIBUTE_LIMIT;
    if (!namespaces && xmlDictSize(parser->dict) <= NAME_LIMIT)
        return TRUE;
    g_autofree char *cause =
        g_strdup_printf(_("The XML has more different names than the limit of %d."),
                        namespaces ? ATTRIBUTE_LIMIT : NAME_LIMIT);
    stop(parser, cause);
    return FALSE;
}

static void on_instruction(void *parser, const xmlChar *target, const xmlChar *data)
{
    within_names(parser);
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int n_namespaces, const xmlChar **namespaces, int n_attributes,
                     int n_defaulted, const xmlChar **attributes)
{
    xmlParserCtxt *parser = context;
    Parsing *parsing = parser->_private;
    parsing->n_namespaces += n_namespaces;
    if (!within_names(parser))
        return;
    if (++parsing->depth > DEPTH_LIMIT) {
        g_autofree char *cause =
            g_strdup_printf(_("The XML is nested deeper than the limit of %d."), DEPTH_LIMIT);
        stop(parser, cause);
        return;
    }
    xmlSAX2StartElementNs(context, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                          n_defaulted, attributes);
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    ((Parsing *)((xmlParserCtxt *)context)->_private)->depth--;
    xmlSAX2EndElementNs(context, name, prefix, uri);
}

/* For the slips of those who write XML by hand. */
static const char *advice_for(int code)
{
    switch (code) {
    case XML_ERR_NAME_REQUIRED:
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_UNDECLARED_ENTITY:
    case XML_ERR_LT_IN_ATTRIBUTE:
        return _(
            "In a name, write & as &amp; and < as &lt;. Between attributes, use plain spaces.");
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
    case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
        return _("Put each value in straight quotation marks, as in sp=\"2\".");
    case XML_ERR_TAG_NAME_MISMATCH:
        return _("An element ends with /> or with a closing tag in the same letter case.");
    case XML_ERR_RESERVED_XML_NAME:
        return _("Move the line that begins with <?xml to the top, or remove it.");
    default:
        return NULL;
    }
}

#if LIBXML_VERSION >= 21200
static void on_error(void *context, const xmlError *fault)
#else
static void on_error(void *context, xmlError *fault)
#endif
{
    Parsing *parsing = ((xmlParserCtxt *)context)->_private;
    if (parsing->error != NULL || fault->level < XML_ERR_ERROR)
        return;
    g_autofree char *detail = g_utf8_make_valid(fault->message != NULL ? fault->message : "", -1);
    detail[strcspn(detail, "\n")] = '\0';
    g_autoptr(GString) message = g_string_new(NULL);
    g_string_printf(message, _("Line %d: The XML is damaged or cut short (%s)."), fault->line,
                    g_strstrip(detail));
    if (advice_for(fault->code) != NULL)
        bv_text_add(message, " ", "%s", advice_for(fault->code));
    g_set_error_literal(&parsing->error, BV_ERROR, BV_ERROR_FILE, message->str);
}

/* The encoding that the XML declaration names. NULL if there is none, or it is one of Unicode's or
 * another that Windows editors claim while they write Windows-1252. */
static char *declared_code_page(const char *data, gsize size)
{
    g_autoptr(GRegex) regex = g_regex_new(
        "^\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"'](?!utf|iso-8859-1[\"']|us-ascii)([\\w-]+)",
        G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(regex, data, (gssize)MIN(size, CHUNK), 0, 0, &match, NULL))
        return NULL;
    return g_match_info_fetch(match, 1);
}

static gboolean is_save(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size > 0 && g_strstr_len(data, (gssize)MIN(size, CHUNK), "<" BV_SAVE_ROOT) != NULL;
}

/* Text editors save in several encodings, and do not update the XML declaration. So it is believed
 * only where the bytes themselves do not tell. */
static char *decode(GBytes *bytes, gsize *length)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    /* We write saves in UTF-8, so one that is not is damaged. */
    if (size > 0 && !is_save(bytes)) {
        g_autofree char *declared = declared_code_page(data, size);
        return bv_file_decode(bytes, declared, length);
    }
    *length = size;
    return g_string_free(g_string_new_len(data, (gssize)size), FALSE);
}

/* Blanks out the byte-order mark and the declaration, and keeps the line numbers. */
static const char *skip_prolog(char *text)
{
    text += g_str_has_prefix(text, "\xef\xbb\xbf") ? 3 : 0;
    char *first = text + strspn(text, " \t\r\n");
    const char *end = g_ascii_strncasecmp(first, "<?xml ", 6) == 0 ? strstr(first, "?>") : NULL;
    for (char *c = first; end != NULL && c < end + 2; c++)
        if (*c != '\n')
            *c = ' ';
    return *first == '<' || end != NULL ? text : NULL;
}

/* The parser tells nothing of a tag until it has read the whole of it. */
static gboolean check_attributes(const char *text, GError **error)
{
    int line = 1;
    int count = 0;
    gboolean in_tag = FALSE;
    for (char quote = '\0'; *text != '\0' && count <= ATTRIBUTE_LIMIT; text++) {
        line += *text == '\n';
        if (*text == '<') {
            in_tag = text[1] != '!' && text[1] != '?';
            quote = '\0';
            count = 0;
        } else if (quote != '\0') {
            quote = *text == quote ? '\0' : quote;
        } else if (in_tag && (*text == '"' || *text == '\'')) {
            quote = *text;
            count++;
        } else if (*text == '>') {
            in_tag = FALSE;
        }
    }
    return count <= ATTRIBUTE_LIMIT ||
           BV_FAIL(error, BV_ERROR_FILE,
                   _("Line %d: An element has more attributes than the limit of %d."), line,
                   ATTRIBUTE_LIMIT);
}

xmlDoc *bv_xml_parse(GBytes *bytes, GError **error)
{
    gsize length = 0;
    g_autofree char *text = decode(bytes, &length);
    const char *start = text != NULL ? skip_prolog(text) : NULL;
    if (start == NULL) {
        g_set_error_literal(error, BV_ERROR, BV_ERROR_FILE,
                            g_bytes_get_size(bytes) == 0 ? _("The file is empty.")
                                                         : _("This is not a Bivouac file."));
        return NULL;
    }
    if (!check_attributes(start, error))
        return NULL;

    Parsing parsing = {0};
    xmlParserCtxt *parser = xmlNewParserCtxt();
    parser->_private = &parsing;
    parser->sax->internalSubset = on_doctype;
    parser->sax->startElementNs = on_start;
    parser->sax->endElementNs = on_end;
    parser->sax->processingInstruction = on_instruction;
    parser->sax->serror = on_error;
    /* Without HUGE, libxml2 may refuse a file over 10 MB. Our own limits take the place of its. */
    const int options = XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_HUGE;
    xmlDoc *document = xmlCtxtReadMemory(parser, start, (int)(length - (gsize)(start - text)), NULL,
                                         NULL, options);
    xmlFreeParserCtxt(parser);
    if (parsing.error == NULL && document != NULL)
        return document;
    xmlFreeDoc(document);
    if (parsing.error != NULL)
        g_propagate_error(error, parsing.error);
    else
        g_set_error(error, BV_ERROR, BV_ERROR_FILE, _("This is not a Bivouac file."));
    return NULL;
}

GBytes *bv_xml_read(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = bv_file_read(path, BV_SAVE_LIMIT_MIB * BV_MIB, error);
    if (bytes == NULL)
        return NULL;
    if (g_bytes_get_size(bytes) <=
        (is_save(bytes) ? BV_SAVE_LIMIT_MIB : BV_DATA_LIMIT_MIB) * BV_MIB)
        return g_steal_pointer(&bytes);
    g_set_error(error, BV_ERROR, BV_ERROR_FILE,
                _("The file is too large. The limit is %d MiB for a saved game, and %d MiB "
                  "for a campaign file."),
                BV_SAVE_LIMIT_MIB, BV_DATA_LIMIT_MIB);
    return NULL;
}

xmlDoc *bv_xml_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = bv_xml_read(path, error);
    return bytes != NULL ? bv_xml_parse(bytes, error) : NULL;
}

void bv_xml_blame_file(GError **error, const char *path, const char *advice)
{
    if (error == NULL)
        return;
    if (g_error_matches(*error, BV_ERROR, BV_ERROR_NEWER))
        advice = _("Update Bivouac to open it.");
    else if ((*error)->domain == G_FILE_ERROR)
        advice = _("Check the name, and that you may read the file.");
    g_autofree char *name = g_filename_display_name(path);
    char *message = g_strdup_printf(_("%s: %s %s"), name, (*error)->message, advice);
    g_free((*error)->message);
    (*error)->message = message;
}

gboolean bv_xml_is(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE &&
           g_ascii_strcasecmp((const char *)node->name, name) == 0;
}

const xmlNode *bv_xml_child(const xmlNode *node, const char *name)
{
    const xmlNode *child = node->children;
    while (child != NULL && !bv_xml_is(child, name))
        child = child->next;
    return child;
}

static char *tidy(const xmlNode *text)
{
    GString *value = g_string_new(NULL);
    gboolean gap = FALSE;
    for (; text != NULL; text = text->next) {
        if (text->type != XML_TEXT_NODE && text->type != XML_CDATA_SECTION_NODE)
            continue;
        for (const char *c = (const char *)text->content; c != NULL && *c != '\0'; c++) {
            if (gap && !g_ascii_isspace(*c) && value->len > 0)
                g_string_append_c(value, ' ');
            gap = g_ascii_isspace(*c);
            if (!gap)
                g_string_append_c(value, *c);
        }
    }
    return bv_text_finish(value);
}

char *bv_xml_get(const xmlNode *node, const char *attribute)
{
    if (attribute == NULL)
        return tidy(node->children);
    for (const xmlAttr *at = node->properties; at != NULL; at = at->next)
        if (at->ns == NULL && g_ascii_strcasecmp((const char *)at->name, attribute) == 0)
            return tidy(at->children);
    return NULL;
}

gboolean bv_xml_blame(const xmlNode *node, const char *attribute, GError **error)
{
    g_autofree char *name = bv_text_excerpt((const char *)node->name);
    if (attribute != NULL)
        g_prefix_error(error, _("Line %ld, “%s” of <%s>: "), xmlGetLineNo(node), attribute, name);
    else
        g_prefix_error(error, _("Line %ld, <%s>: "), xmlGetLineNo(node), name);
    if (error != NULL && g_error_matches(*error, BV_ERROR, BV_ERROR_WORDS))
        (*error)->code = BV_ERROR_FILE;
    return FALSE;
}

gboolean bv_xml_fail(const xmlNode *node, GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(BV_ERROR, BV_ERROR_FILE, format, args));
    va_end(args);
    return bv_xml_blame(node, NULL, error);
}

gboolean bv_xml_read_format(const xmlNode *root, int newest, gboolean required, int *format,
                            GError **error)
{
    g_autofree char *text = bv_xml_get(root, "format");
    *format = required ? 0 : 1;
    if (text != NULL && !bv_words_parse(&bv_number_words, NULL, text, format, error))
        return bv_xml_blame(root, "format", error);
    if (*format < 1)
        return bv_xml_fail(root, error, _("It needs a format number of 1 or more."));
    if (*format > newest)
        return BV_FAIL(
            error, BV_ERROR_NEWER,
            _("This file is in format %d, from a newer Bivouac. This version reads up to "
              "format %d."),
            *format, newest);
    return TRUE;
}
