/* The buttons beside the floor, and the prompt that goes with them. */
#include "app/floor/screen.h"
#include "app/play/fight-buttons.h"

static void say(BvStage *stage, char *prompt)
{
    g_free(stage->prompt);
    stage->prompt = prompt;
}

static void on_hold(GtkWidget *button, BvFloorScreen *self)
{
    if (!bv_floor_is_asking(self))
        return;
    const int held = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "bv-thing"));
    if (held != BV_NONE)
        self->field->focus = self->cursor = bv_floor_rect_of(bv_floor_view(self), held).centre;
    bv_floor_hold(self, held);
}

static GtkWidget *holds(GtkWidget *button, BvFloorScreen *self, int thing)
{
    g_object_set_data(G_OBJECT(button), "bv-thing", GINT_TO_POINTER(thing));
    g_signal_connect(button, "clicked", G_CALLBACK(on_hold), self);
    return button;
}

static void add_units(BvFloorScreen *self)
{
    const BvPosition *view = bv_floor_view(self);
    for (int unit = 0; unit < bv_floor(view)->n_units; unit++) {
        if (!bv_floor_can_hold(self, unit))
            continue;
        g_autofree char *title = bv_floor_unit_title(view, unit);
        g_autofree char *state = bv_floor_unit_text(view, unit);
        GtkWidget *button = bv_floor_button(BV_ICON_NONE, title, state);
        gtk_box_prepend(GTK_BOX(gtk_button_get_child(GTK_BUTTON(button))),
                        bv_floor_badge_picture(view, unit, 28));
        if (unit < 9)
            bv_set_key(button, (gunichar)('1' + unit));
        bv_add(self->field->tray, holds(button, self, unit));
    }
}

/* In the free place that is nearest to the middle of the floor. */
static BvAction furnishing(const BvFloorScreen *self, int kind)
{
    const BvXY size = bv_floor_size(bv_floor_view(self)->rules);
    BvAction action = {0};
    for (int i = 0; i < 200; i++) {
        const BvPose pose = bv_pose_step(bv_pose_at((BvXY){size.x / 2, size.y / 2}, 0),
                                         bv_facing(90 + i * 137), 330 * sqrt(i));
        action = BV_ACTION(self->actor, BV_FLOOR_DO_FURNISH, kind, pose.x, pose.y, 0);
        if (bv_position_judge(bv_floor_view(self), &action, NULL) != BV_REFUSED)
            break;
    }
    return action;
}

static void on_turn(BvFloorScreen *self)
{
    bv_floor_turn(self, 45);
}

static void add_held_tools(BvFloorScreen *self)
{
    const BvPosition *view = bv_floor_view(self);
    GtkWidget *tray = self->field->tray;
    g_signal_connect_swapped(bv_add(tray, bv_floor_button(BV_ICON_NONE, _("Turn It"), NULL)),
                             "clicked", G_CALLBACK(on_turn), self);
    if (self->held >= BV_HELD_FURNITURE) {
        const BvAction remove =
            BV_ACTION(self->actor, BV_FLOOR_DO_REMOVE, self->held - BV_HELD_FURNITURE + 1);
        bv_add(tray, bv_floor_action_button(self->session, &remove, BV_ICON_NONE, _("Take It Away"),
                                            NULL));
    } else if (!bv_floor_is_general(self->held) &&
               bv_floor_count_players(view->rules, self->actor) > 1) {
        const BvAction give = bv_floor_give_action(view, self->held);
        g_autofree char *title = bv_floor_unit_title(view, self->held);
        bv_add(tray, bv_floor_action_button(self->session, &give, BV_ICON_NONE,
                                            _("Give to Another Player"), title));
    }
    bv_add(tray, holds(bv_floor_button(BV_ICON_TICK, _("Leave It There"), NULL), self, BV_NONE));
}

