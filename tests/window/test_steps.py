"""Each step of a turn, worked in the window and checked in the saved game."""
from driver import Window, xdo
from support import DATA, MUSTER, WindowCase

# British hold a single advantage, and roll 5 AP.
ADVANTAGE = [
    "french play attack", "british play defend",
    "roll 1 1", *["draw french-line:1"] * 5, "draw french-leader:ney", "draw french-leader:soult",
    "roll 1 1", *["draw british-line:1"] * 5, "roll 6 1",
]


class Choices(WindowCase):
    def choose_next(self, window, row, shown):
        window.click(row, "combo box")
        window.key("Down", "Return")
        window.find(shown)

    def test_players_dice_and_house_rules_reach_the_game(self):
        with Window() as window:
            window.click("New Campaign")
            self.choose_next(window, "British", "Computer: random")
            self.choose_next(window, "Dice and draws", "Real ones, typed in")
            self.choose_next(window, "Battle rules", "Figures")
            window.click("Start the Campaign")
            window.find("Card: Attack")
            save = next(DATA.glob("games/*.bivouac")).read_text()
        for choice in ['dice="table"', 'side="british" player="random"', 'options rules="figures"']:
            self.assertIn(choice, save)

    def test_a_side_is_given_to_the_computer_in_play(self):
        with Window(self.new()) as window:
            window.find("For French eyes only")
            window.key("F10")
            window.find("Players")
            window.key("l", "Down", "Down", "Down", "Return")
            window.find("British to choose a maneuver card")
            self.assertIn('side="french" player="recruit"', self.game.read_text())


class Cards(WindowCase):
    def test_the_curtain_keeps_a_choice_secret(self):
        with Window(self.new()) as window:
            window.find("For French eyes only")
            self.assertEqual(window.names("Card: .*"), [])
            window.click("Let British Go First")
            window.click("Card: Flank")
            window.click("Play Flank")
            window.click("Show the French Hand")
            window.point("Card: Attack")
            window.find("Attack would bring")
            # The enemy still seems to hold all six.
            self.assertEqual(len(window.names("against .*")), 6)
            self.assertEqual(sorted(window.names(".*Flank.*")),
                             ["Card: Flank", "Flank", "against Flank"])
            window.key("ctrl+z")
            window.find("For .* eyes only")
            self.assertEqual(window.names(".*Flank.*"), [])
            self.assertIsNone(self.side("british")["chosen"])

    def test_a_held_key_stops_at_the_curtain(self):
        with Window(self.new()) as window:
            window.click("Show the French Hand")
            window.click("Card: Attack")
            xdo("keydown", "Return", "sleep", 2, "keyup", "Return")
            window.find("For British eyes only")
            self.assertIsNone(self.side("british")["chosen"])

    def test_a_card_foretells_only_against_cards_still_held(self):
        self.new("umpire card british probe spent", "umpire card french flank spent",
                 options=("--player", "british=recruit"))
        with Window(self.game) as window:
            window.point("Card: Attack")
            window.find("▲▲ Your double advantage")
            self.assertEqual(window.names("against Probe|▲ Your advantage|For .* eyes only"), [])
            window.click("Spent card: Flank")
            window.find(r"Flank is spent\. Playing Rest brings it back\. \(Rule C2\.3\)")

    def test_replacements_and_merging(self):
        self.new("umpire supply french 4", "umpire chit french french-line:2 pool dead")
        with Window(self.game) as window:
            window.click("Show the French Hand")
            window.click(r"Buy: French line infantry \(1 SP\)")
            french = self.until(lambda state: state["sides"]["french"]["supply"] == 1)
            self.assertEqual(french["sides"]["french"]["dead"], {"french-line:1": 1})
            window.gone("Buy: .*")
            window.click("Merge or Split")
            window.press(r"Merge 2 \+ 2: French line infantry \(2 SP\)")
            self.until(lambda state: "french-line:4" in state["sides"]["french"]["pool"])

    def test_the_computer_plays_its_side(self):
        with Window(self.new(options=("--player", "french=recruit"))) as window:
            window.find("British to choose a maneuver card")
            self.assertIsNotNone(self.side("french")["chosen"])
            window.key("6", "Return")
            self.until_logged("and British played Rest")


