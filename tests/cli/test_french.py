"""The French is complete, keeps each message's formats and numbers, and reaches the log."""

import gettext
import io
import re
import subprocess
import sys
from unittest import mock

from support import CLI, ENVIRONMENT, GAME, ROOT, CliCase

MEND = """
To mend this, run `ninja -C _build update-translations`, then translate what it lists in po/fr.po
and po/rules/fr.po and take off each "fuzzy" mark. See po/README.md."""
MARKED = re.compile(r"\b(N?[CN]?_|ngettext)\(")
DATA_WITH_TEXT = re.compile(r' (name|title|description)="')
# What a log's event fills in, such as {1} or {2*}.
PLACEHOLDER = r"\{\d*[*#]?\}"
# A rule's number, a figure with its sign and unit, a link's address, or code.
FIXED_IN_A_RULE = r"[+−]?[A-Z]?\d+(?:\.\d+)*[+″°]?|[½¾]|\]\(.*?\)|`.*?`"
ENGLISH = r"\b(the|and|with|their|was|were|rolled|played|turn|from|of|to)\b"
FRENCH_OF_EACH_GAME = {
    "campaign": "Cartes jouées", "battle": "Tour de bataille", "skirmish": "activation en",
    "miniatures": "Mouvement", "floor": "Manche 1", "fort-or-fodder": "piochent une carte",
}


def messages(catalogue):
    """Each English message with a translation of it; msgfmt checks the printf formats."""
    done = subprocess.run(["msgfmt", "--check", "-o", "-", ROOT / catalogue], capture_output=True)
    if done.returncode != 0:
        raise AssertionError(f"Mend these lines:\n{done.stderr.decode()}")
    translations = gettext.GNUTranslations(io.BytesIO(done.stdout))._catalog
    return [((key if isinstance(key, str) else key[0]).split("\x04")[-1], french)
            for key, french in translations.items() if key != ""]


class French(CliCase):
    def assert_kept(self, pattern, pairs, catalogue):
        changed = [f"{english}\n{french}" for english, french in pairs
                   if sorted(re.findall(pattern, english)) != sorted(re.findall(pattern, french))]
        self.assertFalse(changed, f"In {catalogue}, give the French the same numbers, links and "
                                  "placeholders as the English:\n" + "\n\n".join(changed))

    def test_every_source_with_messages_is_listed(self):
        sources = {*ROOT.glob("ui/*.ui")}
        for pattern, mark in ("src/**/*.[ch]", MARKED), ("data/**/*.xml", DATA_WITH_TEXT):
            sources |= {path for path in ROOT.glob(pattern)
                        if mark.search(path.read_text(encoding="utf-8"))}
        sources.remove(ROOT / "src/base/text.h")  # which defines the marks
        listed = {ROOT / name for name in (ROOT / "po/POTFILES").read_text().split()}
        self.assertFalse(sources - listed, "Add these to po/POTFILES." + MEND)
        self.assertFalse([path for path in listed if not path.exists()],
                         "Take these out of po/POTFILES.")

    def test_every_message_is_translated(self):
        extractor = CLI.parents[1] / "rulebook/extract-rules"
        done = self.run_program(sys.executable, ROOT / "po/update.py", extractor, "--check", "fr")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr + MEND)

    def test_formats_match(self):
        self.assert_kept(PLACEHOLDER, messages("po/fr.po"), "po/fr.po")

    def test_the_rules_keep_their_numbers_and_links(self):
        pairs = [(re.sub(r"(?<=\d),(?=\d{3})", "\xa0", english),
                  re.sub(r"(?<=\d),(?=\d)", ".", french))
                 for english, french in messages("po/rules/fr.po")]
        self.assert_kept(FIXED_IN_A_RULE, pairs, "po/rules/fr.po")

    def test_the_rules_are_read_and_searched_in_french(self):
        with mock.patch.dict(ENVIRONMENT, LANGUAGE="fr"):
            self.assertIn("C7.4 Le vainqueur gagne une victoire.", self.cli("rules", "C7.4"))
            self.assertRegex(self.cli("rules", "releve"), r"\AB3.2 Relève")

    def test_each_games_log_is_french(self):
        for game, words in FRENCH_OF_EACH_GAME.items():
            with self.subTest(game), mock.patch.dict(ENVIRONMENT, LANGUAGE="fr"):
                self.new(*(["--setup", "ridge"] if game == "miniatures" else []), game=game)
                self.cli("auto", GAME, "--level", "random")
                log = self.cli("log", GAME)
                self.assertIn(words, log)
                self.assertFalse(re.findall(f".*{ENGLISH}.*", log),
                                 "Pass these words of the log through gettext." + MEND)
