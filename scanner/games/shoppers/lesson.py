"""Learn to play: two shoppers and a shoplifter roll, draw a card, teleport and pay."""

from scanner.core.events import Roll
from scanner.games.shoppers.rules.events import Drawn, Paid, Teleported
from scanner.games.shoppers.rules.state import Options
from scanner.games.shoppers.ui import pages
from scanner.ui.lesson import Lesson, Situation, Step, happened
from scanner.ui.screen import Body, Prose


def _roll(text: str) -> Step:
    return Step(text, ("clue",), happened(Roll), does="shoppers.hint.roll")


def _list(now: Situation) -> Body:
    tr = now.context.tr
    lines = pages.shopping_list(tr, now.context.view, 1)[0][0]
    return Prose((tr("shoppers.role.shopper", player=1), *lines[1:]))


def _move(now: Situation) -> str:
    return now.context.tr("shoppers.lesson.move", count=sum(now.state.turn.faces))


LESSON = Lesson(
    Options(players=3),
    seed=0,
    steps=(
        Step("shoppers.lesson.goal"),
        Step("shoppers.lesson.store"),
        Step("shoppers.tour.pieces"),
        Step("shoppers.lesson.list", body=_list),
        _roll("shoppers.lesson.roll"),
        Step(_move),
        Step("shoppers.lesson.card", ("1",), happened(Drawn), "cart"),
        _roll("shoppers.lesson.next"),
        _roll("shoppers.lesson.shoplifter"),
        Step("shoppers.lesson.steal", picture="thief"),
        Step("shoppers.lesson.teleport", ("5",), happened(Teleported), "teleport"),
        _roll("shoppers.lesson.again"),
        Step("shoppers.lesson.pay", ("6",), happened(Paid), "checkout"),
        Step("shoppers.lesson.end", picture="trophy"),
    ),
)