class Dice(WindowCase):
    def test_real_dice_and_draws_need_no_mouse(self):
        with Window(self.new("french play attack", "british play observe")) as window:
            window.find("Real dice")
            window.type("7")
            window.find("This die shows a number from 1 to 6.")
            window.key("Return", "1", "1", "Return")
            window.find("French to draw 7 chits.*")
            window.type("2113555")
            state = self.until(lambda state: state["sides"]["french"]["picks"].get(
                "french-leader:massena"))
            self.assertEqual(state["sides"]["french"]["picks"], {
                "french-line:2": 1, "french-line:1": 2, "french-light-cavalry:1": 1,
                "french-leader:massena": 1})
            window.click("Draw for Me")
            window.find("British to roll two dice.*")
            window.click("Roll and Draw at the Table")
            self.until(lambda state: state["battle"] is not None)

    def test_a_take_back_asks_first_and_is_logged(self):
        with Window(self.new("french play attack", "british play observe", "roll 3 4")) as window:
            window.click("Undo")
            window.answer("Cancel")
            self.assertEqual(self.state()["pending"]["step"], "picks-draw")
            window.click("Undo")
            window.answer("Take Back")
            self.until_step("picks-roll")
            window.find("Play was taken back to here.*")


class Muster(WindowCase):
    def test_advantage_leaders_event_and_artillery(self):
        with Window(self.new(*ADVANTAGE)) as window:
            window.click(r"Give back: British line infantry \(1 SP\)")
            window.click("Take: Wellington")
            window.click("A river on the map: 4 AP")
            window.find("British to use the advantage: 1 AP")
            self.assertFalse(window.is_enabled("A longer battle: 2 AP"))
            window.click("Done")
            window.click("Trade: Ney")
            window.click(r"Drawn: French light cavalry \(2 SP\)")
            window.find("Each side to roll a die for an event")
            window.key("2", "2", "Return")
            window.find("British to roll a die on their event table")
            window.key("5", "Return")
            window.click("Leave out British line infantry, and add two")
            window.click("Take 1 foot battery")
            armies = self.until_step("fight")["battle"]["sides"]
            window.find(".*Add a river from edge to edge.*")
        self.assertEqual([unit["troop"] for unit in armies["british"]["units"]],
                         ["british-line"] * 3 + ["british-light"] * 2 + ["british-leader"])
        self.assertEqual([unit["arm"] for unit in armies["french"]["units"]],
                         ["infantry"] * 5 + ["cavalry"] * 2 + ["artillery", "leader"])

    def test_an_unused_advantage_is_not_given_up_unasked(self):
        with Window(self.new(*ADVANTAGE)) as window:
            window.click("Done")
            window.find("None of the advantage has been used.*")
            window.answer("Cancel")
            self.assertEqual(self.state()["battle"]["advantage_points"], 5)

    def test_a_double_click_takes_one_step(self):
        with Window(self.new(*MUSTER[:-1])) as window:
            window.point("Take All Guns")
            xdo("click", "--repeat", 2, "--delay", 70, 1)
            window.click("Umpire’s Corrections")
            window.find("Move the chit")
            self.assertEqual(self.state()["pending"]["step"], "fight")

    def test_declining_the_deciding_battle_asks_first(self):
        self.new("umpire victories french 2", "umpire victories british 1", *MUSTER[:-1])
        with Window(self.game) as window:
            window.click("Decline the Battle")
            window.find("Declining gives French the last victory they need.*")
            window.answer("Go Ahead")
            window.find("French Victory")


