"""Check my board, on the device.

The pages take each other's place with `Swap`, and each carries the work so far. Every step is saved
as it is made, and new games get the board whenever the owner has agreed to one that can be played.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Self, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from scanner.games.stop_thief.board_check import faults, picture
from scanner.games.stop_thief.board_check.walk import Check, Walk, walking_order
from scanner.games.stop_thief.rules.board import Board, Kind, Space, indoors
from scanner.games.stop_thief.rules.limits import MOST_LINKS_OF_A_SPACE
from scanner.ui.editing import Editing, KeepDraft, PlayOnWith, UseEdit
from scanner.ui.menus.requests import CopyToCard
from scanner.ui.page import Back, Context, Move, Open, Page, Refuse, Reply, Route, SetMemo, Swap
from scanner.ui.screen import Entry, Hint, Row, Rows, Screen
from scanner.ui.translation import Translator, sentences, spelt
from scanner.ui.widgets import Choice, confirm, menu, number, reader

UNDO_DEPTH = 20
NEARBY = 8
"""As many as the display holds."""
KINDS: tuple[Kind, ...] = get_args(Kind)

Moves = tuple[Move, ...]


class Work(Struct, frozen=True):
    """The check so far, which each page hands to the next."""

    editing: Editing[Board]
    walk: Walk
    earlier: tuple[Walk, ...] = ()
    """What undo goes back to."""

    @classmethod
    def resume(cls, editing: Editing[Board]) -> Self:
        with suppress(msgspec.MsgspecError):  # There is no draft, or none that can be read.
            return cls(editing, Walk(msgspec.json.decode(editing.draft, type=Check)))
        return cls(editing, Walk(Check(editing.in_use)))

    @property
    def board(self) -> Board:
        return self.walk.check.board

    @property
    def game_is_behind(self) -> bool:
        return self.editing.in_game not in (None, self.editing.in_use)


def _show(work: Work, *, use: bool) -> Moves:
    """Save, and show the next space or the end. `use` gives new games the board, if it is sound."""
    moves: Moves = (KeepDraft(work.editing, work.walk.check),)
    if use and work.board != work.editing.in_use and not faults.of_board(work.board):
        moves = (*moves, UseEdit(work.editing, work.board))
        work = replace(work, editing=replace(work.editing, in_use=work.board))
    return (*moves, Swap(partial(_space if work.walk.ahead else _end, work), ""))


def _step(work: Work, walk: Walk, *, use: bool = False) -> Moves:
    earlier = (*work.earlier, work.walk)[-UNDO_DEPTH:] if work.walk.ahead else ()
    return _show(Work(work.editing, walk, earlier), use=use or not walk.ahead)


def _undo(work: Work, tr: Translator) -> Reply:
    if not work.earlier:
        return Refuse("nothing-to-undo", tr("menu.refused.nothing-to-undo"))
    before = Work(work.editing, work.earlier[-1], work.earlier[:-1])
    return _show(before, use=work.board == work.editing.in_use)


def _to_menu(work: Work) -> Swap:
    return Swap(partial(start_menu, Work(work.editing, Walk(work.walk.check))), "")


def _no_undo(page: Page) -> Page:
    """Here D takes back a step or does nothing: it is not the game's undo or the display's type."""
    return replace(page, keys={"D": Refuse("no-use-here"), **page.keys})


def _leaving(page: Page, reply: Reply) -> Page:
    """The page, with `*` doing this where it would have gone back."""
    if page.keys.get("*", Back()) == Back():
        page = replace(page, keys={**page.keys, "*": reply})
    return _no_undo(page)


def _area(tr: Translator, board: Board, area: int) -> str:
    kind = "building" if indoors(area) else "street"
    return dict(board.names).get(area) or tr(f"stop-thief.area.{kind}", number=area)


def _progress(work: Work, area: int | None = None) -> str:
    spaces = {space.number for space in work.board.spaces if area in (None, space.area)}
    return f"{len(spaces & work.walk.check.agreed)}/{len(spaces)}"


def start_menu(work: Work, context: Context[Any]) -> Page:
    tr = context.tr
    choices = [
        Choice(tr("board-check.whole"), Swap(partial(_advice, work, None), ""), _progress(work)),
        Choice(tr("board-check.one-area"), Swap(partial(_areas, work), "")),
        Choice(tr("board-check.one-space"), Swap(partial(_which_space_or_menu, work), "")),
        Choice(tr("device.card.row"), CopyToCard()),
        Choice(tr("board-check.reset.row"), Open(partial(_ask_reset, work))),
    ]
    if work.game_is_behind:
        choices.append(Choice(tr("board-check.play-on.row"), Open(partial(_ask_play_on, work))))
    return _no_undo(menu(context, tr("board-check.title"), choices))


def _areas(work: Work, context: Context[Any]) -> Page:
    tr = context.tr
    choices = [
        Choice(
            _area(tr, work.board, area),
            Swap(partial(_advice, work, area), ""),
            _progress(work, area),
            key=str(area),
        )
        for area in sorted({space.area for space in work.board.spaces})
    ]
    return _leaving(menu(context, tr("board-check.one-area"), choices), _to_menu(work))


def _advice(work: Work, area: int | None, context: Context[Any]) -> Page:
    tr, start = context.tr, _step(work, work.walk.through(walking_order(work.board, area)))
    title, advice = tr("board-check.title"), [tr("board-check.advice")]
    page = reader(context, title, advice, start, does=tr("common.next"), in_game=True)
    return _leaving(page, _to_menu(work))


def _ask_reset(work: Work, context: Context[Any]) -> Page:
    tr, original = context.tr, work.editing.original
    fresh = Work(replace(work.editing, in_use=original), Walk(Check(original)))
    yes = UseEdit(work.editing, original), KeepDraft(work.editing, None), Back(), _to_menu(fresh)
    page = confirm(context, tr("board-check.reset.ask"), [tr("board-check.reset.note")], yes)
    return _no_undo(page)


def _ask_play_on(work: Work, context: Context[Any]) -> Page:
    tr, yes = context.tr, PlayOnWith("board", work.editing.in_use)
    page = confirm(context, tr("board-check.play-on.ask"), [tr("board-check.play-on.note")], yes)
    return _no_undo(replace(page, in_game=True))


def _ask_number(context: Context[Any], title: str, then: Callable[[int], Reply]) -> Page:
    def checked(typed: int) -> Reply:
        return then(typed) if typed >= 100 else _no_such_space(context.tr)

    return _no_undo(number(context, title, 3, checked, exact=True, in_game=True))


def _no_such_space(tr: Translator) -> Refuse:
    return Refuse("no-such-space", tr("board-check.refused.no-such-space"))


def which_space(work: Work, context: Context[Any]) -> Page:
    title = context.tr("board-check.which")
    return _ask_number(context, title, lambda space: Swap(route_to(work, space), ""))


def _which_space_or_menu(work: Work, context: Context[Any]) -> Page:
    return _leaving(which_space(work, context), _to_menu(work))


def route_to(work: Work, space: int) -> Route:
    """The page of one space, which may be one that the map lacks."""
    if space not in work.board.by_number:
        return partial(_unknown, work, space)
    return partial(_space, replace(work, walk=replace(work.walk, ahead=(space,))))


def _here(work: Work) -> Swap:
    """Back to the space on the screen, or to the menu if there is none."""
    return Swap(partial(_space, work), "") if work.walk.ahead else _to_menu(work)


def _space(work: Work, context: Context[Any]) -> Page:
    """`#` agrees. A typed number adds or removes that link, as soon as it has three digits."""
    tr, typed, here = context.tr, context.memo, work.walk.here
    keys: dict[str, Reply] = {
        digit: SetMemo(typed + digit) if len(typed) < 2 else _link(work, int(typed + digit), tr)
        for digit in "0123456789"
    }
    if typed:
        keys |= {"*": SetMemo(typed[:-1]), "#": Refuse("too-few-digits", tr("common.type-first"))}
        title = tr("board-check.linking", space=here.number)
        hints: tuple[Hint, ...] = Hint("0-9"), Hint("*", tr("common.rub-out"))
        screen = Screen(Entry(typed, 3, tr("board-check.add-or-remove")), title, hints)
        return _no_undo(Page(screen, keys, speech=spelt(typed[-1]), in_game=True))
    agree = _step(work, work.walk.agree(), use=True)
    keys |= {"#": agree, "clue": agree, "0": _no_such_space(tr), "*": _to_menu(work)}
    keys |= {"A": Swap(partial(_more, work), ""), "B": _to_sides(work), "D": _undo(work, tr)}
    hints = (
        Hint("#", tr("common.yes")),
        Hint("0-9", tr("board-check.link")),
        Hint("A", tr("common.more")),
    )
    kind, left = tr(f"board-check.kind.{here.kind}"), len(work.walk.ahead)
    title, corner = _area(tr, work.board, here.area), tr("board-check.left", count=left)
    screen = Screen(picture.scene(here, kind), title, hints, corner=corner)
    return Page(screen, keys, speech=_speech(tr, here, kind), in_game=True)


def _speech(tr: Translator, space: Space, kind: str) -> str:
    parts = [spelt(space.number), kind]
    for words, side in (("leads-to", space.neighbours), ("other-side", space.other_side)):
        parts += [tr(f"board-check.{words}"), *map(spelt, side)] if side else []
    return sentences(*parts)


def _link(work: Work, there: int, tr: Translator) -> Reply:
    here, spaces = work.walk.here, work.board.by_number
    if there == here.number:
        return SetMemo(""), Refuse("same-space", tr("board-check.refused.same-space"))
    ends = [here, *([spaces[there]] if there in spaces else [])]
    if there not in here.links and any(len(it.links) >= MOST_LINKS_OF_A_SPACE for it in ends):
        return SetMemo(""), Refuse("too-many-links", tr("board-check.fault.too-large"))
    if there not in spaces:
        return Swap(partial(_unknown, work, there), "")
    return _step(work, work.walk.toggle_link(here.number, there))


def _unknown(work: Work, new: int, context: Context[Any]) -> Page:
    tr = context.tr
    choices = [Choice(tr("board-check.in-place-of"), Swap(partial(_in_place_of, work, new), ""))]
    nearby = work.walk.nearby(NEARBY) if work.walk.ahead else []
    for kind, label in _kinds(tr).items():
        added = work.walk.add(new, kind)
        reply = _ask_for_links(work, added, new, nearby) if nearby else _step(work, added)
        choices.append(Choice(tr("board-check.new-space"), reply, label))
    page = menu(context, tr("board-check.unknown", space=new), choices)
    return _leaving(page, _here(work))


def _ask_for_links(work: Work, walk: Walk, new: int, nearby: list[int]) -> Moves:
    after = Work(work.editing, walk, (*work.earlier, work.walk)[-UNDO_DEPTH:])
    return KeepDraft(work.editing, walk.check), Swap(partial(_new_links, after, new, nearby), "")


def _new_links(work: Work, new: int, nearby: list[int], context: Context[Any]) -> Page:
    """One key for each likely neighbour of a new space. Any other is typed on its own page."""
    tr, walk, spaces = context.tr, work.walk, work.board.by_number
    keys: dict[str, Reply] = {"#": _here(work), "*": _here(work)}
    rows = []
    for key, there in enumerate(nearby, 1):
        linked = there in spaces[new].links
        rows.append(Row(str(there), tr("common.yes") if linked else "", str(key)))
        if linked or len(spaces[there].links) < MOST_LINKS_OF_A_SPACE:
            keys[str(key)] = _ask_for_links(work, walk.toggle_link(new, there), new, nearby)
    hints = Hint(f"1-{len(rows)}", tr("board-check.link")), Hint("#", tr("common.ok"))
    return _no_undo(Page(Screen(Rows(tuple(rows)), tr("board-check.also", space=new), hints), keys))


def _kinds(tr: Translator) -> dict[Kind, str]:
    return {kind: tr(f"board-check.kind.{kind}") for kind in KINDS}


def _in_place_of(work: Work, new: int, context: Context[Any]) -> Page:
    """The neighbours are offered, if the number was typed as one."""
    tr, walk, spaces = context.tr, work.walk, work.board.by_number
    title = tr("board-check.in-place-of")

    def renumber(old: int) -> Reply:
        return _step(work, walk.renumber(old, new)) if old in spaces else _no_such_space(tr)

    if walk.ahead and walk.here.links:
        kinds = _kinds(tr)
        choices = [Choice(str(it), renumber(it), kinds[spaces[it].kind]) for it in walk.here.links]
        return _leaving(menu(context, title, choices), _here(work))
    return _leaving(_ask_number(context, title, renumber), _here(work))


def _more(work: Work, context: Context[Any]) -> Page:
    tr, here = context.tr, work.walk.here
    alone = len(work.board.spaces) == 1
    remove = Refuse("no-use-here") if alone else _step(work, work.walk.remove())
    choices = [
        Choice(tr("board-check.other-kind"), Swap(partial(_other_kind, work), "")),
        Choice(tr("board-check.other-number"), Swap(partial(_other_number, work), "")),
        Choice(tr("board-check.missing"), remove),
    ]
    if here.passage and here.links:
        choices.append(Choice(tr("board-check.sides"), _to_sides(work), key="B"))
    choices.append(Choice(tr("menu.undo.row"), _undo(work, tr), key="D"))
    return _leaving(menu(context, str(here.number), choices), _here(work))


def _other_kind(work: Work, context: Context[Any]) -> Page:
    tr, walk = context.tr, work.walk
    choices = [Choice(label, _step(work, walk.set_kind(it))) for it, label in _kinds(tr).items()]
    page = menu(context, tr("board-check.other-kind"), choices, cursor=KINDS.index(walk.here.kind))
    return _leaving(page, _here(work))


def _other_number(work: Work, context: Context[Any]) -> Page:
    old = work.walk.here.number

    def renumber(new: int) -> Reply:
        return _here(work) if new == old else _step(work, work.walk.renumber(old, new))

    page = _ask_number(context, context.tr("board-check.other-number"), renumber)
    return _leaving(page, _here(work))


def _to_sides(work: Work) -> Reply:
    here = work.walk.here
    return Swap(partial(_sides, work), "") if here.passage and here.links else Refuse("no-use-here")


def _sides(work: Work, context: Context[Any]) -> Page:
    tr, walk = context.tr, work.walk
    choices = [Choice(str(it), _step(work, walk.change_side(it))) for it in walk.here.links]
    return _leaving(menu(context, tr("board-check.which-side"), choices), _here(work))


def _end(work: Work, context: Context[Any]) -> Page:
    """After the last space: what is still wrong, or else that the board is in use."""
    tr, editing = context.tr, work.editing
    if work.board != editing.in_use and (found := faults.of_board(work.board)):
        space, what, _ = found[0]
        lines = [tr(f"board-check.fault.{what}"), tr("board-check.not-used")]
        then = Swap(route_to(work, space), "") if space else _to_menu(work)
        title = str(space or tr("board-check.title"))
        page = reader(context, title, lines, then, in_game=True)
    elif work.game_is_behind:
        page = _ask_play_on(work, context)
    else:
        news = tr("board-check.same" if editing.in_use == editing.original else "board-check.saved")
        page = reader(context, tr("board-check.title"), [news], _to_menu(work), in_game=True)
    return _leaving(replace(page, keys={**page.keys, "D": _undo(work, tr)}), _to_menu(work))
