"""What all cards measure by."""

SAFE = 3.5
"""How far words keep from a card's edge."""
