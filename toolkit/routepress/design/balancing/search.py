"""Plays a draft, changes all that is likely to be reported, and plays again."""

from collections.abc import Callable, Hashable, Iterator
from difflib import get_close_matches
from itertools import islice
from math import inf
from typing import Any, NamedTuple

from routepress.core.errors import Problem
from routepress.core.ruleset import Ruleset
from routepress.design.balancing.acceptance import Acceptance, design_warnings
from routepress.design.balancing.changes import ROUTES, TICKETS, Change, Key, value_at
from routepress.design.balancing.concerns import Concern, Risks
from routepress.design.balancing.contract import IsFixed, Sharing
from routepress.design.balancing.figures import Figure
from routepress.design.balancing.forecast import Forecast
from routepress.design.balancing.mends import mends, mends_for_warnings
from routepress.design.balancing.rounds import Round
from routepress.maps.ruleset import MapRuleset
from routepress.simulation import design_checks as checks
from routepress.simulation.tally import Tally

ROUNDS = (
    *((0.5, 0.5), (0.5, 0.25), (0.5, 0.15), (0.5, 0.1), (0.75, 0.06)),
    *((0.75, 0.05), (1, 0.04), (1, 0.03), (1, 0.03), (1, 0.02)),
)
"""Each round's games, as a share of the last check's, and the risk of a finding that it leaves alone.

Early rounds know little, and so change only what is plainly wrong.
"""
_GOOD_ENOUGH = 0.05
_NEGLIGIBLE = 0.004
_CLEARLY_MORE_DOUBT = 0.05
_LUCK_IN_DOUBT = 0.15
"""As a share of it. The last draft is the best known, so it gives way only to one that is clearly better."""
_WORTH_A_SWAP = 0.012
_WORTH_A_LATE_SWAP = {2: 0.02, 1: 0.04, 0: 0.15}
"""By the rounds that are left to measure the new ticket, or a changed route."""
_WORTH_A_LAST_VALUE = 0.04
_WORTH_A_NEW_RULE = 0.06
_MOST_STYLE_CHANGES = 2
_PLAIN = 0.6
_MOST_TRIED = 60
_MOST_FAILED_GUESSES = 2
_ROUNDS_ON_TRIAL = 4
_LEAST_GAIN = 0.01
# How far a change unsettles the other figures, in swapped tickets.
_UPHEAVAL_OF_A_VALUE = 0.3
_UPHEAVAL = {TICKETS: 1, ROUTES: 4}
_UPHEAVAL_OF_A_RULE = 20

Play = Callable[[Ruleset, float], Tally | None]
"""Plays a share of the last check's games on new seeds. None means that the user stopped it."""


class Step(NamedTuple):
    """`why` is the figure that called for the change, or the warning. `rounds` were played before it.

    `undone` is the change that puts its values back.
    """

    change: Change
    why: Figure | str
    rounds: int
    undone: Change


class Draft(NamedTuple):
    ruleset: Ruleset
    steps: tuple[Step, ...] = ()


