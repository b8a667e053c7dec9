"""Skirmishes on screen."""
from driver import Window, wait
from support import DATA, BoardCase, at, cli, set_speed

SCENARIO = """<skirmish title="Test Field">
  <side id="french" name="French"/><side id="british" name="British"/>
  <terms {terms}/>
  <map {ground}/>
  <army side="french" nation="france">{french}</army>
  <army side="british" nation="britain">{british}</army>
</skirmish>"""
ROAD = 'road="a5 b5 c5 d5 e5 f5 g5 h5 i5 j5 k5 l5 m5"'


def blocks(*entries):
    """Each is a kind, a count, a hex or "none", and any more attributes."""
    return "".join('<block kind="{}" count="{}" hex="{}" {}/>'.format(*(entry + " ").split(" ", 3))
                   for entry in entries)


class SkirmishCase(BoardCase):
    def field(self, french, british, *actions, ground='forest="h8"',
              terms='scenario="forage" objectives="e3 k3" first="french"', options=()):
        """With typed dice, and two people at the screen."""
        scenario = self.folder / "field.xml"
        scenario.write_text(SCENARIO.format(terms=terms, ground=ground, french=blocks(*french),
                                            british=blocks(*british)))
        cli("new", "skirmish", self.game, "--setup", scenario, "--dice", "table", *options)
        if actions:
            cli("do", self.game, *actions)
        return self.game

    def roll(self, window, keys):
        window.find("Roll for Me")
        window.type(keys)
        window.key("Return")


class InACampaign(SkirmishCase):
    def at_the_supply_line(self):
        self.new("french play observe", "british play defend", "roll 5", "roll 3")
        cli("set", self.game, "--dice", "program", "--player", "british=recruit")
        return self.game

    def test_a_skirmish_moves_supply_and_cards(self):
        self.at_the_supply_line()
        before = self.state()["sides"]
        with Window(self.game) as window:
            window.find(r"French: 4 \+ 2d6 infantry, half of 2d6 light cavalry, 1 gun\.")
            window.click("Fight on Screen")
            window.click("Set Up for Me")
            window.find("End the Turn")
            self.assertGreaterEqual(self.state()["field"]["cards_left"], 46)
            window.click(at(wait(lambda: min(self.lit(window, "Can be chosen"), default=None),
                                 "a hex to enter by")))
            self.until_logged("French brought on")
            window.click("Umpire.*")
            window.find("Held by")
            window.focus("Umpire")
            self.assert_named(window)
            window.key("ctrl+a")
            window.type("14")
            window.press("Apply")
            window.focus("^Bivouac$")
            window.find("14 cards left")

            while "field" in self.until(
                    lambda state: "field" not in state or state["pending"]["sides"] == ["french"]):
                self.take_hint(window)
            held = {side: int(window.names(rf"{side.title()}, Objectives held: \d")[0][-1])
                    for side in before}
            self.assertNotEqual(held["french"], held["british"], "the seed must give a winner")
            window.click("Back to the Campaign")
            window.find("Last turn: .*")

        after = self.until(lambda state: state["turn"] == 2)["sides"]
        winner = max(held, key=held.get)
        for side, card in (("french", "observe"), ("british", "defend")):
            self.assertEqual(after[side]["supply"], before[side]["supply"] + 6 * (side == winner))
            self.assertEqual(after[side]["spent"], [] if side == winner else [card])
            self.assertEqual(after[side]["pool_sp"], before[side]["pool_sp"])

    def test_resolving_can_be_replayed_and_taken_back(self):
        with Window(self.at_the_supply_line()) as window:
            window.click("Resolve Automatically")
            window.find(r"British, Hits rolled: \d+")
            self.assert_named(window)
            window.click("Back to the Campaign")
            window.click("Chronicle", "")
            window.click("Replay")
            for _ in range(3):
                window.click("Next Turn")
            window.find("Turn 4")
            window.click("Close the Replay")
            window.click("Campaign", "")
            window.click("Undo")
            window.answer("Take Back")
            window.find("Fight on My Table")
            self.until_step("fight")