class Results(WindowCase):
    def test_an_impossible_result_says_why(self):
        with Window(self.new(*MUSTER, "french fight table", "french captured 3")) as window:
            window.click("Who routed: French")
            window.find("The form says that French routed, and that British lost all three.*")
            self.assertFalse(window.is_enabled("Record the Result"))
            window.click("Losses of unit 1: one more")
            window.type("5")
            window.find("Unit 1 has a strength of 4, so it cannot lose 5.")

    def test_both_rosters_are_typed_in_one_run(self):
        with Window(self.new(*MUSTER, "french fight table")) as window:
            window.click("Page: Result")
            window.find("Losses of unit 1")
            window.type("20000031" "40001")
            form = self.until(lambda state: state["form"]["casualties"]["13"] == 1)["form"]
        self.assertEqual(list(form["casualties"].values()), [2, 0, 0, 0, 0, 0, 3, 1, 4, 0, 0, 0, 1])
        self.assertEqual(form["captured"]["french"], 0)

    def test_pursuit_and_losses(self):
        self.new(*MUSTER, "french fight table", "british casualties 9 4", "british routed yes")
        with Window(self.game) as window:
            window.click("Some victors stayed off the board", "check box")
            window.click("Unit 6 stayed off the board")
            window.click("Record the Result")
            window.find("French to roll 5 battle dice for their pursuing infantry")
            window.key(*"iifsf", "Return")
            window.find("French to roll 1 battle die for their pursuing cavalry")
            window.click("Die: flag")
            window.click("Enter the Roll")
            window.click("Hit unit 12")
            window.click("Hit unit 10")
            window.find(r"Suggested: 1 × British line infantry \(1 SP\)")
            window.click(r"Lose: Portuguese line infantry \(1 SP\)")
            self.assertEqual(self.until_step("orders")["sides"]["british"]["dead"],
                             {"portuguese-line:1": 1})

    def test_a_pursuit_already_counted_is_not_rolled(self):
        self.new(*MUSTER, "french fight table", "french casualties 8 1", "british routed yes")
        with Window(self.game) as window:
            window.find("Killed: Ney")
            window.click("The pursuit: Already counted")
            window.click("Record the Result")
            self.assertEqual(self.until_step("orders")["sides"]["french"]["leaders"], 3)
            window.find("Last turn: British routed, and French won the battle.")

    def test_forage(self):
        self.new("french play probe", "british play observe", "roll 1", "roll 1",
                 "french fight table")
        with Window(self.game) as window:
            window.find("French to roll 3 dice for their infantry")
            window.key(*"123", "Return")
            window.find("10 infantry")
            window.click("Roll for Me")
            window.find("Objectives held by French")
            window.type("64")
            window.find(r"There are 9 objectives, and this accounts for 10\. \(Rule S9\)")
            window.click("Objectives held by British: one fewer")
            window.find("Probe returns to the hand")
            window.click("Record the Result")
            sides = self.until_step("orders")["sides"]
        self.assertEqual([(side["supply"], side["spent"]) for side in sides.values()],
                         [(6, []), (3, ["observe"])])


class Umpire(WindowCase):
    def test_corrections_are_logged(self):
        with Window(self.new(*MUSTER)) as window:
            window.click("Umpire’s Corrections")
            window.focus("Umpire")
            self.assert_named(window)
            window.click("Side: British")
            window.click("Supply", "spin button", shift=-35)
            window.key("ctrl+a", "9", "Return")
            self.until_logged("The umpire changed the supply of British from 0 to 9.")
            window.click("Return the card to the hand")
            self.until_logged("The umpire gave Observe back to British.")
            window.click("Return the card to the hand")
            window.find("No Observe card is spent.")
            window.click("Strength of the unit", "spin button", shift=-35)
            window.key("ctrl+a", "2")
            window.click("Set the strength")
            self.until_logged("The umpire changed the strength of unit 1 from 4 to 2.")
            window.press("Move the chit")
            self.until_logged("moved British line infantry (2 SP) from the force pool to the dead")