class Search:
    """`best` is the best draft so far, with its playtest once it has had one."""

    def __init__(self, ruleset: Ruleset, is_fixed: IsFixed, games: int) -> None:
        self._is_fixed, self._games = is_fixed, games
        self._first_warnings = design_warnings(ruleset)
        self._acceptance = Acceptance(ruleset)
        self._draft = Draft(ruleset)
        self._failed: list[Change] = []
        self._upheaval = 0.0
        self.rounds: list[Round] = []
        self.best: tuple[Draft, Tally | None] = self._draft, None

    def run(self, play: Play) -> None:
        self._clear_warnings()
        self.best = self._draft, None
        least_doubt = inf
        for number, (share, allowed) in enumerate(ROUNDS):
            tally = play(self._draft.ruleset, share)
            if tally is None:
                return
            self.rounds.append(Round(tally, self._upheaval))
            risks = Risks(Forecast(self.rounds), self._games)
            concerns = risks.concerns()
            doubt = _doubt(concerns) + 10 * (1 - tally.finished / tally.games)
            if doubt < least_doubt or self._draft is self.best[0]:
                least_doubt, self.best = doubt, (self._draft, tally)
            played = self._draft
            self._take_back_failed_guess()
            if doubt < _GOOD_ENOUGH:
                break
            unmended = self._mend(risks, concerns, allowed, rounds_left=len(ROUNDS) - 1 - number)
            # More games are of no use once all that is in doubt is beyond mending.
            if self._draft is played and doubt - unmended < _GOOD_ENOUGH / 2:
                break
        if self._draft is not played and isinstance(self._draft.ruleset, MapRuleset):
            doubt += _doubt(risks.after(self._draft.ruleset).concerns()) - _doubt(concerns)
        if doubt < least_doubt * (1 + _LUCK_IN_DOUBT) + _CLEARLY_MORE_DOUBT:
            self.best = self._draft, tally

    def _clear_warnings(self) -> None:
        while self._acceptance.warnings(self._draft.ruleset):
            ruleset = self._draft.ruleset
            old = design_warnings(ruleset)
            for change, result in self._allowed(mends_for_warnings(ruleset, self._is_fixed)):
                if len(left := design_warnings(result)) < len(old):
                    codes = [warning.code for warning in left]
                    gone = [w for w in old if codes.count(w.code) < sum(o.code == w.code for o in old)]
                    gone.sort(key=lambda warning: warning.message in (each.message for each in left))
                    self._take(change, result, self._as_first_given(gone[0]))
                    break
            else:
                return

    def _as_first_given(self, warning: Problem) -> str:
        """Its first sentence, with the figures that the designer saw before any change."""
        alike = [each.message for each in self._first_warnings if each.code == warning.code]
        return get_close_matches(warning.message, alike, cutoff=0)[0].split(". ")[0].removesuffix(".")

    def _mend(self, risks: Risks, waiting: list[Concern], allowed: float, rounds_left: int) -> float:
        """Takes the worst first, until the rest are within `allowed`. Gives the doubt that had no mend.

        Each change moves the other tickets, so one is changed only if it still needs it.
        """
        unmended, last = 0.0, ""
        played = {
            (concern.code, concern.number): concern for concern in waiting if concern.risk >= _NEGLIGIBLE / 2
        }
        seen: set[Hashable] = set()
        touched: set[Key] = set()
        while sum(concern.risk for concern in waiting) >= allowed:
            due = [c for c in waiting if c.risk >= _NEGLIGIBLE and (c.code, c.number) in played]
            if not due:
                break
            concern = _next(due, last)
            seen.add(concern.subject)
            may_swap = concern.risk >= _least_risk_for_a_swap(risks, rounds_left)
            options = (
                change
                for change in mends(self._draft.ruleset, risks, concern, may_swap=may_swap)
                if touched.isdisjoint(change.values)
                and concern.risk >= _least_risk(change, concern, rounds_left)
            )
            if concern.code == checks.STYLE and not self._may_mend_styles():
                unmended += concern.doubt
            elif found := next(self._allowed(options), None):
                change, result = found
                touched.update(change.values)
                seen.update(change.values)
                last = concern.code
                self._take(change, result, Figure.of(risks.forecast.tally, played[last, concern.number]))
                if isinstance(result, MapRuleset):
                    risks = risks.after(result)
                    waiting = risks.concerns()
            elif rounds_left not in _WORTH_A_LATE_SWAP and not _may_yet_be_mended(concern):
                unmended += concern.doubt
            waiting = [concern for concern in waiting if concern.subject not in seen]
        return unmended

    def _may_mend_styles(self) -> bool:
        """Such a change upsets every ticket, and one round cannot tell whether it was enough."""
        made = [s for s in self._draft.steps if isinstance(s.why, Figure) and s.why.code == checks.STYLE]
        judged = (
            len(self.rounds) - s.rounds >= (_ROUNDS_ON_TRIAL if s.change.effect == "guess" else 2)
            for s in made
        )
        return len(made) < _MOST_STYLE_CHANGES and all(judged)

    def _allowed(self, changes: Iterator[Change]) -> Iterator[tuple[Change, Ruleset]]:
        free = (change for change in changes if not any(map(self._is_fixed, change.values)))
        for change in islice(free, _MOST_TRIED):
            is_spent = change in self._failed or len(self._failed) >= _MOST_FAILED_GUESSES
            if change.effect == "guess" and is_spent:
                continue
            if accepted := self._acceptance.accepted(self._draft.ruleset, change):
                yield accepted

    def _take(self, change: Change, result: Ruleset, why: Figure | str) -> None:
        undone = Change({key: value_at(self._draft.ruleset, key) for key in change.values})
        self._draft = Draft(result, (*self._draft.steps, Step(change, why, len(self.rounds), undone)))
        if change.effect == "known":
            self._upheaval += _UPHEAVAL_OF_A_VALUE
        else:
            self._upheaval += sum(_UPHEAVAL.get(key[0], _UPHEAVAL_OF_A_RULE) for key in change.values)

    def _take_back_failed_guess(self) -> None:
        """One round may mislead, so the latest is judged again and again, against as many rounds before."""
        step = next((step for step in reversed(self._draft.steps) if step.change.effect == "guess"), None)
        if not (step and isinstance(step.why, Figure)):
            return
        tallies = [played.tally for played in self.rounds]
        since = tallies[step.rounds :]
        if len(since) > _ROUNDS_ON_TRIAL:
            return
        before, after = step.why.gap(tallies[: step.rounds][-len(since) :]), step.why.gap(since)
        has_failed = before - after < max(_LEAST_GAIN, before / 5)
        if has_failed and (undone := self._acceptance.accepted(self._draft.ruleset, step.undone)):
            self._failed.append(step.change)
            self._upheaval += _UPHEAVAL_OF_A_RULE
            self._draft = Draft(undone[1], tuple(s for s in self._draft.steps if s is not step))


