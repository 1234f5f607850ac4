"""The rules of Lilla tjuv & polis, as far as the scanner keeps them.

A place is a field and a spot as they are typed: 23 is the third spot of the second field.
"""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from scanner.core import chance
from scanner.core.events import Event, Roll, Round, Win
from scanner.core.game import BadOptions, Events, Game, GameData, Refused, left_of, with_seat
from scanner.core.highlights import Highlight

PLAYERS = (2, 3, 4)
FIELDS, SPOTS = 4, 8
PLACES = tuple(10 * field + spot for field in range(1, FIELDS + 1) for spot in range(1, SPOTS + 1))
NAUGHTY = 21
JAIL = 5

SQUARES = 28
STARTS = (0, 9, 14, 23)
"""On our printed board, each colour's square. They are counted clockwise from the top left."""

Mode = Literal["companion", "scanner", "pictures"]
"""Who knows which robbers are naughty: the box's stickers in `companion`, and else the scanner.
In `pictures` it also follows the officers round our printed board."""
Face = int | Literal["escape", "star"]
FACES: tuple[Face, ...] = (1, 2, 3, 4, "escape", "star")


class Options(Struct, frozen=True):
    players: int = 2
    mode: Mode = "companion"


class Setup(Struct, frozen=True):
    options: Options
    seed: int


class View(Struct, frozen=True):
    mode: Mode
    jails: tuple[int, ...]
    rolls: int = 0
    face: Face | None = None
    checks: int = 0
    """How many checks the latest roll still gives."""
    checked: int | None = None
    """The place checked since that roll."""
    empty: tuple[int, ...] = ()
    loose: tuple[int, ...] = ()
    """For each robber who waits to be given a spot, the player whose jail he left."""
    walked: tuple[int, ...] = ()
    """In `pictures` mode, how far each officer is from its start."""

    @property
    def turn(self) -> int | None:
        return (self.rolls - 1) % len(self.jails) + 1 if self.rolls else None

    @property
    def next_to_roll(self) -> int:
        return self.rolls % len(self.jails) + 1

    @property
    def round(self) -> int:
        return max(0, self.rolls - 1) // len(self.jails) + 1

    @property
    def winner(self) -> int | None:
        return self.jails.index(JAIL) + 1 if JAIL in self.jails else None

    @property
    def to_act(self) -> int:
        """Whom the table is waiting for."""
        if self.loose:
            return left_of(self.loose[0], len(self.jails))
        return (self.checks and self.turn) or self.next_to_roll


class State(Struct, frozen=True):
    view: View
    naughty: tuple[int, ...] = ()
    """The places that hide loot, unless in `companion` mode: the game's only secret."""


class RollDie(Struct, frozen=True):
    pass


class Answer(Struct, frozen=True):
    """What the sticker says, in `companion` mode."""

    naughty: bool


class Check(Struct, frozen=True):
    place: int


class PutBack(Struct, frozen=True):
    place: int


class Correct(Struct, frozen=True):
    player: int
    jailed: int


Action = RollDie | Answer | Check | PutBack | Correct


class Checked(Event, frozen=True, tag="check"):
    naughty: bool
    player: int
    place: int | None = None


class Escaped(Event, frozen=True, tag="escape"):
    player: int


class Placed(Event, frozen=True, tag="place"):
    player: int
    place: int


class Corrected(Event, frozen=True, tag="jail"):
    player: int
    before: int
    after: int
    places: tuple[int, ...] = ()
    """Where the robbers that were added came from, where the scanner hides them."""


