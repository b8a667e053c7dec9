"""bivouac-cli simulate."""

import json

from support import GAME, CliCase


class Simulate(CliCase):
    def simulate(self, games, players, *options):
        results = json.loads(self.cli("simulate", "battle", "--games", str(games), "--players",
                                      players, "--json", *options))
        self.assertGreater(results.pop("seconds"), 0)
        return results

    def test_the_keys_add_up(self):
        results = self.simulate(30, "random,random", "--setup", "meeting")
        self.assertEqual(set(results), {"games", "draws", "wins_by_side", "wins_by_player", "turns",
                                        "actions", "orders", "combats", "routs", "records"})
        self.assertEqual(list(results["wins_by_side"]), ["french", "british"])
        self.assertEqual(list(results["wins_by_side"].values()), results["wins_by_player"])
        self.assertEqual(sum(results["wins_by_player"]) + results["draws"], results["games"])
        self.assertEqual(results["games"], 30)
        self.assertTrue(results["actions"] > results["orders"] > results["turns"] >= 30 * 20)

    def test_swap_plays_each_seed_from_both_sides(self):
        both = self.simulate(12, "recruit,random", "--swap", "--seed", "5")
        first = self.simulate(6, "recruit,random", "--seed", "5")
        second = self.simulate(6, "random,recruit", "--seed", "5")
        for key in ["draws", "turns", "actions", "orders", "combats"]:
            self.assertEqual(both[key], first[key] + second[key], key)
        self.assertEqual(both["records"][0], {"french": first["records"][0]["french"],
                                              "british": second["records"][1]["british"]})
        self.assertEqual(both["wins_by_player"][0],
                         first["wins_by_player"][0] + second["wins_by_player"][1])

    def test_jobs_change_nothing_and_the_seed_and_options_do(self):
        alone = self.simulate(21, "recruit,random", "--swap", "--jobs", "1")
        for jobs in ["2", "40"]:
            self.assertEqual(self.simulate(21, "recruit,random", "--swap", "--jobs", jobs), alone)
        for change in [("--seed", "100"), ("--option", "rules=figures")]:
            self.assertNotEqual(self.simulate(21, "recruit,random", "--swap", *change), alone)

    def test_a_game_can_be_replayed_from_its_seed(self):
        for level in ["random", "recruit"]:
            options = ("--seed", "11", "--option", "reveal=when-seen")
            results = self.simulate(1, f"{level},{level}", *options)
            self.cli("new", "battle", GAME, "--force", *options)
            self.cli("auto", GAME, "--level", level)
            self.assertIn(f'orders="{results["orders"]}" combats="{results["combats"]}"',
                          self.game.read_text(encoding="utf-8"))

    def test_the_table(self):
        text = self.cli("simulate", "battle", "--games", "4", "--players", "recruit,random",
                        "--swap")
        self.assertRegex(text, r"Player +Side +Games +Wins +Draws +Losses +Score")
        self.assertRegex(text, r"1 recruit +French +2 ")
        self.assertRegex(text, r"2 random +All +4 ")

    def test_bad_usage(self):
        games, players = ("--games", "2"), ("--players", "random,random")
        for cause, arguments in [
            ("missing", (*games, *players)),
            ("no game", ("chess", *games, *players)),
            ("--games", ("battle", *players)),
            ("--games", ("battle", "--games", "0", *players)),
            ("--players", ("battle", *games)),
            ("--players", ("battle", *games, "--players", "random")),
            ("recruit", ("battle", *games, "--players", "person,random")),
            ("recruit", ("battle", *games, "--players", "random,")),
            ("recruit", ("battle", *games, "--players", "random/,random")),
            ("--jobs", ("battle", *games, *players, "--jobs", "0")),
            ("--seed", ("battle", *games, *players, "--seed", "x")),
            ("no option", ("battle", *games, *players, "--option", "fog=yes")),
        ]:
            self.assertIn(cause, self.fails(2, "Usage", "simulate", *arguments).splitlines()[0])
        self.fails(1, "no such set-up", "simulate", "battle", *games, *players, "--setup", "x")

    def test_a_game_that_needs_a_real_table_is_refused(self):
        self.fails(1, "real table", "simulate", "campaign", "--games", "1", "--players",
                   "recruit/random,random")