def _doubt(concerns: list[Concern]) -> float:
    return sum(concern.doubt for concern in concerns)


def _least_risk_for_a_swap(risks: Risks, rounds_left: int) -> float:
    """Where routes are shared, a swap that no round can check may well harm the others more than it helps."""
    if not rounds_left and isinstance(risks.forecast.hands, Sharing):
        return _PLAIN
    return _WORTH_A_LATE_SWAP.get(rounds_left, _WORTH_A_SWAP)


def _may_yet_be_mended(concern: Concern) -> bool:
    """More games may show a goal that is near its limit to be fair, or show which change would help it."""
    return concern.code in checks.OF_GOALS and concern.risk < _PLAIN


def _next(due: list[Concern], last: str) -> Concern:
    """The worst, with two exceptions. Styles come first, since their mend moves every ticket.

    Strong and weak tickets take turns. Otherwise the average moves, and fair tickets fall out of line.
    """
    return min(due, key=lambda c: (c.code != checks.STYLE, {c.code, last} != {checks.STRONG, checks.WEAK}))


def _least_risk(change: Change, concern: Concern, rounds_left: int) -> float:
    """That makes a change worth it. What cannot be foretold needs rounds to measure it and put it right."""
    if change.effect == "known":
        return _WORTH_A_LAST_VALUE if concern.code in checks.OF_GOALS and not rounds_left else 0
    if all(key[0] == TICKETS for key in change.values):
        return 0
    if not rounds_left:
        return inf
    if change.effect == "guess":
        return _PLAIN
    if concern.code == checks.STYLE:
        # The first round says too little of the styles, and late ones leave no time for the tickets.
        return _WORTH_A_NEW_RULE if _ROUNDS_ON_TRIAL <= rounds_left < len(ROUNDS) - 1 else _PLAIN
    return _WORTH_A_LATE_SWAP.get(rounds_left, 0)


def net_values(original: Ruleset, draft: Draft) -> dict[Key, Any]:
    """Each value that differs in the end."""
    keys = dict.fromkeys(key for step in draft.steps for key in step.change.values)
    values = {key: value_at(draft.ruleset, key) for key in keys}
    return {key: value for key, value in values.items() if _effect(value) != _effect(value_at(original, key))}


def _effect(value: Any) -> Any:
    """A head start of nothing for each seat is no head start."""
    return None if isinstance(value, list) and not any(value) else value
