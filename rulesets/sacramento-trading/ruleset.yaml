format: 1
name: sacramento-trading
extends: sacramento
summary: Bike Route Sacramento, where players trade pawns on any terms.

rules:
  trading: true
