"""Playtests that cost nothing: their figures are drawn from a truth that the test chooses."""

from random import Random

import numpy as np

from routepress.design.balancing.changes import distinct_tickets
from routepress.games.bike.design.sharing import SharedRoutes
from routepress.maps.paths import Network
from routepress.simulation.contract import Ending
from routepress.simulation.estimates import Rate
from routepress.simulation.series import Series
from routepress.simulation.tally import SCORE, WINNING_SCORE, Tally


def made_up_tally(ruleset, games, truth, random=None, players=4, bots=None):
    """`truth(kind, subject)` gives a rate, or None for the usual one. With no `random` there is no luck."""
    tally = Tally(Series(ruleset, players, 1, bots))
    tally.games = tally.finished = tally.endings[Ending("pieces", "")] = games

    def rate(kind, subject, usual, tries):
        share = truth(kind, subject)
        share = min(max(usual if share is None else share, 0), 1)
        luck = random.gauss(0, (tries * share * (1 - share)) ** 0.5) if random else 0
        return Rate(min(max(round(share * tries + luck), 0), tries), tries)

    for measure, value in ((SCORE, 60), (WINNING_SCORE, 73)):
        tally._means[measure].add(value * games)
    for seat, record in enumerate(tally.seats):
        record.wins = rate("seat", seat, 1 / players, games)
        record.score.add(60 + 40 * (rate("seat", seat, 1 / players, 3 * games).value - 1 / players))
    for style, record in tally.styles.items():
        record.wins = rate("style", style, 1 / players, games)
    goals = distinct_tickets(ruleset) if hasattr(ruleset, "map") else tally.series.engine.goals
    for goal, record in zip(goals, tally.goals, strict=True):
        record.kept = rate("kept", goal, 0.8, games // 2)
        record.wins = rate("wins", goal, 1 / players, record.kept.hits)
        record.completed = rate("completed", goal, 0.9, record.kept.hits)
        tally.completion.add(record.completed.hits, record.completed.tries)
        for total, part in ((tally.all_goals.kept, record.kept), (tally.all_goals.wins, record.wins)):
            total.hits, total.tries = total.hits + part.hits, total.tries + part.tries
    for number, (route, _) in enumerate(tally.route_use()):
        tally._routes[number] = rate("built", route, 0.5, games).hits
    return tally


def long_tickets_and_first_seats_win(ruleset):
    """A truth in which each ticket also has a quirk of its own, that nothing on the map gives away."""
    network, extras = Network(ruleset.map.routes), ruleset.players.by_seat(ruleset.extra_cards)[:4]

    def truth(kind, subject):
        if kind == "seat":
            return 0.25 + 0.035 * (1.5 - subject) + 0.02 * (extras[subject] - sum(extras) / 4)
        if kind == "wins":
            spaces, quirk = network.distance(subject.ends), Random(str(sorted(subject.ends))).gauss(0, 0.025)
            return 0.25 + 0.008 * (spaces - 11) + 0.015 * (subject.points - spaces) + quirk
        return None

    return truth


def lonely_cards_fail(ruleset):
    """A bike game's truth: a card fails where few others share its way, and each has a quirk of its own."""
    cards = [(card.ends, card.points) for card in ruleset.tickets]
    chances = SharedRoutes(ruleset).outlook(cards, np.arange(len(cards))[None]).chances[0]

    def truth(kind, subject):
        if kind == "completed":
            quirk = Random(str(sorted(subject.ends))).gauss(0, 0.04)
            return 0.4 * chances[ruleset.tickets.index(subject)] + quirk
        return {"kept": 1}.get(kind)

    return truth


def usual_race(kind, _):
    return 0.4 if kind == "completed" else None


def only(kind, name, rate):
    return lambda *asked: rate if (asked[0], getattr(asked[1], "name", asked[1])) == (kind, name) else None
