"""Reading a printed sheet back from its PDF."""

import html
import re

from support import GAME, CliCase

WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
PAPERS = {"a4": (595.276, 841.89), "letter": (612, 792)}
UNPRINTABLE_POINTS = 18
TOUCH_POINTS = 1


def overlaps(words):
    """The pairs of words that are printed over each other. Letters fill half of a word's box."""
    words = sorted(((left, (3 * top + bottom) / 4, right, (top + 3 * bottom) / 4, text)
                    for left, top, right, bottom, text in words), key=lambda word: word[1])
    for index, (left, _, right, bottom, text) in enumerate(words):
        for other_left, other_top, other_right, _, other in words[index + 1:]:
            if other_top > bottom:
                break
            if min(right, other_right) - max(left, other_left) > TOUCH_POINTS:
                yield text, other


class PaperCase(CliCase):
    def sheet(self, name, *options, paper="a4", source=GAME, order="-raw"):
        """The text of each page, having checked its size and margins, and that none collides."""
        self.cli("print", source, name, "-o", "out.pdf", "--paper", paper, *options)
        width, height = PAPERS[paper]
        for page in self.tool("pdftotext", "-bbox", "out.pdf", "-").split("<page ")[1:]:
            size = re.match(r'width="(.*?)" height="(.*?)"', page).groups()
            self.assertEqual(tuple(map(float, size)), (width, height))
            words = [(*map(float, box), html.unescape(text)) for *box, text in WORD.findall(page)]
            self.assertEqual([text for left, top, right, bottom, text in words if min(
                left, top, width - right, height - bottom) < UNPRINTABLE_POINTS], [])
            self.assertEqual(list(overlaps(words)), [])
        text = self.tool("pdftotext", order, "out.pdf", "-")
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def text(self, name, *options, **settings):
        return " ".join(self.sheet(name, *options, **settings))

    def assert_says(self, text, *phrases):
        for phrase in phrases:
            self.assertIn(phrase, text)

    def assert_embeds_its_fonts(self):
        """This and the next are of the last sheet."""
        fonts = self.tool("pdffonts", "out.pdf").splitlines()[2:]
        self.assertIn("OldStandard", "".join(fonts))
        self.assertEqual([font for font in fonts if font.split()[-5] != "yes"], [])

    def has_colour(self):
        self.tool("pdftoppm", "-r", "24", "out.pdf", "page")
        found = False
        for path in list(self.folder.glob("page-*.ppm")):
            pixels = path.read_bytes().split(b"\n", 3)[3]
            found |= not pixels[0::3] == pixels[1::3] == pixels[2::3]
            path.unlink()
        return found
