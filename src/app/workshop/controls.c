#include "app/workshop/controls.h"

#include "app/workshop/menu.h"
#include "kit/names.h"

#define BINDING "bv-binding"

typedef struct {
    BvForm *form;
    GtkWidget *widget;
    BvField field;
    void *data;
    gboolean showing; /* the widget is being set, and its signals are not the user's */
    BvFormCall follow;
    void *follow_data;

    char *shown;         /* the value's text, or a menu's labels, as last shown or typed */
    const BvField *list; /* of an id */
    const void *owner;
    BvWordFilter offers;
    GArray *values; /* of a menu or a choice, in order */
    int bit;
} Binding;

static void free_binding(void *data)
{
    Binding *binding = data;
    g_free(binding->shown);
    g_array_unref(binding->values);
    g_free(binding);
}

static void *address_of(const Binding *binding)
{
    return G_STRUCT_MEMBER_P(binding->data, binding->field.offset);
}

static int value_of(const Binding *binding)
{
    return bv_field_get(&binding->field, binding->data);
}

static void on_focus_left(const Binding *binding)
{
    bv_draft_end_run(bv_form_draft(binding->form));
}

static Binding *bind_value(BvForm *form, GtkWidget *widget, const BvField *field, void *data,
                           const char *name)
{
    Binding *binding = g_new(Binding, 1);
    *binding =
        (Binding){form, widget, *field, data, .values = g_array_new(FALSE, FALSE, sizeof(int))};
    g_object_set_data_full(G_OBJECT(widget), BINDING, binding, free_binding);
    bv_form_mark(form, bv_name(widget, "%s", name), address_of(binding), field->size);
    gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
    return binding;
}

/* What is typed or stepped before the focus moves on is one step of undo. */
static void make_runs(Binding *binding)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), binding);
    gtk_widget_add_controller(binding->widget, focus);
}

/* A widget that is being taken apart reports changes too. */
static gboolean is_users(const Binding *binding)
{
    return !binding->showing && gtk_widget_get_mapped(binding->widget);
}

static void commit(const Binding *binding, gboolean run)
{
    if (binding->follow != NULL)
        binding->follow(binding->form, binding->widget, binding->follow_data);
    bv_draft_commit(bv_form_draft(binding->form), run ? address_of(binding) : NULL);
    bv_form_refresh(binding->form);
}

static void set_value(const Binding *binding, int value, gboolean run)
{
    if (!is_users(binding) || value == value_of(binding))
        return;
    bv_field_set(&binding->field, binding->data, value);
    commit(binding, run);
}

/* A field does not say whether it holds an own name, so those are tried first. */
static const char *translated(const char *text)
{
    const char *own = bv_translate_name(text);
    return own != text ? own : bv_translate(text);
}

static char *text_of(const Binding *binding)
{
    if (binding->field.kind == BV_FIELD_TEXT)
        return g_strdup(translated(bv_field_get_text(&binding->field, binding->data)));
    GString *text = g_string_new(NULL);
    bv_field_write(&binding->field, bv_form_rules(binding->form), binding->data, text);
    return bv_text_finish(text);
}

/* Takes the text. FALSE if it is what was there already. */
static gboolean note_shown(Binding *binding, char *text)
{
    const gboolean differs = g_strcmp0(text, binding->shown) != 0;
    g_free(binding->shown);
    binding->shown = text;
    return differs;
}

static void show_number(BvForm *form, GtkWidget *spin, void *data)
{
    Binding *binding = data;
    if (!note_shown(binding, text_of(binding)))
        return;
    binding->showing = TRUE;
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value_of(binding));
    binding->showing = FALSE;
}

/* A typed number counts at once: GTK would wait for the focus to leave. */
static void on_number(GtkEditable *spin, Binding *binding)
{
    gint64 value = 0;
    if (!is_users(binding) ||
        !g_ascii_string_to_signed(gtk_editable_get_text(spin), 10, binding->field.min,
                                  binding->field.max, &value, NULL))
        return;
    set_value(binding, (int)value, TRUE);
    note_shown(binding, text_of(binding));
}

/* Scrolling a page must not change the numbers that pass under the pointer. */
static void ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

GtkWidget *bv_number_control(BvForm *form, const BvField *field, void *data, const char *name)
{
    const int digits = 2 + (field->max > 99) + (field->max > 999);
    GtkWidget *spin = gtk_spin_button_new_with_range(field->min, field->max, 1);
    g_object_set(spin, "width-chars", digits, "max-width-chars", digits, "xalign", 0.5F,
                 "enable-undo", FALSE, "halign", GTK_ALIGN_START, NULL);
    ignore_wheel(spin);
    Binding *binding = bind_value(form, spin, field, data, name);
    make_runs(binding);
    g_signal_connect(spin, "changed", G_CALLBACK(on_number), binding);
    return bv_form_watch(form, spin, show_number, binding);
}

