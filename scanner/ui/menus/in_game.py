"""Keys A, C and D in any game: the menu, the history and undo."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from scanner.core.events import Undone
from scanner.ui import layout
from scanner.ui.game_ui import AnyGameUi
from scanner.ui.menus import lobby, options
from scanner.ui.menus.requests import AskUndo, Leave, Rematch, Restore, ShowHistory, ShowStory, Undo
from scanner.ui.page import Back, Context, Home, Open, Page, Reply, SetMemo
from scanner.ui.screen import WIDTH, Hint, Prose, Screen
from scanner.ui.text_fit import wrap
from scanner.ui.translation import sentences
from scanner.ui.widgets import Choice, confirm, menu


def _asking(topic: str, yes: Reply) -> Open:
    def ask(context: Context[Any]) -> Page:
        tr = context.tr
        return confirm(context, tr(f"menu.{topic}.ask"), [tr(f"menu.{topic}.note")], yes)

    return Open(ask)


def main_menu(
    ui: AnyGameUi, finished: bool, story: bool, restorable: bool, context: Context[Any]
) -> Page:
    tr = context.tr
    choices = [
        *ui.menu(context),
        Choice(tr("menu.settings.title"), Open(options.settings)),
        Choice(tr("menu.leave.row"), Leave() if finished else _asking("leave", Leave())),
    ]
    if restorable:
        choices.append(Choice(tr("menu.restore.row"), _asking("restore", Restore(ui.game.name))))
    if story:
        choices.append(Choice(tr("menu.story"), ShowStory()))
    choices += [*lobby.lesson_rows(context, ui.game.name), *ui.later_rows(context)]
    rematch: Reply = Rematch(ui.game.name)
    again = Choice(tr("menu.same-again"), rematch if finished else _asking("rematch", rematch))
    # These rows are also where a new table learns what the letter keys do.
    letters = [
        Choice(tr("menu.scores"), (Home(keep_memo=True), Open(ui.scores)), key="B"),
        Choice(tr("menu.history.title"), ShowHistory(), key="C"),
        Choice(tr("menu.undo.row"), AskUndo(), key="D"),
    ]
    numbered = [replace(it, key=str(place)) for place, it in enumerate(choices[:9], 1)]
    rows = [*letters, *numbered, *choices[9:], replace(again, key="0")]
    return menu(context, tr("menu.title"), rows)


def _logged(ui: AnyGameUi, context: Context[Any]) -> Iterator[str]:
    tr = context.tr
    for entry in context.history:
        for event in entry.events:
            if not isinstance(event, Undone) and (line := ui.describe(context, event)):
                yield f"{tr('menu.history.undone')} {line}" if entry.undone else line
        yield from (tr("menu.history.tip", player=player) for player in entry.peekers)


def history(ui: AnyGameUi, context: Context[Any]) -> Page:
    """Each page is in order, and CLUE goes back in time. What was undone stays, marked."""
    tr = context.tr
    glances = ui.at_a_glance(context)
    pages = layout.paginate_backwards([*_logged(ui, context)] or [tr("menu.history.empty")])
    at, count = int(context.memo or 0), len(glances) + len(pages)
    if at < len(glances):
        screen, said = glances[at], glances[at].texts
    else:
        title, shown = tr("menu.history.title"), pages[at - len(glances)]
        lines = tuple(line for entry in shown for line in wrap(entry, WIDTH))
        screen, said = Screen(Prose(lines), title), [title, *shown]
    turn = SetMemo(str((at + 1) % count))
    # However many summaries come first, `#` leaves after one press for each page of words.
    keys: dict[str, Reply] = {"#": turn if at + 1 < len(pages) else Back()}
    hints, corner = [Hint("*", tr("common.back"))], ""
    if count > 1:
        keys["clue"], corner = turn, f"{at + 1}/{count}"
        does = "in-words" if at + 1 == len(glances) else "earlier"
        hints.insert(0, Hint("clue", tr(f"menu.history.{does}")))
    return Page(replace(screen, hints=tuple(hints), corner=corner), keys, speech=sentences(*said))


def ask_undo(ui: AnyGameUi, context: Context[Any]) -> Page:
    lines = ui.taken_back(context, context.last) or [context.tr("menu.undo.last")]
    return confirm(context, context.tr("menu.undo.ask"), lines, Undo())
