"""The designer's bench: new maps, tickets, warnings and the live preview."""
