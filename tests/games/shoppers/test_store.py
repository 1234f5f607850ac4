"""Each of the store's cards by itself."""

from collections import Counter

import pytest

from scanner.games.shoppers.rules.store import ARROWS, DEPARTMENTS, SIDE, Tile, tiles

CARDS = (*DEPARTMENTS, "warehouse", "entrance")


@pytest.mark.parametrize("card", CARDS)
def test_a_card_is_five_tiles_square_with_an_aisle_through_the_middle_of_each_edge(card):
    plan = tiles(card)
    assert (SIDE, set(plan)) == (5, {(x, y) for x in range(5) for y in range(5)})
    assert Tile.SHELF not in [plan[spot] for spot in ((2, 0), (0, 2), (4, 2), (2, 4))]
    assert Counter(plan.values())[Tile.CHIP] == (3 if card in DEPARTMENTS else 0)


def test_the_store_has_one_prize_and_one_door_between_two_checkouts_and_a_warehouse_teleports():
    def cards_with(tile):
        return [card for card in CARDS for it in tiles(card).values() if it is tile]

    assert (cards_with(Tile.PRIZE), cards_with(Tile.TELEPORT)) == (["electronics"], ["warehouse"])
    front = [tiles("entrance")[x, 4] for x in (1, 2, 3)]
    assert front == [Tile.CHECKOUT, Tile.DOOR, Tile.CHECKOUT]


def test_an_arrow_leads_one_tile_the_way_that_it_is_drawn():
    assert [ARROWS[Tile(mark)] for mark in "<>v"] == [(-1, 0), (1, 0), (0, 1)]
