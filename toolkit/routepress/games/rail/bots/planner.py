"""A sound player: it plans for its tickets, gathers the cards, and spends what time is left on points."""

from random import Random

from routepress.games.rail.bots import extras
from routepress.games.rail.bots.clock import turns_to_go
from routepress.games.rail.bots.plan import Plan
from routepress.games.rail.bots.purse import Purse
from routepress.games.rail.bots.tastes import Tastes
from routepress.games.rail.play import stations, transit
from routepress.games.rail.play.board import joins, linked
from routepress.games.rail.play.moves import (
    BuildTransit,
    ClaimRoute,
    DrawTickets,
    KeepTickets,
    LeaveTunnel,
    Move,
)
from routepress.games.rail.play.view import RailView
from routepress.maps.network import WILD


class Planner:
    tastes = Tastes()
    plan: Plan
    purse: Purse

    def __init__(self) -> None:
        self._seated = False
        self._turned_back = False

    def decide(self, view: RailView, random: Random) -> Move:
        table = view.table
        if table.drawn:
            return self.purse.draw()
        if table.tunnel:
            move = view.legal_moves()[0]
            self._turned_back = isinstance(move, LeaveTunnel)
            return move
        if not self._seated:
            self._seated = True
            self.plan = Plan(view, self.tastes)
            self._budget(view)
        if self.plan.follow_board():
            self._budget(view)
        if view.offer:
            kept = self.plan.choose_tickets()
            self._budget(view)
            return KeepTickets(kept)
        if table.turns_left is not None or not table.blind_cards:
            return self._score_now(view)
        if self._turned_back:
            # Trying the tunnel again at once could go on for ever, if few cards are left to turn.
            self._turned_back = False
            return self.purse.draw()
        return self._follow_plan(view) if self.plan else self._use_spare_time(view)

    def _budget(self, view: RailView) -> None:
        self.purse = Purse(view, self.plan.routes, self.plan.sites)

    def _follow_plan(self, view: RailView) -> Move:
        purse = self.purse
        move: Move | None = purse.claim(purse.routes, wilds=0) or purse.claim(
            purse.routes, wilds=view.hand[WILD]
        )
        for site in purse.sites:
            move = move or purse.transit_station(*site)
        if move is None and self.plan.loans:
            move = self._borrow(view, self.plan.loans[0])
        return move or self._instead_of_drawing(view) or purse.draw()

    def _instead_of_drawing(self, view: RailView) -> Move | None:
        """A style's own use for a turn in which the plan cannot advance."""
        return None

    def _borrow(self, view: RailView, route: int) -> Move | None:
        vacant = [place for place in view.board.route_ends[route] if stations.is_vacant(view, place)]
        if not vacant or stations.next_cost(view) is None:
            self.plan.give_up_loan(route)
            self._budget(view)
            return None
        move = self.purse.station(vacant[0])
        if move:
            self.plan.borrow(route)
        return move

    def _use_spare_time(self, view: RailView) -> Move:
        turns = turns_to_go(view)
        if turns >= self.tastes.ticket_turns and view.may_draw_tickets():
            return DrawTickets()
        route, site = extras.best_route(view, turns), extras.best_site(view, turns)
        move: Move | None = None
        if site and (route is None or site[0] > route[0] * self.tastes.transit_cost):
            self.purse = Purse(view, (), [site[1]])
            move = self.purse.transit_station(*site[1])
        elif route:
            self.purse = Purse(view, [route[1]], ())
            move = self.purse.claim([route[1]], wilds=view.hand[WILD], freely=True)
        return move or self._instead_of_drawing(view) or self.purse.draw()

    def _score_now(self, view: RailView) -> Move:
        """With no turn or no card left to wait for, whatever brings most at once."""
        board, purse = view.board, self.purse
        worth = {route: float(board.points[route]) for route in extras.open_routes(view)}
        for route in self.plan.routes:
            worth[route] += self._tickets_joined_by(view, route)
        claim = purse.claim(
            sorted(worth, key=worth.__getitem__, reverse=True), wilds=view.hand[WILD], freely=True
        )
        choices: list[tuple[float, Move]] = [(worth[claim.route], claim)] if claim else []
        for place, kind in transit.sites(view):
            if built := purse.transit_station(place, kind):
                last_of_plan = self.plan.sites == [(place, kind)]
                choices.append((transit.points(view, place) + 10 * last_of_plan, built))
        if (
            len(self.plan.loans) == 1
            and not self.plan.routes
            and (loan := self._borrow(view, self.plan.loans[0]))
        ):
            return loan
        if choices:
            return max(choices, key=lambda choice: choice[0])[1]
        return purse.draw() if view.table.blind_cards else _least_harmful(view)

    def _tickets_joined_by(self, view: RailView, route: int) -> float:
        board, before = view.board, view.me.networks
        after = linked(before, board.route_places[route])
        return 0.5 + sum(
            2 * board.rules.tickets[ticket].points
            for ticket in view.tickets
            if joins(after, board.ticket_places[ticket]) and not joins(before, board.ticket_places[ticket])
        )


def _least_harmful(view: RailView) -> Move:
    return max(view.legal_moves(), key=lambda move: isinstance(move, ClaimRoute | BuildTransit))
