"""Each command against its contract in docs/command-line.md."""

import json
import shutil
import stat
import subprocess

from support import CARDS, CLI, GAME, MUSTER, PENINSULAR, CliCase

COMMANDS = ("games new show actions do undo auto log set check print render losses simulate "
            "hint forecast balance schema map army export restore rules").split()


class Usage(CliCase):
    def test_help_lists_every_command(self):
        listed = [line.split()[0] for line in self.cli("--help").splitlines() if line[:2] == "  "]
        self.assertCountEqual(listed, COMMANDS)

    def test_every_command_has_help(self):
        for command in COMMANDS:
            with self.subTest(command):
                self.assertIn(f"bivouac-cli [OPTION…] {command}", self.cli(command, "--help"))

    def test_no_command(self):
        self.fails(2, "Usage:")

    def test_unknown_command(self):
        self.fails(2, "no command “march”", "march")

    def test_unknown_option(self):
        for command in COMMANDS:
            with self.subTest(command):
                self.fails(2, "--colour", command, "--colour")

    def test_missing_argument(self):
        for command in set(COMMANDS) - {"games", "losses", "rules"}:
            with self.subTest(command):
                self.fails(2, "An argument is missing", command)

    def test_extra_argument(self):
        self.new()
        self.fails(2, "too many arguments", "show", GAME, "french")

    def test_games(self):
        self.assertIn("campaign: peninsular pyrenees hundred-days",
                      self.cli("games").splitlines())

    def test_output_that_cannot_be_written(self):
        for words in (["games"], ["schema", "campaign"], ["new", "--help"]):
            with self.subTest(words), open("/dev/full", "wb") as full:
                done = subprocess.run(
                    [CLI, *words], stdout=full, stderr=subprocess.PIPE, check=False
                )
                self.assertEqual(done.returncode, 1)
                self.assertIn(b"Could not write the output", done.stderr)


class New(CliCase):
    def test_the_default_is_the_peninsular_war(self):
        self.new()
        default = self.game.read_bytes()
        self.new("--setup", "peninsular")
        self.assertEqual(self.game.read_bytes(), default)
        self.new(setup=PENINSULAR)
        self.assertEqual(self.game.read_bytes(), default)

    def test_overwrites_only_with_force(self):
        self.write(GAME, "my notes")
        self.fails(1, "--force", "new", "campaign", GAME)
        self.cli("new", "campaign", GAME, "--force")
        self.assertEqual(self.show()["turn"], 1)

    def test_the_seed_fixes_the_game(self):
        logs = []
        for seed in "1", "1", str(2**64 - 1):
            self.new("--seed", seed)
            logs.append(self.do("french play attack", "british play attack"))
        self.assertEqual(logs[0], logs[1])
        self.assertNotEqual(logs[0], logs[2])

    def test_an_option_changes_the_rules(self):
        for edition, strength in ("blocks", 4), ("figures", 6):
            self.muster("--option", f"rules={edition}")
            unit = self.show()["battle"]["sides"]["french"]["units"][0]
            self.assertEqual((unit["troop"], unit["strength"]), ("french-line", strength))

    def test_bad_usage(self):
        self.fails(2, "no game “chess”", "new", "chess", GAME)
        for option, value, cause in [
            ("--seed", "x", "whole number"),
            ("--seed", "-1", "whole number"),
            ("--seed", str(2**64), "whole number"),
            ("--dice", "loaded", "program, table"),
            ("--option", "weather=rain", "decline"),
            ("--option", "decline", "KEY=VALUE"),
            ("--option", "decline=never", "transfer, concede"),
            ("--player", "french", "SIDE=PLAYER"),
            ("--player", "swiss=person", "french, british"),
        ]:
            with self.subTest(option=option, value=value):
                self.fails(2, cause, "new", "campaign", GAME, option, value)

    def test_unknown_setup(self):
        self.fails(1, "The set-ups are: peninsular", "new", "campaign", GAME, "--setup", "moon")

    def test_missing_folder(self):
        self.fails(1, "Could not write no/game: No such file", "new", "campaign", "no/game")

    def test_a_folder_is_not_overwritten(self):
        self.fails(1, "Is a directory", "new", "campaign", ".", "--force")


