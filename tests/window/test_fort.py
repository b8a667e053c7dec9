"""Fort or Fodder at the card table."""
import re

from driver import Window, xdo
from support import DATA, BoardCase, cli, set_speed

SHORT_GAME = 16  # a seed
HANDS = "wall wall 5 5 5  wall 10 1 1 2"


def draws(cards):
    return [f"draw {card}" for card in cards.split()]


# Reds have three 5s before two walls, Blues a 10 before one. Reds are to play.
ARMED = [*draws(HANDS), "lot red", "draw 3", "red place wall 2 new", "draw 2",
         "blue place wall 1 new", "draw 3", "red place 5 3 a", "draw 9", "blue place 10 1 a",
         "draw 7"]


class Fort(BoardCase):
    def deal(self, *actions, players=(), dice="program"):
        cli("new", "fort-or-fodder", self.game, "--seed", 7, "--dice", "table", *players)
        if actions:
            cli("do", self.game, *actions)
        cli("set", self.game, "--dice", dice)
        return Window(self.game, size=(1024, 700))

    def drag(self, window, source, target):
        window.point(source)
        xdo("sleep", 0.1, "mousedown", 1, "mousemove_relative", "--", 15, -15, "sleep", 0.1)
        window.point(target)
        xdo("sleep", 0.1, "mouseup", 1)

    def test_three_players_from_the_start_screen(self):
        with Window(size=(1024, 700)) as window:
            window.click("Fort or Fodder")
            window.click("Players: Three Players")
            window.click("Deal the Cards")
            window.find("In hand: .*")
            self.game = next(DATA.glob("games/*.bivouac"))
            self.assertEqual(list(self.state()["sides"]), ["red", "blue", "green"])

    def test_a_whole_game_by_hints_and_another(self):
        cli("new", "fort-or-fodder", self.game, "--seed", SHORT_GAME, "--player", "blue=random")
        with Window(self.game, size=(1024, 700)) as window:
            while not (state := self.until(
                    lambda now: now["over"] or now["pending"]["sides"] == ["red"]))["over"]:
                window.find("Reds: .*|No luck, Reds.*", "label")
                window.key("h")
                hint = window.find("Hint: .*|Place .* here.*|.*goes.*", "label").name
                window.key("s" if "skip" in hint else "Return")
                self.until(lambda now: now != state)
            self.assertGreater(state["turn"], 6)
            window.find(f"{state['winner'].title()}s win!")
            window.find("Nobody else has a wall left.")
            window.click("Play Again")
            window.find("In hand: .*")
            self.assertIn('side="blue" player="random"',
                          next(DATA.glob("games/*.bivouac")).read_text())

    def test_the_curtain_hides_each_hand(self):
        with self.deal(*draws(HANDS), "lot red", "draw 3") as window:
            window.find("Over to the Reds")
            self.assert_named(window)
            self.assertEqual(window.names("In hand.*"), [])
            window.click("Show My Cards")
            window.find("In hand: two walls")
            self.assertEqual(window.names("In hand.*"),
                             ["In hand: two walls", "In hand: a 3", "In hand: three 5s"])
            window.click("In hand: two walls")
            window.click("How many\\?: 1")
            window.click("New wall")
            window.find("Over to the Blues")
            window.find("Reds, pile A: a wall with no troops")
            self.assertEqual(window.names("In hand.*|.*5s.*"), [])
            window.key("Return")
            window.find("In hand: a 10")
            window.key("ctrl+z")
            window.answer("Take Back")
            window.find("Over to the Reds")
            self.assertEqual(window.names("In hand.*"), [])

    def test_an_attack_shows_its_result_and_can_be_dragged(self):
        set_speed("fast")
        with self.deal(*ARMED, players=("--player", "blue=recruit")) as window:
            window.click("In hand: a 7")
            window.find("All your walls have other troops.*")
            window.find("Rule K4", "button")
            window.click("Reds, pile A: two walls behind three 5s")
            window.point("Blues, pile A: a wall behind a 10")
            window.find("15 beats 10: one 10 goes.", "label")
            window.key("Escape")
            window.find("Reds: pick troops to attack with")
            self.drag(window, "Reds, pile A.*", "Blues, pile A.*")
            self.until_logged("Reds sent three 5s against a 10")
            window.find("Reds: pick.*")

    def test_typed_draws_no_luck_and_the_end_game(self):
        deck = self.folder / "deck.xml"
        cards = "".join(f'<card id="{number}" count="0"/>' for number in range(2, 11))
        deck.write_text(f'<fort-or-fodder format="1"><deck hand="1"><card id="wall" count="2"/>'
                        f'<card id="1" count="3"/>{cards}</deck></fort-or-fodder>')
        options = ("--setup", deck, "--player", "blue=recruit")
        with self.deal(*draws("1 wall"), players=options, dice="table") as window:
            window.click("Reds")
            window.find("Which card did you draw\\?")
            window.key("1")
            window.click("Take New Cards")
            window.find(re.escape("No luck! Reds have no wall, and take 1 new card."))
            window.click("I drew a wall")
            self.drag(window, "In hand: a wall", "New wall")
            window.find("Blues, pile A.*")
            window.key("1")
            window.press("In hand: a 1")
            window.find("Place a 1 here.")
            window.key("Return")
            window.find("End game! Reds cannot draw.*")
