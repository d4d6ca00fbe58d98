"""Plays games with bots, and reports how a design plays. Families meet it in `contract`."""
