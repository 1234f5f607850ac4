"""The pictures of a hunt: a clue, an arrest, an escape."""

from collections.abc import Sequence

from scanner.games.stop_thief.rules.events import Clue
from scanner.games.stop_thief.ui import phrases
from scanner.games.stop_thief.ui.phrases import Hunt
from scanner.ui import font
from scanner.ui.layout import TOP
from scanner.ui.screen import WIDTH, Body, Hint, Label, Mark, Panel, Scene, Screen, Size, Sprite
from scanner.ui.text_fit import fitted, largest_size

LEFT = 35
DIE = 15
BARS = (0, 6, 23, 29)
"""The bars of a cell leave the middle of a face clear."""
TITLE_ROOM = WIDTH - 16
"""For the title and the corner together, beside a player's sign."""
_PIPS = ("4", "26", "246", "0268", "02468", "023568")
"""Each face's places in a three by three grid."""


def titled(
    context: Hunt, body: Body, hints: Sequence[Hint] = (), player: int | None = None
) -> Screen:
    """Whose turn it is stands at the top, with what is at stake."""
    tr, view = context.tr, context.view
    player = player or view.current
    title, stake = tr.player(player), phrases.hauls(context)
    if view.options.bank and view.phase == "chase" and view.reward and not view.winner:
        stake = tr(
            "stop-thief-pawns.heist.loot" if view.thief else "stop-thief.stake",
            sum=tr.money(view.reward),
        )
    if font.width(title) + font.width(stake) > TITLE_ROOM:
        title = tr.colour(player)
    corner = stake or ("" if title == tr.colour(player) else tr.colour(player))
    return Screen(body, title, tuple(hints), player, corner)


def _largest(text: str, most: Size, right: int, middle: int) -> Label:
    """Beside the picture, as large as fits."""
    size = largest_size(text, right - LEFT, most)
    top = max(middle - font.load(size).capitals // 2, TOP - 1 - font.reach(text, size)[0])
    return fitted(text, (LEFT + right) // 2, top, right - LEFT, size, "centre")


def _footnote(text: str) -> Label:
    return fitted(text, WIDTH // 2, 45, WIDTH, align="centre")


def _die(face: int, top: int) -> list[Mark]:
    left = WIDTH - DIE
    spots = (divmod(int(place), 3) for place in _PIPS[face - 1])
    pips = [Panel(left + 2 + 4 * x, top + 2 + 4 * y, 3, 3, True, lit=False) for y, x in spots]
    return [Panel(left, top, DIE, DIE, True, 1), *pips]


def clue(context: Hunt, heard: Clue, line: str = "", faces: Sequence[int] = ()) -> Scene:
    name, place = phrases.sound(context.tr, heard.sound), phrases.area(context, heard.area)
    right, drop = WIDTH - (DIE + 2 if faces else 0), 0 if line else 4
    marks: list[Mark] = [Sprite(heard.sound, 0, 12 + drop)]
    if place:
        marks.append(_largest(name.upper(), "bold", right, 18 + drop // 2))
        marks.append(_largest(place, "large", right, 33 + drop))
    else:
        marks.append(_largest(name.upper(), "larger", right, 28 + drop))
    for at, face in enumerate(faces):
        marks += _die(face, 12 + drop + at * (DIE + 1))
    roll = context.tr("stop-thief.move", count=context.view.throw) if faces else ""
    return Scene((*marks, _footnote(line)), (name.upper(), place, roll, line))


def verdict(picture: str, word: str, space: int, line: str) -> Scene:
    """An arrest's number, and how it went."""
    number = _largest(str(space), "larger", WIDTH, 33)
    marks = (Sprite(picture, 0, 12), _largest(word, "medium", WIDTH, 16), number, _footnote(line))
    return Scene(marks)


def behind_bars(face: str, word: str, space: int) -> Scene:
    bars = [Panel(x, 12, 3, 32, filled=True, lit=False) for x in BARS]
    bars += [Panel(x + 1, 12, 1, 32, filled=True) for x in BARS]
    return Scene((*verdict(face, word, space, "").marks, *bars))


def suspense(context: Hunt, space: int, player: int, flash: int) -> Screen:
    """It shows only what was typed, so it is the same however the arrest has gone."""
    tr = context.tr
    body = verdict(f"beacon-{flash % 2 + 1}", tr("stop-thief.suspense"), space, "")
    hints = (Hint("*", tr("stop-thief.hint.skip")),)
    return Screen(body, tr("stop-thief.arrest", player=player), hints, player)


def run(context: Hunt, space: int, clues: Sequence[Clue], line: str) -> Scene:
    """All the clues of an escape, for those who missed one."""
    tr = context.tr
    title = tr("stop-thief.broke-free", space=space)
    marks: list[Mark] = [fitted(title, WIDTH // 2, 13, WIDTH, align="centre"), _footnote(line)]
    legend = tr("stop-thief.area.any") if any(heard.area for heard in clues) else ""
    marks.append(Label(legend, 0, 35))
    left = font.width(legend)
    step = (WIDTH - left) // max(1, len(clues))
    for at, heard in enumerate(clues):
        middle = left + step * at + step // 2
        marks.append(Sprite(f"{heard.sound}-small", middle - 4, 23))
        marks.append(Label(str(heard.area or ""), middle, 34, "medium", "centre"))
    return Scene(tuple(marks), (title, *(phrases.describe(context, c) for c in clues), line))
