"""What a player can do. An action of several pawns is one move a pawn, so that the choices stay few."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class DrawCard:
    """Takes the top route card."""


@dataclass(frozen=True, slots=True)
class BuyCard:
    """Takes the market's card in `slot`, counted from the left. A `PayPawn` follows for each of its price."""

    slot: int


@dataclass(frozen=True, slots=True)
class PayPawn:
    color: str


@dataclass(frozen=True, slots=True)
class PlacePawn:
    """`space` is an index into the board's `spaces`."""

    color: str
    space: int


@dataclass(frozen=True, slots=True)
class DrawPawns:
    """Draws from the bag: a whole action's worth, or else as many as were just returned."""


@dataclass(frozen=True, slots=True)
class ReturnPawn:
    """Starts or goes on with an exchange, which `DrawPawns` ends."""

    color: str


@dataclass(frozen=True, slots=True)
class ScoreCard:
    """`card` is an index into the ruleset's `tickets`."""

    card: int


@dataclass(frozen=True, slots=True)
class RemovePawn:
    space: int


@dataclass(frozen=True, slots=True)
class StopRemoving:
    """Leaves the rest of the board alone."""


@dataclass(frozen=True, slots=True)
class OfferTrade:
    """Offers the player in seat `to` `count` pawns of the colour `give`, for one of the colour `take`."""

    to: int
    give: str
    count: int
    take: str


@dataclass(frozen=True, slots=True)
class AnswerTrade:
    accept: bool


@dataclass(frozen=True, slots=True)
class EndTurn:
    """Also the pass of a player who has no action to take."""


Move = (
    DrawCard
    | BuyCard
    | PayPawn
    | PlacePawn
    | DrawPawns
    | ReturnPawn
    | ScoreCard
    | RemovePawn
    | StopRemoving
    | OfferTrade
    | AnswerTrade
    | EndTurn
)
