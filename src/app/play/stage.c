#include "app/play/stage.h"

#include "app/rules/links.h"
#include "app/widgets/dialogs.h"

typedef struct {
    BvSession *session;
    BvAction action;
    guint revision;
} Request;

void bv_prompt_refuse(GtkLabel *prompt, const char *reason)
{
    if (g_object_get_data(G_OBJECT(prompt), "bv-question") == NULL)
        g_object_set_data_full(G_OBJECT(prompt), "bv-question",
                               g_strdup(gtk_label_get_text(prompt)), g_free);
    gtk_label_set_text(prompt, reason);
    gtk_widget_add_css_class(GTK_WIDGET(prompt), "bv-impossible");
    const char *rule = bv_rule_of(GTK_WIDGET(prompt), reason);
    bv_set_objection(GTK_WIDGET(prompt), rule);
    gtk_widget_activate_action(GTK_WIDGET(prompt), "page.refused", "s", rule != NULL ? rule : "");
}

void bv_prompt_restore(GtkLabel *prompt)
{
    g_autofree char *question = g_object_steal_data(G_OBJECT(prompt), "bv-question");
    if (question != NULL)
        gtk_label_set_text(prompt, question);
    gtk_widget_remove_css_class(GTK_WIDGET(prompt), "bv-impossible");
    bv_set_objection(GTK_WIDGET(prompt), NULL);
}

void bv_stage_show_standing(AdwWindowTitle *title, BvSession *session, const BvPosition *shown)
{
    if (shown->rules != bv_session_game(session)->rules)
        return;
    g_autofree char *standing = bv_catalog_entry(shown->rules->game)->standing(shown);
    adw_window_title_set_subtitle(title, standing);
}

static Request *new_request(BvSession *session, const BvAction *action)
{
    Request *request = g_new(Request, 1);
    *request = (Request){g_object_ref(session), *action, bv_session_revision(session)};
    return request;
}

static void free_request(void *data)
{
    g_object_unref(((Request *)data)->session);
    g_free(data);
}

static void carry_out(GtkWidget *widget, void *data)
{
    const Request *request = data;
    g_autoptr(GError) error = NULL;
    if (request->revision == bv_session_revision(request->session) &&
        !bv_session_act(request->session, &request->action, &error))
        bv_toast_refusal(widget, error->message);
}

void bv_request(GtkWidget *widget, BvSession *session, const BvAction *action)
{
    if (!bv_session_is_shown(session))
        return;
    g_autoptr(GString) why = g_string_new(NULL);
    if (bv_match_judge(bv_session_match(session), action, why) == BV_WARNED)
        bv_confirm_warning(widget, why->str, carry_out, new_request(session, action), free_request);
    else
        carry_out(widget, &(Request){session, *action, bv_session_revision(session)});
}

static void on_clicked(GtkWidget *button, const Request *request)
{
    bv_request(button, request->session, &request->action);
}

GtkWidget *bv_bind_action(GtkWidget *button, BvSession *session, const BvAction *action)
{
    g_autoptr(GString) why = g_string_new(NULL);
    if (bv_match_judge(bv_session_match(session), action, why) == BV_REFUSED) {
        bv_grey_out(button, why->str);
        return button;
    }
    return bv_bind_request(button, session, action);
}

GtkWidget *bv_bind_request(GtkWidget *button, BvSession *session, const BvAction *action)
{
    Request *request = new_request(session, action);
    g_object_set_data_full(G_OBJECT(button), "bv-request", request, free_request);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), request);
    return button;
}

GtkWidget *bv_stage_add(BvStage *stage, GtkWidget *button)
{
    return bv_add(stage->buttons, button);
}

GtkWidget *bv_stage_add_main(BvStage *stage, GtkWidget *button)
{
    if (stage->focus == NULL)
        stage->focus = button;
    return bv_stage_add(stage, bv_style(button, "suggested-action"));
}

GtkWidget *bv_stage_find(const BvStage *stage, const BvAction *action)
{
    for (GtkWidget *button = gtk_widget_get_first_child(stage->buttons); button != NULL;
         button = gtk_widget_get_next_sibling(button)) {
        const Request *request = g_object_get_data(G_OBJECT(button), "bv-request");
        if (request != NULL && bv_action_equal(&request->action, action))
            return button;
    }
    return NULL;
}

GtkWidget *bv_command_button(const char *action, const char *label)
{
    GtkWidget *button = bv_button(NULL, "%s", label);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    return button;
}
