"""The set-up page for robots and pawns. Each row steps to its next value."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from msgspec.structs import replace

from scanner.games.stop_thief.rules.hands import INVESTIGATORS
from scanner.games.stop_thief.rules.state import MOST_PLAYERS, Options, RobotLevel
from scanner.ui.page import Context, Move, Open, Page, SetMemo
from scanner.ui.widgets import Choice, menu

Chosen = Callable[[Options], tuple[Move, ...]]
"""The moves that lead back to the plan, with these options."""

_LEVELS: tuple[RobotLevel, ...] = get_args(RobotLevel)


def people_only(options: Options) -> Options:
    """With no robots or kept pawns, nor the bank that they turned on."""
    bank = options.bank and not options.keeps_any_pawn
    plain = replace(options, pawns=False, robots=0, robot_level=None, investigators=())
    return replace(plain, bank=bank, typed=options.typed and bank)


def against_robots(options: Options) -> Options:
    """One person and two robots."""
    plain = replace(options, play="versus", captures=None, investigators=())
    thief = None if options.thief == "human" else options.thief
    return replace(plain, players=3, robots=2, bank=True, thief=thief)


def _settled(options: Options) -> Options:
    if not options.keeps_any_pawn:
        return replace(options, robot_level=None, investigators=())
    level = options.robot_level if options.robots else None
    return replace(options, robot_level=level, bank=options.bank or options.play == "versus")


def row(options: Options, chosen: Chosen, context: Context[Any]) -> Choice:
    title = context.tr("stop-thief-pawns.set-up.title")
    return Choice(title, Open(partial(_page, options, chosen)), str(options.robots or ""))


def _page(options: Options, chosen: Chosen, context: Context[Any]) -> Page:
    tr, level = context.tr, options.robot_level or "fair"
    first = options.investigators[0] if options.investigators else 1
    hands = tuple((first + seat) % INVESTIGATORS + 1 for seat in range(MOST_PLAYERS))
    more = replace(options, robots=(options.robots + 1) % (options.players + 1))
    better = replace(options, robot_level=_LEVELS[(_LEVELS.index(level) + 1) % len(_LEVELS)])
    rows = {
        "robots": (more, str(options.robots)),
        "pawns": (
            replace(options, pawns=not options.pawns),
            tr("common.on" if options.pawns else "common.off"),
        ),
        "level": (better, tr(f"stop-thief-pawns.set-up.{level}")),
        "hand": (replace(options, investigators=hands[: options.players]), str(first)),
    }
    if not options.robots:
        del rows["level"]
    if not options.pawns:
        del rows["hand"]
    choices = []
    for at, (name, (changed, value)) in enumerate(rows.items()):
        changed = _settled(changed)
        reply = (*chosen(changed), Open(partial(_page, changed, chosen)), SetMemo(str(at)))
        label, note = f"stop-thief-pawns.set-up.{name}", f"stop-thief-pawns.set-up.about.{name}"
        choices.append(Choice(tr(label), reply, value, tr(note)))
    return menu(context, tr("stop-thief-pawns.set-up.title"), choices)
