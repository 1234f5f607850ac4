"""How the levels, the hands and the thieves compare."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from scanner.core import chance
from scanner.games.stop_thief.rules.hands import Hands
from tools.measure.stop_thief import play
from tools.measure.stop_thief.figure import Figure

HANDS = play.FILES.take("moves", Hands).hands
_NUMBERS = range(1, len(HANDS) + 1)
_TABLES = list(combinations(_NUMBERS, 4))


def duel(one: str, other: str, seeds: range) -> float:
    """The share of two-player games that `one` wins. Hands are dealt by lot, and seats swap."""
    wins = 0
    for seed in seeds:
        levels = (one, other) if seed % 2 else (other, one)
        last = play.end(play.set_up(seed, 2, investigators=play.dealt(seed, 2)), levels)
        wins += levels[last.winner - 1] == one
    return wins / len(seeds)


def levels(seeds: range) -> Iterator[Figure]:
    for one, other in (("sharp", "fair"), ("fair", "easy")):
        yield Figure(f"{one} beats {other}", duel(one, other, seeds), 0.62, 0.85)
    yield Figure("sharp beats the plain rival", duel("sharp", "plain", seeds), 0.6, 1)


def hand_wins(level: str, seeds: range) -> dict[str, float]:
    """Each hand's share of the four-player games that it is in. All 15 tables take turns."""
    games, wins = Counter(), Counter()
    for seed in seeds:
        table = chance.shuffled(seed, "balance", _TABLES[seed % len(_TABLES)])
        games.update(table)
        last = play.end(play.set_up(seed, 4, investigators=table), [level] * 4)
        wins[table[last.winner - 1]] += 1
    return {hand.investigator: wins[at] / games[at] for at, hand in enumerate(HANDS, 1)}


def hands(seeds: range) -> Iterator[Figure]:
    """A hand is in two games out of three, so half as many again are played."""
    seeds = range(seeds.start, seeds.start + len(seeds) * 3 // 2)
    for level in ("fair", "sharp"):
        for name, share in hand_wins(level, seeds).items():
            yield Figure(f"{name} wins, among four {level} robots", share, 0.21, 0.29)


def turns_to_a_capture(thief: str, players: int, seeds: range) -> float:
    turns = captures = 0
    for seed in seeds:
        setup = play.set_up(seed, players, thief=thief, investigators=play.dealt(seed, players))
        for state in play.states(setup, ["sharp"] * players):
            turns += state.under_way
        captures += sum(state.captures)
    return turns / captures


def thieves(seeds: range) -> Iterator[Figure]:
    random, cunning = (turns_to_a_capture(thief, 2, seeds) for thief in ("random", "cunning"))
    name = f"turns to a capture by two sharp robots: cunning {cunning:.1f}, random {random:.1f}"
    yield Figure(name, cunning / random, 1.5, float("inf"), "{:.2f} times")
