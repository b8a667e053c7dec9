#include "app/umpire/line.h"

#include <string.h>

#include "app/umpire/panes.h"
#include "app/umpire/preview.h"
#include "app/widgets/odds-bar.h"
#include "engine/position.h"
#include "kit/dice.h"

#define KEY "bv-line"
#define WORD "bv-word"
#define LONGEST 120
#define MOST_INVITED 12 /* to light more would single out none */

typedef struct {
    BvSession *session;
    BvLineLights lights;
    void *data;
    GtkWidget *reminder;
    GtkWidget *entry;
    GtkWidget *enter;
    GtkWidget *preview;
    GtkWidget *keys;
    char *shown_keys; /* tells when those buttons must be made anew */
    BvStep step;      /* for which the text was typed */
    gboolean entered; /* Enter has met a warning or a refusal, and nothing has changed since */
    guint due;
    GtkEventController *stray_keys; /* on the window, while the line is in view */
} Line;

static Line *line_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), KEY);
}

static const char *text_of(const Line *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->entry));
}

static gboolean has_focus(const Line *self)
{
    return gtk_widget_is_focus(GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(self->entry))));
}

static void take_focus(Line *self)
{
    if (!has_focus(self))
        gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->entry));
}

static void set_text(Line *self, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
    take_focus(self);
    gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
}

static void type_word(Line *self, const char *word)
{
    g_autofree char *longer = bv_shorthand_extend(text_of(self), word);
    set_text(self, longer);
}

static void on_key_clicked(GtkWidget *button, Line *self)
{
    type_word(self, g_object_get_data(G_OBJECT(button), WORD));
}

static void add_key_button(Line *self, GtkWidget *content, const char *word, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "can-focus", FALSE, NULL);
    g_object_set_data_full(G_OBJECT(button), WORD, g_strdup(word), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_key_clicked), self);
    bv_add(self->keys, bv_name(bv_style(button, "flat bv-hotkey"), "%s", name));
}

static void add_letters(Line *self, BvKeys keys)
{
    for (int key = 0; key < BV_N_KEYS; key++) {
        if ((keys & BV_KEY_BIT(key)) == 0)
            continue;
        GtkWidget *content = bv_row(4);
        bv_add(content, bv_style(gtk_label_new(bv_key_text(key)), "bv-keycap"));
        bv_add(content, gtk_label_new(bv_key_label(key)));
        g_autofree char *name = g_strdup_printf(_("%s: %s"), bv_key_text(key), bv_key_label(key));
        add_key_button(self, content, bv_key_text(key), name);
    }
}

static void add_faces(Line *self, const BvDie *die)
{
    for (int i = 0; i < die->n_sides; i++) {
        if (i > 0 && die->faces[i] == die->faces[i - 1])
            continue;
        const char *face = bv_words_label(&bv_face_words, NULL, die->faces[i]);
        g_autofree char *name = g_strdup_printf(_("Die: %s"), face);
        add_key_button(self, bv_die_picture(die->faces[i], 22), face, name);
    }
}

/* A button must outlast the click on it, so they are made anew only when they differ. */
static void show_keys(Line *self, const BvPosition *view)
{
    const BvQuestion question = bv_position_ask(view);
    const BvDie *die = question.kind == BV_ASK_ROLL ? question.die : NULL;
    const BvKeys keys = bv_shorthand_keys(view, text_of(self)) & ~BV_KEY_BIT(BV_KEY_PASS);
    g_autofree char *shape = g_strdup_printf("%p %x", (const void *)die, keys);
    if (g_strcmp0(shape, self->shown_keys) == 0)
        return;
    g_free(self->shown_keys);
    self->shown_keys = g_steal_pointer(&shape);
    for (GtkWidget *old = NULL; (old = gtk_widget_get_first_child(self->keys)) != NULL;)
        gtk_widget_unparent(old);
    if (die != NULL)
        add_faces(self, die);
    add_letters(self, keys);
}

static int count_of(BvSet units)
{
    return __builtin_popcountll((guint64)units) + __builtin_popcountll((guint64)(units >> 64));
}

