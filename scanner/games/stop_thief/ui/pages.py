"""The pages off the main one: an arrest, the scores, the bank, and putting things right."""

from collections.abc import Callable, Sequence
from functools import partial

from scanner.core.game import left_of
from scanner.games.stop_thief.board_check import entry
from scanner.games.stop_thief.rules import actions
from scanner.games.stop_thief.rules.cards import MOST_MONEY
from scanner.games.stop_thief.rules.places import ends
from scanner.games.stop_thief.ui import faces, history, phrases, recap, sound_lesson
from scanner.games.stop_thief.ui.pawns import words as pawn_words
from scanner.games.stop_thief.ui.phrases import Hunt
from scanner.ui.page import Act, Back, Home, Open, Page, Play, Reply, SetMemo, Swap
from scanner.ui.screen import Hint, Row, Rows, Screen
from scanner.ui.translation import sentences
from scanner.ui.widgets import Choice, confirm, menu, number, reader

MONEY_PLACES = len(str(MOST_MONEY))


def arrest(player: int, context: Hunt, unknown: int | None = None) -> Page:
    """`unknown` is a number that has just been refused, since our map lacks it."""
    tr, view = context.tr, context.view
    arresters, players = view.arresters, len(view.arresters)
    line = ""
    if history.has_arrested(context.history, player):
        line = tr("stop-thief.arrested-already")
    elif view.pawns and (place := view.pawns[player - 1]):
        line = tr("stop-thief-pawns.arrest-here", spaces=", ".join(map(str, ends(place))))
    # A nervous second press of ARREST must not change the arrester.
    extra: dict[str, Reply] = {"arrest": SetMemo(context.memo)}
    if players > 1 and player in arresters:
        extra["B"] = Swap(partial(arrest, arresters[(arresters.index(player) + 1) % players]))
    if unknown:
        line, extra["tip"] = entry.offer(tr), entry.my_board_differs(unknown)

    def attempt(space: int) -> Reply:
        act = Act(actions.TryArrest(space, player))
        if space in view.board.by_number or space < 100:
            return act
        return Swap(partial(arrest, player, unknown=space), ""), act

    return number(
        context,
        tr("stop-thief.arrest", player=player),
        3,
        attempt,
        exact=True,
        line=line,
        player=player,
        extra=extra,
        extra_hint=Hint("B", tr("stop-thief.hint.who")) if players > 1 else None,
        in_game=True,
    )


def pick_player(
    title: str, then: Callable[[int], Reply], but: int | None, context: Hunt, *, back: bool = True
) -> Page:
    tr, view = context.tr, context.view
    players = [player for player in view.players if player != but]
    choices = [
        Choice(
            tr.name_or_colour(p), then(p), _standing(context, p), picture=f"player-{p}", key=str(p)
        )
        for p in players
    ]
    cursor = players.index(view.current) if view.current in players else 0
    return menu(context, title, choices, cursor=cursor, back=back)


def _picking(context: Hunt, key: str, then: Callable[[int], Reply], but: int | None = None) -> Open:
    return Open(partial(pick_player, context.tr(key), then, but))


def declaring(context: Hunt) -> Open:
    return _picking(context, "stop-thief.ask.winner", lambda player: Act(actions.Declare(player)))


def _standing(context: Hunt, player: int) -> str:
    tr, view = context.tr, context.view
    if view.cash:
        return tr.money(view.cash[player - 1])
    return tr("stop-thief.captures", count=view.captures[player - 1])


def scores(context: Hunt) -> Page:
    tr, view = context.tr, context.view
    turn = tr("stop-thief.has-turn")
    rows = tuple(
        Row(
            tr.name_or_colour(p) + (f" {turn}" if p == view.current else ""),
            _standing(context, p),
            picture=f"player-{p}",
        )
        for p in view.players
    )
    keys: dict[str, Reply] = {"#": Back()}
    hints = [Hint("*", tr("common.back"))]
    if view.winner is None and view.options.bank:
        keys["2"] = Open(_bank)
        hints.insert(0, Hint("2", tr("stop-thief.hint.bank")))
    if view.winner is None and len(rows) > 1:
        keys["1"] = _picking(context, "stop-thief.ask.turn", lambda p: Act(actions.SetTurn(p)))
        hints.insert(0, Hint("1", tr("stop-thief.hint.turn")))
    title, hauls = phrases.goal(context), phrases.hauls(context)
    said = [sentences(tr.player(p), _standing(context, p)) for p in view.players]
    whose = tr("stop-thief.log.turn", player=view.current)
    speech = sentences(whose, *said, hauls, title, phrases.record(context))
    screen = Screen(Rows(rows), title, tuple(hints), corner=hauls)
    return Page(screen, keys, speech=speech, in_game=True)


def _sum(title: str, line: str, then: Callable[[int], actions.Action], context: Hunt) -> Page:
    return number(context, title, MONEY_PLACES, lambda sum: Act(then(sum)), line=line)


