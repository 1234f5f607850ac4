"""A hunt in words: for the screen, the voice and the history alike."""

from collections.abc import Sequence
from typing import TypeVar

from scanner.core.events import Event, Roll, Round, Win
from scanner.core.game import Events
from scanner.games.stop_thief.rules import events
from scanner.games.stop_thief.rules.board import indoors
from scanner.games.stop_thief.rules.cards import Card
from scanner.games.stop_thief.rules.places import city_of
from scanner.games.stop_thief.rules.state import View
from scanner.ui.page import Context
from scanner.ui.translation import Translator, spelt

E = TypeVar("E", bound=Event)
Hunt = Context[View]
"""What every page of a game of Stop Thief is made from."""
CRIMES = ("alarm", "linger")


def among(happened: Events, kind: type[E]) -> list[E]:
    """The events of this kind."""
    return [event for event in happened if isinstance(event, kind)]


def area(context: Hunt, number: int | None, *, spoken: bool = False) -> str:
    """The owner's name for it is only shown, since the voice cannot say it."""
    if number is None:
        return ""
    name = "" if spoken else dict(context.view.board.names).get(number, "")
    kind = "building" if indoors(number) else "street"
    return name or context.tr(f"stop-thief.area.{kind}", number=number)


def sound(tr: Translator, name: str) -> str:
    return tr(f"stop-thief.sound.{name}")


def card_name(tr: Translator, card: Card) -> str:
    return tr.column("name", card.name, card.translations)


def card_text(tr: Translator, card: Card) -> str:
    return tr.column("text", card.text, card.translations)


def card_effect(tr: Translator, card: Card) -> str:
    if card.effect in ("table", "tunnel"):
        return card_text(tr, card)
    if card.effect == "none":
        return ""
    return tr(f"stop-thief.effect.{card.effect}", sum=tr.money(card.amount))


def to_add(context: Hunt, happened: Events) -> int:
    """What the table has to put on the box's thief card."""
    view = context.view
    if view.options.bank or view.options.play != "versus":
        return 0
    return view.money.crime * sum(clue.sound in CRIMES for clue in among(happened, events.Clue))


def price_of_crimes(context: Hunt) -> str:
    """What the latest clues have cost, in one short line."""
    tr, last = context.tr, () if context.replayed else context.last
    if amount := to_add(context, last):
        return tr("stop-thief.add", sum=tr.money(amount))
    if raised := among(last, events.Reward):
        key = "stop-thief-pawns.heist.loot" if context.view.thief else "stop-thief.reward-is"
        return tr(key, sum=tr.money(raised[-1].amount))
    return hauls(context) if among(last, events.Haul) else ""


def price_of_a_miss(context: Hunt, player: int) -> list[str]:
    tr, view = context.tr, context.view
    if context.replayed:
        return []
    lines = [hauls(context)] if view.gang else []
    if view.options.play == "versus" and not view.options.bank:
        lines.append(tr("stop-thief.pay", sum=tr.money(view.money.fine)))
    for fine in among(context.last, events.Cash):
        paid = tr("stop-thief.fined", sum=tr.money(-fine.change))
        lines.append(paid if fine.change else tr("stop-thief.no-money"))
    return [*lines, tr("stop-thief.miss-turn")] if player in view.benched else lines


def prize(context: Hunt) -> list[str]:
    """What a capture has brought, and how far it is to victory."""
    tr, view = context.tr, context.view
    if view.gang:
        return [tr("stop-thief.caught-of", count=sum(view.captures), goal=view.goal)]
    if view.options.play == "quick":
        count = view.captures[(view.catcher or 1) - 1]
        return [tr("stop-thief.caught-of", count=count, goal=view.goal)]
    reward = tr.money(view.reward or 0)
    if view.catcher in view.options.robot_seats:
        return [tr("stop-thief.log.gets", player=view.catcher, sum=reward), goal(context)]
    if view.options.bank:
        return [tr("stop-thief.paid", sum=reward), goal(context)]
    take = tr("stop-thief.take-more", sum=reward) if view.reward else tr("stop-thief.take")
    return [take, goal(context)]


def goal(context: Hunt) -> str:
    tr, view = context.tr, context.view
    if view.options.play == "versus":
        return tr("stop-thief.goal.versus", sum=tr.money(view.goal))
    if view.thief:
        return tr("stop-thief-pawns.heist.goal", rounds=view.goal)
    return tr(f"stop-thief.goal.{view.options.play}", count=view.goal)


