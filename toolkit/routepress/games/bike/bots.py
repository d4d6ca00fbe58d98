"""Bots for the bike family. Each plans the ways that its cards lack, and differs in when it acts on them."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from routepress.games.bike.play import moves
from routepress.games.bike.play.table import Step
from routepress.games.bike.play.view import View
from routepress.games.bike.rules import BikeRuleset
from routepress.maps.network import WILD
from routepress.simulation.contract import RANDOM_STYLE, BotClass, RandomBot

# What a card costs beyond its empty spaces, counted in pawns: the actions that take it and score it.
OVERHEAD = 2


class Plan(NamedTuple):
    """The best way to join one card. `worth` is its points for each pawn of effort."""

    worth: float
    routes: list[int]
    gaps: list[int]


def plan_for(view: View, card: int) -> Plan:
    ticket, board = view.table.ruleset.tickets[card], view.table.board
    routes = board.nearest_way(ticket.ends)
    gaps = [space for route in routes for space in board.gaps[route]]
    missing_points = view.table.ruleset.points_to_win - view.table.seats[view.seat].points
    return Plan(min(ticket.points, missing_points) / (len(gaps) + OVERHEAD), routes, gaps)


class NeededSpaces:
    """The empty spaces that a hand of cards needs, and which of the player's pawns would fill them."""

    def __init__(self, view: View) -> None:
        self.plans = sorted((plan_for(view, card) for card in view.hand), reverse=True)
        self.spaces: dict[int, float] = {}
        for plan in self.plans:
            for space in plan.gaps:
                self.spaces[space] = self.spaces.get(space, 0) + plan.worth**2
        self._view = view

    def match_pawns(self, spaces: Iterable[int] | None = None) -> tuple[list[moves.PlacePawn], Counter[str]]:
        """The useful placements, the most wanted first, and the pawns left over."""
        board = self._view.table.board
        spare = Counter(self._view.pawns)
        empty = [space for space in spaces or self.spaces if board.pawns[space] is None]
        useful = []
        for space in sorted(empty, key=lambda at: (board.spaces[at].color == WILD, -self.spaces[at])):
            color = board.spaces[space].color
            color = spare.most_common(1)[0][0] if color == WILD else color
            if spare[color]:
                spare[color] -= 1
                useful.append(moves.PlacePawn(color, space))
        return sorted(useful, key=lambda move: -self.spaces[move.space]), +spare

    def lacking(self) -> list[str]:
        """The colours of wanted spaces that no pawn in hand can fill, the most wanted first."""
        board = self._view.table.board
        covered = {move.space for move in self.match_pawns()[0]}
        spaces = sorted(self.spaces.keys() - covered, key=lambda at: -self.spaces[at])
        return [board.spaces[space].color for space in spaces if board.pawns[space] is None]


