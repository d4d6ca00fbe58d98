"""The deck, the discards and the face-up row."""

from collections.abc import Iterable
from random import Random

from routepress.games.rail.rules import RailRuleset
from routepress.maps.network import WILD

_REDEALS = 20


class CardSupply:
    """The top of `deck` is its end."""

    def __init__(self, rules: RailRuleset, random: Random) -> None:
        self._rules = rules
        self._random = random
        self.deck = [color for color, count in rules.deck.colors.items() for _ in range(count)]
        self.deck += [WILD] * rules.deck.wild
        random.shuffle(self.deck)
        self.discards: list[str] = []
        self.row: list[str] = []

    def draw(self) -> str:
        """An empty deck is rebuilt from the discards."""
        if not self.deck:
            self.deck, self.discards = self.discards, []
            self._random.shuffle(self.deck)
        return self.deck.pop()

    def draw_up_to(self, count: int) -> list[str]:
        return [self.draw() for _ in range(min(count, len(self.deck) + len(self.discards)))]

    def take(self, card: str) -> None:
        self.row.remove(card)
        self.fill_row()

    def discard(self, cards: Iterable[str]) -> None:
        self.discards += cards
        self.fill_row()

    def fill_row(self) -> None:
        """A row with too many wild cards is dealt again, unless too few other cards remain to mend it."""
        self._deal_row()
        redeals = 0
        while self.row.count(WILD) >= self._rules.wild_limit and self._others_left() >= self._others_needed():
            needed = self._others_needed()
            self.discards += self.row
            self.row = []
            redeals += 1
            if redeals > _REDEALS:
                self._stack_others(needed)
            self._deal_row()

    def _deal_row(self) -> None:
        while len(self.row) < self._rules.face_up and (self.deck or self.discards):
            self.row.append(self.draw())

    def _others_needed(self) -> int:
        return len(self.row) - self._rules.wild_limit + 1

    def _others_left(self) -> int:
        return sum(len(pile) - pile.count(WILD) for pile in (self.deck, self.discards, self.row))

    def _stack_others(self, count: int) -> None:
        """Where nearly every card is wild, chance could take for ever to give a row that may stand."""
        cards = self.deck + self.discards
        self._random.shuffle(cards)
        others = [card for card in cards if card != WILD][:count]
        for card in others:
            cards.remove(card)
        self.deck, self.discards = cards + others, []
