"""Whose turn it is, and what a card does."""

from msgspec.structs import replace

from scanner.core import chance
from scanner.core.events import Event, Roll, Round, Win
from scanner.core.game import Events, left_of
from scanner.games.shoppers.rules.cards import DECKS, Card, Deck
from scanner.games.shoppers.rules.events import Affected, Drawn, Skipped
from scanner.games.shoppers.rules.state import ROUNDS, Setup, State, Turn

MOST_TELEPORTS = 9
MOST_MISSES = ROUNDS


def pass_the_dice(state: State) -> tuple[State, int | None, Events]:
    """Finds who rolls next, past those who have paid or miss a turn. None after the last round."""
    if state.turn is None:
        return state, 1, ()
    player = state.turn.player
    if state.turn.again and not state.seat(player).paid:
        return state, player, ()
    events: list[Event] = []
    while True:
        player = left_of(player, len(state.seats))
        if player == 1:
            if state.round == ROUNDS:
                return state, None, tuple(events)
            state = replace(state, round=state.round + 1)
            events.append(Round(state.round))
        seat = state.seat(player)
        if seat.paid:
            continue
        if not seat.misses:
            return state, player, tuple(events)
        state = state.with_player(player, misses=seat.misses - 1)
        events.append(Skipped(player))


def next_turn(setup: Setup, state: State) -> tuple[State, Events]:
    state, player, events = pass_the_dice(state)
    if player is None:
        return replace(state, winner="shoplifters"), (*events, Win(team="shoplifters"))
    faces = chance.dice(setup.seed, "dice", state.rolls, state.seat(player).dice)
    state = replace(state, turn=Turn(player, faces), rolls=state.rolls + 1)
    return state.with_player(player, dice=2), (*events, Roll(faces, player))


def draw(setup: Setup, state: State, turn: Turn, deck: Deck) -> tuple[State, Events]:
    cards, pile = setup.cards.deck(deck), DECKS.index(deck)
    place = chance.draw(setup.seed, f"deck/{deck}", state.draws[pile], range(len(cards)))
    card = cards[place]
    draws = tuple(count + (at == pile) for at, count in enumerate(state.draws))
    turn = replace(turn, drew=True, again=card.effect == "extra-turn")
    state = replace(state, draws=draws, turn=turn)
    events: list[Event] = [
        Drawn(deck, f"{deck}-{place + 1}", card.text, turn.player, card.translations)
    ]
    for player in affected_by(card, state, turn.player):
        state, amount = _apply(card, state, player)
        if amount is not None:
            events.append(Affected(player, card.effect, amount))
    return state, tuple(events)


def affected_by(card: Card, state: State, drawer: int) -> list[int]:
    """The players whom a card is about. It never touches a shopper who has paid."""
    if card.who == "you":
        return [drawer]
    return [
        player
        for player, seat in enumerate(state.seats, 1)
        if not seat.paid and card.who in ("everyone", f"{seat.role}s")
    ]


def _apply(card: Card, state: State, player: int) -> tuple[State, int | None]:
    """The amount is None where the scanner has nothing to keep for this player."""
    seat = state.seat(player)
    match card.effect, seat.role:
        case "cash", "shopper":
            more = max(card.amount, -seat.cash)
            return state.with_cash(player, more), more
        case "teleports", "shoplifter":
            left = min(max(seat.teleports + card.amount, 0), MOST_TELEPORTS)
            return state.with_player(player, teleports=left), left - seat.teleports
        case "miss-turn", _:
            misses = min(seat.misses + card.amount, MOST_MISSES)
            return state.with_player(player, misses=misses), misses - seat.misses
        case "dice", _:
            return state.with_player(player, dice=card.amount), card.amount
        case "extra-turn", _:
            return state, 1
    return state, None
