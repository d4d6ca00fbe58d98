"""The Bike Route family: everyone fills the same routes with pawns, and scores secret route cards."""