def reward(context: Hunt) -> Page:
    tr, now = context.tr, context.view.reward
    line = tr("stop-thief.reward-is", sum=tr.money(now)) if now is not None else ""
    return _sum(tr("stop-thief.bank.reward"), line, actions.SetReward, context)


def _bank(context: Hunt) -> Page:
    tr, view = context.tr, context.view

    def paying(payer: int, payee: int) -> Open:
        title = tr("stop-thief.bank.paying", player=payer, other=payee)
        line = tr("stop-thief.bank.has", player=payer, sum=_standing(context, payer))
        return Open(partial(_sum, title, line, partial(actions.Pay, payer, payee)))

    def to_whom(payer: int) -> Open:
        if view.options.players == 2:
            return paying(payer, left_of(payer, 2))
        return _picking(context, "stop-thief.ask.payee", partial(paying, payer), payer)

    def correcting(player: int) -> Open:
        line = tr("stop-thief.bank.has", player=player, sum=_standing(context, player))
        title = tr("stop-thief.bank.correct")
        return Open(partial(_sum, title, line, partial(actions.SetCash, player)))

    choices = [
        Choice(tr("stop-thief.bank.pay"), _picking(context, "stop-thief.ask.payer", to_whom)),
        Choice(
            tr("stop-thief.bank.correct"), _picking(context, "stop-thief.ask.whose", correcting)
        ),
    ]
    if view.phase == "chase" and view.notebook:
        choices.append(Choice(tr("stop-thief.bank.reward"), Open(reward)))
    if view.card:
        choices.append(Choice(tr("stop-thief.bank.card"), Open(_poster)))
    choices.append(_collecting(context))
    if view.phase == "chase" and view.notebook and view.reward is not None:
        choices.append(Choice(tr("stop-thief.bank.bonus"), Open(_bonus), key="6"))
    corner = tr("stop-thief.bank.shortcuts") if choices[-1].key == "6" else ""
    return menu(context, tr("stop-thief.bank.title"), choices, corner=corner)


def _collecting(context: Hunt) -> Choice:
    """The movement card that takes money from a rival, for the player whose turn it is."""
    tr, view = context.tr, context.view
    taker, amount = view.catcher or view.current, view.money.crime

    def taking(rival: int) -> Reply:
        return Act(actions.Pay(rival, taker, amount))

    title = tr("stop-thief.ask.take", sum=tr.money(amount))
    reply: Reply = Open(partial(pick_player, title, taking, taker))
    if view.options.players == 2:
        reply = taking(left_of(taker, 2))
    return Choice(tr("stop-thief.bank.collect", sum=tr.money(amount)), reply, key="5")


def _bonus(context: Hunt) -> Page:
    """A digit adds that many thousands, or hundreds in the 1979 game; 0 adds half of one."""
    tr, view = context.tr, context.view
    sums = [*(view.money.crime * digit for digit in range(1, 10)), view.money.crime // 2]
    choices = [
        Choice(tr.money(sum), Act(actions.SetReward((view.reward or 0) + sum))) for sum in sums
    ]
    return menu(context, tr("stop-thief.bank.bonus"), choices)


def poster_lines(context: Hunt) -> list[str]:
    tr, card = context.tr, context.view.card
    if card is None:
        return []
    reward = tr("stop-thief.reward-is", sum=tr.money(context.view.reward or 0))
    lines = (phrases.card_name(tr, card), reward, phrases.card_effect(tr, card))
    return [*filter(None, lines), *pawn_words.limits(context)]


def _poster(context: Hunt) -> Page:
    tr, card = context.tr, context.view.card
    lines = [*poster_lines(context), phrases.card_text(tr, card) if card else ""]
    title, face = tr("stop-thief.wanted"), faces.at_large(context.view)
    return reader(context, title, list(dict.fromkeys(lines)), picture=face, in_game=True)


def _give_up(context: Hunt) -> Page:
    tr = context.tr
    note = tr("stop-thief.give-up.coop" if context.view.gang else "stop-thief.give-up.note")
    note = tr("stop-thief-pawns.heist.give-up") if context.view.thief else note
    return confirm(context, tr("stop-thief.give-up.ask"), [note], Act(actions.GiveUp()))


def rows(context: Hunt) -> Sequence[Choice]:
    """The hunt's part of the menu."""
    tr, view = context.tr, context.view
    playing = view.winner is None
    chasing = playing and view.phase == "chase" and not view.waiting
    by_hand = playing and view.options.play == "versus" and not view.options.bank
    again = recap.clue_frames(context, view.clues, tr("stop-thief.menu.replay"))
    offered: list[tuple[bool, str, Reply]] = [
        (chasing, "missed", Act(actions.MissedClue())),
        (bool(view.clues), "replay", (Home(), Play(again))),
        (chasing, "notebook", Open(recap.notebook)),
        (bool(view.route), "route", Open(recap.route_page)),
        (True, "learn", Open(sound_lesson.sounds)),
        (chasing, "give-up", Open(_give_up)),
        (by_hand, "winner", declaring(context)),
    ]
    return [Choice(tr(f"stop-thief.menu.{row}"), reply) for shown, row, reply in offered if shown]
