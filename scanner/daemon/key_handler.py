"""Looks up what a tap or a hold means on the open page, has it done, and reads the page aloud."""

from scanner.core.session import Session
from scanner.daemon import moves
from scanner.daemon.scanner import Scanner
from scanner.daemon.taps_and_holds import guard, guard_double_press
from scanner.ui import notices
from scanner.ui.menus import default_keys
from scanner.ui.page import Hold, Page, Play, Reply
from scanner.ui.screen import Cue, Frame


def _game_has_changed(before: Session | None, after: Session | None) -> bool:
    """Whether the same game has gone on, or back, by an action."""
    return bool(before and after and after.setup is before.setup and after is not before)


class KeyHandler:
    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner

    def hold_ms(self, key: str) -> int | None:
        return hold.ms if (hold := self._hold(key)) else None

    def tapped(self, key: str) -> None:
        scanner = self._scanner
        if key not in scanner.page.keys or not scanner.pages.private:
            scanner.pages.end_peek()
        self._answer(key, scanner.page.keys.get(key) or self._default(key))

    def held(self, key: str) -> None:
        self._scanner.pages.end_peek()
        if hold := self._hold(key):
            self._answer(key, hold.reply)

    def released(self, key: str) -> None:
        if key == "tip":
            scanner = self._scanner
            seen = scanner.pages.private
            scanner.pages.end_peek()
            if seen and scanner.practice:  # The lesson's next step has waited behind the secret.
                scanner.presenter.sound(Cue(speech=notices.speech(scanner.page)))

    def _hold(self, key: str) -> Hold | None:
        return self._scanner.page.holds.get(key) or default_keys.hold(key, self._scanner.ui)

    def _default(self, key: str) -> Reply:
        scanner = self._scanner
        ui, at_home = scanner.ui, scanner.pages.at_home
        session = scanner.session
        won = session.game.name if at_home and session and session.finished else None
        if won and (reply := default_keys.after_the_win(key, won)):
            return reply
        if key != "replay":
            return default_keys.tap(key, scanner.tr, ui, at_home)
        if ui and session and (at_home or not self._reads_aloud()):
            scanner.replayed = session.steps[-1]
            return Play(ui.replay(scanner.context()))
        return Play((Frame(cue=Cue(speech=notices.speech(scanner.page, scanner.tr))),))

    def _answer(self, key: str, reply: Reply) -> None:
        scanner, presenter, pages = self._scanner, self._scanner.presenter, self._scanner.pages
        before, place, session, cues = scanner.page, pages.top, scanner.session, presenter.cues
        lesson = scanner.lesson
        presenter.cut()
        scanner.parts.speaker.stop_speech()
        pages.extend_peek()
        moves.make(scanner, reply)
        if key == "clue" and scanner.session is not session and (ui := scanner.ui):
            guard(scanner.timers, "clue", ui.guard_ms)
        if scanner.lesson is not lesson or _game_has_changed(session, scanner.session):
            guard_double_press(scanner.timers, key)
        if presenter.cues == cues:
            scanner.parts.speaker.click()
            if not pages.private and self._reads_aloud():
                self._read_aloud(before, arrived=pages.top.route is not place.route)

    def _read_aloud(self, before: Page, *, arrived: bool) -> None:
        scanner = self._scanner
        hints = arrived and scanner.chosen.settings.voice == "everything"
        if arrived or notices.speech(scanner.page) != notices.speech(before):
            speech = notices.speech(scanner.page, scanner.tr if hints else None)
            scanner.presenter.sound(Cue(speech=speech))

    def _reads_aloud(self) -> bool:
        scanner = self._scanner
        everything = scanner.chosen.settings.voice == "everything"
        return everything or scanner.page.in_game or "display" in scanner.faults.broken
