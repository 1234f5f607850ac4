"""The menus that lead to a new hunt."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from scanner.games.stop_thief.rules.levels import LEVELS, STAYS, THIEVES, TIPS
from scanner.games.stop_thief.rules.options import USUAL_CAPTURES, rules_of
from scanner.games.stop_thief.rules.state import MOST_PLAYERS, Options
from scanner.games.stop_thief.ui import sound_lesson
from scanner.games.stop_thief.ui.pawns import set_up as pawn_set_up
from scanner.ui.page import Back, Context, Open, Page, SetMemo, Start, Swap
from scanner.ui.translation import Translator
from scanner.ui.widgets import Choice, menu

_SWITCHES: dict[str, Sequence[object]] = {
    "subway": (False, True),
    "escapes": (False, True),
    "stays": STAYS,
    "area": (True, False),
    "tip": TIPS,
    "robbery": ("standard", "classic"),
    "edition": ("standard", "classic"),
}
_OFFERED_CAPTURES = range(1, 6)


def how_many(last: Options, context: Context[Any]) -> Page:
    tr, rivals, last = context.tr, pawn_set_up.against_robots(last), pawn_set_up.people_only(last)
    # Alone one can only play co-operatively; company is no reason to go on doing so.
    together = _playing(last, "versus") if last.players == 1 else last
    choices = [
        Choice(tr("common.players", count=n), _opening(replace(together, players=n)), key=str(n))
        for n in range(2, MOST_PLAYERS + 1)
    ]
    alone = replace(_playing(last, "coop"), players=1)
    choices.insert(0, Choice(tr("stop-thief.set-up.solo"), _opening(alone)))
    choices.append(Choice(tr("stop-thief-pawns.set-up.solo"), _opening(rivals)))
    return menu(context, tr("common.how-many"), choices, cursor=last.players - 1)


def _opening(options: Options) -> Open:
    return Open(partial(_plan, options))


def _playing(options: Options, play: str) -> Options:
    if play == options.play:
        return options
    captures = USUAL_CAPTURES if play == "quick" else None
    bank = play == "versus" and options.keeps_any_pawn
    thief = None if play == "heist" else options.thief
    return replace(options, play=play, captures=captures, bank=bank, typed=False, thief=thief)


def _plan(options: Options, context: Context[Any]) -> Page:
    tr, rules = context.tr, rules_of(options)
    row = partial(_topic, tr)
    levels = {name: replace(options, rules=name, switches=None, thief=None) for name in LEVELS}
    choices = [
        Choice(tr("common.start"), Start("stop-thief", options)),
        row("level", "custom" if options.switches else options.rules, levels),
    ]
    if options.players > 1:
        plays = {play: _playing(options, play) for play in ("versus", "quick", "coop", "heist")}
        choices.append(row("play", options.play, plays))
    if options.play == "versus":
        moneys = {
            "box": replace(options, bank=False, typed=False),
            "bank": replace(options, bank=True, typed=False),
            "typed": replace(options, bank=True, typed=True),
        }
        if options.keeps_any_pawn:
            del moneys["box"]
        now = next(name for name, chosen in moneys.items() if chosen == options)
        choices.append(row("money", now, moneys))
    elif options.play == "quick":
        captures = Open(partial(_captures, options))
        choices.append(Choice(tr("stop-thief.set-up.captures"), captures, str(options.captures)))
    if options.play != "heist":
        choices.append(row("thief", rules.thief, {t: replace(options, thief=t) for t in THIEVES}))
    if rules.edition != "classic":
        pawns = {"cards": replace(options, dice=False), "dice": replace(options, dice=True)}
        choices.append(row("pawns", "dice" if options.dice else "cards", pawns))
    choices += [
        Choice(tr("stop-thief.set-up.switches"), Open(partial(_switches, options))),
        Choice(tr("stop-thief.menu.learn"), Open(sound_lesson.sounds)),
        pawn_set_up.row(options, _chosen, context),
    ]
    return menu(context, tr("stop-thief.name"), choices)


def _chosen(options: Options) -> tuple[Back, Swap]:
    """Back to the plan, with the cursor on Start."""
    return Back(), Swap(partial(_plan, options), "")


def _topic(tr: Translator, topic: str, now: str, ways: Mapping[str, Options]) -> Choice:
    def offer(context: Context[Any]) -> Page:
        choices = [
            Choice(
                tr(f"stop-thief.{topic}.{name}"),
                _chosen(chosen),
                note=tr(f"stop-thief.{topic}.about.{name}"),
            )
            for name, chosen in ways.items()
        ]
        cursor = list(ways).index(now) if now in ways else 0
        return menu(context, tr(f"stop-thief.{topic}.title"), choices, cursor=cursor)

    return Choice(tr(f"stop-thief.{topic}.title"), Open(offer), tr(f"stop-thief.{topic}.{now}"))


def _captures(options: Options, context: Context[Any]) -> Page:
    tr = context.tr
    choices = [
        Choice(tr("stop-thief.goal.quick", count=n), _chosen(replace(options, captures=n)))
        for n in _OFFERED_CAPTURES
    ]
    cursor = (options.captures or USUAL_CAPTURES) - 1
    return menu(context, tr("stop-thief.set-up.captures"), choices, cursor=cursor)


def _switches(options: Options, context: Context[Any]) -> Page:
    tr, level = context.tr, LEVELS[options.rules]
    rules = options.switches or level
    choices = []
    for place, (name, values) in enumerate(_SWITCHES.items()):
        now = getattr(rules, name)
        after = values[(values.index(now) + 1) % len(values)] if now in values else values[0]
        switched = replace(rules, **{name: after})
        changed = replace(options, switches=None if switched == level else switched)
        reply = (*_chosen(changed), Open(partial(_switches, changed)), SetMemo(str(place)))
        label, note = tr(f"stop-thief.switch.{name}"), tr(f"stop-thief.switch.about.{name}")
        choices.append(Choice(label, reply, _setting(tr, name, now), note))
    return menu(context, tr("stop-thief.set-up.switches"), choices)


def _setting(tr: Translator, name: str, value: object) -> str:
    if isinstance(value, bool):
        return tr("common.on" if value else "common.off")
    if isinstance(value, str):
        return "1979" if value == "classic" else "2017"
    return tr("stop-thief.switch.per-cent", count=value) if name == "stays" else str(value)
