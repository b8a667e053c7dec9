#!/usr/bin/python3
"""Runs one file of unittest cases and reports them as TAP, for meson.

Usage: /usr/bin/python3 tests/tap.py path/to/test_file.py [CLASS[.METHOD]]...

Each test method is one TAP case, which fails if any of its subtests does.
The file may import the modules that lie beside it.
"""

import importlib
import os
import sys
import tempfile
import traceback
import unittest
from pathlib import Path


class TapResult(unittest.TestResult):
    """Prints a line as each test ends, so that a timeout leaves the earlier ones in the log."""

    def __init__(self):
        super().__init__()
        self.count = 0
        self.running = False
        self.faults = []
        self.directive = ""

    def report(self, test):
        self.count += 1
        status = "not ok" if self.faults else "ok"
        print(f"{status} {self.count} - {test.id()}{'' if self.faults else self.directive}")
        for line in "".join(self.faults).splitlines():
            print(f"# {line}")
            print(line, file=sys.stderr)
        sys.stdout.flush()
        self.faults = []
        self.directive = ""

    def add_fault(self, test, error):
        self.faults += [f"{test}\n", *traceback.format_exception(*error)]
        # A class's or a module's set-up fails outside any test.
        if not self.running:
            self.report(test)

    def startTest(self, test):
        super().startTest(test)
        self.running = True

    def stopTest(self, test):
        super().stopTest(test)
        self.running = False
        self.report(test)

    def addError(self, test, err):
        super().addError(test, err)
        self.add_fault(test, err)

    def addFailure(self, test, err):
        super().addFailure(test, err)
        self.add_fault(test, err)

    def addSubTest(self, test, subtest, err):
        super().addSubTest(test, subtest, err)
        if err is not None:
            self.add_fault(subtest, err)

    def addUnexpectedSuccess(self, test):
        super().addUnexpectedSuccess(test)
        self.faults.append("It passed, but is marked as an expected failure.\n")

    def addSkip(self, test, reason):
        super().addSkip(test, reason)
        self.directive = f" # SKIP {reason}"
        if not self.running:
            self.report(test)


def main(arguments):
    if not arguments:
        sys.exit(__doc__)
    path = Path(arguments[0]).resolve()
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(path.parent))
    # The games that the tests save leave backups, which must not land among the user's own.
    data = tempfile.TemporaryDirectory()
    os.environ["XDG_DATA_HOME"] = data.name
    module = importlib.import_module(path.stem)
    loader = unittest.defaultTestLoader
    if arguments[1:]:
        suite = loader.loadTestsFromNames(arguments[1:], module)
    else:
        suite = loader.loadTestsFromModule(module)
    if suite.countTestCases() == 0:
        sys.exit(f"{path} holds no tests.")

    result = TapResult()
    with data:
        suite.run(result)
    print(f"1..{result.count}")
    return 0 if result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
