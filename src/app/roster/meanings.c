#include "app/roster/meanings.h"

#include "app/widgets/widgets.h"

#define ROLE_WIDTH 140

typedef struct {
    BvRosterFile *roster;
    void (*changed)(void *data);
    void *data;
    GtkWidget *words_panel;
    GtkWidget *words;
} Meanings;

/* What a drop-down is about, and the value of each of its entries. */
typedef struct {
    const Meanings *meanings;
    gboolean is_column;
    guint index;
    GtkStringList *labels;
    int values[BV_MAX_TROOPS + 1];
} Question;

static int *answer_of(const Question *question)
{
    BvRosterFile *roster = question->meanings->roster;
    return question->is_column
               ? &roster->roles[question->index]
               : &g_array_index(roster->strange, BvStrangeWord, question->index).answer;
}

static Question *new_question(const Meanings *meanings, gboolean is_column, guint index)
{
    Question *question = g_new(Question, 1);
    *question = (Question){meanings, is_column, index, gtk_string_list_new(NULL)};
    return question;
}

static void offer(Question *question, int value, const char *label)
{
    question->values[g_list_model_get_n_items(G_LIST_MODEL(question->labels))] = value;
    gtk_string_list_append(question->labels, label);
}

static void on_selected(GtkDropDown *choice, GParamSpec *property, const Question *question)
{
    /* One that is being taken apart reports a choice too. */
    if (!gtk_widget_get_mapped(GTK_WIDGET(choice)))
        return;
    *answer_of(question) = question->values[gtk_drop_down_get_selected(choice)];
    question->meanings->changed(question->meanings->data);
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *label =
        bv_line(NULL, "%s", gtk_string_object_get_string(gtk_list_item_get_item(item)));
    gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
    gtk_list_item_set_child(item, bv_expand(label));
}

/* Takes the question. Its long names are cut short, so that they cannot widen the window. */
static GtkWidget *new_choice(Question *question)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    GtkWidget *choice = gtk_drop_down_new(G_LIST_MODEL(question->labels), NULL);
    gtk_drop_down_set_factory(GTK_DROP_DOWN(choice), factory);
    gtk_widget_set_hexpand(choice, FALSE);
    gtk_widget_set_valign(choice, GTK_ALIGN_CENTER);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(question->labels)); i++)
        if (question->values[i] == *answer_of(question))
            gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), i);
    g_object_set_data_full(G_OBJECT(choice), "bv-question", question, g_free);
    g_signal_connect(choice, "notify::selected", G_CALLBACK(on_selected), question);
    return choice;
}

static void add_column(const Meanings *meanings, GtkWidget *panel, int column)
{
    g_autofree char *heading = bv_roster_heading(meanings->roster, column);
    g_autofree char *example = bv_text_excerpt(bv_roster_example(meanings->roster, column));
    Question *question = new_question(meanings, TRUE, (guint)column);
    if (meanings->roster->roles[column] == BV_UNSETTLED)
        offer(question, BV_UNSETTLED, _("Choose…"));
    for (int role = 0; role < BV_N_COLUMNS; role++)
        offer(question, role, bv_words_label(&bv_column_words, NULL, role));
    offer(question, BV_NONE, _("Leave out"));

    GtkWidget *row = bv_add(panel, bv_row(8));
    GtkWidget *words = bv_add(row, bv_expand(bv_column(0)));
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    bv_add(words, bv_line(NULL, "%s", heading));
    if (*example != '\0')
        bv_add(words, bv_line("bv-note", "%s", example));
    GtkWidget *choice = bv_add(row, bv_name(new_choice(question), _("Column “%s”"), heading));
    gtk_widget_set_size_request(choice, ROLE_WIDTH, -1);
}

/* The types of the rows' own nation come first. */
static void offer_troops(Question *question, const BvTheatre *theatre, int nation)
{
    for (int own = TRUE; own >= FALSE; own--)
        for (int i = 0; i < theatre->n_troops; i++)
            if ((theatre->troops[i].nation == nation) == own &&
                theatre->troops[i].arm != BV_ARM_ARTILLERY)
                offer(question, i, bv_troop_name(theatre, i));
}

static GtkWidget *add_word(const Meanings *meanings, guint index)
{
    const BvStrangeWord *word = &g_array_index(meanings->roster->strange, BvStrangeWord, index);
    const BvTheatre *theatre = bv_theatre(meanings->roster->types);
    const gboolean is_type = word->column == BV_COLUMN_TYPE;
    Question *question = new_question(meanings, FALSE, index);
    offer(question, BV_UNSETTLED, is_type ? _("Choose a troop type…") : _("Choose a nation…"));
    if (is_type)
        offer_troops(question, theatre, word->nation);
    for (int i = 0; !is_type && i < theatre->n_nations; i++)
        offer(question, i, bv_words_label(&bv_nation_words, theatre, i));

    g_autofree char *text = bv_text_excerpt(word->text);
    g_autofree char *title =
        word->nation != BV_NONE
            ? g_strdup_printf(_("Read “%s” (%s) as"), text,
                              bv_words_label(&bv_nation_words, theatre, word->nation))
            : g_strdup_printf(_("Read “%s” as"), text);
    GtkWidget *box = bv_add(meanings->words, bv_column(2));
    bv_add(box, bv_line(NULL, "%s", title));
    bv_add(box, bv_name(new_choice(question), "%s", title));
    return box;
}

/* A choice is hidden, never destroyed, since it may be the one that is being used. */
void bv_meanings_show(GtkWidget *widget)
{
    const Meanings *meanings = g_object_get_data(G_OBJECT(widget), "bv-meanings");
    const GArray *strange = meanings->roster->strange;
    GtkWidget *box = gtk_widget_get_first_child(meanings->words);
    gboolean any = FALSE;
    for (guint i = 0; i < strange->len; i++, box = gtk_widget_get_next_sibling(box)) {
        const gboolean asked = g_array_index(strange, BvStrangeWord, i).n_rows > 0;
        if (box == NULL)
            box = add_word(meanings, i);
        gtk_widget_set_visible(box, asked);
        any = any || asked;
    }
    gtk_widget_set_visible(meanings->words_panel, any);
}

static GtkWidget *add_panel(GtkWidget *parent, const char *heading)
{
    GtkWidget *panel = bv_add(parent, bv_style(bv_column(6), "bv-panel"));
    bv_add(panel, bv_label("bv-heading", "%s", heading));
    return panel;
}

GtkWidget *bv_meanings_new(BvRosterFile *roster, void (*changed)(void *data), void *data)
{
    GtkWidget *widget = bv_column(10);
    Meanings *meanings = g_new(Meanings, 1);
    *meanings = (Meanings){roster, changed, data, add_panel(widget, _("Unknown words"))};
    meanings->words = bv_add(meanings->words_panel, bv_column(8));
    g_object_set_data_full(G_OBJECT(widget), "bv-meanings", meanings, g_free);

    /* Those that need a choice come first. */
    GtkWidget *columns = add_panel(widget, _("Columns"));
    for (int unsettled = TRUE; unsettled >= FALSE; unsettled--)
        for (int i = 0; i < roster->n_columns; i++)
            if ((roster->roles[i] == BV_UNSETTLED) == unsettled &&
                (roster->roles[i] >= 0 || *bv_roster_example(roster, i) != '\0'))
                add_column(meanings, columns, i);
    return widget;
}
