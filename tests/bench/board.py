"""Watches a battle in the real window at 1920 x 1080, and reports its frames and its memory.
Usage: board.py [GAME SETUP]"""
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))
from driver import Window  # noqa: E402
from support import cli  # noqa: E402

WATCH_SECONDS = 45
ZOOM_STEPS = 4


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def main() -> None:
    settings = Path.home() / ".config/gtk-4.0/settings.ini"
    settings.write_text(settings.read_text().replace("animations=false", "animations=true"))
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as messages:
        game = Path(folder) / "game.bivouac"
        kind, setup = sys.argv[1:] or ("battle", "talavera")
        cli("new", kind, game, "--setup", setup, "--seed", 1)
        cli("auto", game)
        with Window(game, size=(1920, 1080), output=messages, G_MESSAGES_DEBUG="all") as window:
            window.click("Watch the Battle")
            time.sleep(WATCH_SECONDS)
            window.click("Pause")
            for _ in range(ZOOM_STEPS):
                window.click("Zoom In")
                time.sleep(0.5)
            memory = peak_megabytes(window.process.pid)
        messages.seek(0)
        slides = re.findall(r"slide: (\d+) frames in (\d+) ms", messages.read())
    frames = sorted(int(length) / int(count) for count, length in slides)
    print(f"{len(frames)} moves; a frame takes {statistics.median(frames):.1f} ms in the median "
          f"move, and {frames[-1]:.1f} ms in the slowest")
    print(f"peak resident memory: {memory:.0f} MB")


main()
