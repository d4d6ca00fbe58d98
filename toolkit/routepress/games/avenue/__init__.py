"""The Avenue family: everyone draws the same roads, each on a sheet of their own."""
