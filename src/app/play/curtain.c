/* The hand-over curtain: nobody's secret is on the screen until its owner asks for it. */
#include "app/play/stage.h"

static void on_lift(GtkWidget *button, BvSession *session)
{
    bv_session_lift_curtain(session,
                            GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "bv-side")));
}

static GtkWidget *lifts_for(GtkWidget *button, BvSession *session, int side)
{
    g_object_set_data(G_OBJECT(button), "bv-side", GINT_TO_POINTER(side));
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_lift), session, 0);
    return button;
}

GtkWidget *bv_curtain_new(BvStage *stage, GtkWidget *picture)
{
    const BvMatch *match = bv_session_match(stage->session);
    const BvRules *rules = bv_session_view(stage->session)->rules;
    const BvQuestion question = bv_match_ask(match);
    const int actor = bv_session_actor(stage->session);
    const char *name = bv_side_name(rules, actor);

    GtkWidget *curtain = bv_style(bv_column(10), "bv-curtain");
    bv_add(curtain, bv_centre(picture));
    bv_add(curtain, bv_centre(bv_label("bv-title", _("For %s eyes only"), name)));
    bv_add(curtain, bv_centre(bv_label(NULL, _("The next choice is secret. Hand over the screen, "
                                               "and look away."))));
    GtkWidget *lift = bv_button("suggested-action pill", _("Show the %s Hand"), name);
    stage->focus = bv_add(curtain, bv_centre(lifts_for(lift, stage->session, actor)));
    for (int side = 0; side < rules->n_sides; side++)
        if (side != actor && bv_question_asks(&question, side) &&
            match->seats[side] == BV_SEAT_PERSON)
            bv_add(curtain, bv_centre(lifts_for(
                                bv_button("flat", _("Let %s Go First"), bv_side_name(rules, side)),
                                stage->session, side)));
    return curtain;
}