def hauls(context: Hunt) -> str:
    tr, view = context.tr, context.view
    return tr("stop-thief.hauls", count=view.hauls, loot=view.gang.loot) if view.gang else ""


def double(context: Hunt) -> str:
    """The tip that a person's dice have earned. A robot takes its own."""
    view = context.view
    earned = view.double and view.current not in view.options.robot_seats
    return context.tr("stop-thief-pawns.double") if earned else ""


def thief(context: Hunt) -> str:
    """Who has that role in a heist."""
    return context.tr("stop-thief-pawns.heist.thief", player=context.view.thief)


def heist_lines(context: Hunt, *, spoken: bool = False) -> list[str]:
    """What the table is told as a heist's round opens."""
    tr, view = context.tr, context.view
    start, extra = city_of(view.board).start, view.options.extra_steps
    lines = [
        thief(context),
        tr("stop-thief-pawns.heist.start", space=spelt(start) if spoken else start),
    ]
    # The scanner counts the extra steps into its own cards and dice.
    if extra and not (view.options.pawns or view.options.dice or view.rules.edition == "classic"):
        key = "stop-thief-pawns.heist.more" if extra > 0 else "stop-thief-pawns.heist.fewer"
        lines.append(tr(key, steps=abs(extra)))
    return lines


def got_away(context: Hunt) -> str:
    """What a round with no capture has cost."""
    tr, view = context.tr, context.view
    if not view.thief:
        return hauls(context)
    for getaway in among(context.last, events.Getaway):
        return tr("stop-thief.log.gets", player=getaway.player, sum=tr.money(getaway.loot))
    return tr("stop-thief-pawns.heist.time-up") if among(context.last, events.GotAway) else ""


def record(context: Hunt) -> str:
    tr, view = context.tr, context.view
    if view.winner == "detectives" and (view.record is None or view.hauls < view.record):
        return tr("stop-thief.new-record")
    return "" if view.record is None else tr("stop-thief.record", count=view.record)


def winner(tr: Translator, who: int | str | None) -> str:
    if isinstance(who, int):
        return tr("stop-thief.wins.player", player=who)
    return tr(f"stop-thief.wins.{who}")


def describe(context: Hunt, event: Event) -> str:
    tr = context.tr
    match event:
        case Round(number, place):
            return _joined(tr("common.round", number=number), area(context, place))
        case events.Clue(name, place):
            return _joined(sound(tr, name), area(context, place))
        case Roll(faces, player):
            return tr("stop-thief.log.roll", player=player, count=sum(map(int, faces)))
        case events.Arrest(space, result, player):
            return tr(f"stop-thief.log.{result}", player=player, space=space)
        case events.Cash(player, 0):
            return tr("stop-thief.log.broke", player=player)
        case events.Cash(player, change):
            key = "stop-thief.log.gets" if change > 0 else "stop-thief.log.pays"
            return tr(key, player=player, sum=tr.money(abs(change)))
        case events.Reward(amount):
            return tr("stop-thief.reward-is", sum=tr.money(amount))
        case events.Skipped(player):
            return tr("stop-thief.log.skip", player=player)
        case events.Turn(player):
            return tr("stop-thief.log.turn", player=player)
        case events.GotAway(space):
            return tr("stop-thief.log.away", space=space)
        case Win(player, team):
            return winner(tr, player or team)
    return ""


def taken_back(context: Hunt, happened: Events) -> Sequence[str]:
    """With the box's money, also what has to be handed back."""
    tr, view = context.tr, context.view
    lines = [line for event in happened if (line := describe(context, event))]
    if not lines and among(happened, events.Waiting) and view.under_way:
        lines.append(tr("stop-thief.log.turn", player=view.current))
    if amount := to_add(context, happened):
        lines.append(tr("stop-thief.undo.added", sum=tr.money(amount)))
    if view.options.play == "versus" and not view.options.bank:
        for arrest in among(happened, events.Arrest):
            if arrest.result == "missed":
                fine = tr.money(view.money.fine)
                lines.append(tr("stop-thief.undo.fine", player=arrest.player, sum=fine))
            elif arrest.result == "caught":
                lines.append(tr("stop-thief.undo.reward", player=arrest.player))
    return lines


def _joined(*parts: str) -> str:
    return ": ".join(filter(None, parts))
