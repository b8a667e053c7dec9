"""The computer at work behind a window that stays alive, and the hint."""
import json
import shutil

from driver import Window, wait
from support import MUSTER, BoardCase, cli, set_speed

RESOLVING = r"The computer is fighting it out… Turn \d+, \d+ cards left"


class ComputerCase(BoardCase):
    def talavera(self, *players):
        cli("new", "battle", self.game, "--setup", "talavera", "--seed", 3,
            *[word for player in players for word in ("--player", player)])
        return self.game

    def hint(self):
        return json.loads(cli("hint", self.game, "--json"))


class Resolving(ComputerCase):
    def finish(self, window):
        window.click("For Me")
        window.press("Finish the Battle for Me…")
        window.answer("Finish It")
        window.find(RESOLVING)

    def test_cancel_undo_and_quitting_leave_the_game_as_it_was(self):
        with Window(self.talavera("british=marshal")) as window:
            before = self.game.read_bytes(), self.game.stat().st_mtime_ns
            self.finish(window)
            first = window.names(RESOLVING)
            wait(lambda: window.names(RESOLVING) not in ([], first), "progress")
            window.key("1", "1")  # would play a card
            window.click("Cancel")
            window.find("French to play a card")
            window.click("Card: Forward")
            window.find("Play Forward")

            self.finish(window)
            window.key("ctrl+z")
            window.find("French to play a card")

            self.finish(window)
            self.assertEqual(window.quit(), 0)
        self.assertEqual((self.game.read_bytes(), self.game.stat().st_mtime_ns), before)

    def test_it_fights_as_the_command_line_does_and_one_undo_takes_it_back(self):
        self.new(*MUSTER)
        cli("set", self.game, "--dice", "program")
        twin = shutil.copy(self.game, self.folder / "twin.bivouac")
        cli("do", twin, "french fight computer")
        with Window(self.game) as window:
            window.click("Resolve Automatically")
            window.find("Back to the Campaign")
            self.assertEqual(self.game.read_text(), twin.read_text())
            window.key("ctrl+z")
            window.answer("Take Back")
            self.until_step("fight")


class Thinking(ComputerCase):
    def test_a_marshal_is_shown_thinking_and_can_be_hurried_or_relieved(self):
        with Window(self.talavera("french=marshal", "british=marshal")) as window:
            window.find("(French|British) are thinking…")
            window.click("Move Now")
            self.until(lambda state: state["field"]["turn"] > 1)
            window.find("(French|British) are thinking…")
            window.key("ctrl+w")
            window.find("New Campaign")
            left = self.game.read_bytes()
            window.click("New Campaign")
            window.find("Plays at this screen")
            self.assertEqual(window.quit(), 0)
        self.assertEqual(self.game.read_bytes(), left)

    def test_the_title_keeps_step_with_the_board(self):
        set_speed("slow")
        self.talavera("british=recruit")
        cli("do", self.game, "french play forward")
        with Window(self.game) as window:
            window.click("End the Turn")
            self.until(lambda state: state["field"]["turn"] > 1)
            window.find("British played .*")
            self.assertEqual(window.names("Turn 3, .*"), [])
            window.find("Turn 2, .*")


class Hints(ComputerCase):
    def test_a_whole_turn_is_shown_and_followed_with_enter(self):
        with Window(self.talavera("british=recruit")) as window:
            hint = self.hint()
            self.assertGreater(len(hint["steps"]), 2)
            window.click("Hint")
            wait(lambda: {step["text"] for step in hint["steps"]} <= set(window.names()), "steps")
            while (state := self.state())["field"]["turn"] == 1:
                if state["pending"]["sides"] != ["french"]:
                    continue
                hint = self.hint()
                first = hint["steps"][0]
                wait(lambda: {"Hint: " + hint["summary"], first["text"]} <= set(window.names()),
                     "the plan")
                self.assert_lit(window, "Suggested", f"{first['from'] or ''} {first['to'] or ''}")
                before = self.game.stat().st_mtime_ns
                window.key("Return")
                wait(lambda: self.game.stat().st_mtime_ns != before, "the step to be taken")
            window.find("Hint", "button")
            self.assertEqual(window.names("Take the Hint"), [])

    def test_escape_or_a_choice_of_one_s_own_ends_it(self):
        self.talavera("british=recruit")
        cli("do", self.game, "french play forward")
        with Window(self.game) as window:
            window.click("Hint")
            window.find("Hint: This plan .*")
            window.key("Escape")
            window.gone("Hint: .*|Take the Hint")
            window.click("Hint")
            window.find("Hint: This plan .*")
            window.click(r"[a-m]\d: .*French light infantry \(8\).*")
            window.gone("Hint: .*|Take the Hint")
