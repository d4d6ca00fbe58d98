"""Gives a finding its cause, and the change that `balance` would try first."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, islice
from typing import Any

from routepress.core.errors import Problems
from routepress.core.phrases import capitalized
from routepress.design.balancing.acceptance import Acceptance
from routepress.design.balancing.changes import Change, Key, in_words
from routepress.design.balancing.concerns import Concern, Risks
from routepress.design.balancing.figures import Figure
from routepress.design.balancing.fixed import Fixed
from routepress.design.balancing.forecast import Forecast
from routepress.design.balancing.mends import cause, mends
from routepress.design.balancing.rounds import Round
from routepress.simulation.design_checks import OF_GOALS
from routepress.simulation.tally import Tally

_MOST_TRIED = 60


class Adviser:
    """All that it advises of one playtest can be done together, wherever some change allows that."""

    def __init__(self, tally: Tally) -> None:
        self._tally, self._ruleset = tally, tally.series.ruleset
        self._is_fixed = Fixed(self._ruleset, Problems())
        self._acceptance = Acceptance(self._ruleset)
        self._advised: dict[Key, Any] = {}

    def __call__(self, code: str, number: int) -> str:
        change = self.change(code, number)
        if change is None:
            mend = "No single change that validate accepts was found for it."
        else:
            mend = self._in_words(change, Concern(code, number))
            if self._goes_with_the_rest(change):
                self._advised |= change.values
            else:
                mend += " That clashes with the advice above, so do one and playtest again."
            if any(map(self._is_fixed, change.values)):
                mend += " That is fixed, so balance will not do it."
        return f"{cause(self._risks, Concern(code, number))} {mend}".lstrip()

    def change(self, code: str, number: int) -> Change | None:
        """One that touches nothing fixed and goes with the advice so far, if there is any."""
        fixed: list[Change] = []

        def free() -> Iterator[Change]:
            for change in mends(self._ruleset, self._risks, Concern(code, number, is_found=True)):
                if any(map(self._is_fixed, change.values)):
                    fixed.append(change)
                else:
                    yield change

        return self._first_accepted(free()) or self._first_accepted(fixed)

    def _first_accepted(self, changes: Iterable[Change]) -> Change | None:
        tried = (self._acceptance.accepted(self._ruleset, change) for change in islice(changes, _MOST_TRIED))
        accepted = (each[0] for each in tried if each)
        if (first := next(accepted, None)) is None:
            return None
        return next(filter(self._goes_with_the_rest, chain([first], accepted)), first)

    def _goes_with_the_rest(self, change: Change) -> bool:
        if any(self._advised.get(key, new) != new for key, new in change.values.items()):
            return False
        both = Change({**change.values, **self._advised})
        return not self._advised or self._acceptance.accepted(self._ruleset, both) is not None

    def _in_words(self, change: Change, concern: Concern) -> str:
        words = in_words(self._ruleset, change.values)
        if change.effect == "guess":
            return f"One thing to try: {words}."
        if concern.code in OF_GOALS and Figure.of(self._tally, concern).is_beside(change):
            noun = self._tally.series.engine.goal_noun
            return f"Routes serve everyone, so changing another {noun} helps: {words}."
        return f"{capitalized(words)}."

    @cached_property
    def _risks(self) -> Risks:
        return Risks(Forecast([Round(self._tally)]), self._tally.games)
