#include "kit/chit.h"

#include "base/error.h"
#include "kit/names.h"

static gboolean parse_chit(const void *rules, const char *text, int *value, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 3);
    int troop = 0;
    if (!bv_words_parse(&bv_troop_words, rules, parts[0] != NULL ? parts[0] : "", &troop, error))
        return FALSE;
    const BvArm arm = bv_theatre(rules)->troops[troop].arm;
    if (arm == BV_ARM_ARTILLERY)
        return BV_FAIL(error, BV_ERROR_WORDS, _("Artillery is never a chit. (Rule C1.2)"));

    char *const *rest = parts + 1;
    int sp = arm != BV_ARM_LEADER;
    if (*rest != NULL && g_ascii_isdigit(**rest)) {
        if (arm == BV_ARM_LEADER || !bv_words_parse(&bv_number_words, rules, *rest, &sp, NULL) ||
            !bv_sp_is_chit_size(sp))
            return BV_FAIL(error, BV_ERROR_WORDS,
                           _("A chit is one leader, or 1, 2 or 4 SP of troops. (Rule C1.2)"));
        rest++;
    }
    g_autofree char *name_id = g_strjoinv(":", (char **)rest);
    int name = BV_NONE;
    if (*rest != NULL && !bv_words_parse(&bv_name_words, rules, name_id, &name, error))
        return FALSE;
    *value = bv_chit(troop, sp, name);
    return TRUE;
}

static void write_chit(const void *rules, int chit, GString *out)
{
    bv_words_write(&bv_troop_words, rules, bv_chit_troop(chit), out);
    if (!bv_chit_is_leader(chit)) {
        g_string_append_c(out, ':');
        bv_words_write(&bv_number_words, rules, bv_chit_sp(chit), out);
    }
    if (bv_chit_name(chit) != BV_NONE) {
        g_string_append_c(out, ':');
        bv_words_write(&bv_name_words, rules, bv_chit_name(chit), out);
    }
}

static void label_chit(const void *rules, int chit, GString *out)
{
    const BvTheatre *theatre = bv_theatre(rules);
    const char *troop = bv_troop_name(theatre, bv_chit_troop(chit));
    const char *name = bv_chit_name(chit) != BV_NONE
                           ? bv_translate_name(theatre->names[bv_chit_name(chit)].text)
                           : NULL;
    if (bv_chit_is_leader(chit))
        g_string_append(out, name != NULL ? name : troop);
    else if (name != NULL)
        g_string_append_printf(out, _("%s (%s, %d SP)"), name, troop, bv_chit_sp(chit));
    else
        g_string_append_printf(out, _("%s (%d SP)"), troop, bv_chit_sp(chit));
}

const BvWords bv_chit_words = {
    .noun = N_("chit"),
    .parse = parse_chit,
    .write = write_chit,
    .label = label_chit,
};

const BvWords bv_chit_or_none_words = {
    .noun = N_("chit"),
    .optional = TRUE,
    .parse = parse_chit,
    .write = write_chit,
    .label = label_chit,
};

BvArm bv_chit_arm(const BvRules *rules, BvChit chit)
{
    return bv_theatre(rules)->troops[bv_chit_troop(chit)].arm;
}

int bv_chit_points(const BvRules *rules, BvChit chit)
{
    return bv_theatre(rules)->troops[bv_chit_troop(chit)].cost * MAX(bv_chit_sp(chit), 1);
}

char *bv_chit_label(const BvRules *rules, BvChit chit)
{
    GString *label = g_string_new(NULL);
    label_chit(rules, chit, label);
    return bv_text_finish(label);
}

int bv_chit_compare(const BvRules *rules, BvChit a, BvChit b)
{
    if (bv_chit_arm(rules, a) != bv_chit_arm(rules, b))
        return (int)bv_chit_arm(rules, a) - (int)bv_chit_arm(rules, b);
    if (bv_chit_troop(a) != bv_chit_troop(b))
        return bv_chit_troop(a) - bv_chit_troop(b);
    if (bv_chit_sp(a) != bv_chit_sp(b))
        return bv_chit_sp(b) - bv_chit_sp(a);
    return bv_chit_name(a) - bv_chit_name(b);
}
