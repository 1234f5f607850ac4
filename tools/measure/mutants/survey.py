"""How long each test takes and which lines it runs, and so the tests that a mutant meets."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import coverage
import pytest

BUDGET_S = 60
"""A mutant meets this many seconds of tests, as timed under coverage."""
UNRELATED = ("firmware", "hardware", "test_wheel.py", "test_a_game_is_a_folder.py")
"""These are slow, and run the mutated code in another process or not at all."""
_SHARED = "tests/test_"
_NEAR = 10
"""How many times as much time the tests near a file get as the others."""
_FEW = 10
_SET_UP_S = 0.002


class Survey:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def make(self) -> None:
        flags = [f"--ignore=tests/{it}" for it in UNRELATED]
        flags += ["-q", "-p", "no:cacheprovider", "-p", __name__, "--continue-on-collection-errors"]
        flags += ["--cov=scanner", "--cov-context=test", "--cov-report="]
        done = subprocess.run(
            [sys.executable, "-m", "pytest", *flags, "--tb=no", "-rfE"],
            cwd=self._folder,
            env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""},  # Or each run would compile it all.
            capture_output=True,
            text=True,
        )
        for line in done.stdout.splitlines():
            if line.startswith(("FAILED ", "ERROR ")):
                print(f"Left out, since it fails with no mutant: {line}")

    @cached_property
    def seconds(self) -> dict[str, float]:
        """Of each test that passes."""
        return dict(json.loads((self._folder / "seconds.json").read_text()))

    def tests_for(self, path: Path, line: int) -> list[str]:
        """Those that are known to run the line, and then any others that it may matter to."""
        data = coverage.CoverageData(self._folder / ".coverage")
        data.read()
        lines = data.contexts_by_lineno(str((self._folder / path).resolve()))
        known, others = self._named(lines.get(line, ())), set()
        if len(known) < _FEW:  # It may run only at import, or its result may be cached.
            others = self._named(set().union(*lines.values()))
        if len(known) < 2:  # A constant or a class is used in other files.
            others |= {it for it in self.seconds if it.startswith((_mirror(path), _SHARED))}
        chosen, spent = [], 0.0
        for test in (*self._in_turn(known, path), *self._in_turn(others - known, path)):
            if spent < BUDGET_S:
                chosen.append(test)
                spent += self.seconds[test]
        return chosen

    def _named(self, contexts: Iterable[str]) -> set[str]:
        return {it.rpartition("|")[0] for it in contexts} & self.seconds.keys()

    def _in_turn(self, tests: set[str], path: Path) -> list[str]:
        """The quickest first. Functions take turns, so one with many cases crowds no other out."""
        waited: defaultdict[str, float] = defaultdict(float)
        turns = {}
        for test in sorted(tests, key=lambda it: (self.seconds[it], it)):
            function = test.partition("[")[0]
            share = _NEAR if test.startswith((_mirror(path), _SHARED)) else 1
            waited[function] += (self.seconds[test] + _SET_UP_S) / share
            turns[test] = waited[function]
        return sorted(turns, key=turns.__getitem__)


def _mirror(path: Path) -> str:
    return "/".join(("tests", *path.parts[1 : 3 if path.parts[1] == "games" else 2]))


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    """`make` loads this module as a plugin."""
    passed = terminalreporter.stats.get("passed", [])
    seconds = {report.nodeid: report.duration for report in passed}
    for report in terminalreporter.stats.get("", []):  # The set-ups and teardowns.
        if report.nodeid in seconds:
            seconds[report.nodeid] += report.duration
    for report in terminalreporter.stats.get("error", []):
        seconds.pop(report.nodeid, None)
    Path("seconds.json").write_text(json.dumps(seconds))