class Builder:
    """Holds a few cards, and places pawns on their ways as soon as it can."""

    cards_wanted = 3
    spare_pawns_kept = 4
    pawns_saved = 0
    """It keeps back this many useful pawns until they finish a card, so that others gain nothing early."""

    def __init__(self) -> None:
        self._needs: NeededSpaces
        self._planned_on: object = None
        self._to_return: list[str] = []

    def decide(self, view: View, random: Random) -> moves.Move:
        match view.table.turn.step:
            case Step.PLACING:
                return self._place(view, random)
            case Step.EXCHANGING:
                return moves.ReturnPawn(self._to_return.pop()) if self._to_return else moves.DrawPawns()
            case Step.PAYING:
                spare = self._needs.match_pawns()[1] or +Counter(view.pawns)
                return moves.PayPawn(spare.most_common(1)[0][0])
            case Step.REMOVING:
                return self._remove(view, random)
            case Step.ANSWERING:
                return self._answer(view)
            case Step.CHOOSING:
                return self._choose(view, random)

    def _choose(self, view: View, random: Random) -> moves.Move:
        if not view.table.turn.actions_left:
            cards = view.table.ruleset.tickets
            return max(view.scorings(), key=lambda move: cards[move.card].points, default=moves.EndTurn())
        self._replan(view)
        return self._score_early(view) or self._offer(view) or self._act(view, random)

    def _replan(self, view: View) -> None:
        position = (view.table.board.pawns.copy(), view.hand.copy())
        if position != self._planned_on:
            self._needs, self._planned_on = NeededSpaces(view), position

    @staticmethod
    def _score_early(view: View) -> moves.ScoreCard | None:
        """Scoring waits for the turn's end, unless it wins or frees a full hand."""
        ruleset = view.table.ruleset
        best = max(view.scorings(), key=lambda move: ruleset.tickets[move.card].points, default=None)
        if best is None:
            return None
        wins = view.table.seats[view.seat].points + ruleset.tickets[best.card].points >= ruleset.points_to_win
        return best if wins or len(view.hand) == ruleset.most_cards_in_hand else None

    def _act(self, view: View, random: Random) -> moves.Move:
        useful, spare = self._needs.match_pawns()
        batch = view.pawns_to_place()
        finishing = self._finishing_placements()
        if batch and 0 < len(finishing) <= batch:
            return self._place(view, random)
        if card := self._take_card(view, spare.total()):
            return card
        full_batch = view.table.ruleset.pawn_rules.place
        if batch and (finishing or len(useful) >= full_batch + self.pawns_saved):
            return self._place(view, random)
        can_draw = bool(view.pawn_draws())
        if batch and useful and not can_draw:
            return self._place(view, random)
        if can_draw and (spare.total() <= self.spare_pawns_kept or not self._needs.lacking()):
            return moves.DrawPawns()
        if spare and can_draw:
            self._to_return = list(spare.elements())
            return moves.ReturnPawn(self._to_return.pop())
        return random.choice(view.legal_moves())

    def _finishing_placements(self) -> list[moves.PlacePawn]:
        """The placements that would join the best card that the pawns in hand can join."""
        for plan in self._needs.plans:
            if plan.gaps and len(placements := self._needs.match_pawns(plan.gaps)[0]) == len(plan.gaps):
                return placements
        return []

    def _take_card(self, view: View, spare_pawns: int) -> moves.Move | None:
        unjoined = sum(bool(plan.gaps) for plan in self._needs.plans)
        market = view.table.ruleset.market
        if market is None:
            # Once the board has filled a little, a new card is often nearly joined already.
            empty = view.table.board.pawns.count(None) / len(view.table.board.pawns)
            wanted = unjoined < self.cards_wanted or empty < 0.6
            return next(iter(view.card_draws()), None) if wanted else None
        bargains = []
        for move in view.purchases():
            card, price = view.table.market[move.slot], market.prices[move.slot]
            assert card is not None
            plan = plan_for(view, card)
            new_gaps = sum(space not in self._needs.spaces for space in plan.gaps)
            cost = new_gaps + OVERHEAD + price - min(price, spare_pawns) / 2
            bargains.append((view.table.ruleset.tickets[card].points / cost, move.slot))
        worth, slot = max(bargains, default=(0.0, -1))
        return moves.BuyCard(slot) if worth > 0.45 * unjoined / self.cards_wanted else None

    def _place(self, view: View, random: Random) -> moves.PlacePawn:
        useful, spare = self._needs.match_pawns()
        legal = view.placements()
        for move in self._finishing_placements() + useful:
            if move in legal:
                return move
        # A pawn that must go down goes where it completes least for anyone else.
        board = view.table.board
        return max(
            legal,
            key=lambda move: (
                spare[move.color],
                len(board.gaps[board.spaces[move.space].route]),
                random.random(),
            ),
        )

    def _remove(self, view: View, random: Random) -> moves.Move:
        """Breaks complete routes that its own cards do not use."""
        board = view.table.board
        mine = {route for card in view.hand for route in plan_for(view, card).routes}
        others = [move for move in view.removals() if board.spaces[move.space].route not in mine]
        return min(
            others,
            key=lambda move: (len(board.gaps[board.spaces[move.space].route]), random.random()),
            default=moves.StopRemoving(),
        )

    def _offer(self, view: View) -> moves.OfferTrade | None:
        offers = view.offers()
        if not offers:
            return None
        spare, lacking = self._needs.match_pawns()[1], self._needs.lacking()
        asked = {(offer.to, offer.take) for offer in view.table.turn.offers_made}
        return min(
            (
                offer
                for offer in offers
                if offer.take in lacking and spare[offer.give] >= offer.count
                if (offer.to, offer.take) not in asked
            ),
            key=lambda offer: (lacking.index(offer.take), view.table.seats[offer.to].points, offer.count),
            default=None,
        )

    def _answer(self, view: View) -> moves.AnswerTrade:
        """Parts with a pawn that it does not need, for one that it does or for more than one."""
        self._replan(view)
        offer = view.table.turn.offers_made[-1]
        gains = offer.count > 1 or offer.give in self._needs.lacking()
        return moves.AnswerTrade(gains and self._needs.match_pawns()[1][offer.take] > 0)


class Collector(Builder):
    """Keeps a full hand, and lets the other players build much of it."""

    cards_wanted = 5


class Saver(Builder):
    """Saves pawns up, and lays a card's way in one go."""

    cards_wanted = 4
    pawns_saved = 3


def styles(ruleset: BikeRuleset) -> dict[str, BotClass]:
    return {"builder": Builder, "collector": Collector, "saver": Saver, RANDOM_STYLE: RandomBot}