static void fill_set_up(BvFloorScreen *self, BvStage *stage)
{
    GtkWidget *tray = self->field->tray;
    bv_stage_add_main_action(stage, &BV_ACTION(self->actor, BV_FLOOR_DO_READY), _("Ready"));
    say(stage, g_strdup_printf(_("%s: drag things where you like, then press Ready"),
                               bv_side_name(bv_floor_view(self)->rules, self->actor)));
    if (self->held != BV_NONE) {
        stage->focus = self->field->board;
        add_held_tools(self);
        return;
    }
    if (gtk_widget_get_first_child(self->field->reel.log) == NULL)
        bv_add(
            self->field->reel.log,
            bv_label("bv-prose", _("Knock the other team over to score. Keep your general behind "
                                   "something: the game ends if he is hit or caught.")));
    bv_add(tray, bv_label("bv-heading", _("Add furniture")));
    GtkWidget *row = bv_add(tray, bv_row(2));
    for (int kind = 0; kind < BV_FLOOR_N_FURNISHINGS; kind++) {
        const char *name = bv_words_label(&bv_floor_furnishing_words, NULL, kind);
        const BvAction action = furnishing(self, kind);
        GtkWidget *button = g_object_new(
            GTK_TYPE_BUTTON, "child", bv_floor_furniture_picture((BvFloorFurnishing)kind),
            "tooltip-text", name, "hexpand", TRUE, "height-request", 48, NULL);
        bv_name(bv_style(button, "bv-piece"), "%s", name);
        bv_add(row, bv_bind_action(button, self->session, &action));
    }
}

static void fill_turn(BvFloorScreen *self, BvStage *stage)
{
    static const struct {
        BvFloorVerb verb;
        gunichar key;
    } kinds[] = {{BV_FLOOR_DO_FIGHT, 'f'},
                 {BV_FLOOR_DO_SHOOT, 's'},
                 {BV_FLOOR_DO_CHARGE, 'c'},
                 {BV_FLOOR_DO_CREW},
                 {BV_FLOOR_DO_DONE, 'w'}};
    const BvPosition *view = bv_floor_view(self);
    if (self->held == BV_NONE) {
        add_units(self);
        return;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        GtkWidget *first =
            bv_floor_add_choices(self->field->tray, self->session, self->held, kinds[i].verb);
        if (first != NULL)
            bv_with_key(first, kinds[i].key);
        if (first != NULL && i < 2)
            bv_style(first, "suggested-action");
    }
    g_autofree char *title = bv_floor_unit_title(view, self->held);
    if (bv_floor_foes(view, self->held) != 0)
        say(stage, g_strdup_printf(_("%s is in a fight"), title));
    else if (!bv_floor(view)->moved)
        say(stage, g_strdup_printf(_("%s: click the floor to move, or an enemy to attack"), title));
}

static void on_throw(BvFloorScreen *self)
{
    bv_floor_go(self);
}

static void fill_throw(BvFloorScreen *self, BvStage *stage)
{
    const BvPosition *view = bv_floor_view(self);
    g_autofree char *title = bv_floor_unit_title(view, bv_floor(view)->active);
    GtkWidget *tray = self->field->tray;
    say(stage, g_strdup_printf(_("%s: click where the ball should land"), title));
    bv_add(tray, bv_floor_balls_picture(bv_step(view)->count));
    GtkWidget *throw = bv_floor_button(BV_ICON_BALL, _("Throw"), _("At the orange mark"));
    g_signal_connect_swapped(bv_add(tray, bv_style(throw, "suggested-action")), "clicked",
                             G_CALLBACK(on_throw), self);
    bv_add(tray, bv_with_key(bv_floor_action_button(self->session,
                                                    &BV_ACTION(self->actor, BV_FLOOR_DO_DONE),
                                                    BV_ICON_TICK, _("End the Turn"), NULL),
                             'w'));
}

void bv_floor_fill_tray(BvFloorScreen *self, BvStage *stage)
{
    switch (bv_floor_step(bv_floor_view(self))) {
    case BV_FLOOR_AT_SET_UP:
        fill_set_up(self, stage);
        break;
    case BV_FLOOR_AT_TURN:
        fill_turn(self, stage);
        break;
    case BV_FLOOR_AT_THROW:
        fill_throw(self, stage);
        break;
    default:
        break;
    }
}