static void show_lights(Line *self, const BvPosition *view, const BvReading *reading)
{
    BvForeseen throws[2];
    BvSet named = reading->named;
    if (bv_meaning_throws(view, reading, throws) > 0)
        named |= bv_mini_bit(throws[0].unit) | bv_mini_bit(throws[0].target);
    const int in_hand = bv_meaning_unit_in_hand(view);
    if (in_hand != BV_NONE)
        named |= bv_mini_bit(in_hand);
    const BvSet invited = bv_shorthand_units(view, text_of(self));
    self->lights(named, count_of(invited) <= MOST_INVITED ? invited : 0, self->data);
}

static void show_reading(Line *self)
{
    const BvPosition *view = bv_session_view(self->session);
    g_autoptr(BvReading) reading = bv_shorthand_read(view, text_of(self));
    const gboolean overrules =
        self->entered && reading->verdict == BV_WARNED && reading->state == BV_READ_WHOLE;
    const char *label = overrules ? _("Go Ahead") : bv_meaning_button(view, reading);
    g_clear_handle_id(&self->due, g_source_remove);
    bv_label_take(gtk_button_get_child(GTK_BUTTON(bv_name(self->enter, "%s", label))),
                  g_strdup(label));
    gtk_entry_set_icon_from_icon_name(GTK_ENTRY(self->entry), GTK_ENTRY_ICON_SECONDARY,
                                      *text_of(self) != '\0' ? "edit-clear-symbolic" : NULL);
    bv_preview_fill(self->preview, view, reading, self->entered);
    gtk_widget_set_visible(self->reminder,
                           *text_of(self) == '\0' && !self->entered &&
                               *gtk_label_get_text(GTK_LABEL(self->reminder)) != '\0');
    show_keys(self, view);
    show_lights(self, view, reading);
}

static gboolean is_pass(const Line *self)
{
    return g_str_equal(text_of(self), bv_key_text(BV_KEY_PASS));
}

static void enter(Line *self)
{
    if (!bv_session_is_shown(self->session))
        return;
    g_autoptr(BvReading) reading = bv_shorthand_read(bv_session_view(self->session), text_of(self));
    const gboolean goes =
        reading->state == BV_READ_WHOLE &&
        (reading->verdict == BV_ALLOWED || (reading->verdict == BV_WARNED && self->entered));
    if (goes && bv_session_act(self->session, &reading->action, NULL)) {
        set_text(self, "");
        return;
    }
    self->entered = TRUE;
    gtk_widget_error_bell(self->entry);
    /* There is nothing in a pass to mend, so the next key replaces it. */
    if (is_pass(self))
        gtk_editable_select_region(GTK_EDITABLE(self->entry), 0, -1);
    show_reading(self);
}

/* After an action the session refreshes the screen itself. */
static gboolean on_due(void *data)
{
    Line *self = data;
    self->due = 0;
    if (is_pass(self) && !self->entered)
        enter(self);
    else if (bv_session_is_shown(self->session))
        show_reading(self);
    return G_SOURCE_REMOVE;
}

/* Not at once, since the button that typed it may be replaced; but before any further input. */
static void on_changed(Line *self)
{
    self->entered = FALSE;
    if (self->due == 0)
        self->due = g_idle_add_full(G_PRIORITY_HIGH, on_due, self, NULL);
}

static void clear(Line *self)
{
    set_text(self, "");
    on_changed(self);
}

static gboolean on_key_pressed(Line *self, guint key)
{
    /* A number pad's point may be a comma. */
    if ((key == GDK_KEY_KP_Decimal || key == GDK_KEY_KP_Separator) && *text_of(self) == '\0')
        set_text(self, bv_key_text(BV_KEY_PASS));
    else if (key == GDK_KEY_Escape)
        clear(self);
    else
        return FALSE;
    return TRUE;
}

void bv_entry_line_pass(GtkWidget *line)
{
    set_text(line_of(line), bv_key_text(BV_KEY_PASS));
}

void bv_entry_line_name_unit(GtkWidget *line, int unit)
{
    Line *self = line_of(line);
    const BvPosition *view = bv_session_view(self->session);
    g_autofree char *text = bv_shorthand_toggle_unit(view, text_of(self), unit);
    set_text(self, text);
}

