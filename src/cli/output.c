/* Commands that make a PDF or a picture of a game. */
#include <string.h>

#include "base/error.h"
#include "cli/cli.h"
#include "store/file.h"

BvExit bv_cli_print_sheet(BvCall *call)
{
    g_autofree char *output = NULL;
    g_autofree char *paper_text = NULL;
    g_autofree char *side = NULL;
    g_autofree char *table = NULL;
    BvPrintSettings settings = {0};
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The PDF to write"), N_("OUT.pdf")},
        {"paper", 0, 0, G_OPTION_ARG_FILENAME, &paper_text, N_("The paper; A4 if not given"),
         "a4|letter"},
        {"mono", 0, 0, G_OPTION_ARG_NONE, &settings.mono, N_("Black and grey only"), NULL},
        {"table", 0, 0, G_OPTION_ARG_FILENAME, &table,
         N_("Draw the pack for a plain table, such as 6x4ft"), N_("SIZE")},
        {"as", 0, 0, G_OPTION_ARG_FILENAME, &side, N_("Leave out the other side’s own pages"),
         N_("SIDE")},
        {0},
    };
    int paper = BV_PAPER_A4;
    if (!bv_cli_parse(call, options, 2, 2) ||
        !bv_cli_word(call, paper_text, &bv_paper_words, NULL, &paper) ||
        !bv_cli_word(call, table, &bv_table_size_words, NULL, &settings.table))
        return BV_EXIT_USAGE;
    if (output == NULL)
        return bv_cli_misuse(call, _("Name the PDF with -o."));
    if (bv_file_is_same(call->args[1], output))
        return bv_cli_misuse(call, _("The PDF would overwrite the game. Give it another name."));
    settings.paper = bv_papers[paper];

    g_autoptr(GError) error = NULL;
    gboolean is_setup = FALSE;
    g_autoptr(BvMatch) match = bv_catalog_open_file(call->args[1], &is_setup, &error);
    if (match == NULL)
        return bv_cli_fail_to_read(call->args[1], error);
    int reader = BV_NONE;
    if (!bv_cli_word(call, side, &bv_side_words, bv_match_game(match)->rules, &reader))
        return BV_EXIT_USAGE;
    settings.left_out = reader != BV_NONE ? ~BV_SIDE_BIT(reader) : 0;
    g_autoptr(BvDocument) document = bv_catalog_sheet(match, call->args[2], &settings, &error);
    if (document == NULL)
        return error->code == BV_ERROR_WORDS ? bv_cli_misuse(call, error->message)
                                             : bv_cli_fail(error);
    if (settings.table != BV_HEX_MAT && !document->is_scaled)
        return bv_cli_misuse(call, _("Only the pack is drawn to the size of a table."));
    g_autoptr(GBytes) pdf = bv_document_to_pdf(document, &error);
    return pdf != NULL && bv_file_replace(output, pdf, &error) ? BV_EXIT_OK : bv_cli_fail(error);
}

/* By the end of the name. */
static gboolean find_format(const char *output, int *format)
{
    const char *dot = output != NULL ? strrchr(output, '.') : NULL;
    return dot != NULL && bv_words_parse(&bv_plate_format_words, NULL, dot + 1, format, NULL);
}

BvExit bv_cli_render(BvCall *call)
{
    g_autofree char *output = NULL;
    g_autofree char *side = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The picture to write"),
         N_("OUT.png|.svg|.pdf")},
        BV_AS_OPTION(&side),
        {0},
    };
    int format = BV_PLATE_PNG;
    if (!bv_cli_parse(call, options, 1, 1))
        return BV_EXIT_USAGE;
    if (!find_format(output, &format))
        return bv_cli_misuse(call, _("Name the picture with -o, ending in .png, .svg or .pdf."));
    if (bv_file_is_same(call->args[1], output))
        return bv_cli_misuse(call,
                             _("The picture would overwrite the game. Give it another name."));

    g_autoptr(GError) error = NULL;
    gboolean is_setup = FALSE;
    g_autoptr(BvMatch) match = bv_catalog_open_file(call->args[1], &is_setup, &error);
    if (match == NULL)
        return bv_cli_fail_to_read(call->args[1], error);
    /* A scenario keeps no secrets from whoever has its file. */
    int viewer = is_setup ? BV_ALL_SEEING : BV_ONLOOKER;
    if (!bv_cli_word(call, side, &bv_side_words, bv_match_game(match)->rules, &viewer))
        return BV_EXIT_USAGE;
    g_autoptr(GBytes) picture = bv_catalog_picture(match, viewer, format, &error);
    if (picture == NULL) {
        g_autofree char *name = g_filename_display_name(call->args[1]);
        g_prefix_error(&error, "%s: ", name);
        return bv_cli_fail(error);
    }
    return bv_file_replace(output, picture, &error) ? BV_EXIT_OK : bv_cli_fail(error);
}