class Show(CliCase):
    def test_the_opening_position(self):
        self.new()
        state = self.show()
        self.assertEqual([state[key] for key in ("game", "over", "winner", "turn", "encounter")],
                         ["campaign", False, None, 1, None])
        self.assertEqual(state["pending"]["kind"], "decision")
        self.assertEqual(state["pending"]["sides"], ["french", "british"])
        for side, points in ("french", 110), ("british", 112):
            expected = {"supply": 0, "victories": 0, "hand": CARDS, "spent": [], "pool_sp": 26,
                        "dead_sp": 0, "leaders": 4, "points": points}
            self.assertEqual({key: state["sides"][side][key] for key in expected}, expected)

    def test_each_kind_of_encounter(self):
        for french, british, *expected in [
            ("attack", "defend", "standard", "french", "british", 1),
            ("rest", "flank", "standard", "british", "british", 2),
            ("observe", "attack", "standard", "british", None, 0),
            ("flank", "flank", "meeting", None, None, 0),
            ("observe", "observe", "skirmish-1", None, None, 0),
            ("probe", "rest", "skirmish-2", None, None, 0),
        ]:
            with self.subTest(french=french, british=british):
                self.new("--dice", "table")
                self.do(f"french play {french}", f"british play {british}")
                self.assertEqual(self.show()["encounter"],
                                 dict(zip(("kind", "attacker", "advantage", "level"), expected)))

    def test_picks_count_as_living(self):
        self.muster()
        french = self.show()["sides"]["french"]
        self.assertEqual((french["pool_sp"], french["leaders"], french["spent"]),
                         (26, 4, ["attack"]))

    def test_text(self):
        self.new()
        text = self.cli("show", GAME)
        self.assertIn("French: victories 0 of 3, supply 0, 26 SP, 4 leaders, 110 points", text)
        self.assertIn("[french-leader:massena]", text)

    def test_unknown_side(self):
        self.new()
        for command in "show", "log":
            self.fails(2, "no side “swiss”", command, GAME, "--as", "swiss")


class Secrets(CliCase):
    def views(self, card, *then):
        """All that the British can read once the French have chosen."""
        self.new()
        seen = [self.do(f"french play {card}"), *(self.cli(*command) for command in then)]
        return seen + [self.cli(*command, GAME, "--as", "british")
                       for command in (["show"], ["show", "--json"], ["log"])] + [self.actions()]

    def test_the_enemy_cannot_tell_the_cards_apart(self):
        self.assertEqual(self.views("flank"), self.views("rest"))

    def test_nor_after_undoing_its_own_administration(self):
        then = ("do", GAME, "british split british-line:2 1 1"), ("undo", GAME)
        self.assertEqual(self.views("flank", *then), self.views("rest", *then))

    def test_a_chosen_card_is_in_the_hand_for_the_enemy_alone(self):
        self.new()
        self.do("french play flank")
        self.assertEqual(self.show("--as", "british")["sides"]["french"]["hand"], CARDS)
        for viewer in ["--as", "french"], []:
            french = self.show(*viewer)["sides"]["french"]
            self.assertEqual(french["chosen"], "flank")
            self.assertNotIn("flank", french["hand"])
            self.assertIn("Flank", self.cli("log", GAME, *viewer))


