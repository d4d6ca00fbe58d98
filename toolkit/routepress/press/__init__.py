"""Drawing, paper and files: all that printing needs, whatever the game."""
