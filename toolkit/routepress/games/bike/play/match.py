"""One bike game in progress: the secrets, and what each move does."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from routepress.core.located import blame
from routepress.core.phrases import counted
from routepress.core.ranking import Claim
from routepress.core.result import Result
from routepress.games.bike.game import Game, Player, RouteCard
from routepress.games.bike.play import moves
from routepress.games.bike.play.board import PawnsOnBoard
from routepress.games.bike.play.table import Seat, Step, Table, Turn
from routepress.games.bike.play.view import View
from routepress.games.bike.rules import BikeRuleset
from routepress.maps.network import pair_in_file
from routepress.simulation.contract import Attempt, Ending, Observations

# Exchanging pawns is always allowed, so a game that is locked up shows as rounds in which nothing happens.
IDLE_ROUNDS = 60
OUT_OF_CARDS = "out_of_cards"


class Match:
    def __init__(self, ruleset: BikeRuleset, players: int, random: Random) -> None:
        self.ruleset = ruleset
        self.turns = 0
        self.ending: Ending | None = None
        self.deck = random.sample(range(len(ruleset.tickets)), len(ruleset.tickets))
        self.hands: list[list[int]] = [[] for _ in range(players)]
        seats = [Seat(dict.fromkeys(ruleset.pawns, 0)) for _ in range(players)]
        self.table = Table(ruleset, PawnsOnBoard(ruleset.map), dict(ruleset.pawns), seats, self._turn_of(0))
        self._random = random
        self._views = [View(self.table, seat, hand) for seat, hand in enumerate(self.hands)]
        self._last_progress = 0
        self._counts: Counter[str] = Counter()
        for seat in range(players):
            for _ in range(ruleset.card_rules.deal):
                self._give_card(seat, self._top_card())
            self._draw_from_bag(seats[seat], ruleset.pawns_dealt[seat])
        self._refill_market()

    @property
    def seat(self) -> int:
        turn = self.table.turn
        return turn.offers_made[-1].to if turn.step is Step.ANSWERING else turn.seat

    def view(self, seat: int) -> View:
        return self._views[seat]

    def is_legal(self, move: object) -> bool:
        return self._views[self.seat].allows(move)

    def apply(self, move: moves.Move) -> None:
        turn = self.table.turn
        _EFFECTS[type(move)](self, move, turn, self.table.seats[turn.seat])
        if turn.step is Step.CHOOSING and turn.removals_left:
            turn.step = Step.REMOVING

    def _draw_card(self, _: moves.DrawCard, turn: Turn, player: Seat) -> None:
        turn.actions_left -= 1
        self._give_card(turn.seat, self._top_card())

    def _buy_card(self, move: moves.BuyCard, turn: Turn, player: Seat) -> None:
        card, self.table.market[move.slot] = self.table.market[move.slot], None
        assert card is not None and self.ruleset.market
        turn.actions_left -= 1
        self._give_card(turn.seat, card)
        self._owe(turn, Step.PAYING, self.ruleset.market.prices[move.slot])

    def _pay_pawn(self, move: moves.PayPawn, turn: Turn, player: Seat) -> None:
        _hand_over(move.color, 1, player.pawns, self.table.bag)
        self._owe(turn, Step.PAYING, turn.pawns_due - 1)

    def _place_pawn(self, move: moves.PlacePawn, turn: Turn, player: Seat) -> None:
        if turn.step is Step.CHOOSING:
            turn.actions_left -= 1
            turn.pawns_due = self._views[turn.seat].pawns_to_place()
        player.pawns[move.color] -= 1
        completed = self.table.board.put(move.color, move.space)
        cut_throat = self.ruleset.cut_throat
        if completed and cut_throat and not cut_throat.on_scoring:
            turn.removals_left += cut_throat.pawns
        self._last_progress = self.turns
        self._owe(turn, Step.PLACING, turn.pawns_due - 1)

    def _draw_pawns(self, _: moves.DrawPawns, turn: Turn, player: Seat) -> None:
        if turn.step is Step.CHOOSING:
            turn.actions_left -= 1
            turn.pawns_due = self.ruleset.pawn_rules.draw
        self._draw_from_bag(player, turn.pawns_due)
        self._owe(turn, Step.CHOOSING, 0)

    def _return_pawn(self, move: moves.ReturnPawn, turn: Turn, player: Seat) -> None:
        if turn.step is Step.CHOOSING:
            turn.actions_left -= 1
            self._counts["exchanges"] += 1
        _hand_over(move.color, 1, player.pawns, self.table.bag)
        self._owe(turn, Step.EXCHANGING, turn.pawns_due + 1)

    def _score_card(self, move: moves.ScoreCard, turn: Turn, player: Seat) -> None:
        turn.scores_left -= 1
        self.hands[turn.seat].remove(move.card)
        player.cards_in_hand -= 1
        player.scored.append(move.card)
        player.points += self.ruleset.tickets[move.card].points
        self._last_progress = self.turns
        cut_throat, goal = self.ruleset.cut_throat, self.ruleset.points_to_win
        if player.points >= goal:
            self.turns += 1
            at = self.ruleset.where("scoring", "points_to_win")
            self.ending = Ending("won", f"a player reached {counted(goal, 'point')}", at)
        elif cut_throat and cut_throat.on_scoring:
            turn.removals_left = cut_throat.pawns

    def _remove_pawn(self, move: moves.RemovePawn, turn: Turn, player: Seat) -> None:
        assert self.ruleset.cut_throat
        holder = self.table.bag if self.ruleset.cut_throat.to_bag else player.pawns
        holder[self.table.board.lift(move.space)] += 1
        self._counts["pawns removed"] += 1
        turn.removals_left -= 1
        turn.step = Step.CHOOSING

    def _stop_removing(self, _: moves.StopRemoving, turn: Turn, player: Seat) -> None:
        turn.removals_left = 0
        turn.step = Step.CHOOSING

    def _offer_trade(self, move: moves.OfferTrade, turn: Turn, player: Seat) -> None:
        turn.offers_made.append(move)
        turn.step = Step.ANSWERING

    def _answer_trade(self, move: moves.AnswerTrade, turn: Turn, player: Seat) -> None:
        if move.accept:
            offer = turn.offers_made[-1]
            theirs = self.table.seats[offer.to].pawns
            _hand_over(offer.give, offer.count, player.pawns, theirs)
            _hand_over(offer.take, 1, theirs, player.pawns)
            self._counts["trades"] += 1
        turn.step = Step.CHOOSING

    def _end_turn(self, _: moves.EndTurn, turn: Turn, player: Seat) -> None:
        self.turns += 1
        self._refill_market()
        self.table.turn = self._turn_of((turn.seat + 1) % len(self.hands))
        if sum(len(seat.scored) for seat in self.table.seats) == len(self.ruleset.tickets):
            text = "every route card was scored, and nobody had enough points"
            at = blame(self.ruleset.where("scoring", "points_to_win"), self.ruleset.where("tickets"))
            self.ending = Ending(OUT_OF_CARDS, text, at, finished=False)
        elif self.turns - self._last_progress > IDLE_ROUNDS * len(self.hands):
            text = f"no pawn was placed and no card taken or scored for {IDLE_ROUNDS} rounds"
            self.ending = Ending("locked_up", text, self.ruleset.where("pawns"), finished=False)

    def _turn_of(self, seat: int) -> Turn:
        return Turn(seat, self.ruleset.actions_per_turn, self.ruleset.card_rules.score_per_turn)

    @staticmethod
    def _owe(turn: Turn, step: Step, pawns: int) -> None:
        turn.pawns_due = pawns
        turn.step = step if pawns else Step.CHOOSING

    def _top_card(self) -> int:
        self.table.cards_in_deck = len(self.deck) - 1
        return self.deck.pop()

    def _give_card(self, seat: int, card: int) -> None:
        self.hands[seat].append(card)
        self.table.seats[seat].cards_in_hand += 1
        self._last_progress = self.turns

    def _draw_from_bag(self, player: Seat, count: int) -> None:
        bag = self.table.bag
        for _ in range(min(count, sum(bag.values()))):
            _hand_over(self._random.choices(list(bag), list(bag.values()))[0], 1, bag, player.pawns)

    def _refill_market(self) -> None:
        """The cards slide left, and the deck fills the row from the right."""
        slots = len(self.ruleset.market.prices) if self.ruleset.market else 0
        row: list[int | None] = [card for card in self.table.market if card is not None]
        while len(row) < slots:
            row.append(self._top_card() if self.deck else None)
        self.table.market = row
        self.table.cards_in_deck = len(self.deck)

    def _complete_routes(self) -> list[int]:
        return [route for route, gaps in enumerate(self.table.board.gaps) if not gaps]

    def finished_game(self, names: Sequence[str]) -> Game:
        def cards(indexes: list[int]) -> tuple[RouteCard, ...]:
            tickets = (self.ruleset.tickets[index] for index in indexes)
            return tuple(RouteCard(ticket.points, ticket.ends) for ticket in tickets)

        players = tuple(
            Player(name, cards(seat.scored), cards(hand), Claim(seat.points))
            for name, seat, hand in zip(names, self.table.seats, self.hands, strict=True)
        )
        return Game(players, tuple(self.ruleset.map.routes[route] for route in self._complete_routes()))

    def game_file(self, names: Sequence[str]) -> dict[str, Any]:
        cards, routes = self.ruleset.tickets, self.ruleset.map.routes
        return {
            "complete": [pair_in_file(routes[route].ends) for route in self._complete_routes()],
            "players": [
                {
                    "name": name,
                    "scored": [pair_in_file(cards[card].ends) for card in seat.scored],
                    "hand": [pair_in_file(cards[card].ends) for card in hand],
                    "claimed": seat.points,
                }
                for name, seat, hand in zip(names, self.table.seats, self.hands, strict=True)
            ],
        }

    def observations(self, result: Result) -> Observations:
        attempts = [
            Attempt(card, index, completed)
            for index, seat in enumerate(self.table.seats)
            for completed, cards in ((True, seat.scored), (False, self.hands[index]))
            for card in cards
        ]
        figures = {
            "pawns on the board": sum(pawn is not None for pawn in self.table.board.pawns),
            "exchanges": self._counts["exchanges"],
        }
        if self.ruleset.trading:
            figures["trades"] = self._counts["trades"]
        if self.ruleset.cut_throat:
            figures["pawns removed"] = self._counts["pawns removed"]
        return Observations(attempts, routes=self._complete_routes(), figures=figures)


def _hand_over(color: str, count: int, giver: dict[str, int], taker: dict[str, int]) -> None:
    giver[color] -= count
    taker[color] += count


_EFFECTS: dict[type, Callable[[Match, Any, Turn, Seat], None]] = {
    moves.DrawCard: Match._draw_card,
    moves.BuyCard: Match._buy_card,
    moves.PayPawn: Match._pay_pawn,
    moves.PlacePawn: Match._place_pawn,
    moves.DrawPawns: Match._draw_pawns,
    moves.ReturnPawn: Match._return_pawn,
    moves.ScoreCard: Match._score_card,
    moves.RemovePawn: Match._remove_pawn,
    moves.StopRemoving: Match._stop_removing,
    moves.OfferTrade: Match._offer_trade,
    moves.AnswerTrade: Match._answer_trade,
    moves.EndTurn: Match._end_turn,
}
