"""bivouac-cli forecast and balance."""

import json

from support import GAME, ROOT, CliCase, small_campaign

MANUAL = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")


def keys(value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield key
            yield from keys(inner)


class OddsCase(CliCase):
    def assert_described(self, results):
        named = set(keys(results)) - {"french", "british"}
        self.assertEqual({key for key in named if f"`{key}`" not in MANUAL}, set())


class Forecast(OddsCase):
    def forecast(self, *options, games=30):
        return json.loads(self.cli("forecast", GAME, "--json", "--games", str(games), *options))

    def test_a_battle_of_a_campaign(self):
        self.muster()
        before = self.files()
        results = self.forecast()
        self.assertEqual(self.files(), before)
        french, british = results["sides"].values()
        self.assertEqual((results["fight"], results["scale"], results["games"]),
                         ("battle", "blocks", 30))
        self.assertEqual(sum(french[key]["count"] for key in ("win", "draw", "loss")), 30)
        self.assertEqual((french["win"], french["draw"]), (british["loss"], british["draw"]))
        self.assertAlmostEqual(french["win"]["chance"], french["win"]["count"] / 30)
        self.assertEqual(results["margin"],
                         max(french[key]["margin"] for key in ("win", "draw", "loss")))
        self.assertTrue(0 < british["lost"]["infantry"] <= 16)
        self.assertTrue(0 < british["sp"]["infantry"] <= 4)
        self.assertEqual((british["lost"]["artillery"], british["lost"]["leader"]), (0, 0))
        self.assert_described(results)
        text = self.cli("forecast", GAME, "--games", "30")
        self.assertIn(f"French win {french['win']['chance']:.0%} ±", text)
        self.assertIn(f"{sum(british['sp'].values()):.1f} SP to the dead pool", text)

    def test_only_its_own_seed_changes_it(self):
        self.muster()
        results = self.forecast("--jobs", "1")
        self.muster("--seed", "1")
        self.assertEqual(self.forecast("--jobs", "4"), results)
        self.assertNotEqual(self.forecast("--seed", "2"), results)

    def test_the_figures_edition_counts_figures(self):
        self.muster("--option", "rules=figures")
        self.assertEqual(self.forecast(games=2)["scale"], "figures")

    def test_a_single_battle_in_mid_fight(self):
        self.new(game="battle")
        self.cli("auto", GAME, "--steps", "60")
        onlooker = self.forecast()
        self.assertNotIn("sp", onlooker["sides"]["french"])
        self.assertNotEqual(self.forecast("--as", "french"), onlooker)

    def test_a_raid_takes_no_supply_that_is_not_there(self):
        self.new("--dice", "table")
        self.do("french play probe", "british play rest", "roll 2", "roll 1")
        self.assertIn("Blow the Bridge", self.show()["pending"]["prompt"])
        results = self.forecast(games=12)
        french, british = results["sides"].values()
        self.assertEqual(french["keeps_card"], french["win"])
        self.assertAlmostEqual(british["supply"], -6 * french["win"]["chance"])
        self.assertLess(british["supply"], 0)
        self.assert_described(results)
        self.do("umpire supply british 0")
        self.assertEqual(self.forecast(games=12)["sides"]["british"]["supply"], 0)

    def test_refusals(self):
        self.new()
        self.fails(1, "no fight in hand", "forecast", GAME)
        self.fails(2, "--games takes", "forecast", GAME, "--games", "0")
        self.fails(2, "prussian", "forecast", GAME, "--as", "prussian")
        self.fails(1, "missing", "forecast", "missing.bivouac")
        self.new(game="battle")
        self.cli("auto", GAME)
        self.fails(1, "The game is over", "forecast", GAME)


class Balance(OddsCase):
    def balance(self, game, games, *options):
        return json.loads(self.cli("balance", game, "--json", "--games", str(games), *options))

    def assert_adds_up(self, contest):
        wins = {side: chance["count"] for side, chance in contest["wins"].items()}
        endings = contest["endings"].values()
        self.assertEqual(sum(wins.values()) + contest["draws"]["count"], contest["count"])
        self.assertEqual(sum(ending["count"] for ending in endings), contest["count"])
        self.assertEqual({side: sum(ending["wins"][side] for ending in endings) for side in wins},
                         wins)

    def test_it_plays_the_games_that_simulate_plays(self):
        for game, name, games, *options in (
                ["campaign", "campaigns", 4],
                ["battle", "battles", 20, "--setup", "meeting", "--option", "rules=figures"],
                ["skirmish", "skirmishes", 6, "--setup", "convoy", "--seed", "9"]):
            with self.subTest(game):
                results = self.balance(game, games, *options)
                match = json.loads(self.cli("simulate", game, "--json", "--games", str(games),
                                            "--players", "recruit,recruit", *options))
                self.assertEqual((results["games"], results["finished"], results["cut_off"]),
                                 (games, games, 0))
                self.assertEqual({side: chance["count"] for side, chance
                                  in results[name]["wins"].items()}, match["wins_by_side"])
                self.assertEqual(sum(results["lengths"]), games)
                self.assertEqual(sum(turns * count for turns, count
                                     in enumerate(results["lengths"])), match["turns"])
                self.assertEqual(results["turns"], match["turns"])
                for contest in {"campaigns", "battles", "skirmishes"} & set(results):
                    self.assert_adds_up(results[contest])
                self.assert_described(results)

    def test_the_level_matters_and_the_jobs_do_not(self):
        results = self.balance("campaign", 6, "--level", "recruit/random", "--jobs", "1")
        self.assertEqual(self.balance("campaign", 6, "--level", "recruit/random", "--jobs", "3"),
                         results)
        self.assertNotEqual(self.balance("campaign", 6, "--level", "random"), results)

    def test_an_unfair_campaign_is_named(self):
        self.write("unfair.xml", small_campaign('<chit troop="french-line" count="20"/>',
                                                '<chit troop="british-line" count="2"/>'))
        results = self.balance("campaign", 12, "--setup", "unfair.xml")
        self.assertEqual(results["favourite"], "north")
        self.assertGreater(results["campaigns"]["endings"]["exhausted"]["wins"]["north"], 6)
        text = self.cli("balance", "campaign", "--games", "12", "--setup", "unfair.xml")
        self.assertIn("12 trials: 12 finished", text)
        self.assertIn("North won more often than chance would explain", text)

    def test_a_short_campaign_ends_at_its_turn_limit(self):
        self.write("short.xml", small_campaign('<chit troop="french-line" count="20"/>',
                                               '<chit troop="british-line" count="20"/>',
                                               '<area name="Hills" turn-limit="2"/>'))
        results = self.balance("campaign", 10, "--setup", "short.xml")
        endings = results["campaigns"]["endings"]
        self.assertEqual(results["lengths"], [0, 0, 10])
        self.assertEqual(endings["turn_limit"]["count"] + endings["draw"]["count"], 10)
        self.assertGreater(endings["turn_limit"]["count"], 0)

    def test_refusals(self):
        self.fails(2, "chess", "balance", "chess")
        self.fails(2, "person", "balance", "battle", "--level", "person")
        self.fails(2, "--jobs takes", "balance", "battle", "--jobs", "0")
        self.fails(2, "is no option", "balance", "battle", "--option", "decline=concede")
        self.fails(1, "no such file", "balance", "battle", "--setup", "missing.xml")
