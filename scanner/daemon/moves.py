"""Carries out the moves with which a page replies to a key, and tells of a refusal."""

from scanner.core.events import Refusal
from scanner.core.game import Refused
from scanner.daemon import game_actions, menu_commands
from scanner.daemon.scanner import Scanner
from scanner.ui import notices
from scanner.ui.editing import EditRequest
from scanner.ui.page import Act, Move, Navigation, Peek, Play, Refuse, Reply, moves_in


def make(scanner: Scanner, reply: Reply) -> None:
    for move in moves_in(reply):
        try:
            refusal = _make(scanner, move)
        except Refused as refused:
            text = ui.refusal(scanner.context(), refused) if (ui := scanner.ui) else ""
            general = scanner.tr.optional(f"menu.refused.{refused.reason}")
            refusal = Refuse(refused.reason, text or general)
        if refusal:
            scanner.events.append(Refusal(refusal.reason))
            scanner.presenter.play(notices.refusal(refusal, scanner.page.screen))
            return


def _make(scanner: Scanner, move: Move) -> Refuse | None:
    match move:
        case Refuse():
            return move
        case Navigation():
            scanner.pages.go(move)
        case Play(frames):
            scanner.presenter.play(frames)
        case Act(action) if session := scanner.session:
            game_actions.act(scanner, session, action)
        case Peek(limit_ms) if session := scanner.session:
            game_actions.peek(scanner, session, limit_ms)
        case EditRequest():
            from scanner.daemon import editor_commands  # Kept out of start-up.

            if isinstance(reply := editor_commands.run(scanner, move), Refuse):
                return reply
            make(scanner, reply)
        case _:
            return menu_commands.run(scanner, move)
    return None
