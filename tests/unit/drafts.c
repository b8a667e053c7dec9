/* Drafts: undo, the copy that is played, and the files that they are kept in. */
#include <glib/gstdio.h>

#include "base/error.h"
#include "games/campaign/campaign.h"
#include "home.h"
#include "workshop/draft-file.h"
#include "workshop/edit.h"

#define BY_HAND \
    "<!-- Ours -->\n<campaign title='Club'><side id='a' name='A'/><side id='b' " \
    "name='B'/></campaign>"

static BvDraftFile *new_copy(void)
{
    return bv_draft_file_new(bv_workshop_copy(bv_catalog_entry(&bv_campaign_game), "peninsular"));
}

static BvCampaignRules *campaign_of(const BvDraftFile *file)
{
    return (BvCampaignRules *)bv_draft_rules(file->draft);
}

static void retitle(const BvDraftFile *file, const char *title, const void *run)
{
    BvRules *rules = bv_draft_rules(file->draft);
    rules->title = bv_edit_keep_text(rules, title);
    bv_draft_commit(file->draft, run);
}

static char *scratch_file(const char *name, const char *contents)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_home_dir(), 0700), ==, 0);
    char *path = g_build_filename(g_get_home_dir(), name, NULL);
    if (contents != NULL)
        g_assert_true(g_file_set_contents(path, contents, -1, NULL));
    return path;
}

static void assert_holds(const char *path, const char *part)
{
    g_autofree char *contents = NULL;
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    g_assert_nonnull(strstr(contents, part));
}

static void test_undo(void)
{
    g_autoptr(BvDraftFile) file = new_copy();
    BvCampaignRules *rules = campaign_of(file);
    bv_draft_commit(file->draft, NULL);
    g_assert_false(bv_draft_can_undo(file->draft));

    rules->armies[1].supply = 9;
    bv_draft_commit(file->draft, NULL);
    bv_edit_remove(bv_field_at(bv_campaign_rules_fields, "army/chit"), &rules->armies[0], 4);
    bv_draft_commit(file->draft, NULL);
    g_assert_cmpstr(rules->armies[0].chits[4].name, ==, "Soult");

    g_assert_true(bv_draft_undo(file->draft) == &rules->armies[0].n_chits);
    g_assert_cmpstr(rules->armies[0].chits[4].name, ==, "Masséna");
    g_assert_true(bv_draft_undo(file->draft) == &rules->armies[1].supply);
    g_assert_cmpint(rules->armies[1].supply, ==, 0);
    g_assert_null(bv_draft_undo(file->draft));
    bv_draft_redo(file->draft);
    g_assert_cmpint(rules->armies[1].supply, ==, 9);

    retitle(file, "Another road", NULL);
    g_assert_false(bv_draft_can_redo(file->draft));
    rules->armies[1].supply = 1;
    bv_draft_abandon(file->draft);
    g_assert_cmpint(rules->armies[1].supply, ==, 9);
}

static void test_runs(void)
{
    g_autoptr(BvDraftFile) file = new_copy();
    const BvRules *rules = bv_draft_rules(file->draft);
    retitle(file, "E", file);
    retitle(file, "Ebro", file);
    bv_draft_end_run(file->draft);
    retitle(file, "Ebro 1", file);
    retitle(file, "Ebro", file);
    bv_draft_undo(file->draft);
    g_assert_cmpstr(rules->title, ==, "The Peninsular War (copy)");
    g_assert_false(bv_draft_can_undo(file->draft));
}

static void test_prepared_copy(void)
{
    g_autoptr(BvDraftFile) file = new_copy();
    g_autoptr(BvRules) played = bv_draft_prepare(file->draft, NULL, NULL);
    g_assert_null(campaign_of(file)->armies[0].chits[4].id);

    BvRules *rules = bv_draft_rules(file->draft);
    const void *at = NULL;
    rules->sides[1].id = "umpire";
    g_assert_null(bv_draft_prepare(file->draft, &at, NULL));
    g_assert_true(at == &rules->sides[1].id);

    g_clear_pointer(&file, bv_draft_file_free);
    g_assert_cmpstr(bv_campaign_rules(played)->armies[0].chits[4].name, ==, "Masséna");
    g_assert_cmpstr(bv_campaign_rules(played)->armies[0].chits[4].id, ==, "massena");
}

static void test_texts_and_ids(void)
{
    g_autoptr(BvDraftFile) file = new_copy();
    BvRules *rules = bv_draft_rules(file->draft);
    const BvField *sides = bv_field_at(bv_campaign_rules_fields, "side");
    g_assert_cmpstr(bv_edit_keep_text(rules, " a\n\t <b>  "), ==, "a <b>");
    g_assert_null(bv_edit_keep_text(rules, " \n"));

    static const char *const made[][2] = {{"Armée d’Espagne", "armee-despagne"},
                                          {"British", "british-2"},
                                          {"95th", "side-95th"},
                                          {"?", "side"}};
    for (gsize i = 0; i < G_N_ELEMENTS(made); i++) {
        bv_edit_make_id(rules, sides, rules, 0, made[i][0]);
        g_assert_cmpstr(rules->sides[0].id, ==, made[i][1]);
    }
    g_assert_false(
        bv_edit_set_id(rules, sides->members, rules->sides, sides, rules, "BRITISH", NULL));
    g_assert_false(bv_edit_set_id(rules, sides->members, rules->sides, sides, rules, "", NULL));
    g_assert_cmpstr(rules->sides[0].id, ==, "side");
}

