"""The pictures of a pawn's turn. Each keeps the clue in its first line."""

from collections.abc import Sequence

from scanner.games.stop_thief.rules.events import Clue
from scanner.games.stop_thief.rules.hands import MoveCard
from scanner.games.stop_thief.ui import phrases
from scanner.games.stop_thief.ui.pawns import words
from scanner.games.stop_thief.ui.phrases import Hunt
from scanner.ui import font
from scanner.ui.layout import TOP
from scanner.ui.screen import WIDTH, Label, Mark, Scene, Sprite
from scanner.ui.text_fit import LINE, fitted, key_cap, largest_size

_BESIDE_ICON = 12


def _scene(context: Hunt, clue: Clue, marks: Sequence[Mark], caption: Sequence[str]) -> Scene:
    line = fitted(phrases.describe(context, clue), _BESIDE_ICON, TOP + 1, WIDTH - _BESIDE_ICON)
    heard = phrases.sound(context.tr, clue.sound).upper(), phrases.area(context, clue.area)
    return Scene((Sprite(f"{clue.sound}-small", 0, TOP), line, *marks), (*heard, *caption))


def hand(context: Hunt, clue: Clue, cards: Sequence[MoveCard]) -> Scene:
    """Each card keeps its own place and key, so a played one leaves a gap."""
    marks: list[Mark] = []
    caption = []
    for card in cards:
        column, row = divmod(card.card - 1, 3)
        x, y = column * WIDTH // 2, TOP + (row + 1) * LINE + 1
        text = f"{card.steps} {words.effect(context.tr, card)}".strip()
        marks += [*key_cap(str(card.card), x, y), fitted(text, x + 11, y + 1, WIDTH // 2 - 12)]
        caption.append(f"{card.card}: {text}")
    return _scene(context, clue, marks, caption)


def place(context: Hunt, clue: Clue, label: str, big: str, line: str) -> Scene:
    """A place as large as fits beside its label, and a line below."""
    room = WIDTH - font.width(label) - 4
    size = largest_size(big, room)
    marks = (
        Label(label, 0, 29),
        fitted(big, WIDTH, 32 - font.load(size).capitals // 2, room, size, "right"),
        fitted(line, WIDTH // 2, 44, WIDTH, align="centre"),
    )
    return _scene(context, clue, marks, (label, big, line))


def lines(context: Hunt, clue: Clue, texts: Sequence[str]) -> Scene:
    marks = [fitted(it, 0, TOP + at * LINE + 2, WIDTH) for at, it in enumerate(texts, 1)]
    return _scene(context, clue, marks, texts)
