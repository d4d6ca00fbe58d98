"""Choosing which tickets to keep."""

import sys
from collections.abc import Sequence
from math import comb
from typing import overload

from routepress.games.rail.play.moves import KeepTickets
from routepress.games.rail.play.table import Position

_MOST_LISTED = 1024


class _Choices(Sequence[KeepTickets]):
    """Every set that may be kept, smallest first. Each is made when asked for: 30 tickets give a billion."""

    def __init__(self, offer: tuple[int, ...], fewest: int) -> None:
        self._offer = offer
        self._counts = range(fewest, len(offer) + 1)

    def __len__(self) -> int:
        # Python has no longer sequence, so an offer of 64 tickets or more lists only its smaller sets.
        return min(sum(comb(len(self._offer), count) for count in self._counts), sys.maxsize)

    @overload
    def __getitem__(self, index: int) -> KeepTickets: ...
    @overload
    def __getitem__(self, index: slice) -> list[KeepTickets]: ...
    def __getitem__(self, index: int | slice) -> KeepTickets | list[KeepTickets]:
        chosen = range(len(self))[index]
        return self._numbered(chosen) if isinstance(chosen, int) else list(map(self._numbered, chosen))

    def _numbered(self, number: int) -> KeepTickets:
        count = self._counts[0]
        while number >= (sets := comb(len(self._offer), count)):
            number, count = number - sets, count + 1
        kept: list[int] = []
        for seen, ticket in enumerate(self._offer, 1):
            if len(kept) < count:
                with_it = comb(len(self._offer) - seen, count - len(kept) - 1)
                if number < with_it:
                    kept.append(ticket)
                else:
                    number -= with_it
        return KeepTickets(tuple(kept))


def options(position: Position) -> Sequence[KeepTickets]:
    choices = _Choices(position.offer, position.must_keep)
    return list(choices) if len(choices) <= _MOST_LISTED else choices


def allows(position: Position, move: KeepTickets) -> bool:
    kept = move.tickets
    return (
        isinstance(kept, tuple)
        and len(kept) >= position.must_keep
        and kept == tuple(ticket for ticket in position.offer if ticket in kept)
    )
