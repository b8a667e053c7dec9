"""The examples in docs/ do what they say, and the reference pages leave nothing out."""

import re

from support import ROOT, CliCase


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page(name))


class Docs(CliCase):
    def test_the_transcript(self):
        transcript = "".join(blocks("command-line.md", "console"))
        commands = re.findall(r"(?m)^\$ (.*)", transcript)
        replay = "".join(f"$ {command}\n" + self.tool("bash", "-o", "pipefail", "-c", command)
                         for command in commands)
        self.assertIn("confirm", replay)
        self.assertEqual(replay, transcript)

    def test_the_example_campaign(self):
        self.new(setup=blocks("file-formats.md", "xml")[0])
        self.tool("sh", "-c", 'xmllint --noout --relaxng "$0" setup.xml 2>&1',
                  ROOT / "data/campaign.rng")
        self.assertEqual(self.show()["sides"]["north"]["pool"],
                         {"musketeers:1": 8, "musketeers:2:kolberg-regiment": 1})
        self.assertTrue(self.play_to_the_end()["over"])

    def test_every_element_and_attribute_is_described(self):
        names = set(re.findall(r'<(?:element|attribute) name="(.*?)"',
                               self.cli("schema", "campaign")))
        self.assertIn("gunnery", names)
        self.assertEqual(names - set(re.findall("`([a-z0-9-]+)`", page("file-formats.md"))), set())

    def test_every_file_with_words_is_listed_for_translation(self):
        sources = {path for path in ROOT.glob("src/**/*.c")
                   if re.search(r"\b(N?N?_|ngettext)\(", path.read_text(encoding="utf-8"))}
        listed = {ROOT / name for name in (ROOT / "po/POTFILES").read_text().split()}
        self.assertEqual((sources | set(ROOT.glob("ui/*.ui"))) - listed, set())
        self.assertEqual([path for path in listed if not path.exists()], [])