static void complain(GtkWidget *entry, const char *fault)
{
    (fault != NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(entry, "error");
    if (GTK_IS_ENTRY(entry))
        gtk_entry_set_icon_from_icon_name(GTK_ENTRY(entry), GTK_ENTRY_ICON_SECONDARY,
                                          fault != NULL ? "dialog-warning-symbolic" : NULL);
    gtk_widget_set_tooltip_text(entry, fault);
}

static void show_text(BvForm *form, GtkWidget *widget, void *data)
{
    Binding *binding = data;
    if (!note_shown(binding, text_of(binding)))
        return;
    binding->showing = TRUE;
    complain(widget, NULL);
    if (GTK_IS_ENTRY(widget)) {
        gtk_editable_set_text(GTK_EDITABLE(widget), binding->shown);
    } else {
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget)), binding->shown,
                                 -1);
    }
    binding->showing = FALSE;
}

static gboolean set_text(const Binding *binding, const char *text, GError **error)
{
    BvRules *rules = bv_form_rules(binding->form);
    const BvField *field = &binding->field;
    if (field->kind == BV_FIELD_TEXT)
        return bv_edit_set_text(rules, field, binding->data, text, error);
    if (field->kind == BV_FIELD_ID)
        return bv_edit_set_id(rules, field, binding->data, binding->list, binding->owner, text,
                              error);
    return bv_field_parse(field, rules, rules->strings, text, binding->data, error);
}

/* From an entry, or from a text buffer. */
static void on_text(GObject *source, Binding *binding)
{
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    if (!is_users(binding))
        return;
    g_object_get(source, "text", &text, NULL);
    if (set_text(binding, g_strstrip(text), &error)) {
        commit(binding, TRUE);
        note_shown(binding, text_of(binding));
    }
    complain(binding->widget, error != NULL ? error->message : NULL);
}

GtkWidget *bv_text_control(BvForm *form, const BvField *field, void *data, const char *name)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars", 8, "hexpand", TRUE,
                     "enable-undo", FALSE, "truncate-multiline", TRUE, NULL);
    Binding *binding = bind_value(form, entry, field, data, name);
    make_runs(binding);
    g_signal_connect(entry, "changed", G_CALLBACK(on_text), binding);
    return bv_form_watch(form, entry, show_text, binding);
}

GtkWidget *bv_id_control(BvForm *form, const BvField *list, void *owner, int index,
                         const char *name)
{
    GtkWidget *entry = bv_text_control(form, bv_field_at(list->members, list->key),
                                       bv_field_element(list, owner, index), name);
    Binding *binding = g_object_get_data(G_OBJECT(entry), BINDING);
    binding->list = list;
    binding->owner = owner;
    return entry;
}

GtkWidget *bv_prose_control(BvForm *form, const BvField *field, void *data, const char *name)
{
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, "hexpand", TRUE, NULL);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    gtk_text_buffer_set_enable_undo(buffer, FALSE);
    Binding *binding = bind_value(form, view, field, data, name);
    gtk_widget_set_valign(view, GTK_ALIGN_FILL);
    make_runs(binding);
    g_signal_connect(buffer, "changed", G_CALLBACK(on_text), binding);
    return bv_style(g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                                 bv_form_watch(form, view, show_text, binding),
                                 "min-content-height", 76, "overflow", GTK_OVERFLOW_HIDDEN, NULL),
                    "bv-writing");
}

char *bv_word_caption(const BvWords *words, const BvRules *rules, int value)
{
    const char *label = bv_words_label(words, rules, value);
    GString *caption = g_string_new(NULL);
    /* Names that the user gave stay as they were given. */
    if (*label != '\0' && (words->list != NULL || value == BV_NONE)) {
        g_string_append_unichar(caption, g_unichar_totitle(g_utf8_get_char(label)));
        label = g_utf8_next_char(label);
    }
    return bv_text_finish(g_string_append(caption, label));
}

/* Lists the values on offer, the present one always among them, and gives their labels. */
static GStrv list_words(Binding *binding, int *chosen)
{
    const BvRules *rules = bv_form_rules(binding->form);
    const BvWords *words = binding->field.words;
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();
    g_array_set_size(binding->values, 0);
    *chosen = BV_NONE;
    const int end = words->first + bv_words_count(words, rules);
    for (int value = words->optional ? BV_NONE : words->first; value < end; value++) {
        if (value == value_of(binding))
            *chosen = (int)binding->values->len;
        else if (binding->offers != NULL && !binding->offers(rules, value))
            continue;
        g_autofree char *label = bv_word_caption(words, rules, value);
        g_strv_builder_add(labels, label);
        g_array_append_val(binding->values, value);
    }
    return g_strv_builder_end(labels);
}

