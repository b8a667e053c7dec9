/* Real dice, typed one key a die, or clicked. */
#include "app/play/stage.h"
#include "kit/dice.h"

typedef struct {
    BvSession *session;
    BvQuestion question;
    GtkWidget *tray;
    GtkWidget *entry;
    GtkWidget *hint;
    GtkWidget *enter;
} DiceEntry;

static BvAction roll_typed(const DiceEntry *self)
{
    BvAction roll = BV_ACTION(BV_CHANCE, self->question.verb);
    bv_dice_read_keys(gtk_editable_get_text(GTK_EDITABLE(self->entry)), self->question.die, &roll,
                      NULL);
    return roll;
}

static void on_changed(DiceEntry *self)
{
    const BvAction roll = roll_typed(self);
    const int size = self->question.count > 6 ? 32 : 56;
    bv_clear(self->tray);
    for (int i = 0; i < self->question.count; i++)
        bv_add(self->tray, bv_die_picture(i < roll.n_args ? roll.args[i] : 0, size));
    gtk_label_set_text(GTK_LABEL(self->hint),
                       self->question.die->faces[0] == 1
                           ? _("Type each die’s number, then press Enter.")
                           : _("Type each face’s letter, then press Enter."));
    gtk_widget_remove_css_class(self->hint, "error");
    gtk_widget_set_sensitive(self->enter, roll.n_args == self->question.count);
}

/* A wrong key is named, and not kept, so that typing can go straight on. */
static void on_insert(GtkEditable *text, const char *typed, int length, void *position,
                      DiceEntry *self)
{
    g_autofree char *whole = g_strconcat(gtk_editable_get_text(text), typed, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) problem = g_string_new(NULL);
    BvAction roll = BV_ACTION(BV_CHANCE, self->question.verb);
    if (!bv_dice_read_keys(whole, self->question.die, &roll, &error))
        g_string_assign(problem, error->message);
    else if (roll.n_args > self->question.count)
        bv_match_judge(bv_session_match(self->session), &roll, problem);
    if (problem->len == 0)
        return;
    gtk_label_set_text(GTK_LABEL(self->hint), problem->str);
    gtk_widget_add_css_class(self->hint, "error");
    g_signal_stop_emission_by_name(text, "insert-text");
}

static void on_enter(DiceEntry *self)
{
    const BvAction roll = roll_typed(self);
    if (roll.n_args > 0)
        bv_request(self->entry, self->session, &roll);
}

static void on_face(GtkWidget *button, DiceEntry *self)
{
    int end = G_MAXINT16;
    gtk_editable_insert_text(GTK_EDITABLE(self->entry),
                             g_object_get_data(G_OBJECT(button), "bv-key"), -1, &end);
    gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->entry));
    gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
}

static GtkWidget *face_button(DiceEntry *self, int face)
{
    const gunichar key = bv_face_key(face);
    char *text = g_ucs4_to_utf8(&key, 1, NULL, NULL, NULL);
    GtkWidget *content = bv_column(2);
    bv_add(content, bv_die_picture(face, 34));
    if (face >= BV_FACE_INFANTRY)
        bv_add(content, bv_centre(bv_label("bv-key", "%s", text)));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "tooltip-text",
                                     bv_words_label(&bv_face_words, NULL, face), NULL);
    g_object_set_data_full(G_OBJECT(button), "bv-key", text, g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_face), self);
    return bv_name(bv_style(button, "flat bv-piece"), _("Die: %s"),
                   bv_words_label(&bv_face_words, NULL, face));
}

GtkWidget *bv_dice_entry_new(BvStage *stage)
{
    GtkWidget *panel = bv_style(bv_column(10), "bv-panel");
    DiceEntry *self = g_new0(DiceEntry, 1);
    g_object_set_data_full(G_OBJECT(panel), "bv-dice", self, g_free);
    self->session = stage->session;
    self->question = bv_match_ask(bv_session_match(stage->session));

    self->tray = bv_add(panel, bv_centre(bv_row(3)));
    self->entry =
        bv_add(panel, bv_centre(bv_name(bv_style(gtk_entry_new(), "bv-dice"), _("Real dice"))));
    gtk_editable_set_alignment(GTK_EDITABLE(self->entry), 0.5F);
    self->hint = bv_add(panel, bv_centre(bv_label("bv-note", " ")));
    GtkWidget *faces = bv_add(panel, bv_centre(bv_row(2)));
    const BvDie *die = self->question.die;
    for (int i = 0; i < die->n_sides; i++)
        if (i == 0 || die->faces[i] != die->faces[i - 1])
            bv_add(faces, face_button(self, die->faces[i]));

    stage->focus = self->entry;
    bv_stage_add(stage, bv_command_button("game.for-me", _("Roll for Me")));
    self->enter = bv_stage_add_main(stage, bv_button(NULL, _("Enter the Roll")));
    g_signal_connect_swapped(self->enter, "clicked", G_CALLBACK(on_enter), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_enter), self);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(self->entry)), "insert-text",
                     G_CALLBACK(on_insert), self);
    on_changed(self);
    return panel;
}
