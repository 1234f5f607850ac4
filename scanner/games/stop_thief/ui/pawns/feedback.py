"""The sounds and speech of a game in which the scanner keeps pawns."""

from msgspec.structs import replace

from scanner.core.events import Round
from scanner.games.stop_thief.rules.events import Arrest, Clue, Moved, Played, Turn
from scanner.games.stop_thief.ui import feedback, phrases
from scanner.games.stop_thief.ui import scenes as hunt_scenes
from scanner.games.stop_thief.ui.pawns import robot_turn, words
from scanner.games.stop_thief.ui.pawns.robot_turn import RobotTurn
from scanner.games.stop_thief.ui.phrases import Hunt, among
from scanner.ui import notices
from scanner.ui.screen import Cue, Frame, Frames, Headline
from scanner.ui.translation import sentences

SEATING_MS = 7000
CLUE_MS = 2000
"""How long a person's clue fills the screen, before their cards show."""


def frames(context: Hunt) -> Frames:
    tr, view, last = context.tr, context.view, context.last
    if robot := RobotTurn.of(context):
        return robot_turn.frames(context, robot)
    for played in among(last, Played):
        tip = tr("stop-thief-pawns.may-tip") if played.effect == "tip" else ""
        return (Frame(cue=Cue(("card",), sentences(words.card(tr, played), tip))),)
    moves = among(last, Moved)
    if moves and len(last) == 1:
        return _moved(context, moves[0])
    usual = feedback.frames(context)
    if moves:  # A change of board has taken their places away.
        put = tr("stop-thief-pawns.put")
        said = [sentences(tr.player(it.player), f"{put}: {_place(context, it)}") for it in moves]
        return _before(context, usual, [words.describe(context, it) for it in moves], said)
    if among(last, Round) and (seating := words.seating(context)):
        return _before(context, usual, seating, words.seating(context, spoken=True))
    if view.pawn_turn and among(last, Clue) and not among(last, Arrest) and not usual[0].screen:
        clue = hunt_scenes.clue(context, view.clues[-1], "", view.faces)
        return (Frame(hunt_scenes.titled(context, clue), usual[0].cue, CLUE_MS),)
    return usual


def _place(context: Hunt, move: Moved) -> str:
    return words.spoken_place(context.tr, move.path[-1])


def _moved(context: Hunt, move: Moved) -> Frames:
    """A person's own move, or a nudge, which also names whose pawn it was."""
    turn, place = context.view.pawn_turn, _place(context, move)
    if turn and turn.player == move.player:
        return (Frame(cue=Cue(("pip",), place)),)
    body = Headline(move.path[-1], f"player-{move.player}-big")
    cue = Cue(("pip",), sentences(context.tr.player(move.player), place))
    return (Frame(hunt_scenes.titled(context, body, player=move.player), cue, feedback.NEWS_MS),)


def _before(context: Hunt, opening: Frames, lines: list[str], said: list[str]) -> Frames:
    """Where the pawns go is shown first, and is said right after the opening's sound."""
    first, title = opening[0], context.tr("stop-thief-pawns.title")
    cue = replace(first.cue, speech=sentences(*said, first.cue.speech))
    pages = [Frame(screen, ms=SEATING_MS) for screen in notices.pages(title, lines, "")]
    return (replace(pages[0], cue=cue), *pages[1:], replace(first, cue=Cue()), *opening[1:])


def before_a_robot(context: Hunt) -> Cue:
    """A robot that is handed the turn plays on the latest clue, so that is heard again."""
    cue = feedback.frames(context)[0].cue
    if not among(context.last, Turn):
        return cue
    clue = context.view.clues[-1]
    area = phrases.area(context, clue.area, spoken=True)
    return Cue((*cue.sounds, clue.sound), sentences(area, cue.speech))


def replay(context: Hunt) -> Frames:
    if context.view.winner is None and (robot := RobotTurn.of(context)):
        return robot_turn.frames(replace(context, replayed=True), robot)
    return feedback.replay(context)
