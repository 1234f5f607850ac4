"""The rules of Shoppers vs. Shoplifters, as far as the scanner keeps them."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from scanner.core.events import Roll, Round, Win
from scanner.core.game import BadOptions, Events, Game, GameData, Refused, with_seat
from scanner.core.highlights import Highlight
from scanner.games.shoppers.rules import actions, events, payments, turns
from scanner.games.shoppers.rules.actions import Action, Landing, Team
from scanner.games.shoppers.rules.cards import DECKS, Cards
from scanner.games.shoppers.rules.lists import Lists, Prices, deal, swapped
from scanner.games.shoppers.rules.state import (
    PLAYERS,
    PRIZE,
    TELEPORTS,
    Options,
    Seat,
    Setup,
    State,
    Turn,
    View,
    usual_shoplifters,
)
from scanner.games.shoppers.rules.store import shuffled_store


class Shoppers(Game[Options, Setup, State, Action, View]):
    name = "shoppers"
    options_type = Options
    setup_type = Setup
    state_type = State
    event_types = (
        events.Swapped,
        events.Skipped,
        events.Drawn,
        events.Affected,
        events.PrizeTried,
        events.PrizeSettled,
        events.Teleported,
        events.Gave,
        events.Paid,
        events.Conceded,
    )

    def prepare(self, options: Options, seed: int, data: GameData) -> Setup:
        players, shoplifters = options.players, options.shoplifters
        if players not in PLAYERS:
            raise BadOptions(f"Shoppers vs. Shoplifters is for 3 to 6 players, not {players}")
        if shoplifters is None:
            shoplifters = usual_shoplifters(players)
        if not 1 <= shoplifters < players:
            raise BadOptions(
                f"{players} players can have 1 to {players - 1} shoplifters, not {shoplifters}"
            )
        lists, prices = data.take("lists", Lists).lists, data.take("prices", Prices)
        cards = data.take("cards", Cards)
        for deck in DECKS:
            if not cards.deck(deck):
                raise BadOptions(f"the {deck} deck has no cards")
        dealt = deal(seed, lists, prices, players - shoplifters, shoplifters)
        return Setup(options, seed, shuffled_store(seed), lists, prices, cards, dealt)

    def start(self, setup: Setup) -> tuple[State, Events]:
        seats = [Seat("shopper", cash=setup.lists[place].cash) for place in setup.dealt]
        seats += [Seat("shoplifter", teleports=TELEPORTS)] * (setup.options.players - len(seats))
        return State(tuple(seats), setup.dealt), (Round(1),)

    def act(self, setup: Setup, state: State, action: Action) -> tuple[State, Events]:
        if state.winner:
            raise Refused("game-over")
        match action:
            case actions.NextTurn():
                return turns.next_turn(setup, state)
            case actions.SwapList(player):
                return _swap_list(setup, state, player)
            case actions.SettlePrize(share):
                return payments.settle_prize(state, share)
            case actions.Concede(team):
                winner: Team = "shoplifters" if team == "shoppers" else "shoppers"
                return replace(state, winner=winner), (events.Conceded(team), Win(team=winner))
        return _land(setup, state, action)

    def view(self, setup: Setup, state: State) -> View:
        lists = tuple(setup.lists[place] for place in state.held)
        return View(
            setup.options,
            setup.store,
            state.seats,
            lists,
            tuple(map(setup.prices.bill, lists)),
            state.round,
            state.turn,
            None if state.winner else turns.pass_the_dice(state)[1],
            state.prize_winner,
            state.winner,
        )

    def summary(self, view: View) -> dict[str, Any]:
        return {
            "turn": view.turn.player if view.turn else None,
            "round": view.round,
            "winner": view.winner,
            "roles": [seat.role for seat in view.seats],
            "cash": [seat.cash for seat in view.seats],
            "teleports": [seat.teleports for seat in view.seats],
            "paid": [seat.paid for seat in view.seats],
            "store": list(view.store),
            "lists": [list(wanted.items) for wanted in view.lists],
            "bills": list(view.bills),
            "shortfall": view.shortfall,
        }

    def highlights(self, setup: Setup, state: State, happened: Events) -> Iterator[Highlight]:
        match happened:
            case (*_, Roll(faces, player)):
                yield Highlight("roll", sum(map(int, faces)), player)
            case (_, events.PrizeTried(True, player)):
                yield Highlight("prize", PRIZE, player)
            case (events.Paid(player), *_):
                yield Highlight("checkout", -state.round, player)


def obstacle(game: State | View, landing: type[Landing]) -> str | None:
    """Why the player whose turn it is may not do a thing of this kind, as a refusal's reason."""
    turn = game.turn
    if turn is None:
        return "roll-first"
    seat = game.seat(turn.player)
    for_shoppers = landing in (actions.TryPrize, actions.CheckOut, actions.Give)
    reasons = {
        "shoppers-only": for_shoppers and seat.role != "shopper",
        "shoplifters-only": landing is actions.Teleport and seat.role != "shoplifter",
        "already-paid": seat.paid and landing is not actions.Give,
        "one-card-a-turn": landing is actions.Draw and turn.drew,
        "prize-gone": landing is actions.TryPrize and game.prize_winner is not None,
        "one-try-a-turn": landing is actions.TryPrize and turn.tried,
        "no-teleports": landing is actions.Teleport and not seat.teleports,
        "no-such-shopper": landing is actions.Give and game.seat(2).role != "shopper",
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _land(setup: Setup, state: State, action: Landing) -> tuple[State, Events]:
    if reason := obstacle(state, type(action)):
        raise Refused(reason, player=state.turn.player if state.turn else 1)
    assert state.turn is not None
    turn: Turn = replace(state.turn, may_share=False)
    state, seat = replace(state, turn=turn), state.seat(turn.player)
    match action:
        case actions.Draw(general):
            return turns.draw(setup, state, turn, "general" if general else seat.role)
        case actions.TryPrize(paying):
            return payments.try_prize(setup, state, turn, paying)
        case actions.Teleport():
            state = state.with_player(turn.player, teleports=seat.teleports - 1)
            return state, (events.Teleported(turn.player, seat.teleports - 1),)
        case actions.CheckOut():
            return payments.check_out(setup, state, turn.player)
        case actions.Give():
            return payments.give(state, turn, action)


def _swap_list(setup: Setup, state: State, player: int) -> tuple[State, Events]:
    if state.turn is not None:
        raise Refused("too-late-to-swap")
    if not 1 <= player <= len(state.held):
        raise Refused("no-such-shopper")
    place = swapped(setup.lists, setup.prices, state.held, player)
    if place is None:
        raise Refused("no-other-list")
    wanted = setup.lists[place]
    state = replace(state, held=with_seat(state.held, player, place))
    return state.with_player(player, cash=wanted.cash), (events.Swapped(player, wanted.name),)


GAME = Shoppers()
