#include "app/field/buttons.h"

#include "app/field/hint.h"
#include "app/widgets/pop-menu.h"

typedef struct {
    BvFightScreen *screen;
    BvFightCommand command;
    int value;
} Command;

static void on_command(GtkWidget *button, const Command *command)
{
    if (bv_session_is_shown(command->screen->session))
        command->command(command->screen, command->value);
}

GtkWidget *bv_fight_command(GtkWidget *button, BvFightScreen *self, BvFightCommand command,
                            int value)
{
    Command *data = g_new(Command, 1);
    *data = (Command){self, command, value};
    g_object_set_data_full(G_OBJECT(button), "bv-command", data, g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_command), data);
    return button;
}

GtkWidget *bv_stage_add_special(BvStage *stage, const char *label, gunichar key)
{
    return bv_stage_add(stage, bv_with_key(bv_button("bv-item", "%s", label), key));
}

static void cancel(BvFightScreen *self, int value)
{
    self->hooks->cancel(self);
}

void bv_fight_add_cancel(BvFightScreen *self, BvStage *stage)
{
    bv_fight_command(bv_stage_add(stage, bv_button(NULL, _("Cancel"))), self, cancel, 0);
}

static void set_up_for_me(BvFightScreen *self, int value)
{
    bv_session_delegate_while(self->session, self->hooks->is_setting_up);
}

static void concede(BvFightScreen *self, int value)
{
    bv_request(self->field->root, self->session, &BV_ACTION(self->actor, self->hooks->concede));
}

static void add_menu(BvFightScreen *self, BvStage *stage)
{
    GtkWidget *menu = bv_stage_add_for_me(stage, &self->hooks->wording, self->actor != BV_NONE);
    if (self->actor != BV_NONE && self->hooks->concede != BV_NONE &&
        bv_fight_allows(self, &BV_ACTION(self->actor, self->hooks->concede)))
        bv_fight_command(bv_pop_menu_add(menu, bv_button(NULL, _("Give Up the Field…"))), self,
                         concede, 0);
}

static void ask_hint(BvFightScreen *self, int value)
{
    bv_fight_ask_hint(self);
    bv_session_announce(self->session);
}

void bv_fight_add_help(BvFightScreen *self, BvStage *stage, BvHinting hinting)
{
    add_menu(self, stage);
    if (self->actor == BV_NONE)
        return;
    if (!self->hinted && hinting != BV_HINT_BARRED)
        bv_fight_command(bv_stage_add(stage, bv_with_key(bv_button("flat", _("Hint")), 'h')), self,
                         ask_hint, 0);
    if (self->hooks->is_setting_up(bv_fight_view(self)))
        bv_fight_command(bv_stage_add(stage, bv_with_key(bv_button(NULL, _("Set Up for Me")), 's')),
                         self, set_up_for_me, 0);
}

GtkWidget *bv_fight_draw_entry(BvFightScreen *self, BvStage *stage)
{
    const BvMatch *match = bv_session_match(self->session);
    const BvPosition *view = bv_fight_view(self);
    g_autofree BvOffers *offers = g_new(BvOffers, 1);
    bv_match_offer(match, BV_NONE, offers);
    if (bv_match_ask(match).verb == self->hooks->secret_draw)
        bv_position_offer(view, BV_NONE, offers);
    GtkWidget *panel = bv_style(bv_column(6), "bv-panel");
    bv_add(panel, bv_label("bv-heading", _("What did you draw?")));
    GtkWidget *flow = bv_add(panel, bv_flow(4));
    for (const BvAction *draw = offers->actions; draw < offers->actions + offers->count; draw++) {
        g_autoptr(GString) label = g_string_new(NULL);
        bv_words_describe(view->rules->game->verbs[draw->verb].signature.words[0], view->rules,
                          draw->args[0], label);
        bv_add(flow, bv_bind_request(bv_button("bv-small", "%s", label->str), self->session, draw));
    }
    bv_stage_add_main(stage, bv_command_button("game.for-me", _("Draw for Me")));
    return g_object_new(ADW_TYPE_CLAMP, "child", panel, "maximum-size", 640, NULL);
}
