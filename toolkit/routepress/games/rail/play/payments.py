"""Sets of cards of one colour, with wild cards standing in for any of them."""

from collections.abc import Iterable, Mapping

from routepress.games.rail.play.moves import Cards
from routepress.maps.network import WILD


def payment(color: str, count: int, wilds: int) -> Cards:
    return (color,) * (count - wilds) + (WILD,) * wilds


def payments(hand: Mapping[str, int], colors: Iterable[str], count: int) -> list[Cards]:
    """Every way that a hand can pay `count` cards of any one of the colours."""
    wilds = hand[WILD]
    ways = [
        payment(color, count, used)
        for color in colors
        if hand[color] + wilds >= count
        for used in range(max(0, count - hand[color]), min(wilds, count - 1) + 1)
    ]
    return [*ways, (WILD,) * count] if wilds >= count else ways


def is_payment(hand: Mapping[str, int], colors: tuple[str, ...], count: int, cards: object) -> bool:
    """Whether `cards` is one of `payments`."""
    if not isinstance(cards, tuple) or len(cards) != count:
        return False
    wilds = cards.count(WILD)
    if wilds == count:
        return wilds <= hand[WILD]
    color = cards[0]
    return (
        color in colors
        and wilds <= hand[WILD]
        and count - wilds <= hand[color]
        and cards == payment(color, count, wilds)
    )
