"""The Ticket to Ride family: players claim routes with coloured cards."""