void bv_entry_line_name_general(GtkWidget *line, int general)
{
    Line *self = line_of(line);
    g_autofree char *text =
        bv_shorthand_add_general(bv_session_view(self->session), text_of(self), general);
    set_text(self, text);
}

void bv_entry_line_show(GtkWidget *line)
{
    Line *self = line_of(line);
    const BvPosition *view = bv_session_view(self->session);
    const BvStep *step = bv_step(view);
    if (step->kind != self->step.kind || step->side != self->step.side ||
        step->count != self->step.count)
        gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    self->step = *step;
    self->entered = FALSE;
    g_autofree char *example = bv_example_text(view);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry), example);
    bv_label_take(self->reminder, bv_reminder_text(view));
    show_reading(self);
    if (gtk_widget_get_mapped(self->entry))
        take_focus(self);
}

/* What is typed while another control has the focus comes here too. */
static gboolean on_stray_key(Line *self, guint key, guint code, GdkModifierType held)
{
    const gunichar typed = gdk_keyval_to_unicode(key);
    if (!g_unichar_isgraph(typed) ||
        (held & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
        return FALSE;
    g_autoptr(GString) text = g_string_new(text_of(self));
    set_text(self, g_string_append_unichar(text, typed)->str);
    return TRUE;
}

static void on_window_active(Line *self, GParamSpec *property, GtkWindow *window)
{
    if (gtk_window_is_active(window))
        take_focus(self);
}

static void on_map(Line *self)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(self->entry));
    self->stray_keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(self->stray_keys, "key-pressed", G_CALLBACK(on_stray_key), self);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_window_active), self);
    gtk_widget_add_controller(window, self->stray_keys);
    take_focus(self);
}

static void on_unmap(Line *self)
{
    GtkWidget *window = gtk_event_controller_get_widget(self->stray_keys);
    g_signal_handlers_disconnect_by_data(window, self);
    gtk_widget_remove_controller(window, g_steal_pointer(&self->stray_keys));
}

static void free_line(void *data)
{
    Line *self = data;
    g_clear_handle_id(&self->due, g_source_remove);
    g_object_unref(self->session);
    g_free(self->shown_keys);
    g_free(self);
}

static void add_entry(Line *self, GtkWidget *row)
{
    self->entry = g_object_new(GTK_TYPE_ENTRY, "max-length", LONGEST, "enable-undo", FALSE,
                               "truncate-multiline", TRUE, "width-chars", 8, "hexpand", TRUE,
                               "secondary-icon-tooltip-text", _("Clear the line (Escape)"), NULL);
    bv_add(row, bv_name(bv_style(self->entry, "bv-shorthand"), _("Entry line")));
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(enter), self);
    g_signal_connect_swapped(self->entry, "icon-release", G_CALLBACK(clear), self);
    g_signal_connect_data(self->entry, "map", G_CALLBACK(on_map), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_swapped(self->entry, "unmap", G_CALLBACK(on_unmap), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(self->entry, keys);

    self->enter = bv_add(row, bv_button("suggested-action bv-enter", "%s", _("Enter")));
    gtk_widget_set_can_focus(self->enter, FALSE);
    gtk_widget_set_tooltip_text(self->enter, _("Shortcut: Enter"));
    g_signal_connect_swapped(self->enter, "clicked", G_CALLBACK(enter), self);
}

GtkWidget *bv_entry_line_new(BvSession *session, BvLineLights lights, void *data)
{
    GtkWidget *panel = bv_style(bv_column(4), "bv-pane bv-entry-line");
    Line *self = g_new(Line, 1);
    *self = (Line){g_object_ref(session), lights, data};
    g_object_set_data_full(G_OBJECT(panel), KEY, self, free_line);
    add_entry(self, bv_add(panel, bv_row(6)));
    self->reminder = bv_add(panel, bv_label(NULL, " "));
    self->preview = bv_add(panel, bv_column(1));
    gtk_widget_set_vexpand(self->preview, TRUE);
    gtk_widget_set_vexpand(panel, FALSE);
    self->keys = bv_add(panel, bv_flow(2));
    return panel;
}
