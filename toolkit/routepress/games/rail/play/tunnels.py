"""A tunnel may cost more cards than it shows."""

from collections.abc import Sequence

from routepress.games.rail.play.moves import ClaimRoute, LeaveTunnel, Move, PayTunnel
from routepress.games.rail.play.payments import payments
from routepress.games.rail.play.table import Position, Tunnel
from routepress.maps.network import WILD


def enter(claim: ClaimRoute, turned: Sequence[str]) -> Tunnel:
    """Each turned card that is wild, or of the colour played, costs one more."""
    return Tunnel(claim, tuple(turned), sum(card in (claim.cards[0], WILD) for card in turned))


def options(position: Position, tunnel: Tunnel) -> list[Move]:
    """The ways to pay, cheapest in wild cards first, and last the way out."""
    played = tunnel.claim.cards[0]
    colors = () if played == WILD else (played,)
    return [*map(PayTunnel, payments(position.hand, colors, tunnel.extra)), LeaveTunnel()]
