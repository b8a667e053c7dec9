#include "app/shell/shortcuts.h"

#define ARROWS "Left Right Up Down"
#define GROUP(name, title, ...) \
    static const BvShortcutGroup name = {title, (const BvShortcut[]){__VA_ARGS__, {0}}}

/* clang-format off */
GROUP(program, N_("Everywhere"),
      {"<Control>n", N_("New campaign"), "win.new"},
      {"<Control>o", N_("Open a file"), "win.open"},
      {"<Control>w", N_("Back to the start"), "win.home"},
      {"F1", N_("Rules"), "win.rules"},
      {"F10", N_("Main menu")},
      {"<Control>comma", N_("Preferences"), "win.preferences"},
      {"<Control>question", N_("Keyboard shortcuts"), "win.shortcuts"},
      {"<Control>q", N_("Quit"), "window.close"});

GROUP(any_game, N_("In Any Game"),
      {"Return", N_("Press the green button")},
      {"<Control>Return", N_("Do this step, roll or draw for me"), "game.for-me"},
      {"<Control>z", N_("Undo"), "game.undo"},
      {"<Control>r", N_("Switch to or from real dice"), "game.real-dice"},
      {"<Control>u", N_("Umpire’s corrections"), "game.umpire"},
      {"<Control>p", N_("Print"), "game.print"},
      {"<Control><Shift>p", N_("Save as PDF"), "game.export"},
      {"<Control><Shift>s", N_("Save under another name"), "game.save-as"});

GROUP(maneuvers, N_("Maneuver Cards"),
      {"1...6", N_("Pick a card; again to play it")},
      {"1...9", N_("Draw that chit, with a real cup")});

GROUP(forms, N_("Result Forms"),
      {"0...9", N_("Set a number, and go to the next")},
      {"plus Right", N_("One more")},
      {"minus Left", N_("One fewer")});

GROUP(table_page, N_("At the Table"),
      {"d", N_("A card was drawn")},
      {"b", N_("Put a card back")});

GROUP(board, N_("The Board"),
      {ARROWS, N_("Move over the board")},
      {"Return space", N_("Choose the hex")},
      {"n p", N_("Next or previous piece")},
      {"m", N_("Next target or lit hex")},
      {"Escape", N_("Let go, or end the hint")},
      {"h", N_("Hint")},
      {"s", N_("Set up for me")});

GROUP(board_view, N_("The View"),
      {"plus minus", N_("Zoom in or out")},
      {"0", N_("Show the whole board")},
      {"t", N_("Turn the board")},
      {"x", N_("Hex names")},
      {"l", N_("Lines of sight")},
      {"z", N_("Zones of control")});

GROUP(replay, N_("Replays"),
      {"k", N_("Play or pause")},
      {"comma period", N_("A step back or on")},
      {"bracketleft bracketright", N_("A turn back or on")});

GROUP(battle_orders, N_("Orders"),
      {"1...9", N_("Pick a card; again to play it")},
      {"v", N_("Look at the hand")},
      {"e", N_("End the turn, or hold")},
      {"w", N_("Swap")},
      {"a", N_("Mass move")},
      {"r", N_("Regroup")},
      {"d", N_("Order a leader alone")},
      {"q", N_("Leave square")});

GROUP(battle_answers, N_("Meeting an Attack"),
      {"f", N_("First Strike, or fire")},
      {"q", N_("Form square")},
      {"r", N_("Retire")},
      {"c", N_("Counter-charge")},
      {"b", N_("Fall back")});

GROUP(skirmish_orders, N_("Orders"),
      {"1...9", N_("Pick a block, or put it back")},
      {"e", N_("End the turn, or hold")},
      {"f", N_("Fire instead of attacking")},
      {"b", N_("Fall back")},
      {"g", N_("Man the gun")},
      {"q", N_("Spike the gun")},
      {"a", N_("Abandon the gun")},
      {"o", N_("Leave the board")},
      {"c", N_("Lay charges, or call for more")},
      {"w", N_("Wake the sleepers")});

GROUP(open_table, N_("The Table"),
      {"n p", N_("Next or previous piece")},
      {"m", N_("Next target")},
      {"Return", N_("Choose, or make the move")},
      {"Escape", N_("Let go, or skip ahead")},
      {"e", N_("End the step")},
      {"f", N_("Do it for me")},
      {"r", N_("Ruler")},
      {"plus minus", N_("Zoom in or out")},
      {"0", N_("Show the whole table")});

GROUP(steering, N_("Moving"),
      {"Up Down", N_("Forward or back; finer with Shift")},
      {"Left Right", N_("Wheel; finer with Shift")},
      {"<Control>Left <Control>Right", N_("Step sideways")},
      {"a", N_("Advance")},
      {"comma period", N_("Left turn or right turn")},
      {"u", N_("About face")});

GROUP(drill, N_("Formations"),
      {"1...7", N_("Change formation, or pick an answer")},
      {"bracketleft bracketright", N_("Narrower or wider")},
      {"b", N_("Pick the unit’s whole formation")},
      {"g", N_("Grand tactical move")},
      {"t", N_("Turn to match")},
      {"d", N_("Dress on this unit, or detach")},
      {"o", N_("Back to ordinary moves")});

GROUP(entry_line, N_("The Entry Line"),
      {"Return", N_("Enter the line; if it is empty, end the step")},
      {"period", N_("Pass the rest of the phase")},
      {"Escape", N_("Clear the line")},
      {"<Alt>1...9", N_("Change who holds that hill")});

