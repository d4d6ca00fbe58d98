"""Gives a finding its cause, and the change that `balance` would try first."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

from routepress.core.errors import Problems
from routepress.core.phrases import capitalized
from routepress.design.balancing.acceptance import Acceptance
from routepress.design.balancing.changes import Change, in_words
from routepress.design.balancing.concerns import Concern, Risks
from routepress.design.balancing.fixed import Fixed
from routepress.design.balancing.forecast import Forecast
from routepress.design.balancing.mends import cause, mends
from routepress.design.balancing.rounds import Round
from routepress.simulation.tally import Tally

_MOST_TRIED = 60


class Adviser:
    def __init__(self, tally: Tally) -> None:
        self._tally, self._ruleset = tally, tally.series.ruleset
        self._is_fixed = Fixed(self._ruleset, Problems())
        self._acceptance = Acceptance(self._ruleset)

    def __call__(self, code: str, number: int) -> str:
        change = self.change(code, number)
        if change is None:
            mend = "No single change that validate accepts was found for it."
        else:
            words = in_words(self._ruleset, change.values)
            mend = f"One thing to try: {words}." if change.effect == "guess" else f"{capitalized(words)}."
            if any(map(self._is_fixed, change.values)):
                mend += " That is fixed, so balance will not do it."
        return f"{cause(self._risks, Concern(code, number))} {mend}".lstrip()

    def change(self, code: str, number: int) -> Change | None:
        """One that touches nothing fixed, if there is any."""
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
        return next((accepted[0] for accepted in tried if accepted), None)

    @cached_property
    def _risks(self) -> Risks:
        return Risks(Forecast([Round(self._tally)]), self._tally.games)