class Do(CliCase):
    def test_either_side_may_go_first(self):
        self.new()
        self.assertEqual([line for line in self.actions() if " play " in line],
                         [f"{side} play {card}" for side in ("french", "british")
                          for card in CARDS])
        self.do("british play defend")
        self.assertEqual(self.show()["pending"]["sides"], ["french"])

    def test_all_or_nothing(self):
        self.new()
        self.fails(1, "“french play flank” was refused",
                   "do", GAME, "french play attack", "french play flank")

    def test_one_call_or_many(self):
        self.muster()
        together = self.game.read_bytes()
        self.new("--dice", "table")
        for action in MUSTER:
            self.do(action)
        self.assertEqual(self.game.read_bytes(), together)

    def test_letter_case_and_spacing(self):
        self.new()
        self.do("  French  PLAY\tAttack ")
        self.assertEqual(self.show()["sides"]["french"]["chosen"], "attack")

    def test_never_moves_the_computer(self):
        self.new("--player", "british=recruit")
        self.do("french play attack")
        self.assertEqual(self.show()["pending"]["sides"], ["british"])

    def test_listed_actions_are_accepted(self):
        """Follows a game with typed dice, and tries each list the first time it is met."""
        self.new("--dice", "table")
        route = ["french play attack", "british play rest", *MUSTER[2:-2], "roll 6 1",
                 "french purchase event", "roll 5", "french add-one", "french done", "roll 1 2",
                 "french artillery 1 0", "french fight table", "british routed yes",
                 "british casualties 11 4", "french confirm"]
        seen = set()
        for action in [*route, None]:
            step = self.show()["pending"]["step"]
            if step not in seen:
                seen.add(step)
                self.try_each(self.actions())
            if action is not None:
                self.do(action)
        self.assertLessEqual({"orders", "picks-roll", "picks-draw", "advantage", "specialists",
                              "artillery", "fight", "battle-form", "pursuit-roll"}, seen)

    def try_each(self, actions):
        self.assertTrue(actions)
        for action in actions:
            shutil.copy(self.game, self.folder / "copy")
            self.cli("do", "copy", action)

    def test_a_correction_is_logged(self):
        self.new()
        self.do("umpire supply british 5")
        self.assertEqual(self.show()["sides"]["british"]["supply"], 5)
        self.assertRegex(self.cli("log", GAME, "--as", "french"), "(?i)umpire.*5")

    def test_saving_replaces_the_file_and_keeps_its_link_and_mode(self):
        self.new()
        self.game.chmod(0o600)
        (self.folder / "link").symlink_to(GAME)
        before = self.game.read_bytes()
        with self.game.open("rb") as old:
            self.cli("do", "link", "french play rest")
            self.assertEqual(old.read(), before)
        self.assertEqual(self.show()["sides"]["french"]["chosen"], "rest")
        self.assertEqual(stat.S_IMODE(self.game.stat().st_mode), 0o600)
        self.assertCountEqual(self.files(), [GAME, "link"])


class Undo(CliCase):
    def test_nothing_to_undo(self):
        self.new()
        self.fails(1, "no decision", "undo", GAME)

    def test_a_free_undo_leaves_no_trace(self):
        self.new()
        before = self.game.read_bytes()
        self.do("french play attack")
        self.cli("undo", GAME)
        self.assertEqual(self.game.read_bytes(), before)

    def test_a_take_back_is_logged_and_repeats_its_rolls(self):
        self.new()
        self.do("french play attack")
        state, log = self.show(), self.cli("log", GAME)
        rolls = self.do("british play defend")
        self.assertIn("past a roll or a reveal", self.cli("undo", GAME))
        self.assertEqual(self.show(), state)
        self.assertEqual(self.cli("log", GAME).count("\n"), log.count("\n") + 1)
        self.assertEqual(self.do("british play defend"), rolls)

    def test_back_into_a_confirmed_form(self):
        self.muster()
        self.do("french fight table", "british casualties 9 3")
        form = self.show()
        self.do("french confirm")
        self.cli("undo", GAME)
        self.assertEqual(self.show(), form)


class Auto(CliCase):
    def test_steps(self):
        for steps in 0, 1, 2:
            self.new()
            self.cli("auto", GAME, "--steps", str(steps))
            self.assertEqual(self.game.read_bytes().count(b'by="computer"'), steps)

    def stops(self, reason, kind):
        self.assertIn(reason, self.cli("auto", GAME))
        self.assertEqual(self.show()["pending"]["kind"], kind)
        before = self.game.read_bytes()
        self.assertIn(reason, self.cli("auto", GAME, "--level", "random"))
        self.assertEqual(self.game.read_bytes(), before)

    def test_stops_at_real_dice_and_draws(self):
        self.new("--dice", "table")
        self.do(*MUSTER[:2])
        self.stops("dice and draws come from the table", "roll")
        self.do("roll 1 1")
        self.stops("dice and draws come from the table", "draw")

    def test_stops_at_a_fight_with_real_dice_and_at_its_form(self):
        self.muster()
        self.stops("Stopped at a fight: the dice and draws come from the table", "fight")
        self.do("french fight table")
        self.stops("Stopped at a fight", "report")

    def test_bad_usage(self):
        self.new()
        self.fails(2, "random, recruit", "auto", GAME, "--level", "person")
        self.fails(2, "whole number", "auto", GAME, "--steps", "many")

    def test_a_whole_campaign(self):
        for level in "recruit", "random":
            with self.subTest(level):
                self.new()
                self.do("french play attack")
                state = self.play_to_the_end(level)
                self.assertEqual((state["winner"], state["sides"]["french"]["victories"]),
                                 ("french", 3))
                self.assertEqual((state["pending"]["sides"], self.actions()), ([], []))
                self.assertIn("the game is over", self.cli("auto", GAME))
                self.fails(1, "over", "do", GAME, "british play rest")