def field_at(square: int) -> int:
    """The field beside a square of our printed board. Each has the seven round its corner."""
    return (1, 2, 4, 3)[(square + 2) % SQUARES // 7]


def field_beside(colour: int, walked: int) -> int:
    return field_at(STARTS[colour - 1] + walked)


def obstacle(view: View, action: Action) -> str | None:
    """The reason to refuse an action. It comes from the view, so no refusal gives a robber away."""
    reasons: dict[str, object]
    match action:
        case Correct(player, jailed):
            if not (1 <= player <= len(view.jails) and 0 <= jailed <= JAIL):
                return "no-such-jail"
            reasons = {
                "game-over": view.winner and jailed == JAIL,
                "no-change": view.jails[player - 1] == jailed,
            }
        case _ if view.winner:
            return "game-over"
        case RollDie():
            reasons = {"put-back-first": view.loose, "check-first": view.checks}
        case Answer():
            reasons = {"wrong-mode": view.mode != "companion", "roll-first": not view.checks}
        case Check(place):
            reasons = {
                "wrong-mode": view.mode == "companion",
                "put-back-first": view.loose,
                "roll-first": not view.checks,
                "no-such-spot": place not in PLACES,
                "empty-spot": place in view.empty,
                "same-robber": place == view.checked,
            }
        case PutBack(place):
            reasons = {
                "nobody-loose": not view.loose,
                "no-such-spot": place not in PLACES,
                "spot-taken": place not in view.empty,
            }
    return next((reason for reason, holds in reasons.items() if holds), None)


class Lilla(Game[Options, Setup, State, Action, View]):
    name = "lilla"
    options_type = Options
    setup_type = Setup
    state_type = State
    event_types = (Checked, Escaped, Placed, Corrected)

    def prepare(self, options: Options, seed: int, data: GameData) -> Setup:
        if options.players not in PLAYERS:
            raise BadOptions(f"Lilla tjuv & polis is for 2 to 4 players, not {options.players}")
        return Setup(options, seed)

    def start(self, setup: Setup) -> tuple[State, Events]:
        mode = setup.options.mode
        dealt = chance.shuffled(setup.seed, "robbers", PLACES) if mode != "companion" else ()
        zeros = (0,) * setup.options.players
        view = View(mode, zeros, walked=zeros if mode == "pictures" else ())
        return State(view, dealt[:NAUGHTY]), (Round(1),)

    def act(self, setup: Setup, state: State, action: Action) -> tuple[State, Events]:
        if reason := obstacle(state.view, action):
            raise Refused(reason)
        match action:
            case RollDie():
                state, events = _roll(setup, state)
            case Answer(naughty):
                state, events = _check(state, naughty, None)
            case Check(place):
                state, events = _check(state, place in state.naughty, place)
            case PutBack(place):
                state, events = _put_back(state, place)
            case Correct(player, jailed):
                state, events = _correct(setup, state, player, jailed)
        winner = state.view.winner
        return state, (*events, Win(winner)) if winner else events

    def view(self, setup: Setup, state: State) -> View:
        return state.view

    def summary(self, view: View) -> dict[str, Any]:
        return {
            "turn": view.turn,
            "round": view.round,
            "winner": view.winner,
            "jails": list(view.jails),
            "checks": 0 if view.winner else view.checks,
            "loose": len(view.loose),
        }

    def highlights(self, setup: Setup, state: State, events: Events) -> Iterator[Highlight]:
        match events[0]:
            case Checked(True, player):
                yield Highlight("first-catch", 0, player)
        if state.view.winner:
            for player, jailed in enumerate(state.view.jails, 1):
                if 0 < jailed < JAIL:
                    yield Highlight("runner-up", jailed, player)


def _without(numbers: tuple[int, ...], number: int) -> tuple[int, ...]:
    at = numbers.index(number)
    return numbers[:at] + numbers[at + 1 :]


def _jailed(view: View, player: int, more: int) -> View:
    return replace(view, jails=with_seat(view.jails, player, view.jails[player - 1] + more))


def _freed(state: State, player: int) -> State:
    view = _jailed(state.view, player, -1)
    loose = (*view.loose, player) if view.mode != "companion" else ()
    return replace(state, view=replace(view, loose=loose))


def _caught(state: State, player: int, place: int | None) -> State:
    view = _jailed(state.view, player, 1)
    if place is None:
        return replace(state, view=view)
    return State(replace(view, empty=(*view.empty, place)), _without(state.naughty, place))


def _roll(setup: Setup, state: State) -> tuple[State, Events]:
    before, player = state.view, state.view.next_to_roll
    face = chance.pick(setup.seed, "die", before.rolls, FACES)
    checks = 0 if face == "escape" else 2 if face == "star" else 1
    view = replace(before, rolls=before.rolls + 1, face=face, checks=checks, checked=None)
    if view.walked and isinstance(face, int):
        walked = (view.walked[player - 1] + face) % SQUARES
        view = replace(view, walked=with_seat(view.walked, player, walked))
    state = replace(state, view=view)
    events: Events = (Round(view.round),) if view.round > before.round else ()
    events += (Roll((face,), player),)
    if face == "escape" and view.jails[player - 1]:
        return _freed(state, player), (*events, Escaped(player))
    return state, events


def _check(state: State, naughty: bool, place: int | None) -> tuple[State, Events]:
    view, player = state.view, state.view.to_act
    state = replace(state, view=replace(view, checks=view.checks - 1, checked=place))
    return _caught(state, player, place) if naughty else state, (Checked(naughty, player, place),)


def _put_back(state: State, place: int) -> tuple[State, Events]:
    view = state.view
    after = replace(view, empty=_without(view.empty, place), loose=view.loose[1:])
    return State(after, (*state.naughty, place)), (Placed(view.to_act, place),)


def _correct(setup: Setup, state: State, player: int, jailed: int) -> tuple[State, Events]:
    """A robber taken out of the jail waits for a spot. One put in is a waiting or a hidden one."""
    before, places = state.view.jails[player - 1], []
    for _ in range(before - jailed):
        state = _freed(state, player)
    for _ in range(jailed - before):
        view, place = state.view, None
        if view.loose:
            state = replace(state, view=replace(view, loose=view.loose[:-1]))
        elif view.mode != "companion":
            place = chance.pick(setup.seed, "corrections", view.rolls, state.naughty)
            places.append(place)
        state = _caught(state, player, place)
    return state, (Corrected(player, before, jailed, tuple(places)),)


GAME = Lilla()
