"""Runs tests in a given order, in a forked process, up to the first that fails."""

import contextlib
import importlib
import multiprocessing
import os
import resource
import signal
import sys
import tempfile
from collections.abc import Mapping
from ctypes import c_int
from functools import cache
from pathlib import Path

import pytest

MOST_MEMORY = 3 * 2**30
LIBRARIES = ("click", "gpiozero", "hypothesis.strategies", "msgspec", "PIL.Image", "unittest.mock")
"""Loaded once, and not for each mutant."""


def first_failure(folder: Path, seconds: Mapping[str, float]) -> str | None:
    """`seconds` has the tests, each with its usual time. One that takes far longer has hung."""
    for library in LIBRARIES:
        importlib.import_module(library)
    forking = multiprocessing.get_context("fork")
    plugin = _InOrder(seconds, forking.RawValue(c_int))
    with tempfile.TemporaryDirectory() as scratch:
        process = forking.Process(target=_run, args=(folder, scratch, plugin))
        process.start()
        try:
            process.join()
        finally:  # Whatever its tests have left running, or itself after Ctrl-C.
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    return list(seconds)[plugin.place.value] if process.exitcode else None


class _InOrder:
    """A file is collected only when its turn comes, since most mutants fail an early test."""

    def __init__(self, seconds: Mapping[str, float], place: c_int) -> None:
        self._seconds = seconds
        self.place = place

    def pytest_collection(self) -> bool:
        return True

    def pytest_runtestloop(self, session: pytest.Session) -> None:
        @cache
        def node(path: Path) -> pytest.Collector:
            """One for each folder, since a conftest's fixtures belong to the first that is made."""
            if path.name == "tests":  # Its conftest is read only on the way to something in it.
                return session.perform_collect(["tests/core"], genitems=False)[0].parent
            return next(it for it in inside(node(path.parent)) if it.name == path.name)

        @cache
        def inside(folder: pytest.Collector) -> list[pytest.Collector]:
            return folder.ihook.pytest_make_collect_report(collector=folder).result

        @cache
        def items(file: str) -> dict[str, pytest.Item]:
            return {it.nodeid: it for it in session.genitems(node(Path(file)))}

        for place, (test, seconds) in enumerate(self._seconds.items()):
            self.place.value = place
            signal.alarm(20 + int(4 * seconds))
            # A mutant may rename a case, and that is no failure.
            if item := items(test.partition("::")[0]).get(test):
                item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
            if session.testsfailed:
                os._exit(1)
        os._exit(0)


def _run(folder: Path, scratch: str, plugin: _InOrder) -> None:
    os.setsid()
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    os.chdir(folder)
    sys.path.insert(0, os.getcwd())
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    signal.alarm(60)
    flags = ["--tb=no", "-p", "no:cacheprovider", "--disable-plugin-autoload"]
    pytest.main([*flags, f"--basetemp={scratch}/tests"], [plugin])
    os._exit(1)  # It has not got as far as the tests.