class Set(CliCase):
    def test_the_program_takes_over_the_dice(self):
        self.new("--dice", "table")
        self.do(*MUSTER[:2])
        self.assertIn("French rolled", self.cli("set", GAME, "--dice", "program"))

    def test_the_table_takes_over_the_dice(self):
        self.new()
        self.cli("set", GAME, "--dice", "table")
        self.do(*MUSTER[:2])
        self.assertEqual(self.show()["pending"]["dice"], 2)

    def test_players(self):
        self.new()
        self.cli("set", GAME, "--player", "british=random")
        self.assertIn(b'<seat side="british" player="random"/>', self.game.read_bytes())
        self.fails(2, "person, random", "set", GAME, "--player", "british=oracle")


class Check(CliCase):
    def test_a_save(self):
        self.new()
        self.assertIn("a saved game of “The Peninsular War”", self.cli("check", GAME))

    def test_a_campaign_file(self):
        self.assertIn("the set-up “The Peninsular War”",
                      self.cli("check", self.write("war.xml", PENINSULAR)))


class Losses(CliCase):
    def test_rule_c8_2(self):
        for arguments, expected in [
            ("--infantry 14 --cavalry 0 --rolls 2,6", (3, 0)),
            ("--infantry 14 --cavalry 0 --rolls 3,1", (2, 0)),
            ("--infantry 0 --cavalry 3 --rolls 1,6", (0, 1)),
            ("--infantry 2 --cavalry 2 --rolls 1,6", (1, 0)),
            ("--infantry 2 --cavalry 2 --rolls 1,6 --option fraction=literal", (0, 1)),
            ("--infantry 18 --cavalry 9 --scale figures --result won", (2, 2)),
            ("--infantry 18 --cavalry 9 --scale figures --result lost", (1, 1)),
            ("--infantry 18 --cavalry 9 --scale figures --result drawn", (2, 2)),
            ("--infantry 18 --cavalry 0 --option rules=figures --result lost", (1, 0)),
        ]:
            with self.subTest(arguments):
                answer = json.loads(self.cli("losses", "--json", *arguments.split()))
                self.assertEqual((answer["infantry_sp"], answer["cavalry_sp"]), expected)

    def test_rolls_its_own_dice(self):
        answer = json.loads(self.cli("losses", "--infantry", "15", "--cavalry", "0", "--json"))
        self.assertEqual(answer["infantry_sp"], 3 if answer["infantry_roll"] <= 3 else 2)

    def test_text(self):
        self.assertRegex(self.cli("losses", "--infantry", "14", "--cavalry", "0", "--rolls", "2,2"),
                         r"^Infantry: .*3 SP.*\nCavalry: ")

    def test_bad_usage(self):
        self.fails(2, "--infantry", "losses")
        for option, value, cause in [
            ("--cavalry", "-1", "whole number"),
            ("--cavalry", "1.5", "whole number"),
            ("--rolls", "7,1", "1 to 6"),
            ("--rolls", "3", "two dice"),
            ("--scale", "tokens", "blocks, figures"),
            ("--result", "fled", "drawn"),
            ("--option", "fraction=half", "proportional, literal"),
        ]:
            with self.subTest(option=option, value=value):
                self.fails(2, cause, "losses", "--infantry", "3", option, value)
