"""The hint: its plan, its reasons and its secrets."""
import json

from support import GAME, CliCase


def battle(french, british, enemy_card="attack-centre"):
    return f"""<battle title="Test Field">
  <side id="french" name="French"/><side id="british" name="British"/>
  <terms attacker="french" length="12" south="french"/>
  <map/>
  <army side="french" nation="france">{french}</army>
  <army side="british" nation="britain" objectives="c7 g8 k6">
    {british}<card kind="{enemy_card}"/>
  </army>
</battle>"""


GUNS = '<unit troop="french-foot-artillery" hex="g4"/><card kind="bombard"/>'
LINE = '<unit troop="british-line" hex="g6"/>'


class Coach(CliCase):
    def test_it_is_shown_to_the_pupil_alone(self):
        self.cli("new", "battle", GAME, "--setup", "first-battle")
        self.cli("do", GAME, "british play attack-centre", "british move 2 f4")
        coach = json.loads(self.cli("show", GAME, "--json"))["coach"]
        self.assertEqual((coach["lesson"], coach["learned"], coach["action"]),
                         ("fire", ["cards", "orders"], "british fire 2 g6"))
        self.assertNotIn("coach", json.loads(self.cli("show", GAME, "--json", "--as", "french")))
        self.assertNotIn("Coach", self.cli("show", GAME, "--as", "french"))


class Hints(CliCase):
    def hint(self, *options):
        return json.loads(self.cli("hint", GAME, "--json", *options))

    def test_an_attack_names_its_target_and_its_hits(self):
        self.new(game="battle", setup=battle(GUNS, LINE))
        before = self.files()
        hint = self.hint("--level", "recruit")
        self.assertEqual([(step["action"], step["from"], step["to"], step["attack"])
                          for step in hint["steps"]],
                         [("french play bombard", None, None, False),
                          ("french fire 1 g6", "g4", "g6", True)])
        # Three dice at this range and two for the card, of which a third show infantry.
        self.assertEqual(hint["summary"],
                         "This plan attacks British line infantry (2) for about 1.7 hits.")
        self.assertEqual((hint["side"], hint["whole_turn"]), ("french", True))
        self.assertEqual(self.files(), before)

    def test_an_objective_is_named(self):
        self.new(game="battle", setup=battle(
            '<unit troop="french-line" hex="k5"/><card kind="probe-right"/>',
            '<unit troop="british-line" hex="a9"/>'))
        self.do("french play probe-right")
        self.assertEqual(self.cli("hint", GAME, "--level", "recruit"),
                         "This enters the objective in k6.\n"
                         " 1. Move French line infantry (1) to k6.\n"
                         "To begin: french move 1 k6\n")

    def test_it_knows_neither_the_enemy_s_hand_nor_the_dice(self):
        hints = []
        for card, seed in ("first-strike", "1"), ("rally", "2"):
            self.new("--dice", "table", "--seed", seed, game="battle", setup=battle(
                '<unit troop="french-line" hex="g5"/><card kind="forward"/>', LINE, card))
            while self.show()["pending"]["kind"] == "draw":
                self.do(self.actions()[0])
            hints.append(self.hint())
        self.assertTrue(hints[0]["whole_turn"])
        self.assertEqual(hints[0], hints[1])

    def test_a_skirmish_turn_is_followed_by_its_first_steps(self):
        self.cli("new", "skirmish", GAME, "--setup", "patrols", "--seed", "3")
        self.assertFalse(self.hint()["whole_turn"])
        while "to head for" not in (hint := self.hint("--level", "recruit"))["steps"][0]["text"]:
            self.do(hint["steps"][0]["action"])
        self.assertTrue(hint["supposes_dice"])
        self.assertIn("prize", hint["summary"])
        self.assertRegex(hint["steps"][0]["text"], f", to head for {hint['steps'][0]['to']}$")

    def test_there_is_none_without_a_decision_in_a_fight(self):
        self.new()
        self.fails(1, "only when a side has to decide", "hint", GAME)
        self.new("--dice", "table", game="battle")
        self.fails(1, "only when a side has to decide", "hint", GAME)
        self.fails(2, "person", "hint", GAME, "--level", "person")
