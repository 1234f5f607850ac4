"""What robots make of a position: the values behind their choices, which games seldom show."""

import zlib
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from scanner.files import game_files
from scanner.games.stop_thief.rules import simulation, threat
from scanner.games.stop_thief.rules.levels import Rules
from scanner.games.stop_thief.rules.movement import Position, legal_moves, starts
from scanner.games.stop_thief.rules.notebook import Notebook
from scanner.games.stop_thief.rules.places import Allowance, city_of
from scanner.games.stop_thief.rules.robots import nearness, odds, thief
from scanner.games.stop_thief.rules.robots.detective import Detective
from tests.games.stop_thief.pawn_table import OURS, Table
from tools.measure import boards

BOARD = OURS["board"]
CITY = city_of(BOARD)


def checksum(values):
    return zlib.crc32(msgspec.json.encode(values))


def positions(count, **options):
    """Player 1's views in the middle of a chase, near the thief, with some cards played."""
    rng, table = Random(1), Table(None, None, players=3, robots=3, **options)
    for number in range(count):
        *_, (move, fits) = simulation.walk(BOARD, table.setup.rules, 1, number, number % 5)
        near = CITY.reach(str(move.space), Allowance(rng.choice([3, 9])))
        hands = table.view.hands
        if hands[0]:
            kept = [it for it in hands[0] if it.effect == "pick-up" or rng.random() < 0.7]
            hands = (tuple(kept), *hands[1:])
        yield replace(
            table.view,
            notebook=fits,
            pawns=tuple(rng.sample(near, 3)),
            hands=hands,
            faces=(1, 3),
            moves=number,
            hauls=number % 7,
            reward=rng.choice([None, 600, 6000]),
            cash=tuple(rng.randrange(2 * it) for it in table.view.cash),
            card=table.setup.deck and rng.choice(table.setup.deck.cards),
        )


@pytest.mark.parametrize(
    ("options", "recorded"),
    [
        ({"robot_level": "easy", "investigators": (6,)}, 701726242),
        ({"robot_level": "fair", "investigators": (5,), "play": "coop"}, 1788710405),
        ({"robot_level": "fair", "investigators": (4,), "play": "quick"}, 3185853845),
        ({"robot_level": "sharp", "investigators": (3,), "rules": "tricky"}, 1532061925),
        (
            {"robot_level": "sharp", "investigators": (2,), "switches": Rules(area=False)},
            4042065388,
        ),
        ({"robot_level": "sharp", "rules": "classic"}, 537445740),
    ],
)
def test_a_detective_values_cards_and_moves_as_when_the_balance_was_measured(options, recorded):
    """If a change is meant, run `make balance` again."""
    values = []
    for view in positions(10, **options):
        known = tuple(range(1, len(view.notebook.positions) + 1))
        robot = Detective(view, 1, known, lambda purpose: zlib.crc32(purpose.encode()) / 2**32)
        values.append(robot.nudge(view.pawns[0]))
        for card in view.hands[0] or [None]:
            values.append((robot.move(card), card and robot._value(card)))
    assert checksum(values) == recorded


@pytest.mark.parametrize(
    ("level", "recorded"), [("easy", 1028892587), (None, 536811449), ("sharp", 4073465683)]
)
def test_a_robot_thief_picks_his_moves_as_when_the_balance_was_measured(level, recorded):
    view = Table(play="heist", robots=2, robot_level=level).view
    rng, routes = Random(1), []
    for hunter in (None, "500", "899", None):
        seen, moves, robbed = replace(view, pawns=("500", hunter)), starts(BOARD, view.rules), set()
        for _ in range(12):
            routes.append(move := thief.choose(seen, moves, robbed, rng.random()))
            robbed |= {move.space} if move.crime else set()
            moves = legal_moves(BOARD, view.rules, move.position)
    assert checksum(routes) == recorded


def test_on_a_large_board_a_robot_thief_weighs_only_some_twenty_starts():
    vaults = game_files.parse("board", boards.hall(7, "crime"), "vaults.csv")
    view = replace(Table(play="heist", robots=2).view, board=vaults)
    first = starts(vaults, view.rules)[:40]
    assert [thief.choose(view, first, (), luck).space for luck in (0, 0.1, 0.99)] == [100, 103, 139]


def test_only_the_twelve_likeliest_spaces_count_and_even_the_least_likely_of_those():
    chances = {space.number: 1 / space.number**2 for space in BOARD.spaces[:13]}
    scores = [
        nearness.scores(CITY, dict(list(chances.items())[:count]), 4, ()) for count in (11, 12, 13)
    ]
    assert scores[0] != scores[1] == scores[2]
    assert nearness.scores(CITY, {505: 0.0001}, 4, ())[CITY.index["505"]] == 255


def test_a_sharp_robot_follows_only_the_sixteen_likeliest_positions():
    fits = Notebook(tuple(Position(space.number) for space in BOARD.spaces[:170:10]))

    def foreseen(*least):
        return odds.foreseen(BOARD, Rules(), fits, (*least, *[9] * 15), 1)

    assert foreseen(0, 0) != foreseen(0, 2) == foreseen(1, 2)


def test_even_a_thief_who_always_stays_is_thought_to_move_now_and_then():
    later = odds.foreseen(BOARD, Rules(stays=100), Notebook((Position(144),)), (1,), 1)
    assert later == pytest.approx({144: 0.99, 153: 0.005, 154: 0.005})


def test_the_cunning_thief_takes_a_throw_of_the_dice_for_seven_steps():
    def margin(**options):
        table = Table(**options).arrange(pawns=("505", "505"))
        return threat.margins(table.setup, table.state, 1)[0][505]

    assert (margin(dice=True), margin()) == (-7, -12)
