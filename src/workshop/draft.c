#include "workshop/draft.h"

#include <string.h>

#include "match/change.h"
#include "store/setup.h"

struct _BvDraft {
    GObject parent_instance;
    BvRules *rules;
    BvRules *standard;
    void *committed; /* the rules as the last step left them */
    GPtrArray *steps;
    guint n_done; /* the steps after these can be redone */
    const void *run;
};

G_DEFINE_FINAL_TYPE(BvDraft, bv_draft, G_TYPE_OBJECT)

static guint changed_signal;

static gsize size_of(BvDraft *self)
{
    return self->rules->game->rules_size;
}

static const char *const *standard_files(BvDraft *self)
{
    return bv_catalog_entry(self->rules->game)->standard_data;
}

BvDraft *bv_draft_new(BvRules *rules)
{
    BvDraft *self = g_object_new(BV_TYPE_DRAFT, NULL);
    self->rules = rules;
    self->standard = bv_setup_read_standard(rules->game, standard_files(self), NULL);
    self->committed = g_memdup2(rules, size_of(self));
    return self;
}

BvRules *bv_draft_rules(BvDraft *self)
{
    return self->rules;
}

const BvRules *bv_draft_standard(BvDraft *self)
{
    return self->standard;
}

const void *bv_draft_in_standard(BvDraft *self, const void *at)
{
    return (const char *)self->standard + ((const char *)at - (const char *)self->rules);
}

const void *bv_draft_before(BvDraft *self, const void *at)
{
    return (const char *)self->committed + ((const char *)at - (const char *)self->rules);
}

static void announce(BvDraft *self)
{
    memcpy(self->committed, self->rules, size_of(self));
    g_signal_emit(self, changed_signal, 0);
}

void bv_draft_commit(BvDraft *self, const void *run)
{
    if (memcmp(self->committed, self->rules, size_of(self)) == 0)
        return;
    if (run != NULL && run == self->run)
        bv_change_apply(self->steps->pdata[--self->n_done], self->committed);
    g_ptr_array_set_size(self->steps, (int)self->n_done);
    GArray *step = bv_change_new(self->committed, self->rules, size_of(self));
    /* A run that has come back to where it began leaves nothing to undo. */
    self->run = step->len > 0 ? run : NULL;
    if (step->len > 0)
        g_ptr_array_add(self->steps, step);
    else
        g_array_unref(step);
    self->n_done = self->steps->len;
    announce(self);
}

void bv_draft_end_run(BvDraft *self)
{
    self->run = NULL;
}

void bv_draft_abandon(BvDraft *self)
{
    memcpy(self->rules, self->committed, size_of(self));
    g_signal_emit(self, changed_signal, 0);
}

gboolean bv_draft_can_undo(BvDraft *self)
{
    return self->n_done > 0;
}

gboolean bv_draft_can_redo(BvDraft *self)
{
    return self->n_done < self->steps->len;
}

/* The strings of every step stay in the rules' chunk, so flipping a pointer back is safe. */
static const void *flip(BvDraft *self, guint step)
{
    const GArray *change = self->steps->pdata[step];
    bv_change_apply(change, self->rules);
    bv_draft_end_run(self);
    announce(self);
    return (const char *)self->rules + bv_change_first_offset(change);
}

const void *bv_draft_undo(BvDraft *self)
{
    return bv_draft_can_undo(self) ? flip(self, --self->n_done) : NULL;
}

const void *bv_draft_redo(BvDraft *self)
{
    return bv_draft_can_redo(self) ? flip(self, self->n_done++) : NULL;
}

static void copy_texts(const BvField *fields, void *data, GStringChunk *strings)
{
    for (const BvField *field = fields; field->name != NULL; field++) {
        if (bv_field_is_text(field) && bv_field_get_text(field, data) != NULL)
            G_STRUCT_MEMBER(const char *, data, field->offset) =
                g_string_chunk_insert_const(strings, bv_field_get_text(field, data));
        for (int i = 0; !bv_field_is_value(field) && i < bv_field_count(field, data); i++)
            copy_texts(field->members, bv_field_element(field, data, i), strings);
    }
}

BvRules *bv_draft_copy(BvDraft *self)
{
    const BvRules *rules = self->rules;
    BvRules *copy = bv_rules_new(rules->game);
    GStringChunk *strings = copy->strings;
    memcpy(copy, rules, rules->game->rules_size);
    copy->strings = strings;
    copy_texts(rules->game->rules_fields, copy, strings);
    return copy;
}

BvRules *bv_draft_prepare(BvDraft *self, const void **at, GError **error)
{
    g_autoptr(BvRules) copy = bv_draft_copy(self);
    if (bv_rules_prepare(copy, error))
        return g_steal_pointer(&copy);
    if (at != NULL)
        *at = copy->at_fault != NULL
                  ? (const char *)self->rules + ((const char *)copy->at_fault - (const char *)copy)
                  : NULL;
    return NULL;
}

GBytes *bv_draft_write(BvDraft *self)
{
    return bv_setup_write(self->rules, standard_files(self));
}

static void bv_draft_finalize(GObject *object)
{
    BvDraft *self = BV_DRAFT(object);
    bv_rules_unref(self->rules);
    bv_rules_unref(self->standard);
    g_free(self->committed);
    g_ptr_array_unref(self->steps);
    G_OBJECT_CLASS(bv_draft_parent_class)->finalize(object);
}

static void bv_draft_class_init(BvDraftClass *class)
{
    G_OBJECT_CLASS(class)->finalize = bv_draft_finalize;
    changed_signal = g_signal_new("changed", BV_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void bv_draft_init(BvDraft *self)
{
    self->steps = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}
