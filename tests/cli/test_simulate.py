"""bivouac-cli simulate."""

import json

from support import GAME, CliCase


class Simulate(CliCase):
    def simulate(self, games, players, *options, game="battle"):
        results = json.loads(self.cli("simulate", game, "--games", str(games), "--players",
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

    def test_a_skirmish_gives_its_count(self):
        results = self.simulate(1, "random,random", "--seed", "3", game="skirmish")
        self.cli("new", "skirmish", GAME, "--seed", "3")
        self.cli("auto", GAME, "--level", "random")
        state = self.show()
        self.assertNotIn("routs", results)
        self.assertEqual(results["turns"], 48)
        for records, (side, shown) in zip(results["records"], state["sides"].items()):
            lost = [block for block in shown["blocks"] if block["status"] == "lost"]
            self.assertEqual(records[side], {
                "games": 1, "wins": state["winner"] == side, "draws": state["winner"] is None,
                "losses": state["winner"] not in (side, None), "count": shown["count"],
                "strength_lost": len(lost)})
        self.assertGreater(sum(side["count"] for side in state["sides"].values()), 0)

    def test_a_skirmishs_table_names_what_is_counted(self):
        for setup, counted in [("forage", "Objectives"), ("patrols", "Prizes"),
                               ("convoy", "Wagons"), ("bridge", "Charges")]:
            text = self.cli("simulate", "skirmish", "--setup", setup, "--games", "2", "--players",
                            "random,random")
            self.assertRegex(text, f"Score +{counted} +Blocks lost\n")
            self.assertNotRegex(text, "capture|rout")

    def test_a_campaign_goes_as_a_match_with_its_seed(self):
        for level, seed in ("recruit", "1"), ("recruit", "2"), ("random", "3"):
            with self.subTest(level, seed=seed):
                results = self.simulate(1, f"{level},{level}", "--seed", seed, game="campaign")
                self.cli("new", "campaign", GAME, "--force", "--seed", seed)
                self.assertIn("the game is over", self.cli("auto", GAME, "--level", level))
                state, save = self.show(), self.game.read_text(encoding="utf-8")
                self.assertIn('<start game="skirmish"', save)
                self.assertEqual((results["turns"], results["actions"]),
                                 (state["turn"], save.count("<action ")))
                self.assertEqual(results["wins_by_side"],
                                 {side: side == state["winner"] for side in state["sides"]})

    def test_jobs_change_no_campaign_or_skirmish(self):
        for game, players in ("campaign", "recruit/random,random"), ("skirmish", "recruit,random"):
            one, many = (self.simulate(9, players, "--swap", "--jobs", jobs, game=game)
                         for jobs in ["1", "5"])
            self.assertEqual(one, many)
            self.assertEqual(one["games"], 9)
