"""Works the real window as a player does: it finds controls by their accessible names, and uses
the pointer and the keyboard. Run it inside with-display."""
import contextlib
import functools
import os
import re
import subprocess
import time

import pyatspi
from gi.repository import GLib

PATIENCE = int(os.environ.get("PATIENCE", 30))  # seconds


def xdo(*args):
    return subprocess.run(["xdotool", *map(str, args)], capture_output=True, text=True,
                          timeout=PATIENCE).stdout.strip()


def wait(probe, what, timeout=PATIENCE):
    """The probe's first answer that is neither None, False nor empty text."""
    end = time.monotonic() + timeout
    while (start := time.monotonic()) < end:
        while GLib.MainContext.default().iteration(False):  # delivers AT-SPI's updates
            pass
        try:
            found = probe()
        except (GLib.Error, IndexError, NotImplementedError):  # a widget vanished meanwhile
            found = None
        if found is not None and found is not False and found != "":
            return found
        # The program answers these questions on its main thread, so leave it time to work.
        time.sleep(min(0.03 + time.monotonic() - start, 0.5))
    raise TimeoutError(f"waited in vain for {what}")


@functools.cache
def role_of(node):
    """Every question costs a round trip on the bus, and this answer never changes."""
    return node.getRoleName()


def walk(node):
    yield node
    if role_of(node) not in ("label", "image"):
        for child in map(node.getChildAtIndex, range(node.childCount)):
            if child is not None:
                yield from walk(child)


def name_of(node):
    """GTK 4.8 says the name of a button with a label twice."""
    name = node.name.strip()
    half = name[:len(name) // 2]
    return half if name == f"{half} {half}" else name


def has_state(node, state):
    return node.getState().contains(state)


def extents(node):
    return tuple(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))


class Window:
    """One run of the program. Any GTK warning ends it."""

    def __init__(self, *args, size=None, cwd=None, output=None, **environment):
        self.clicks = 0
        xdo("mousemove", 1900, 1060)  # a tooltip would be taken for the window
        self.process = subprocess.Popen(
            [os.environ["BIVOUAC"], *map(str, args)], cwd=cwd, stdout=output,
            env={**os.environ, "G_DEBUG": "fatal-warnings", **environment})
        try:
            self.root = wait(lambda: next(
                (app for app in pyatspi.Registry.getDesktop(0) if app is not None
                 and app.get_process_id() == self.process.pid and app.childCount), None), "the app")
            self.xid = self.main = self.focus("^Bivouac$")
            if size:
                xdo("windowsize", "--sync", self.xid, *size)
        except BaseException:
            self.process.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        self.process.terminate()
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        if status != 0:
            raise AssertionError(f"the program died with status {status}")

    def quit(self):
        self.focus("^Bivouac$")
        self.key("ctrl+q")
        return self.process.wait(PATIENCE)

    def focus(self, title):
        """With no window manager, nothing else moves the keyboard between windows."""
        found = wait(lambda: xdo("search", "--onlyvisible", "--all", "--pid", self.process.pid,
                                 "--name", title), f"the window {title}")
        # A tooltip bears the program's name too, but is younger than the main window.
        self.xid = min(found.split(), key=int) if title == "^Bivouac$" else found.split()[-1]
        xdo("windowfocus", "--sync", self.xid)
        return self.xid

    def matches(self, pattern, role=None):
        return (node for node in walk(self.root) if (role is None or role in role_of(node))
                and re.fullmatch(pattern, name_of(node), re.S))

    def find(self, pattern, role=None):
        return wait(lambda: next(self.matches(pattern, role), None), f"{role or ''} {pattern!r}")

    def names(self, pattern=".+", role=None):
        return wait(lambda: [name_of(node) for node in self.matches(pattern, role)], "the names")

    def gone(self, pattern, role=None):
        wait(lambda: next(self.matches(pattern, role), None) is None, f"{pattern!r} to go")

    def is_enabled(self, pattern):
        return has_state(self.find(pattern, "button"), pyatspi.STATE_SENSITIVE)

    def pin(self, pattern, role):
        """An enabled control that has been laid out, its extents, and its middle in the window."""
        for node in self.matches(pattern, role):
            x, y, width, height = box = extents(node)
            if width > 0 and has_state(node, pyatspi.STATE_SENSITIVE):
                frame = node
                while frame.parent != self.root:
                    frame = frame.parent
                border = (self.size()[0] - extents(frame)[2]) // 2
                return node, box, (x + width // 2 + border, y + height // 2 + border)
        return None

    def locate(self, pattern, role):
        pinned = self.pin(pattern, role)
        return pinned and pinned[2]

    def point(self, pattern, role="button", shift=0):
        node, box, (x, y) = wait(lambda: self.pin(pattern, role), f"{role} {pattern!r}")
        xdo("mousemove", "--window", self.xid, x + shift, y)
        return node, box

    def click(self, pattern, role="button", shift=0):
        for _ in range(3):
            node, box = self.point(pattern, role, shift)
            # GTK drops a click that comes while it is still laying out what the pointer changed.
            time.sleep(0.1)
            with contextlib.suppress(GLib.Error, NotImplementedError):  # it was replaced meanwhile
                if extents(node) == box:
                    break
        xdo("click", 1, "sleep", 0.1)
        self.clicks += 1

    def press(self, pattern):
        """For buttons in popovers and dialogs, whose places GTK 4.8 gives wrongly."""
        def act():
            node = [node for node in self.matches(pattern, "button") if extents(node)[2] > 0][-1]
            return next(
                (inner.queryAction().doAction(0) for inner in walk(node)
                 if "Action" in inner.get_interfaces() and inner.queryAction().nActions), None)
        wait(act, f"the button {pattern!r}")
        self.clicks += 1

    def answer(self, button):
        """Answers a message dialog, and returns to the window under it."""
        xdo("mousemove", 1900, 1060)  # a tooltip would count as a window
        wait(lambda: self.count_windows() > 1, "a dialog")
        self.press(button)
        wait(lambda: self.count_windows() == 1, "the dialog to close")
        xdo("windowfocus", "--sync", self.xid)

    def count_windows(self):
        return len(xdo("search", "--onlyvisible", "--pid", self.process.pid).split())

    def size(self):
        shape = dict(line.split("=") for line in
                     xdo("getwindowgeometry", "--shell", self.xid).split())
        return int(shape["WIDTH"]), int(shape["HEIGHT"])

    def key(self, *keys):
        xdo("key", "--delay", 40, *keys)

    def type(self, text):
        xdo("type", "--delay", 25, "--", text)

    def choose_file(self, title, path):
        self.focus(title)
        self.key("ctrl+l", "ctrl+a")
        self.type(str(path))
        time.sleep(0.5)  # the chooser takes no Return until it has looked at the folder
        self.key("Return")
        self.gone(title)
        self.focus("^Bivouac$")

    def shot(self, path):
        time.sleep(0.5)
        subprocess.run(["import", "-window", "root", "-trim", "+repage", str(path)], check=True)