static void test_unplayable_draft_is_kept(void)
{
    for (const BvCatalogEntry *entry = bv_catalog; entry->game != NULL; entry++) {
        if (entry->setups == NULL)
            continue;
        g_autoptr(BvDraftFile) file = bv_draft_file_new(bv_workshop_blank(entry));
        g_autofree char *news = NULL;
        retitle(file, "<Half> & \"done\"", NULL);
        g_assert_true(bv_draft_file_keep(file, &news, NULL));
        g_assert_null(news);
        g_assert_true(bv_workshop_holds(file->path));
        g_autoptr(GError) error = NULL;
        g_autoptr(BvDraftFile) again = bv_draft_file_open(file->path, &error);
        g_assert_no_error(error);
        g_assert_true(bv_fields_equal(entry->game->rules_fields, bv_draft_rules(file->draft),
                                      bv_draft_rules(again->draft)));
    }
}

static void test_save_as(void)
{
    g_autoptr(BvDraftFile) file = new_copy();
    g_autofree char *news = NULL;
    g_autofree char *path = scratch_file("war.xml", NULL);
    g_autofree char *nowhere = scratch_file("no/war.xml", NULL);
    g_assert_true(bv_draft_file_keep(file, &news, NULL));
    g_autofree char *first = g_strdup(file->path);
    g_assert_false(bv_draft_file_save_as(file, nowhere, NULL));
    g_assert_true(bv_draft_file_save_as(file, first, NULL));
    assert_holds(first, "Wellington");

    g_assert_true(bv_draft_file_save_as(file, path, NULL));
    g_assert_false(g_file_test(first, G_FILE_TEST_EXISTS));
    retitle(file, "Ebro", NULL);
    g_assert_true(bv_draft_file_keep(file, &news, NULL));
    g_assert_null(news);
    g_autoptr(BvRules) rules =
        bv_catalog_load_setup(bv_catalog_entry(&bv_campaign_game), path, NULL);
    g_assert_cmpstr(rules->title, ==, "Ebro");
}

static void test_file_written_by_hand(void)
{
    g_autofree char *path = scratch_file("club.xml", BY_HAND);
    g_autofree char *backup = scratch_file("club.xml.bak", NULL);
    g_autoptr(BvDraftFile) file = bv_draft_file_open(path, NULL);
    g_autofree char *news = NULL;
    g_assert_true(bv_draft_file_keep(file, &news, NULL));
    assert_holds(path, BY_HAND);

    retitle(file, "Ebro", NULL);
    g_assert_true(bv_draft_file_keep(file, &news, NULL));
    g_assert_nonnull(strstr(news, "club.xml.bak"));
    assert_holds(path, "Ebro");
    assert_holds(backup, BY_HAND);
}

static void test_file_changed_meanwhile(void)
{
    g_autofree char *path = scratch_file("club.xml", BY_HAND);
    g_autoptr(BvDraftFile) file = bv_draft_file_open(path, NULL);
    g_autofree char *news = NULL;
    g_free(scratch_file("club.xml", "theirs"));
    retitle(file, "Ebro", NULL);
    g_assert_true(bv_draft_file_keep(file, &news, NULL));
    g_assert_nonnull(strstr(news, "Another program"));
    assert_holds(path, "theirs");
    g_assert_true(bv_workshop_holds(file->path));
    assert_holds(file->path, "Ebro");
}

static void test_bad_files(void)
{
    static const char *const files[][2] = {{"<html/>", "neither a campaign file"},
                                           {"<bivouac-save/>", "a saved game"},
                                           {"<campaign title='A'/>", "two sides"},
                                           {"<campaign", "damaged"}};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = scratch_file("bad.xml", files[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(bv_draft_file_open(path, &error));
        g_assert_nonnull(strstr(error->message, "bad.xml"));
        g_assert_nonnull(strstr(error->message, files[i][1]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test_at_home("/drafts/undo", test_undo);
    add_test_at_home("/drafts/runs", test_runs);
    add_test_at_home("/drafts/prepared-copy", test_prepared_copy);
    add_test_at_home("/drafts/texts-and-ids", test_texts_and_ids);
    add_test_at_home("/drafts/unplayable-draft-is-kept", test_unplayable_draft_is_kept);
    add_test_at_home("/drafts/save-as", test_save_as);
    add_test_at_home("/drafts/file-written-by-hand", test_file_written_by_hand);
    add_test_at_home("/drafts/file-changed-meanwhile", test_file_changed_meanwhile);
    add_test_at_home("/drafts/bad-files", test_bad_files);
    return g_test_run();
}