class Orders(SkirmishCase):
    def test_the_trade_is_found_and_others_can_be_picked(self):
        self.field(["infantry 3 c3"], ["infantry 2 h3"], "draw probe-left")
        with Window(self.game) as window:
            self.assert_lit(window, "Can be picked", "c3")
            window.click(at("c3"))
            window.click("Roll Order Dice")
            self.roll(window, "iis")
            window.find("Order dice: infantry, infantry, sabre")
            window.point(at("f3"))
            window.find("The trade: 3 MP and 1 FP.")
            self.assertIn("f3", self.lit(window, "Can move here and still battle"))
            window.point(at("g3"))
            window.find("The trade: 4 MP.")
            window.click("2 FP")
            self.assert_lit(window, "Can be chosen", "")
            window.click("Best trade")
            window.click(at("f3"))
            self.assert_lit(window, "Can be attacked", "h3")
            window.point(at("h3"))
            window.find(r"Firepower 1, moved −1\. Only a flag counts\.")
            window.click(at("h3"))
            self.roll(window, "f")
            self.assert_lit(window, "Can be chosen", "h2 i3 h4")
            window.click(at("i3"))
            window.find("i3: British: 2 infantry.*")

    def test_a_target_is_reached_and_a_roll_is_not_lost_to_a_stray_click(self):
        self.field(["light-cavalry 2 c3", "infantry 3 c4"], ["infantry 1 g3"], "draw probe-left",
                   "french activate c3", "roll cavalry cavalry infantry")
        with Window(self.game) as window:
            window.click(at("c4"))
            window.find("A hex holds 3 blocks.*")
            self.assertEqual(self.state()["pending"]["step"], "orders")
            window.click(at("g3"))
            window.find("After moving to f3.")
            window.click("Melee")
            window.find("French to roll 3 dice against g3")
            window.find("f3: French: 2 light cavalry.*")

    def test_a_stack_splits_and_leaves_blocks_behind(self):
        self.field(["infantry 2 c3", "light-cavalry 1 c3"], ["infantry 1 l8"], "draw attack-left")
        with Window(self.game) as window:
            window.click(at("c3"))
            window.key("1")
            window.find("Take along 1 infantry")
            window.click(at("c3"))
            self.roll(window, "cca")
            window.find("3 MP and 1 FP")
            window.click("Leave out 1 infantry")
            window.find("5 MP")
            window.click(at("h3"))
            window.find("h3: French: 1 light cavalry.*")
            window.find("c3: French: 2 infantry.*")
            self.assert_lit(window, "Can be picked", "c3")

    def test_stacks_enter_first_and_are_made_up_in_the_tray(self):
        self.field(["infantry 1 c3", "infantry 1 c7", "infantry 4 none", "gun 1 none"],
                   ["infantry 1 l8"], "draw attack-left")
        with Window(self.game, size=(1024, 700)) as window:
            window.click("Add one of 1 gun with its crew")
            window.click(at("a5"))
            window.find("a5: French: 1 infantry, 1 gun with its crew.*")
            window.click(at("c3"))
            window.find("Once this stack rolls, no other can enter this turn.")
            window.key("Return")
            self.roll(window, "fff")
            window.find("French to activate 1 stack")
            self.assertEqual(self.lit(window, "Can be chosen"), set())
            self.assertEqual(window.size(), (1024, 700))

    def test_a_melee_with_its_choices(self):
        self.field(["infantry 2 f3", "leader 1 f3"],
                   ["light-cavalry 1 g3", "heavy-cavalry 1 g3"], "draw scout-left",
                   "french activate f3", "roll infantry infantry artillery flag")
        with Window(self.game) as window:
            window.click(at("g3"))
            window.find("Fire: 2 dice")
            window.click("Melee")
            window.find("Fall back: on a d6 of 4 or more")
            window.click("Try to Fall Back")
            self.roll(window, "2")
            self.until_step("strike")
            self.roll(window, "cf")
            window.click("Remove 1 heavy cavalry")
            window.click(at("h3"))
            window.click("Leave out 1 infantry")
            window.click("Take the Hex")
            window.find("French to roll order dice for an advance from g3")
            window.find("g3: French: 1 infantry, 1 leader.*")
            window.find("h3: British: 1 light cavalry.*")

    def test_a_prize_is_carried_home(self):
        self.field(["light-cavalry 2 c5"], ["light-cavalry 1 l8"], "draw scout-left",
                   "french activate c5", "roll cavalry cavalry cavalry", ground=ROAD,
                   terms='scenario="patrols" objectives="d5" first="french"')
        with Window(self.game) as window:
            window.click(at("d5"))
            window.find(r"d5: French: 1 light cavalry \(with a prize\), 1 light cavalry.*")
            window.click(at("a5"))
            window.click("Leave the Board")
            window.find("French, Prizes home: 1")
            window.find("For a campaign: Gains 3 supply. Keeps its card.")

    def test_the_garrison_wakes_and_charges_are_laid(self):
        self.field(["infantry 3 e5"], ["infantry 3 i7"], "draw scout-left",
                   ground=ROAD + ' bridge="e5" river="e1 d2 e3 d4 d6 e7 d8 e9" camp="i7"',
                   terms='scenario="bridge" attacker="french"')
        with Window(self.game) as window:
            window.click("Lay Charges")
            self.roll(window, "sss")
            window.find("French: 2 of 4 charges")
            window.click("Probe, left")
            window.click(at("i7"))
            window.click("Wake, Using the 2")
            self.roll(window, "if")
            window.click(at("h7"))
            window.find("h7: British: 1 infantry.*")
            window.find(r"i7: British: 2 infantry \(asleep\).*")


class Alone(SkirmishCase):
    def test_from_the_start_page_to_the_end(self):
        with Window() as window:
            window.click("Skirmish")
            window.click("Set-up: Supply Convoy")
            window.click("Start the Skirmish")
            window.find("British: 0 wagons delivered")
            window.click("For Me", "")
            window.press("Finish the Skirmish for Me…")
            window.answer("Finish It")
            window.find("Another Skirmish")
            self.game = next(DATA.glob("games/*.bivouac"))
            self.assertTrue(self.state()["over"])

    def test_the_computer_is_watched_turn_by_turn(self):
        set_speed("fast")
        cli("new", "skirmish", self.game, "--setup", "bridge", "--seed", 3,
            "--player", "french=recruit", "--player", "british=recruit")
        with Window(self.game) as window:
            window.find("Turn [34]")
            window.key("k")
            window.find("Go On")
            self.assertFalse(self.state()["over"])
