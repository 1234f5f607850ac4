"""What a player does after rolling: the digits, the list, the checkout and gifts of cash."""

from functools import partial

from msgspec.structs import replace

from scanner.games.shoppers.rules import actions
from scanner.games.shoppers.rules.game import obstacle
from scanner.games.shoppers.rules.state import View
from scanner.games.shoppers.ui import phrases
from scanner.ui import layout
from scanner.ui.page import Act, Back, Context, Home, Open, Page, Reply, SetMemo, Swap
from scanner.ui.screen import Hint, Prose, Screen
from scanner.ui.translation import Translator, sentences
from scanner.ui.widgets import Choice, menu, number, reader

DIGITS: dict[str, actions.Landing] = {
    "1": actions.Draw(),
    "2": actions.Draw(general=True),
    "3": actions.TryPrize(),
    "4": actions.TryPrize(paying=True),
    "5": actions.Teleport(),
    "6": actions.CheckOut(),
    "7": actions.Give(0, 0, 0),
}


def allowed(view: View) -> list[str]:
    if view.winner:
        return []
    return [digit for digit, action in DIGITS.items() if not obstacle(view, type(action))]


def keys(view: View) -> dict[str, Reply]:
    """The keys of a turn. A digit that is not allowed goes to the rules, which say why not."""
    found: dict[str, Reply] = {digit: Act(action) for digit, action in DIGITS.items()}
    for digit, route in (("6", checkout), ("7", partial(_choose_shopper, False))):
        if digit in allowed(view):
            found[digit] = (Home(), Open(route))
    return found | {
        "clue": Act(actions.NextTurn()),
        "tip": (Home(), Open(lists)),
        "0": (Home(), Open(landed)),
    }


def whose_turn(view: View) -> int:
    return view.turn.player if view.turn else 1


def landed(context: Context[View]) -> Page:
    """The digits that can be pressed now, by name."""
    tr, view = context.tr, context.view
    title, replies = tr("shoppers.landed.title"), keys(view)
    if not allowed(view):
        return reader(context, title, [tr("shoppers.landed.nothing")], in_game=True)
    choices = [
        Choice(tr(f"shoppers.landed.{digit}"), replies[digit], key=digit) for digit in allowed(view)
    ]
    page = menu(context, title, choices)
    others = {digit: replies[digit] for digit in DIGITS}
    return replace(page, keys={**others, **page.keys}, in_game=True)


def shopping_list(tr: Translator, view: View, shopper: int) -> tuple[list[tuple[str, ...]], str]:
    """A list's pages, and its speech."""
    wanted = view.lists[shopper - 1]
    name, items = phrases.list_name(tr, wanted), phrases.items(tr, wanted)
    bill = phrases.bill(tr, view, shopper)
    return layout.paginate([name, phrases.in_a_line(items), bill]), sentences(*items, bill)


def lists(context: Context[View]) -> Page:
    """Lists are open: the player's own comes first, and TIP goes on to the others."""
    tr, view = context.tr, context.view
    first = whose_turn(view)
    leaves = []
    for shopper in sorted(view.shoppers, key=lambda shopper: shopper < first):
        pages, speech = shopping_list(tr, view, shopper)
        leaves += [(shopper, page, speech) for page in pages]
    at = int(context.memo or 0) % len(leaves)
    shopper, page, speech = leaves[at]
    title = tr.player(shopper)
    hints = (Hint("tip", tr("common.more")), Hint("*", tr("common.back")))
    screen = Screen(Prose(page), title, hints, shopper, f"{at + 1}/{len(leaves)}")
    own: dict[str, Reply] = {"tip": SetMemo(str(at + 1)), "#": Back()}
    in_play = (
        keys(view)
        if view.turn
        else {"clue": Back() if view.options.tour else Act(actions.NextTurn())}
    )
    return Page(screen, {**in_play, **own}, speech=sentences(title, speech), in_game=True)


def checkout(context: Context[View]) -> Page:
    tr, view = context.tr, context.view
    if "6" not in allowed(view):
        return landed(context)
    player = whose_turn(view)
    title, bill = tr("shoppers.checkout.title"), phrases.bill(tr, view, player)
    items = phrases.items(tr, view.lists[player - 1])
    hints = (Hint("#", tr("shoppers.hint.pay")), Hint("*", tr("common.back")))
    # Five departments and the bill fill the page but never overflow it.
    page = layout.paginate([phrases.in_a_line(items), bill])[0]
    speech = sentences(title, *items, bill, tr("shoppers.checkout.press"))
    screen = Screen(Prose(page), title, hints, player)
    return Page(screen, keys(view) | {"#": Act(actions.CheckOut())}, speech=speech, in_game=True)


def _choose_shopper(taking: bool, context: Context[View]) -> Page:
    tr, view = context.tr, context.view
    player = whose_turn(view)
    choices = [
        Choice(
            tr.player(other),
            Open(partial(_amount, *((other, player) if taking else (player, other)))),
            tr.money(view.seat(other).cash),
            picture=f"player-{other}",
            key=str(other),
        )
        for other in view.shoppers
        if other != player
    ]
    way, other_way = ("take", "give") if taking else ("give", "take")
    turn_round = Swap(partial(_choose_shopper, not taking), "")
    choices.append(Choice(tr(f"shoppers.gift.{other_way}-instead"), turn_round, key="0"))
    return replace(menu(context, tr(f"shoppers.gift.{way}"), choices), in_game=True)


def _amount(giver: int, taker: int, context: Context[View]) -> Page:
    tr = context.tr
    return number(
        context,
        tr("shoppers.gift.amount", player=taker),
        3,
        lambda amount: Act(actions.Give(giver, taker, amount)),
        line=phrases.holding(tr, context.view, giver),
        player=giver,
        in_game=True,
    )
