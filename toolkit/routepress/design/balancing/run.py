"""One run of `balance`: search, write, and check what was written on seeds that the search never saw."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from pathlib import Path
from random import Random
from threading import Event
from typing import NamedTuple

from routepress.core.errors import Problems, RoutepressError
from routepress.core.ruleset import Ruleset
from routepress.design.balancing.advice import Adviser
from routepress.design.balancing.changes import distinct_tickets
from routepress.design.balancing.fixed import Fixed
from routepress.design.balancing.outcome import Balanced, made_changes
from routepress.design.balancing.saving import refuse_unless_writable, save_values
from routepress.design.balancing.search import Draft, Search, net_values
from routepress.design.review import review
from routepress.loader.bundled import RULESET_FILE
from routepress.loader.ruleset import load_ruleset
from routepress.maps.ruleset import MapRuleset
from routepress.simulation.findings import find
from routepress.simulation.playtest import run_playtest, usual_players
from routepress.simulation.runner import gentle_interrupt
from routepress.simulation.series import Bots
from routepress.simulation.tally import Tally


class Progress(NamedTuple):
    """`round` counts from 1, and is None in the last check. `played` of its `games` are done."""

    round: int | None
    played: int
    games: int


class Settings(NamedTuple):
    games: int
    players: int | None
    seed: int
    jobs: int | None
    bots: Bots | None
    on_game: Callable[[Progress], None] | None


class _StoppedError(Exception):
    pass


class _Table:
    """Plays each playtest on a seed of its own."""

    def __init__(self, settings: Settings, stop: Event) -> None:
        self._settings, self._stop = settings, stop
        self._seeds = Random(f"balance {settings.seed}")
        self._rounds = 0
        self.played = 0

    def play_round(self, ruleset: Ruleset, share: float) -> Tally | None:
        self._rounds += 1
        return self.play(ruleset, max(round(share * self._settings.games), 1), self._rounds)

    def play(self, ruleset: Ruleset, games: int, number: int | None = None) -> Tally | None:
        settings, before = self._settings, self.played

        def count() -> None:
            self.played += 1
            if settings.on_game:
                settings.on_game(Progress(number, self.played - before, games))
            if self._stop.is_set():
                raise _StoppedError

        try:
            return run_playtest(
                ruleset,
                games=games,
                players=settings.players,
                seed=self._seeds.randrange(10**6, 10**9),
                jobs=settings.jobs,
                bots=settings.bots,
                on_game=count,
            ).tally
        except _StoppedError:
            return None


def run_balance(ruleset: Ruleset, folder: Path | None, settings: Settings, *, force: bool) -> Balanced:
    """With no `folder`, the ruleset's own files are edited."""
    out = folder / RULESET_FILE if folder else None
    refuse_unless_writable(ruleset, out, force=force)
    problems = Problems()
    search = Search(ruleset, Fixed(ruleset, problems), settings.games)
    if list(problems):  # a misspelt name would leave unguarded what the designer meant to keep
        raise RoutepressError([replace(problem, severity="error") for problem in problems])
    with gentle_interrupt() as stop:
        table = _Table(settings, stop)
        search.run(table.play_round)
        draft, last = search.best
        rewrite = save_values(ruleset, net_values(ruleset, draft), out, force=force)
        saved = load_ruleset(out or ruleset.reference, ruleset.source.allowed)
        check = None if stop.is_set() else table.play(saved, settings.games)
    known = check or last
    return Balanced(
        ruleset=saved,
        written=[*rewrite.files, *rewrite.assets],
        copied_in=rewrite.copied_in,
        changes=made_changes(ruleset, draft, search.rounds, _in_order_of(draft, check) if check else last),
        findings=find(known, None, Adviser) if known else [],
        warnings=review(saved) if check else [],
        players=settings.players or usual_players([ruleset]),
        games=table.played,
        check_games=check.games if check else 0,
        check_seed=check.series.seed if check else None,
    )


def _in_order_of(draft: Draft, check: Tally) -> Tally:
    """A swapped ticket that was inherited is written at the end of the deck, and so has another number."""
    ordered = copy(check)
    if isinstance(draft.ruleset, MapRuleset):
        records = {goal.name: record for goal, record in check.goals_with_records()}
        ordered.goals = [records[ticket.name] for ticket in distinct_tickets(draft.ruleset)]
    return ordered
