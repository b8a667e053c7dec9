"""Installs to a scratch folder, which is also a moved prefix, and tries what is there."""

import configparser
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
PREFIX = Path(os.environ["PREFIX"])
APP_ID = "app.bivouac.Bivouac"
SAVE_TYPE = "application/x-bivouac-save"
FLAG = r"(?<![\w-])--?[a-z][a-z-]*"

WITHOUT_OLD_STANDARD = """<fontconfig><include>/etc/fonts/fonts.conf</include>
  <selectfont><rejectfont><glob>*OldStandard*</glob></rejectfont></selectfont></fontconfig>"""
ESPERANTO = r"""msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
msgid "Start a game"
msgstr "Komenci ludon"
"""


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        stage = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run(["meson", "install", "-C", os.environ["BUILD_DIR"], "--no-rebuild",
                        "--quiet", "--destdir", stage], check=True, stdout=subprocess.DEVNULL)
        cls.prefix = stage / PREFIX.relative_to("/")
        cls.share = cls.prefix / "share"
        cls.entry = cls.share / f"applications/{APP_ID}.desktop"

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_program(self, *command, **environment):
        return subprocess.run(
            command, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=60,
            env={**os.environ, "PATH": f"{self.prefix}/bin:{os.environ['PATH']}", "LANGUAGE": "",
                 "LC_ALL": "C.UTF-8", "G_DEBUG": "fatal-warnings", "GIO_USE_VFS": "local",
                 "XDG_DATA_HOME": str(self.share), **environment})

    def tool(self, *command, **environment):
        """The output of a command that must succeed without complaint."""
        done = self.run_program(*command, **environment)
        self.assertEqual((done.returncode, done.stderr), (0, ""), done.stdout)
        return done.stdout

    def manual(self, name):
        return self.tool("groff", "-man", "-ww", "-Tascii", "-P-cbou",
                         self.share / f"man/man1/{name}.1")

    def play_the_example(self, **environment):
        lines = re.findall(r"^ +(bivouac-cli .*\.bivouac.*)", self.manual("bivouac-cli"), re.M)
        for line in lines:
            self.tool(*shlex.split(line), **environment)
        self.assertIn("Result Form", self.tool("pdftotext", "pack.pdf", "-"))

    def test_the_manuals_example_plays_and_prints(self):
        self.play_the_example()

    def test_it_prints_without_its_font(self):
        fonts = self.folder / "fonts.conf"
        fonts.write_text(WITHOUT_OLD_STANDARD)
        self.play_the_example(FONTCONFIG_FILE=str(fonts))
        self.assertNotIn("OldStandard", self.tool("pdffonts", "pack.pdf"))

    def test_translations_are_found_in_a_moved_prefix(self):
        messages = self.share / "locale/eo/LC_MESSAGES"
        messages.mkdir(parents=True, exist_ok=True)
        (self.folder / "eo.po").write_text(ESPERANTO)
        self.tool("msgfmt", "eo.po", "-o", messages / "bivouac.mo")
        self.assertIn("Komenci ludon", self.tool("bivouac-cli", "--help", LANGUAGE="eo"))

    def test_every_language_is_installed(self):
        for language in re.findall(r"^\w+", (ROOT / "po/LINGUAS").read_text(), re.M):
            self.assertNotEqual(self.tool("bivouac-cli", "--help", LANGUAGE=language),
                                self.tool("bivouac-cli", "--help"))
        self.assertIn("Le vainqueur", self.tool("bivouac-cli", "rules", "C7.4", LANGUAGE="fr"))

    def test_every_set_up_has_a_copy(self):
        copies = {path.stem for path in self.share.glob("bivouac/**/*.xml")}
        setups = set(re.findall(r" (\S+)", self.tool("bivouac-cli", "games")))
        self.assertIn("valmy", setups)
        self.assertEqual(setups - copies, set())

    def test_the_desktop_entry_is_valid_and_names_what_is_installed(self):
        self.assertEqual(self.tool("desktop-file-validate", "--no-hints", self.entry), "")
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(self.entry, encoding="utf-8")
        entry = parser["Desktop Entry"]
        program = "bivouac" if PREFIX == Path("/usr") else f"{PREFIX}/bin/bivouac"
        self.assertEqual(shlex.split(entry["Exec"]), [program, "%f"])
        self.assertEqual(entry["MimeType"], f"{SAVE_TYPE};")
        for icon in (f"scalable/apps/{entry['Icon']}", f"symbolic/apps/{entry['Icon']}-symbolic",
                     f"scalable/mimetypes/{APP_ID}-save"):
            svg = ElementTree.parse(self.share / f"icons/hicolor/{icon}.svg").getroot()
            self.assertEqual(svg.get("width"), svg.get("height"))

    def test_the_appstream_data_is_valid(self):
        self.tool("appstreamcli", "validate", "--no-net",
                  self.share / f"metainfo/{APP_ID}.metainfo.xml")

    def test_a_save_is_known_by_its_name_or_its_contents(self):
        self.tool("update-mime-database", self.share / "mime")
        self.tool("bivouac-cli", "new", "floor", "game.bivouac")
        shutil.copy(self.folder / "game.bivouac", self.folder / "renamed")
        (self.folder / "damaged.bivouac").write_text("nonsense")
        for name in "game.bivouac", "renamed", "damaged.bivouac":
            info = self.tool("gio", "info", "-a", "standard::content-type,standard::icon", name)
            self.assertIn(f"content-type: {SAVE_TYPE}\n", info)
            self.assertIn(f"icon: {APP_ID}-save,", info)
        self.assertNotIn(SAVE_TYPE, self.tool("gio", "info", self.share / "bivouac/troops.xml"))

    def test_every_schema_and_set_up_is_there_to_copy(self):
        data = ROOT / "data"
        wanted = [*data.glob("*.rng"), *data.glob("*/*.xml")]
        self.assertIn(data / "skirmishes/forage.xml", wanted)
        for path in wanted:
            name = path.name if path.parent.name == "campaigns" else path.relative_to(data)
            self.assertEqual((self.share / "bivouac" / name).read_bytes(), path.read_bytes())

    def test_the_windows_manual_has_every_flag(self):
        flags = set(re.findall(FLAG, self.tool("bivouac", "--help")))
        self.assertIn("--help", flags)
        self.assertEqual(flags - set(re.findall(FLAG, self.manual("bivouac"))), set())

    def test_the_command_lines_manual_has_each_command_with_just_its_flags(self):
        commands = re.search(r"^COMMANDS\n(.*?)^\S", self.manual("bivouac-cli"), re.M | re.S)[1]
        described = {text.split()[0]: set(re.findall(FLAG, text))
                     for text in re.split(r"^   (?=\S)", commands, flags=re.M)[1:]}
        names = re.findall(r"^  (\S+)", self.tool("bivouac-cli", "--help"), re.M)
        self.assertIn("print", names)
        self.assertEqual(described, {
            name: set(re.findall(FLAG, self.tool("bivouac-cli", name, "--help"))) - {"-h", "--help"}
            for name in names})