static void on_chosen(GtkWidget *widget, int index, void *data)
{
    const Binding *binding = data;
    if ((guint)index < binding->values->len)
        set_value(binding, g_array_index(binding->values, int, index), FALSE);
}

static void on_selected(GtkDropDown *menu, GParamSpec *property, Binding *binding)
{
    on_chosen(binding->widget, (int)gtk_drop_down_get_selected(menu), binding);
}

static void show_menu(BvForm *form, GtkWidget *menu, void *data)
{
    Binding *binding = data;
    int chosen = 0;
    g_auto(GStrv) labels = list_words(binding, &chosen);
    binding->showing = TRUE;
    if (note_shown(binding, g_strjoinv("\n", labels)))
        bv_menu_set_labels(menu, labels);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), (guint)chosen);
    binding->showing = FALSE;
}

GtkWidget *bv_menu_control(BvForm *form, const BvField *field, void *data, const char *name,
                           BvWordFilter offers)
{
    GtkWidget *menu = bv_menu_new();
    Binding *binding = bind_value(form, menu, field, data, name);
    binding->offers = offers;
    g_signal_connect(menu, "notify::selected", G_CALLBACK(on_selected), binding);
    return bv_form_watch(form, menu, show_menu, binding);
}

static guint choice_shape(BvForm *form, void *binding)
{
    int chosen = 0;
    g_auto(GStrv) labels = list_words(binding, &chosen);
    g_autofree char *all = g_strjoinv("\n", labels);
    return g_str_hash(all);
}

static void show_choice(BvForm *form, GtkWidget *choice, void *binding)
{
    int chosen = 0;
    g_strfreev(list_words(binding, &chosen));
    bv_choice_set(choice, chosen);
}

static void fill_choice(BvForm *form, GtkWidget *box, void *data)
{
    Binding *binding = data;
    int chosen = 0;
    g_auto(GStrv) labels = list_words(binding, &chosen);
    GtkWidget *choice =
        bv_choice_new(binding->shown, (const char *const *)labels, on_chosen, binding);
    bv_add(box, bv_form_watch(form, choice, show_choice, binding));
}

GtkWidget *bv_choice_control(BvForm *form, const BvField *field, void *data, const char *name,
                             BvWordFilter offers)
{
    Binding *binding = bind_value(form, bv_column(0), field, data, name);
    binding->offers = offers;
    binding->shown = g_strdup(name);
    return bv_form_region(form, binding->widget, choice_shape, fill_choice, binding);
}

static void on_toggled(GtkCheckButton *check, Binding *binding)
{
    set_value(binding,
              (value_of(binding) & ~(1 << binding->bit)) | gtk_check_button_get_active(check)
                                                               << binding->bit,
              FALSE);
}

static void show_check(BvForm *form, GtkWidget *check, void *data)
{
    const Binding *binding = data;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), value_of(binding) >> binding->bit & 1);
}

GtkWidget *bv_check_control(BvForm *form, const BvField *field, void *data, int bit,
                            const char *name)
{
    GtkWidget *check = gtk_check_button_new();
    gtk_check_button_set_child(GTK_CHECK_BUTTON(check), bv_label("bv-beside", "%s", name));
    Binding *binding = bind_value(form, check, field, data, name);
    binding->bit = bit;
    g_signal_connect(check, "toggled", G_CALLBACK(on_toggled), binding);
    return bv_form_watch(form, check, show_check, binding);
}

GtkWidget *bv_control_then(GtkWidget *control, BvFormCall follow, void *data)
{
    Binding *binding = g_object_get_data(G_OBJECT(control), BINDING);
    binding->follow = follow;
    binding->follow_data = data;
    return control;
}

static void show_comparison(BvForm *form, GtkWidget *control, void *data)
{
    const Binding *binding = data;
    const BvField *field = &binding->field;
    const BvRules *standard = bv_draft_standard(bv_form_draft(form));
    const gboolean ticked = GTK_IS_CHECK_BUTTON(control);
    const int usual = bv_field_get(field, bv_draft_in_standard(bv_form_draft(form), binding->data));
    const gboolean differs =
        ticked ? (usual ^ value_of(binding)) >> binding->bit & 1 : usual != value_of(binding);
    if (differs == gtk_widget_has_css_class(control, "bv-amended"))
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    if (ticked)
        bv_words_describe(&bv_yes_no_words, NULL, usual >> binding->bit & 1, text);
    else
        bv_words_describe(field->words != NULL ? field->words : &bv_number_words, standard, usual,
                          text);
    g_autofree char *tooltip = g_strdup_printf(_("Standard: %s"), text->str);
    gtk_widget_set_tooltip_text(control, differs ? tooltip : NULL);
    (differs ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(control, "bv-amended");
}

GtkWidget *bv_control_compare(GtkWidget *control)
{
    Binding *binding = g_object_get_data(G_OBJECT(control), BINDING);
    return bv_form_watch(binding->form, control, show_comparison, binding);
}
