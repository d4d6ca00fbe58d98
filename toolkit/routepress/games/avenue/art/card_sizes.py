"""What all cards measure by."""

from routepress.press.theme import Theme

SAFE = 3.5
"""How far words keep from a card's edge."""


def card_scale(theme: Theme) -> float:
    """1 for a standard card. Lengths in the cards' art are millimetres at that scale."""
    width, height = theme.card_size
    return min(width / 56, height / 87)