GROUP(floor_pointing, N_("The Floor"),
      {ARROWS, N_("Point; finer with Shift")},
      {"n <Shift>n", N_("Next or previous piece")},
      {"Return space", N_("Choose, move or throw")},
      {"r <Shift>r", N_("Turn what is in hand")},
      {"Escape", N_("Let go, or skip ahead")});

GROUP(floor_orders, N_("Orders"),
      {"1...9", N_("Choose a unit")},
      {"s", N_("Shoot")},
      {"c", N_("Charge")},
      {"f", N_("Fight")},
      {"w", N_("Wait, or end the turn")});

GROUP(card_table, N_("The Cards"),
      {ARROWS, N_("Move among the cards")},
      {"Return", N_("Pick a card, or its place")},
      {"Escape", N_("Put the card back")},
      {"h", N_("Hint")},
      {"s", N_("Skip my turn")});

GROUP(real_deck, N_("With a Real Deck"),
      {"1...9", N_("I drew that number")},
      {"0", N_("I drew a ten")},
      {"w", N_("I drew a wall")});

GROUP(draft, N_("The Draft"),
      {"<Control>z", N_("Undo")},
      {"<Control><Shift>z", N_("Redo")},
      {"F8", N_("Show what is wrong")},
      {"<Control>s", N_("Save under another name")},
      {"<Control>p", N_("Print")},
      {"<Control>b", N_("Test the balance")},
      {"<Control>Return", N_("Play it")});

GROUP(sections, N_("Getting About"),
      {"<Control>Page_Up", N_("Previous section")},
      {"<Control>Page_Down", N_("Next section")},
      {ARROWS, N_("Move among counters or cards")},
      {"Home End", N_("The first or the last")});

GROUP(pool, N_("In a Pool"),
      {"plus", N_("One more")},
      {"minus", N_("One fewer")},
      {"Delete", N_("Remove the stack")});

GROUP(map, N_("The Map"),
      {"1...3", N_("Ground, troops or terms")},
      {ARROWS, N_("Move; with Shift, paint")},
      {"Return space", N_("Paint or place")},
      {"Delete", N_("Erase or remove")},
      {"plus minus", N_("Zoom in or out")},
      {"0", N_("Show the whole board")},
      {"x", N_("Hex names")});

GROUP(brushes, N_("Ground"),
      {"h f t", N_("Hill, forest, town")},
      {"u m", N_("Rugged ground, marsh")},
      {"r o b", N_("River, ford, bridge")},
      {"d c", N_("Road, camp")},
      {"w n", N_("Field works, fence")},
      {"q", N_("Turn the works or the fence")},
      {"e", N_("Eraser")},
      {"g", N_("Generate a map")});

GROUP(troops, N_("Troops"),
      {"n p", N_("Next or previous troop")},
      {"s", N_("The other side")},
      {"v", N_("Pick and move")},
      {"o", N_("Place objectives")},
      {"a", N_("Add one to the set-up")},
      {"Escape", N_("Let go of the troops")});
/* clang-format on */

const BvShortcutSection bv_shortcut_sections[] = {
    {BV_GENERAL_KEYS, N_("General"), {&program, &any_game}},
    {"campaign",
     N_("Campaign"),
     {&maneuvers, &forms, &table_page, &any_game},
     {&bv_campaign_screen, &bv_battle_form_screen, &bv_skirmish_form_screen}},
    {"battle",
     N_("Battle"),
     {&board, &battle_orders, &battle_answers, &board_view, &replay},
     {&bv_battle_screen}},
    {"skirmish",
     N_("Skirmish"),
     {&board, &board_view, &skirmish_orders, &replay},
     {&bv_skirmish_screen}},
    {"miniatures",
     N_("Miniatures"),
     {&open_table, &steering, &drill, &replay},
     {&bv_miniatures_screen}},
    {"umpire", N_("Miniatures Umpire"), {&entry_line, &any_game}, {&bv_umpire_screen}},
    {"floor",
     N_("Floor Game"),
     {&floor_pointing, &floor_orders},
     {&bv_floor_screen, &bv_floor_keeper_screen}},
    {"fort", N_("Fort or Fodder"), {&card_table, &real_deck}, {&bv_fort_screen}},
    {BV_WORKSHOP_KEYS, N_("Workshop"), {&draft, &sections, &pool}},
    {BV_MAP_EDITOR_KEYS, N_("Map Editor"), {&map, &troops, &brushes, &draft}},
    {0},
};

const char *bv_shortcuts_of(const BvScreen *screen)
{
    for (const BvShortcutSection *section = bv_shortcut_sections; section->id != NULL; section++)
        for (int i = 0; section->screens[i] != NULL; i++)
            if (section->screens[i] == screen)
                return section->id;
    return BV_GENERAL_KEYS;
}

static void install_group(GtkApplication *application, const BvShortcutGroup *group)
{
    for (const BvShortcut *shortcut = group->shortcuts; shortcut->keys != NULL; shortcut++)
        if (shortcut->action != NULL)
            gtk_application_set_accels_for_action(application, shortcut->action,
                                                  (const char *const[]){shortcut->keys, NULL});
}

void bv_shortcuts_install(GtkApplication *application)
{
    install_group(application, &program);
    install_group(application, &any_game);
}
